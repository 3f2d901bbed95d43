"""Whatever takes the place of a learner's code, that code can be had again."""

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork, another_tab, cell, exercise
from support.courses import build, make_course, mostly_exhaustive

LESSON = "en/shopping/index.html"
RIGHT = "delivery = lambda total: 5 * (total < 50)"


@pytest.fixture
def first(page, workshop):
    page.goto(workshop.url(LESSON))
    return cell(page)


def test_work_from_before_and_after_a_reset_is_all_kept(page, first):
    expect(first.button("History")).to_be_hidden()
    first.type("old = 1")
    first.press("reset")
    first.type("new = 2")
    expect(first.button("Undo")).to_have_count(0)
    first.bring_back("Before Reset")
    expect(first.editor).to_have_text("old = 1")
    first.press("Undo")
    expect(first.editor).to_have_text("new = 2")
    page.reload()
    first.bring_back("old = 1")
    expect(first.versions().locator("pre")).to_have_text(["new = 2"])


def test_the_history_is_short_and_keeps_the_last_pass_and_what_reset_replaced(page, first):
    task = exercise(page, "delivery")
    task.check(RIGHT)
    task.type("before_reset = 1")
    task.press("reset")
    task.check("wrong = 1")
    for letter in "abcdefgh":
        task.type(letter * 9)
    page.reload()
    drafts = [letter * 9 for letter in "gfedc"]
    expect(task.versions().locator("pre")).to_have_text([RIGHT, *drafts, "before_reset = 1"])
    task.bring_back("The last that passed")
    expect(task.element).to_have_attribute("data-state", "passed")


def test_typing_in_a_tab_that_is_behind_keeps_what_the_other_tab_wrote(page, first, workshop):
    behind = another_tab(page)
    behind.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    behind.goto(workshop.url(LESSON))
    cell(behind).editor.click()
    first.type("ahead = 1")
    behind.wait_for_function("() => JSON.stringify(localStorage).includes('ahead')")
    behind.keyboard.type("#")
    expect(first.editor).to_contain_text("#")
    expect(first.versions()).to_contain_text(["ahead = 1"])


def test_text_from_an_input_method_is_saved_once_while_another_tab_works(page, first, workshop):
    other = another_tab(page)
    other.goto(workshop.url(LESSON))
    first.type("total = 1  # ")
    first.editor.evaluate("""(editor) => {
      window.phases = [];
      for (const phase of ["start", "end"])
        editor.addEventListener("composition" + phase, () => phases.push(phase));
    }""")
    method = page.context.new_cdp_session(page)

    def compose(*stages):
        for text in stages:
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            method.send("Input.imeSetComposition", {"text": text, **caret})

    compose("z", "zo", "zong")
    exercise(other, "delivery").type("meanwhile = 1")
    expect(exercise(page, "delivery").editor).to_have_text("meanwhile = 1")
    compose("zong j", "zong jia")
    method.send("Input.insertText", {"text": "总价"})
    compose("q", "qu", "")  # The learner thinks better of it.
    expect(first.editor).to_have_text("total = 1  # 总价")
    assert page.evaluate("phases") == ["start", "end"] * 2
    expect(cell(other).editor).to_have_text("total = 1  # 总价")
    page.reload()
    expect(first.editor).to_have_text("total = 1  # 总价")


TYPED_IN = "rain = [4, 0, 7]\nprint(sum(rain))"
TWIN = "rain = [4, 0, 7]\nprint(max(rain))"
OTHER = "wind = 12\nprint(wind * 2)"
# Each has the cells of the lesson as its author leaves it, and which one the work follows.
EDITIONS = {
    "deleted": ([TWIN], None),
    "swapped for another": ([OTHER, TWIN], None),
    "rewritten under a new one": ([OTHER, "total = 0\nfor day in week: total += day", TWIN], None),
    "split in two": ([TYPED_IN + " # a", TYPED_IN + " # b", TWIN], None),
    "mended under a new one": ([OTHER, TYPED_IN.replace("7", "8"), TWIN], 1),
}


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """A site for each edition. All cells have one caption, so that it tells nothing."""
    folder = tmp_path_factory.mktemp("editions")

    def publish(name, cells):
        fences = "".join(f'```python run predict caption="Try"\n{code}\n```\n' for code in cells)
        course = make_course(folder / "course", f"# One\n\n{fences}")
        build(course, folder / "sites" / name)

    publish("first", [TYPED_IN, TWIN])
    for name, (cells, _) in EDITIONS.items():
        publish(name, cells)
    return folder / "sites"


def work_then_open(edition, page, site):
    page.goto(site.url("first/en/one/index.html"))
    cell(page).type("earlier = 0")
    cell(page).press("reset")
    cell(page).type("mine = 1")
    cell(page).element.get_by_label("Guess first").fill("eleven")
    page.goto(site.url(f"{edition}/en/one/index.html"))


@pytest.mark.parametrize("edition", mostly_exhaustive(EDITIONS, 2))
def test_work_in_a_changed_cell_never_goes_to_an_unrelated_one(page, host, editions, edition):
    cells, heir = EDITIONS[edition]
    work_then_open(edition, page, host(editions))
    for at, code in enumerate(cells):
        text = "mine = 1" if at == heir else code
        expect(cell(page, at).editor.locator(".cm-line")).to_have_text(text.split("\n"))
    if heir is None:
        page.get_by_text("Your work from earlier versions of the course (1)").click()
        expect(page.locator(".set-aside pre")).to_have_text(["mine = 1", "eleven", "earlier = 0"])
    else:
        expect(page.locator(".set-aside")).to_be_hidden()
        expect(cell(page, heir).element.get_by_label("Guess first")).to_have_value("eleven")
        expect(cell(page, heir).versions()).to_contain_text(["earlier = 0"])


def test_work_that_is_set_aside_can_be_copied_and_is_deleted_only_after_a_yes(page, host, editions):
    work_then_open("deleted", page, host(editions))
    page.locator(".set-aside summary").click()
    page.get_by_role("button", name="Copy").first.click()
    cell(page).editor.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+v")
    expect(cell(page).editor).to_have_text("mine = 1")

    page.get_by_role("link", name="My work").click()
    page.locator(".set-aside summary").click()
    work = MyWork(page)
    work.press("Delete")
    work.choose("Cancel")
    assert "eleven" in str(work.backup())
    work.press("Delete")
    work.choose("Delete")
    expect(page.locator(".set-aside")).to_be_hidden()
    assert "earlier" not in str(work.backup())
