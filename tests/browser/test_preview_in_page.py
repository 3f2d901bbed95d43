import contextlib

from playwright.sync_api import expect

from support.browsing import another_tab, cell
from support.courses import chalkcell, make_course, write
from support.previewing import Preview, save

LONG = "# One\n" + "A paragraph.\n\n" * 60 + "```python run\nprint(1)\n```\n" + "More.\n\n" * 60


@contextlib.contextmanager
def previewed(course, page):
    """The page closes first, since it may still be loading scripts."""
    with Preview(course) as preview, contextlib.closing(page):
        yield preview


def test_an_edit_reloads_the_page_where_it_was_with_its_typed_work(page, tmp_path):
    course = write(make_course(tmp_path, LONG), {"02-two/lesson.md": "# Two"})
    with previewed(course, page) as preview:
        other = another_tab(page)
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


def test_the_page_lists_dead_links_and_pictures_until_they_are_mended(page, tmp_path):
    text = "# One\n\n![A map](map.png)\n\n[Next](../02-two/lesson.md#far)\n"
    write(make_course(tmp_path, text), {"02-two/lesson.md": "# Two\n\n[Gone](gone.md)\n"})
    with previewed(tmp_path, page) as preview:
        page.goto(preview.url("en/two/index.html"))
        panel = page.get_by_role("status").filter(has_text="things to mend")
        checked = [
            line for line in chalkcell("check", tmp_path).stderr.split("\n") if ".md:" in line
        ]
        assert len(checked) == 3
        expect(panel.locator("pre")).to_contain_text([checked[2], *checked[:2]])

        panel.get_by_role("button", name="Close").click()
        save(tmp_path / "02-two/lesson.md", "# Two\n\nNew text.\n\n[Gone](gone.md)\n")
        expect(page.get_by_text("New text.")).to_be_visible()
        expect(panel).to_have_count(0)
        save(tmp_path / "02-two/lesson.md", "# Two\n\n## Far\n\n[Lost](lost.md)\n")
        expect(panel.locator("pre")).to_contain_text(["`lost.md`", "`map.png`"])

        write(tmp_path, {"01-one/map.png": b"a map", "02-two/lost.md": "Found."})
        expect(page.get_by_role("link", name="Lost")).not_to_have_attribute("href", "#")
        expect(panel).to_have_count(0)
    assert "".join(preview.said).count("`map.png` is not") == 1


def test_the_page_says_when_serve_has_stopped_and_follows_the_next_one(page, tmp_path):
    with Preview(make_course(tmp_path)) as first:
        page.goto(first.url())
        expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped.")
    with Preview(tmp_path, ("--port", str(first.port))), contextlib.closing(page):
        expect(page.get_by_role("alert")).to_have_count(0)


def test_tables_and_formulas_show_all_that_was_typed(page, tmp_path):
    table = "| Sign | Says |\n|---|---|\n| $P(A|B)$ | given |\n| `a|b` | or |\n| a | b | spare |\n"
    with previewed(
        make_course(tmp_path, f"# One\n\n{table}\nSo\n$$\nx\n- y\n$$\n"), page
    ) as preview:
        page.goto(preview.url())
        expect(page.locator("td")).to_have_text(["P(A|B)", "given", "a|b", "or", "a", "b | spare"])
        expect(page.locator(".formula")).to_have_text("x−y")
        expect(page.locator("article li")).to_have_count(0)
        expect(page.get_by_text("lesson.md:7: this row has more cells")).to_be_visible()
