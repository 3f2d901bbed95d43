"""The marking pages search an answer for its faulty lines, and the report then has them."""

import html

from playwright.sync_api import expect

from support.courses import make_course, write
from support.hand_marking import MarkingPage, MarkingServer
from support.handing_in import grade, hand_in

FROST = """\
title: Frost
prompt: Write `is_frost(degrees)`, which is true below zero.
solution: |
  def is_frost(degrees):
      return degrees < 0
examples: [is_frost(-12.5), is_frost(4)]
withheld: [is_frost(0)]
"""
ANSWERS = {
    "zero": "# Mine\n\ndef is_frost(d):\n    return d <= 0",
    "right": "def is_frost(d):\n    return 0 > d",
}


def test_a_search_holds_up_no_marking_and_its_lines_reach_the_report(page, tmp_path):
    course = make_course(tmp_path / "course", frost=FROST)
    files = {f"{id}.json": hand_in(id, {"frost": {"code": code}}) for id, code in ANSWERS.items()}
    grades = grade(course, write(tmp_path / "in", files), out=tmp_path / "out")
    assert "Look at line" not in grades.page()
    with MarkingServer(course, grades.folder) as server:
        held = []
        page.route("**/api/locate*", lambda route: held.append(route))
        marking, located = MarkingPage(page, server, "frost"), page.locator(".located")
        find = page.get_by_role("button", name="Find the faulty lines")
        expect(find).to_be_visible()
        marking.press("w")
        expect(located).to_have_text("Searching…")
        marking.points.fill("0.5")
        marking.done("Enter")
        expect(marking.answer).to_contain_text("0 > d")
        expect(find).to_be_hidden()

        with page.expect_response("**/api/locate*"):
            page.unroute("**/api/locate*")
        expect(located).to_be_empty()
        marking.press("k")
        expect(located).to_contain_text("Line 4: Check the ")
        expect(page.locator(".line.pointed")).to_have_text(["    return d <= 0"])

        marking.press("o")
        page.get_by_role("button", name="Find the faulty lines for the report").click()
        expect(page.locator(".overview")).to_contain_text("found for 1 of 1 groups")
        expect(page.locator("#files")).to_contain_text("up to date")

    comment = "# Look at line 2. A change there makes every case pass.\n    #   2: return d <= 0"
    assert comment in html.unescape(grades.page())
    assert comment in html.unescape(grade(course, tmp_path / "in", out=grades.folder).page())
    assert "Look at" not in grades.feedback("zero")
