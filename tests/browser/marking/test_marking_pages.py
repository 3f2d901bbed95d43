"""Marking by keyboard: groups, undo, two tabs, and text that must not be lost."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import another_tab
from support.courses import make_course, write
from support.hand_marking import ESSAY, MarkingPage, MarkingServer
from support.handing_in import grade, hand_in

WHY = "seasons/why"
MARKUP = '<img src=x onerror="document.title=1"><b>Nearer</b>'
ASK = r'"Why is summer warmer?[^1]\n\n[^1]: Than winter."'
ESSAYS = {"s1": "The tilt.", "s2": "the  TILT.", "s3": "The tilt.", "s4": MARKUP}


def graded(folder, essays=ESSAYS):
    course = make_course(
        folder / "course", seasons=ESSAY.replace("Why is summer warmer than winter?", ASK)
    )
    files = {
        f"{id}.json": hand_in(id, {"seasons": {"why": text, "star": "Sol"}})
        for id, text in essays.items()
    }
    return course, grade(course, write(folder / "in", files), out=folder / "out").folder


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with MarkingServer(*graded(tmp_path_factory.mktemp("class"))) as server:
        yield server


@pytest.fixture
def server(running):
    (running.out / "adjustments.csv").unlink(missing_ok=True)
    return running


def points(server):
    return {id: points for (id, _), (points, _) in server.decisions().items()}


def test_a_group_is_marked_and_undone_as_one_and_spares_a_member_marked_apart(page, server):
    marking = MarkingPage(page, server, WHY)
    expect(marking.heading).to_contain_text("3 answers are the same")
    marking.press("g")
    marking.done("0", "Enter")
    [apart] = points(server)
    marking.press("g")
    expect(marking.notices).to_have_text("Answers here that keep a decision of their own: 1")
    marking.done("1", "Enter")
    marked = {"s1": "2", "s2": "2", "s3": "2", apart: "0"}
    assert points(server) == marked

    marking.done("k", "2", "Enter")
    assert sorted(points(server).values()) == ["0", "3", "3"]
    marking = MarkingPage(page, server, WHY)
    page.reload()
    expect(marking.left).to_have_text("Left to mark: 1 of 4")
    marking.done("u", news="Undone")
    assert points(server) == marked
    marking.done("x", news="Removed")
    assert points(server) == {apart: "0"}


def test_passing_decides_nothing_and_moving_on_saves_what_was_typed(page, server):
    marking = MarkingPage(page, server, WHY)
    marking.press("1", "1", "Enter", "k", "p")
    marking.type("3,5")
    marking.press("Enter")
    expect(page.locator("#objection")).to_contain_text("from 0 to 3")
    assert server.decisions() == {}
    marking.points.fill("１,5")
    marking.press("Escape", "c")
    marking.type("Say how the tilt matters.")
    marking.done("Escape", "j")
    marking.press("c")
    marking.type("TILT")
    marking.done("ArrowDown", "Enter", "Escape", "k")
    said = "Say how the tilt matters."
    assert (server.decisions()["s1", WHY], server.decisions()["s4", WHY]) == (
        ("1.5", said),
        ("", said),
    )
    expect(marking.left).to_have_text("Left to mark: 1 of 4")


def test_a_stale_tab_overwrites_nothing_and_keeps_its_text(page, server):
    first, second = MarkingPage(page, server, WHY), MarkingPage(another_tab(page), server, WHY)
    second.press("2", "c")
    second.type("From the second tab")
    first.done("1", "Enter")
    second.press("Enter")
    assert set(points(server).values()) == {"2"}
    expect(second.left).to_have_text("Left to mark: 1 of 4")
    second.press("k")
    expect(second.notices).to_contain_text("changed elsewhere")
    expect(second.comment).to_have_value("From the second tab")
    second.done("y")
    assert set(server.decisions().values()) == {("1", "From the second tab")}
    first.press("u")
    expect(first.alert).to_contain_text("changed elsewhere")
    assert set(points(server).values()) == {"1"}


def test_a_footnote_of_the_question_does_not_lead_away_from_it(page, server):
    marking = MarkingPage(page, server, WHY)
    expect(marking.heading).to_contain_text("3 answers are the same")
    address = page.evaluate("location.href")
    page.locator(".footnote-mark a").dispatch_event("click")
    assert page.evaluate("location.href") == address


def test_an_edit_by_hand_is_shown_and_kept(page, server):
    marking = MarkingPage(page, server, WHY)
    write(server.out, {"adjustments.csv": f"id,item,points,comment\ns4,{WHY},1,By hand\n"})
    expect(marking.left).to_have_text("Left to mark: 3 of 4")
    marking.done("f", "Enter")
    expect(marking.comment).to_have_value("By hand")
    assert points(server) == {"s1": "3", "s2": "3", "s3": "3", "s4": "1"}


def test_hidden_names_are_not_in_the_page_and_answers_are_text(page, server):
    marking = MarkingPage(page, server, WHY)
    marking.press("j", "l")
    expect(marking.answer).to_contain_text(MARKUP)
    marking.press("h")
    expect(marking.heading).to_contain_text("Example s4")
    marking.press("h")
    expect(marking.heading).not_to_contain_text("s4")
    assert "Example" not in page.content() and "s4" not in page.content()


def test_axe_finds_nothing_and_nothing_scrolls_sideways(page, server):
    marking = MarkingPage(page, server)
    for key, scheme, width in [("", "dark", 360), ("n", "light", 1280), ("1", "dark", 360)]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 740})
        if key:
            marking.press(key)
            expect(marking.answer).to_contain_text("ilt", ignore_case=True)
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_text_outlives_a_stopped_server_and_a_changed_answer_needs_confirming(page, tmp_path):
    course, out = graded(tmp_path, {"s1": "The tilt.", "s2": "Longer days."})
    with MarkingServer(course, out) as server:
        marking = MarkingPage(page, server, WHY)
        marking.done("1", "Enter")
    [first] = points(server)
    marking.press("c")
    marking.type("Typed late")
    marking.press("Enter")
    expect(marking.alert).to_contain_text("Not saved")

    write(tmp_path, {f"in/{first}.json": hand_in(first, {"seasons": {"why": "Rewritten."}})})
    with MarkingServer(course, out, "--lang", "zh") as server:
        marking = MarkingPage(page.context.new_page(), server)
        page.close()
        expect(marking.page.locator(".places")).to_contain_text("批改待核对：1")
        marking.page.get_by_role("link", name="尚未保存").click()
        expect(marking.comment).to_have_value("Typed late")
        marking.done("Enter", news="已保存")
        marking.press("n")
        expect(marking.answer).to_contain_text("Rewritten.")
        expect(marking.notices).to_contain_text("答案有了变化")
        marking.done("y", news="已保存")
        expect(marking.notices).to_have_count(0)
    assert sorted(server.decisions().values()) == [("", "Typed late"), ("2", "")]
