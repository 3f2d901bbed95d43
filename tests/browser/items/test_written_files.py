"""An exercise that writes a file, from the page to the teacher's view."""

import json

from playwright.sync_api import expect

from support.browsing import MyWork, exercise
from support.courses import build, make_course, write
from support.handing_in import grade, hand_in

SIGHTINGS = """\
title: Sightings
prompt: Write `save(rows)`, which puts a heading and the rows in `birds.csv`.
solution: |
  import csv
  def save(rows):
      with open("birds.csv", "w", newline="") as file:
          csv.writer(file).writerows([("bird", "count"), *rows])
examples:
  - call: save([("wren", 2), ("kite", 1)])
    files: birds.csv
    required: true
generate: |
  def case(rng):
      return {"call": f"save([('rook', {rng.randint(1, 3)})])", "files": ["birds.csv"]}
"""
RIGHT = """\
def save(rows):
    global file
    file = open("birds.csv", "w")
    file.write("bird,count\\n" + "\\n".join(f"{bird},{count}" for bird, count in rows))
save([("<b>owl", 9)])
"""
WRONG = RIGHT.replace("},{", "}; {")


def test_a_learner_sees_their_file_and_its_difference_and_grade_agrees(page, host, tmp_path):
    course = make_course(tmp_path / "c", birds=SIGHTINGS)
    site = host(build(course, tmp_path / "site").folder)
    page.goto(site.url())
    birds = exercise(page, "birds")
    expect(birds.element.locator(".examples")).to_contain_text("bird,count\nwren,2\nkite,1")
    assert "bird,count\n<b>owl; 9" in birds.run(WRONG)
    assert "A required case failed" in birds.check()
    page.reload()
    lines = ["Line 1 is right bird,count", "Line 2 is wren; 2", "It should be wren,2"]
    expect(birds.verdict.get_by_role("listitem")).to_contain_text(lines)
    birds.press("Step through this case")
    birds.element.get_by_role("slider").press("End")
    expect(birds.element.locator(".stepper")).to_contain_text("wren; 2\nkite; 1")
    assert "Passed" in birds.check(RIGHT)

    page.goto(site.url("en/work.html"))
    MyWork(page).sign("Example", "1")
    files = {
        "in/1.json": json.dumps(MyWork(page).hand_in()),
        "in/2.json": hand_in("2", {"birds": {"code": WRONG}}),
    }
    grades = grade(course, write(tmp_path, files) / "in", out=tmp_path / "out")
    assert grades.column() == {"1": "1", "2": "0"}
    assert "wren<mark>; </mark>2" in grades.feedback("2")
    assert any("rook<mark>; </mark>" in it.read_text() for it in grades.folder.rglob("*.html"))
