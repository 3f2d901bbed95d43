"""A puzzle, from its file to its marks."""

import json
import re

import jsonschema
import pytest
import yaml

from chalkcell.scaffolding.schemas import schema
from support.courses import DOUBLE, build, chalkcell, make_course, try_answers, write
from support.handing_in import grade, hand_in
from support.puzzles import KEEPS_LAST, RIGHT, TOTAL
from support.reading import problems_in, spec_in

OWN_CODE = "def total(xs):\n    return sum(xs)"
BOX = """\
kind: puzzle
title: Box
prompt: Arrange the lines.
solution: |
  def box(n):
      wide = n + 1
      high = n + 2
      return wide * high
examples: [box(2)]
"""


def with_distractors(text):
    return TOTAL.replace(" [found = x]", text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TOTAL.replace("puzzle", "puzzel"), "1: unknown kind `puzzel`; did you mean `puzzle`?"),
        (TOTAL.replace("puzzle", "[a]"), "the kinds are `code`, `puzzle`"),
        (TOTAL.replace("kind: puzzle\n", ""), "not of `kind: code`; add `kind: puzzle`"),
        (TOTAL + "starter: x", "`starter` is a key of `kind: code`"),
        (with_distractors(" [found+=x]"), "11: this distractor is line 4 of the solution"),
        (with_distractors(" ['# none']"), "has no code"),
        (with_distractors(' [\'x = """a\']'), "would run on into the next line"),
        (with_distractors(" [print(a, b + 1)]"), "a comma splits a distractor"),
        (with_distractors(" [return a, b]"), "a comma splits a distractor"),
        (with_distractors("\n  - for x in found:"), "write it as"),
        (with_distractors(str([f"x = {n}" for n in range(36)]).join("  ")), "this has 41"),
        (with_distractors(f" [x = {'1' * 10_000}]"), "10,000 characters"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_faulty_puzzle_is_refused_with_the_cause(tmp_path, text, said):
    assert said in "\n".join(problems_in(make_course(tmp_path, total=text)))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (TOTAL.replace("kind: puzzle", "Kind: PUZZLE"), "puzzle"),
        (f"kind: Code\n{DOUBLE}", "exercise"),
    ],
)
def test_the_kind_is_read_in_any_letter_case_by_chalkcell_and_by_editors(tmp_path, text, kind):
    assert spec_in(make_course(tmp_path, total=text)).kind == kind
    jsonschema.validate(yaml.safe_load(text), schema("exercise"))


@pytest.mark.parametrize("text", [TOTAL + "starter: x", DOUBLE + "distractors: [x]"])
def test_the_schema_refuses_a_key_of_another_kind(text):
    assert not jsonschema.Draft7Validator(schema("exercise")).is_valid(yaml.safe_load(text))


def test_the_site_is_the_same_whatever_the_order_the_indent_and_the_distractor(tmp_path):
    other = BOX.replace(
        "wide = n + 1\n      high = n + 2", "high = 2 + n  # !\n\n      wide = n + 1"
    )
    one = BOX + "distractors: [high = 2 + n]"
    other = other.replace("      ", "    ") + "distractors: [high = n + 2]"
    sites = [
        build(make_course(tmp_path / name, box=text), tmp_path / name / "_site").everything()
        for name, text in (("one", one), ("other", other))
    ]
    assert "Lines to choose from" in sites[0]
    assert sites[0] == sites[1]


def test_the_lines_are_never_shown_in_the_solutions_order(tmp_path):
    lines = ["print(1)", "print(2)"]
    head = "kind: puzzle\ntitle: A\nprompt: B\nexamples: [{input: ''}]\nsolution: "
    up, down = (head + json.dumps("\n".join(each)) for each in (lines, lines[::-1]))
    page = build(make_course(tmp_path, down=down, up=up), tmp_path / "_site").page()
    assert re.findall(r'<span class="mi">(\d)', page) == ["1", "2", "2", "1"]


def test_try_passes_every_right_order_and_no_other_code(tmp_path):
    lines = ["def box(n):", "  high = n + 2", "  wide = n + 1", "  return wide * high"]
    answers = {
        "swapped": "\n".join(lines),
        "own": "def box(n):\n  return 12",
        "twice": "\n".join([*lines, lines[1]]),
        "flat": "\n".join(map(str.strip, lines)),
        "empty": "",
    }
    found = try_answers(make_course(tmp_path, box=BOX) / "01-one/box.yaml", answers, tmp_path)
    assert {name: (each["passed"], each["mistakes"]) for name, each in found.items()} == {
        "swapped": (True, []),
        "own": (False, ["line-not-given"]),
        "twice": (False, ["line-repeated"]),
        "flat": (False, ["syntax-error"]),
        "empty": (False, ["untouched-starter"]),
    }
    assert "Line 2 is not one of this puzzle's lines" in found["own"]["feedback"]


def test_other_code_earns_nothing_under_partial_or_in_an_exam(tmp_path):
    exam = re.sub("examples.*", "feedback: none", TOTAL)
    course = make_course(tmp_path / "course", exam=exam, share=TOTAL + "partial: true\npoints: 3")
    codes = {"1": RIGHT, "2": KEEPS_LAST, "3": OWN_CODE}
    files = {
        f"{id}.json": hand_in(id, {"exam": {"code": code}, "share": {"code": code}})
        for id, code in codes.items()
    }
    grades = grade(course, write(tmp_path / "in", files), out=tmp_path / "out")
    assert grades.column() == {"1": "4", "2": "1", "3": "0"}
    assert grades.feedback("3").count("Line 2 is not one of this puzzle's lines") == 2
    assert "Only the last number is kept" in grades.feedback("2")
    assert "line-not-given" in grades.page()
    assert [each["kind"] for each in grades.results["items"]] == ["exercise"] * 2


def test_an_empty_program_earns_nothing_even_on_cases_that_it_passes(tmp_path):
    text = BOX.replace("[box(2)]", "['1']")
    course = make_course(tmp_path / "c", box=text)
    for id, code in {"1": "", "2": "# later\n", "3": "def box(n):\n    wide = n + 1"}.items():
        write(tmp_path, {f"in/{id}.json": hand_in(id, {"box": {"code": code}})})
    grades = grade(course, tmp_path / "in", out=tmp_path / "out")
    assert grades.column() == {"1": "0", "2": "0", "3": "1"}
    assert "an empty answer passes every case" in chalkcell("check", course).stderr


def test_an_answer_made_of_earlier_lines_counts_once_the_teacher_accepts_it(tmp_path):
    course = make_course(tmp_path / "course", total=TOTAL)
    answers = {
        "1": {"code": RIGHT, "version": "earlier"},
        "2": {"code": RIGHT.replace("found", "so_far"), "version": "earlier"},
        "3": {"code": OWN_CODE},
    }
    files = {f"{id}.json": hand_in(id, {"total": answer}) for id, answer in answers.items()}
    arguments, out = (course, write(tmp_path / "in", files)), tmp_path / "out"
    grades = grade(*arguments, out=out)
    assert grades.column() == {"1": "1", "2": "0", "3": "0"}
    assert "to mark the answers by running them: 2" in " ".join(grades.said.split())
    assert grade(*arguments, "--accept-changed", out=out).column() == {"1": "1", "2": "1", "3": "0"}
    write(course, {"01-one/total.yaml": TOTAL.replace("found = 0", "found = 1 - 1")})
    assert grade(*arguments, out=out).column() == {"1": "0", "2": "0", "3": "0"}


def test_check_is_clean_on_a_new_puzzle_and_on_one_with_two_right_orders(tmp_path):
    box = BOX.replace("(n):\n", '(n):\n      """Its area."""\n') + "distractors: [high = n]"
    course = make_course(tmp_path, box=box)
    assert (
        chalkcell("add", "exercise", course / "01-one", "new", "--kind", "Puzzle").returncode == 0
    )
    result = chalkcell("check", course)
    assert result.returncode == 0
    assert ".yaml:" not in result.stdout + result.stderr


def test_check_finds_what_a_learner_could_wrongly_pass_with_or_never_arrange(tmp_path):
    weak = with_distractors(" [found = x, found = found + x]").replace("[1, 2, 4]", "[4]")
    weak = weak.replace("with: found = x", "with: found -= x")
    result = chalkcell("check", make_course(tmp_path, total=weak))
    said = " ".join((result.stdout + result.stderr).split())
    assert "`found += x -> found = x` passes every case in the site, but on" in said
    assert "in place of line 4 of the solution, this distractor passes" in said
    assert "it needs `found -= x`; add that to `distractors`" in said


def test_a_puzzle_is_a_part_of_a_lab_like_any_other(tmp_path):
    mean = """\
        kind: puzzle
        title: Mean
        prompt: Arrange `mean(xs)`.
        uses: [total]
        solution: |
          def mean(xs):
              return total(xs) / len(xs)
        distractors: [return total(xs)]
        examples: ["mean([1, 2])"]
        """
    lesson = "# One\n\n[A](total.yaml)\n\n[B](mean.yaml)\n"
    typed = re.sub("(kind|distractors):.*\n", "", TOTAL)
    course = make_course(tmp_path / "course", lesson, total=TOTAL, mean=mean)
    right = {"code": "def mean(xs):\n    return total(xs) / len(xs)"}
    files = {
        "1.json": hand_in("1", {"total": {"code": RIGHT}, "mean": right}),
        "2.json": hand_in("2", {"total": {"code": KEEPS_LAST}, "mean": right}),
        "3.json": hand_in("3", {"mean": {"code": "mean = lambda xs: 1.5"}}),
        "4.json": hand_in(
            "4", {"total": {"code": f"{OWN_CODE}\nmean = lambda xs: 1.5"}, "mean": {"code": ""}}
        ),
    }
    grades = grade(course, write(tmp_path / "in", files), out=tmp_path / "out")
    assert grades.column() == {"1": "2", "2": "1", "3": "0", "4": "0"}
    assert chalkcell("check", course).returncode == 0
    # A typed earlier part cannot stand in for the puzzle.
    write(course, {"01-one/total.yaml": typed})
    assert grade(course, tmp_path / "in", out=tmp_path / "out").column()["4"] == "1"
