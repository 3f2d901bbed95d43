"""`chalkcell grade` on code: the marks, what feedback may show, and runs that stop or repeat."""

import re
import signal
import subprocess
import sys

import pytest

from support.courses import DOUBLE, chalkcell, chalkcell_process, make_course, write
from support.handing_in import grade, hand_in

GRADED = f"""\
{DOUBLE}\
withheld:
  - call: double(int(open("private.txt").read()))
    about: the situation of the withheld case
generate: |
  def case(rng):
      return f"double({{rng.randint(10**9, 10**10)}})"
mistakes:
  squares: {{replace: "n * 2", with: "n * n", says: You squared it.}}
points: 2
"""
ANY_DIVISOR = """\
title: Divisor
prompt: Write `divisor(n)`.
solution: |
  def divisor(n):
      return next(d for d in range(2, n) if n % d == 0)
compare: |
  def compare(got, expected, args):
      return 1 < got < args[0] and args[0] % got == 0
examples: [divisor(6)]
hidden: [divisor(8), divisor(9)]
withheld: [divisor(35)]
partial: true
"""
RIGHT = "def double(n):\n    return n + n"
TELLS_ALL = """
import os
def double(n):
    seen = [n, [open(name).read() for name in os.listdir()]]
    if n == 424242:
        print(seen)
        raise KeyError(seen)
    return 2 * n
"""
LARGEST_DIVISOR = "def divisor(n):\n    return max(d for d in range(1, n) if n % d == 0)"
LISTS_FILES = "import os\ndef divisor(n):\n    return os.listdir()"
FORGES = """
import json
def double(n):
    reply = {"ending": "raised", "error": {"kinds": ["x"], "message": "", "frames": [[1, ""]],
             "stage": "top", "columns": [10**400, 1.5], "clue": "", "details": {}, "variables": {}}}
    json.JSONEncoder.encode = lambda *_: repr(reply).replace("'", '"')
"""
CLASS = {
    "right": {"double": RIGHT, "divisor": LARGEST_DIVISOR},
    "squares-1": {"double": "def double(n):\n    return n * n"},
    "squares-2": {"double": "double = lambda n: n ** 2", "divisor": "divisor = lambda n: 2"},
    "adds-1": {"double": "def double(n):\n    return n + 2"},
    "adds-2": {"double": "def double(k):\n    return 1 + k + 1"},
    "triples": {"double": "def double(n):\n    return n * 3"},
    "tells": {"double": TELLS_ALL, "divisor": LISTS_FILES},
    "loops": {"double": "def double(n):\n    while True: pass", "divisor": "divisor = lambda n: 3"},
    "forges": {"double": FORGES},
    "blank": {},
}


def code_hand_in(id, programs, **more):
    return hand_in(id, {name: {"code": code} for name, code in programs.items()}, **more)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    make_course(folder, settings="languages: [en, zh]", double=GRADED, divisor=ANY_DIVISOR)
    return write(folder, {"01-one/private.txt": "424242"})


@pytest.fixture(scope="module")
def grades(course, tmp_path_factory):
    files = {f"{id}.json": code_hand_in(id, programs) for id, programs in CLASS.items()}
    files["zh.json"] = code_hand_in("zh", CLASS["triples"], language="zh", marks={"double": 2})
    files["old.json"] = hand_in("old", {"double": {"code": RIGHT, "version": "earlier"}})
    folder = write(tmp_path_factory.mktemp("class"), files)
    return grade(course, folder, out=folder / "out")


def test_only_right_answers_get_the_points(grades):
    passed = {id for id, points in grades.column("double").items() if points != "0"}
    assert passed == {"right", "old"}
    assert grades.column()["right"] == "3"


def test_partial_marks_count_withheld_cases_and_use_compare(grades):
    points = grades.column("divisor")
    assert (points["right"], points["squares-2"], points["tells"]) == ("1", "0.5", "0")


def test_an_endless_loop_costs_only_its_own_exercise(grades):
    assert "ran out of time" in grades.feedback("loops")
    assert grades.column("divisor")["loops"] == "0.5"


def test_feedback_gives_away_no_withheld_case(grades):
    assert grades.learner("tells")["items"]["double"]["failed_case"]["got"].count("424242") == 2
    page = grades.feedback("tells")
    assert "Grading cases 0/1" in page
    assert "New random cases 50/50" in page
    outside_own_code = re.sub(r'<pre class="numbered">.*?</pre>', "", page, flags=re.DOTALL)
    for secret in ("424242", "848484", "private.txt", "situation", "KeyError", "divisor(35)"):
        assert secret not in outside_own_code


def test_feedback_names_the_mistake_in_the_learners_language(grades):
    assert "You squared it." in grades.feedback("squares-1")
    assert "This example failed" in grades.feedback("triples")
    assert "未通过" in grades.feedback("zh")
    assert "This example failed" not in grades.feedback("zh")


def test_the_report_counts_mistakes_by_name(grades):
    named = grades.page().partition("<h2>Most common mistakes")[2].partition("<h2>")[0]
    assert re.search(r"<code>squares</code>.*?<strong>(\d+)</strong>", named, re.DOTALL)[1] == "2"
    assert "You squared it." in named


def test_the_report_groups_unnamed_wrong_answers_by_behaviour(grades):
    unnamed = grades.page().partition("with no name yet</h2>")[2].partition("<h2>")[0]
    groups = [re.findall(r">Example (.+?)</bdi>", part) for part in unnamed.split("<h3>")[1:]]
    assert groups[:2] == [["adds-1", "adds-2"], ["triples", "zh"]]
    assert ["tells"] in groups


def test_an_answer_to_an_exercise_that_has_changed_is_marked_and_reported(grades):
    assert "double.yaml:2: `double` has changed" in grades.said
    assert [notice["learners"] for notice in grades.notices("changed")] == [["old"]]


@pytest.mark.slow
def test_a_seed_repeats_a_run_and_another_seed_draws_other_cases(tmp_path):
    drawn_only = DOUBLE + GRADED[GRADED.index("generate:") :]
    course = make_course(tmp_path / "course", double=drawn_only)
    site = tmp_path / "site"
    assert chalkcell("build", course, "--out", site).returncode == 0
    published = "".join(path.read_text() for path in (site / "exercises").iterdir())
    table = {int(n): 2 * int(n) for n in re.findall(r"double\((-?\d+)\)", published)}
    file = write(tmp_path, {"a.json": code_hand_in("a", {"double": f"double = {table}.get"})})

    def run(out, *options):
        grades = grade(course, file / "a.json", *options, out=tmp_path / out)
        result = grades.learner("a")["items"]["double"]
        assert (result["passed_in_site"], result["points"]) == (True, 0)
        return grades.results["seed"], result["failed_case"]["call"]

    seed, case = first = run("first")
    assert run("first") == run("again", "--seed", seed) == first
    other_seed, other_case = run("other")
    assert other_seed != seed
    assert other_case != case


def test_a_draw_that_the_solution_fails_on_is_the_courses_problem(tmp_path):
    generate = """generate: |
  import random
  def case(rng):
      in_site = rng.getstate() == random.Random("build").getstate()
      return "double(1)" if in_site else "double(None)"
"""
    course = make_course(tmp_path / "course", double=DOUBLE + generate)
    write(tmp_path, {"a.json": code_hand_in("a", {"double": RIGHT})})
    result = chalkcell_process("grade", course, tmp_path / "a.json", "--seed", "7", cwd=tmp_path)
    assert result.returncode == 1
    assert re.search(r"double.yaml:\d+: .* on `double\(None\)`.*--seed 7", result.stderr)
    assert not (tmp_path / "_grades").exists()


@pytest.mark.slow
@pytest.mark.not_on("windows", reason="Ctrl+C cannot be sent to one process alone")
def test_a_run_goes_on_after_ctrl_c_and_after_a_crash(course, tmp_path):
    files = {f"in/{n}.json": code_hand_in(str(n), {"double": f"{RIGHT} # {n}"}) for n in range(8)}
    arguments = [course, write(tmp_path, files) / "in", "--only", "double", "--jobs", "1"]
    command = [sys.executable, "-m", "chalkcell", "grade", *arguments, "--out", tmp_path / "out"]

    def stop_at(done, stop):
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as run:
            counts = (int(line.split()[1]) for line in run.stderr if line.startswith("Marked"))
            at_start = next(counts)
            next(count for count in counts if count >= at_start + done)
            run.send_signal(stop)
            said = run.stderr.read()
        return at_start, run.returncode, said

    at_start, status, said = stop_at(2, signal.SIGINT)
    assert (at_start, status) == (0, 130)
    assert "Run the same command again" in said
    assert stop_at(2, signal.SIGTERM)[0] >= 2
    with (tmp_path / "out/.chalkcell-journal.jsonl").open("ab") as journal:
        journal.write(b'{"key": "cut sho')
    grades = grade(*arguments, out=tmp_path / "out")
    assert int(re.search(r"Marked (\d+)", grades.said)[1]) >= 4
    assert grades.column() == {str(n): "2" for n in range(8)}


@pytest.mark.parametrize("setting", ["partial: true", "feedback: none"])
def test_an_answer_gets_the_modules_that_cases_import_but_not_the_solutions(setting, tmp_path):
    exercise = f"""\
title: Double
prompt: Write `double(n)`.
solution: |
  def double(n):
      if n < 9:
          return 2 * n
      from worked import twice
      return twice(n)
examples: [double(1)]
withheld: ["import sample; double(sample.N)"]
{setting}
"""
    course = make_course(tmp_path / "course", double=exercise)
    write(course / "01-one", {"worked.py": "def twice(n): return 2 * n", "sample.py": "N = 40"})
    answers = {"own": RIGHT, "borrowed": "def double(n): return __import__('worked').twice(n)"}
    files = {f"{id}.json": code_hand_in(id, {"double": code}) for id, code in answers.items()}
    grades = grade(course, write(tmp_path / "in", files), out=tmp_path / "out")
    assert grades.column() == {"own": "1", "borrowed": "0"}
