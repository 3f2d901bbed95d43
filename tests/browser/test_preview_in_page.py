import contextlib

from playwright.sync_api import expect

from browsing import cell
from previewing import Preview, save
from support import make_course, write

LONG = "# One\n" + "A paragraph.\n\n" * 60 + "```python run\nprint(1)\n```\n" + "More.\n\n" * 60


@contextlib.contextmanager
def previewed(course, page):
    """The page closes first, since it may still be loading scripts."""
    with Preview(course) as preview, contextlib.closing(page):
        yield preview


def test_an_edit_reloads_the_page_where_it_was_with_its_typed_work(page, tmp_path):
    course = write(make_course(tmp_path, LONG), {"02-two/lesson.md": "# Two"})
    with previewed(course, page) as preview:
        other = page.context.new_page()
        other.goto(preview.url("en/two/"))
        other.evaluate("window.untouched = true")
        page.goto(preview.url())
        cell(page).type("print(6 * 7)")
        position = page.evaluate("scrollY")
        assert position > 1000

        save(course / "01-one/lesson.md", LONG + "The end.")
        expect(page.get_by_text("The end.")).to_be_attached()
        expect(cell(page).editor).to_have_text("print(6 * 7)")
        assert abs(page.evaluate("scrollY") - position) <= 2
        assert cell(page).run() == "42"
        assert other.evaluate("window.untouched")


def test_an_error_shows_over_the_last_good_page_until_it_is_mended(page, tmp_path):
    lesson = make_course(tmp_path, "# One\nGood text.") / "01-one/lesson.md"
    with previewed(tmp_path, page) as preview:
        page.goto(preview.url())
        save(lesson, "# One\n\n```python rnu <b>\n```\n")
        error = page.get_by_role("alert")
        expect(error).to_contain_text("lesson.md:3: unknown word `rnu`")
        expect(error).to_contain_text("```python rnu <b>")
        expect(page.get_by_text("Good text.")).to_be_visible()

        save(lesson, "# One\nGood text.")
        expect(error).to_have_count(0)


def test_a_course_that_starts_broken_shows_its_error_and_recovers(page, tmp_path):
    write(make_course(tmp_path), {"course.yaml": "id: test\ntitel: Test"})
    with previewed(tmp_path, page) as preview:
        page.goto(preview.url(""))
        expect(page.get_by_role("alert")).to_contain_text("course.yaml:2: unknown key `titel`")
        save(tmp_path / "course.yaml", "id: test\ntitle: Mended")
        expect(page.get_by_role("heading", name="Mended")).to_be_visible()


def test_the_page_of_a_renamed_lesson_says_so_and_leads_home(page, tmp_path):
    with previewed(make_course(tmp_path), page) as preview:
        page.goto(preview.url())
        (tmp_path / "01-one").rename(tmp_path / "01-first")
        page.get_by_role("alert").get_by_role("link", name="home page").click()
        page.get_by_role("link", name="Start the course").click()
        expect(page).to_have_url(preview.url("en/first/index.html"))
