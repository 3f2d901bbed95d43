"""`files`, `weight` and `required`, as an author and a teacher meet them."""

import re

import pytest

from support.courses import build, chalkcell, make_course, refusal, try_answers, write
from support.handing_in import grade, hand_in
from support.reading import problems_in

SAVE = """\
title: Save
prompt: Write `save(path, n)`, which writes `few` or, from 40 on, `many`.
solution: |
  def save(path, n):
      with open(path, "w") as file:
          file.write("many" if n >= 40 else "few")
examples:
  - call: save("count.txt", 2)
    files: count.txt
hidden:
  - call: save("count.txt", 90)
    files: count.txt
"""
LOG = """\
title: Log
prompt: Ask for a bird, and add it to `log.txt`.
solution: |
  print(input(), file=open("log.txt", "a"))
examples:
  - {input: kite, files: log.txt}
"""
SIGN = """\
title: Sign
prompt: Write `sign(n)`.
solution: |
  def sign(n):
      return (n > 0) - (n < 0)
points: 10
partial: true
examples:
  - {call: sign(5), weight: 0, required: true}
hidden:
  - {call: sign(0), weight: 3}
  - sign(-5)
withheld:
  - {call: sign(77), weight: 0, required: true}
generate: |
  def case(rng):
      return {"call": f"sign({rng.randint(10, 11)})", "weight": 6}
"""


def test_a_file_to_add_to_is_published(tmp_path):
    course = make_course(tmp_path / "c", log=LOG)
    write(course, {"01-one/log.txt": "wren\n"})
    site = build(course, tmp_path / "site")
    assert "wren\nkite" in site.page()
    answers = {"afresh": "print(input(), file=open('log.txt', 'w'))"}
    told = try_answers(course / "01-one/log.yaml", answers, tmp_path)["afresh"]
    assert told["mistakes"] == ["file-overwritten"]


def test_a_file_in_the_folder_is_a_leftover_unless_the_solution_builds_on_it(tmp_path):
    leftovers = {
        "writes": 'open(path, "w").write("x")',
        "logs-too": 'open(path, "w").write("x"); open("log.txt", "a").write("y")',
        "writes-and-adds": 'open(path, "w").close(); open(path, "a").write("x")',
        "reads-back": 'open(path, "w").write("x"); return open(path).read()',
    }
    starting_files = {
        "adds": 'mode = "a"; open(path, mode).write("x")',
        "rewrites": 'old = open(path).read(); open(path, "w").write(old * 2)',
        "looks-first": 'import os; was = os.path.exists(path); open(path, "w"); return was',
    }
    course = make_course(tmp_path)
    for id, body in (leftovers | starting_files).items():
        text = f"""\
            title: A
            prompt: B
            solution: |
              def save(path): {body}
            generate: |
              def case(rng):
                  return {{"call": "save('{id}.txt')", "files": ["{id}.txt"]}}
            """
        write(course, {f"01-one/{id}.yaml": text, f"01-one/{id}.txt": "from an earlier trial"})
    said = refusal(course)
    assert set(re.findall(r"(\S+)\.yaml:", said)) == {f"01-one/{id}" for id in leftovers}
    assert said.count("from nothing") == len(leftovers)


def test_files_that_the_solution_does_not_write_are_the_authors_errors(tmp_path):
    items = {
        "typo": SAVE.replace("files: count.txt", "files: cuont.txt", 1),
        "reads": LOG.replace('print(input(), file=open("log.txt", "a"))', 'open("log.txt", "a")'),
        "leaks": SAVE.replace("count", "n") + "  - open('n.txt').read()\n",
    }
    course = make_course(tmp_path, **items)
    said = refusal(write(course, {"01-one/log.txt": "wren\n", "01-one/n.txt": "many"}))
    assert "does not write `cuont.txt`, though it leaves `count.txt`" in said
    assert "never changes `log.txt`" in said
    assert "`n.txt` in the lesson's folder holds what the solution" in said


def test_check_offers_a_case_with_its_files(tmp_path):
    result = chalkcell("check", make_course(tmp_path, save=SAVE))
    said = " ".join((result.stdout + result.stderr).split())
    assert "it writes 'few' in line 1 of `count.txt`, not 'many'" in said
    assert re.search(r"- call: save\(.count.txt., 40\) files: - count.txt", said)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("files: ../a.txt", "not a file in the code's own folder"),
        ("files: a.txt, b.txt", "several names"),
        ("files: {a.txt: Hello}", "give only the names"),
        ("weight: -1", "weight"),
        ("weight: heavy", "number"),
        ("required: maybe", "true"),
        ("weight: 0", "every case has `weight: 0`"),
    ],
)
def test_a_bad_value_is_refused(tmp_path, keys, message):
    text = (
        f"title: A\nprompt: B\nsolution: x = 1\npartial: true\nhidden:\n  - call: x\n    {keys}\n"
    )
    [problem] = problems_in(make_course(tmp_path, one=text))
    assert message in problem


def test_weights_share_the_points_and_a_new_weight_marks_again_but_lapses_no_pass(tmp_path):
    def fingerprints():
        return re.findall(r'"checks": ?"\w+"', build(course, tmp_path / "site").page())

    course = make_course(tmp_path / "c", sign=SIGN)
    bodies = {"1": "1 if n > 0 else -1", "2": "0", "3": "(0 < n < 50) - (n < 0)"}
    for id, body in bodies.items():
        answer = {"sign": {"code": f"def sign(n): return {body}"}}
        write(tmp_path, {f"in/{id}.json": hand_in(id, answer)})
    grades, before = grade(course, tmp_path / "in", out=tmp_path / "out"), fingerprints()
    assert grades.column() == {"1": "7", "2": "0", "3": "0"}
    assert "required" not in grades.feedback("1")
    assert "A required case failed" in grades.feedback("2")
    assert "does not pass a required case" in grades.feedback("3")
    assert "sign(77)" not in grades.feedback("3")

    make_course(course, sign=SIGN.replace("weight: 3", "weight: 7"))
    assert grade(course, tmp_path / "in", out=tmp_path / "out").column()["1"] == "5"
    assert fingerprints() == before != []
