"""A puzzle in the page."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import MyWork, another_tab, exercise
from support.courses import build, make_course, write
from support.handing_in import grade
from support.puzzles import KEEPS_LAST, RIGHT, TOTAL, PuzzleBoard

PHONE = {"width": 360, "height": 740}
VERSE = '''\
kind: puzzle
title: Verse
prompt: Print it twice.
solution: |
  def verse():
      text = """Rain
    again"""
      print(text, "and a very long line that no telephone is wide enough to show in one piece")
      print()
      print()
examples:
  - call: verse()
    prints: |
      Rain
        again and a very long line that no telephone is wide enough to show in one piece
'''


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("puzzles")
    return make_course(folder, settings="solutions: after-solving", total=TOTAL, verse=VERSE)


@pytest.fixture(scope="module")
def site(host, course):
    return host(build(course, course / "_site").folder)


def test_a_puzzle_is_failed_solved_kept_and_handed_in(page, site, course, tmp_path):
    page.goto(site.url())
    board = PuzzleBoard(page, "total")
    assert "no lines yet" in board.check()
    board.arrange(KEEPS_LAST)
    assert "Only the last number is kept" in board.check()
    board.press("Step through this case")
    expect(board.program.locator(".step-line")).to_have_count(1)

    board.press("reset")
    assert board.code == ""
    board.press("Undo")
    assert board.code == KEEPS_LAST
    board.press("reset")
    board.arrange(RIGHT)
    board.press("Outdent")
    assert "Not yet" in board.check()
    expect(board.program.locator(".error-line")).to_contain_text("return found")
    board.press("Indent")
    assert "Passed" in board.check()
    expect(board.button("Solution")).to_be_visible()
    board.bring_back("found = x")
    assert board.code == KEEPS_LAST
    board.press("Undo")

    page.reload()
    expect(board.verdict).to_contain_text("Passed")
    expect(board.pool.locator("code")).to_have_text(["found = x"])
    assert board.code == RIGHT
    verse = PuzzleBoard(page, "verse")
    verse.arrange('def verse():\n    text = """Rain again"""\n    print()\n    print()')
    verse.pool.get_by_role("button").click()
    assert "Not yet" in verse.check()
    verse.press("Move up")
    verse.press("Move up")
    assert "Passed" in verse.check()

    page.goto(site.url("en/work.html"))
    (work := MyWork(page)).sign("Example", "1")
    file = work.hand_in()
    assert file["answers"]["total"]["code"] == RIGHT
    folder = write(tmp_path / "in", {"1.json": json.dumps(file).encode()})
    grades = grade(course, folder, out=tmp_path / "out")
    assert (grades.column(), grades.notices("changed")) == ({"1": "2"}, [])


def test_the_keyboard_alone_arranges_it_and_each_move_is_announced(page, site):
    page.goto(site.url("en/one/total.html"))
    board, press = PuzzleBoard(page, "total"), page.keyboard.press
    other = PuzzleBoard(another_tab(page), "total")
    other.page.goto(site.url())
    page.bring_to_front()
    expect(board.line("found = 0")).to_be_enabled()
    first, second, third = board.pool.locator("code").all_inner_texts()[:3]
    board.line(first).focus()
    for key in ("ArrowDown", "Enter", "Space", "Tab", "ArrowRight", "Shift+ArrowUp"):
        press(key)
    expect(board.said).to_have_text(f"{third} is now line 1, indent 1. Lines in your program: 2.")
    expect(board.line(third)).to_be_focused()
    expect(other.program.locator("code")).to_have_text([third, second])
    press("Shift+ArrowUp")
    expect(board.said).to_contain_text("can go no further")
    for key in ("Shift+ArrowDown", "ArrowUp", "Delete"):
        press(key)
    expect(board.said).to_have_text(f"{second} is taken out. Lines in your program: 1.")
    expect(board.line(third)).to_be_focused()
    expect(board.line(third)).to_have_accessible_name(f"{third} , line 1, indent 1")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_mouse_drags_a_line_in_sideways_and_out(page, site):
    page.set_viewport_size({"width": 900, "height": 1200})
    page.goto(site.url())
    board = PuzzleBoard(page, "total")

    def drag(text, right, to):
        x, y = centre(board.line(text))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + right, to, steps=3)
        page.mouse.up()

    board.arrange("found = 0")
    drag("def total(xs):", 0, board.program.bounding_box()["y"] + 2)
    drag("found = 0", 35, centre(board.line("found = 0"))[1])
    assert board.code == "def total(xs):\n    found = 0"
    drag("found = 0", 0, 5)
    drag("def total(xs):", 0, centre(board.pool)[1])
    assert board.code == "    found = 0"


def test_a_finger_drags_by_the_grip_and_scrolls_anywhere_else(visitor, site):
    page = visitor(viewport=PHONE, has_touch=True, is_mobile=True, color_scheme="dark")
    page.goto(site.url())
    board, browser = PuzzleBoard(page, "total"), page.context.new_cdp_session(page)

    def swipe(start, to):
        x, y = start
        ys = [("touchStart", y), *(("touchMove", y + (to - y) * n / 4) for n in range(1, 5))]
        for kind, at in ys:
            point = {"type": kind, "touchPoints": [{"x": x, "y": at}]}
            browser.send("Input.dispatchTouchEvent", point)
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    board.line("found = 0").tap()
    board.program.evaluate("list => list.scrollIntoView({block: 'center', behavior: 'instant'})")
    swipe(centre(board.line("found = x").locator(".grip")), board.program.bounding_box()["y"] + 2)
    expect(board.program.locator("code")).to_have_text(["found = x", "found = 0"])
    before, (x, y) = page.evaluate("scrollY"), centre(board.line("found = 0").locator("code"))
    swipe((x, y), y - 150)
    page.wait_for_function("before => scrollY > before", arg=before)
    assert board.code == "found = x\nfound = 0"
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_code_from_before_the_authors_change_is_kept_and_its_other_lines_marked(
    page, host, tmp_path
):
    typed = RIGHT.replace("    ", "  ").replace("found = 0", "found = 1 - 1") + "  \n# mine"
    as_code = TOTAL.replace("kind: puzzle\n", "").replace("distractors: [found = x]\n", "")
    course = make_course(tmp_path / "course", total=as_code)
    site = host(build(course, tmp_path / "site").folder)
    page.goto(site.url("en/one/total.html"))
    exercise(page, "total").type(typed)
    build(write(course, {"01-one/total.yaml": TOTAL}), tmp_path / "site")
    page.goto(site.url())
    board = PuzzleBoard(page, "total")
    expect(board.element).to_contain_text("The author has changed")
    assert "Take out the marked lines" in board.check()
    assert board.code == RIGHT.replace("found = 0", "found = 1 - 1")
    board.line("found = 1 - 1").click()
    expect(board.line("found = 1 - 1")).to_contain_text("Not one of the given lines")
    board.press("Take out")
    board.bring_back("# mine")
    expect(board.line("found = 1 - 1")).to_be_visible()
