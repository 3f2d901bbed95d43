"""A file as people type and save it reads like a clean one, or is refused with the fix."""

import re

import pytest

from support.courses import DOUBLE, make_course
from support.reading import plain, problems_in, read_clean, spec_in

EXERCISE = """\
title: {en: "Mean, simply", zh: 平均数}
prompt:
  en: |
    Write `mean(xs)`.
    note:keep it short
  zh: 编写 `mean(xs)`，注意：列表可能为空。
hints:
  - TP：真正例
  - en: Use `sum`.
    zh: 用 `sum`。
solution: |
  def mean(xs):
      if not xs:
          return 0
      else:return sum(xs) / len(xs)
examples:
  - call: mean([1, 2])
    returns: 1.5
  - mean([])
forbid: [numpy, statistics]
partial: true
mistakes:
  Floor:
    replace: " / "
    with: " // "
    says: Keep the fraction.
"""
QUIZ = """\
title: Quiz
feedback: none
questions:
  第一题:
    ask:
      TP：是什么
    choices:
      A: No
      B:
        text: 0.50
        why: "null"
    answer: A
  sum:
    ask: What is 1/4?
    number: 0.25
    within: 0.01
"""
KEY = r"(?m)^( *(?:- )?(?!def|if|else|note|TP)\w+): ?"


def tabs_for(width):
    return lambda text: re.sub(r"(?m)^ +", lambda m: m[0].replace(" " * width, "\t"), text)


HABITS = {
    "a tab for two spaces": tabs_for(2),
    "a tab for four spaces": tabs_for(4),
    "a tab after each colon": lambda text: re.sub(KEY, r"\1:\t", text),
    "full-width colons": lambda text: re.sub(KEY, r"\1：", text),
    "no space after colons": lambda text: re.sub(KEY, r"\1:", text),
    "no-break spaces": lambda text: re.sub(r"(?m)^ +", lambda m: "\xa0" * len(m[0]), text),
    "a no-break space after colons": lambda text: re.sub(KEY, "\\1:\xa0", text),
    "full-width commas": lambda text: text.replace(", zh: ", "，zh："),
    "full-width lists": lambda text: text.replace("[numpy, ", "[numpy，"),
    "a list without brackets": lambda text: text.replace(
        "[numpy, statistics]", "numpy, statistics"
    ),
    "full-width numbers": lambda text: text.replace("0.25", "０．２５").replace("0.01", "０．０１"),
    "capitals": lambda text: re.sub(r"title|call|ask|none|true", lambda m: m[0].title(), text),
    "an answer's id in another form": lambda text: text.replace("answer: A", "answer: ａ."),
    "a code fence around it": lambda text: f"```yaml\n{text}```\n",
    "a document marker": lambda text: f"---\n{text}",
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "a byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "GBK": lambda text: text.encode("gbk"),
}


@pytest.mark.parametrize("text", [EXERCISE, QUIZ], ids=["exercise", "quiz"])
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_of_typing_changes_nothing(tmp_path, text, habit):
    clean = spec_in(make_course(tmp_path / "clean", x=text))
    typed = spec_in(make_course(tmp_path / "typed", x=HABITS[habit](text)))
    assert plain(typed) == plain(clean)


def test_colons_within_text_and_code_stay_as_typed(tmp_path):
    spec = spec_in(make_course(tmp_path / "a", x=EXERCISE))
    assert "note:keep" in spec.prompt.source("en")
    assert spec.hints[0].source("en") == "TP：真正例"
    assert "else:return" in spec.solution
    quiz = spec_in(make_course(tmp_path / "b", x=QUIZ))
    assert quiz.questions["第一题"].ask.source("en") == "TP：是什么"


def test_course_yaml_may_be_typed_under_a_chinese_input_method(tmp_path):
    make_course(tmp_path)
    (tmp_path / "course.yaml").write_bytes("id：py\ntitle：入门\nlanguages：[zh]\n".encode("gbk"))
    spec = read_clean(tmp_path).spec
    assert (spec.id, spec.title.source("zh"), spec.languages) == ("py", "入门", ["zh"])


def test_tabs_within_code_are_kept(tmp_path):
    spec = spec_in(make_course(tmp_path, x=DOUBLE.replace("      return", "  \treturn")))
    assert spec.solution == "def double(n):\n\treturn n * 2\n"


def test_a_tab_whose_width_decides_the_meaning_is_refused(tmp_path):
    make_course(tmp_path, x=DOUBLE + "\t- double(5)\n")
    assert problems_in(tmp_path) == [
        "x.yaml:13: this line is indented with a tab, of unclear width; use spaces"
    ]


@pytest.mark.parametrize(
    "text", ["No", "0.50", "null", "010", "1e3", "~", "12:30", "[1, 2]", "2024-01-02"]
)
def test_a_choice_is_shown_as_typed(tmp_path, text):
    quiz = f"title: Q\nquestions:\n  q:\n    ask: A\n    choices:\n      no: {text}\n      1: b\n"
    question = spec_in(make_course(tmp_path, x=quiz + "    answer: no\n")).questions["q"]
    assert question.choices["no"].text.inline("en") == text
    assert question.right_ids == [["no"]]


@pytest.mark.parametrize("prefix", ["- ", "- call: "])
@pytest.mark.parametrize(
    "call",
    [
        'f({"a": 1})',
        'f("x #1")',
        "f('x # 1')",
        "d['a # b']",
        "sorted(xs, key=lambda x: -x)",
        '"a b".split()',
        "[f(n) for n in (1, 2)]",
        "*a, b = f(); b",
        "f(1) != f(2)",
        "f(xs[1:])",
    ],
)
def test_a_case_is_read_whole_or_refused_with_a_fix_that_works(tmp_path, prefix, call):
    def examples(line):
        return make_course(tmp_path, x=DOUBLE.replace("- double(2)", line))

    if problems := problems_in(examples(prefix + call)):
        [problem] = problems
        assert problem.startswith("x.yaml:10: ")
        fix = re.search(r"write (?:it as )?(?:- )?(?:call: )?('.*')$", problem)
        assert fix, problem
        examples(prefix + fix[1])
    assert spec_in(tmp_path).examples[0].call == call


@pytest.mark.parametrize("literal", ['"1"', "'a'", "[1, 'b']", "{'a': None}", "(1, 2)", "0.50"])
def test_returns_is_python_as_typed(tmp_path, literal):
    text = DOUBLE.replace("- double(2)", f"- call: double(2)\n    returns: {literal}")
    assert spec_in(make_course(tmp_path, x=text)).examples[0].returns == literal


def test_a_comment_after_a_value_is_left_out(tmp_path):
    text = DOUBLE.replace("- double(2)", "- double(2)  # it's the first (of two)")
    assert spec_in(make_course(tmp_path, x=text)).examples[0].call == "double(2)"


def test_aliases_and_merges_share_parts(tmp_path):
    text = DOUBLE + "  - &zero {call: double(0), about: none}\n  - {<<: *zero, call: double(0.0)}\n"
    last = spec_in(make_course(tmp_path, x=text)).hidden[-1]
    assert (last.call, last.about.source("en")) == ("double(0.0)", "none")


@pytest.mark.parametrize(
    ("added", "line", "advice"),
    [
        ("title: Again", 13, "`title` is given twice, in lines 1 and 13"),
        ("hint: Try", 13, "unknown key `hint`; did you mean `hints`?"),
        ("  - call: double(1)\n    return: 2", 14, "did you mean `returns`?"),
        ("  - call: double(1)\n    returns: true", 14, "not a Python literal"),
        ("  - call: double(1)\n    returns:\n      - 2", 15, "as Python does"),
        ("hints:\n  - Tip: add it to itself", 14, "put quotes around the whole text"),
        ("hints:\n  - Which is #1?", 14, "write it as 'Which is #1?'"),
        ("hints:\n  - &nbsp is a space", 14, "starts with `&` needs quotes"),
        ("hints:\n  - `n * 2` will do", 14, "write it as - '`n * 2` will do'"),
        ('hints:\n  - "$\\sum x$"', 14, "use single quotes"),
        ("hints: {en: Add it, twice}", 13, "put quotes around the whole text"),
        ('hints: "Add it\npoints: 2', 13, "never closed"),
        ("hints: |\n  Fine.\n\n  $\\nosuch$", 16, "formula cannot be read"),
        ("withheld: [max(1, 2)]", 13, "a comma splits a case"),
        ("points: two", 13, "should be a number"),
        ("forbid: import numpy", 13, "not a module or a name"),
        (
            "mistakes:\n  m:\n    says: S\n    replace: n * 3\n    with: n",
            16,
            "not in the solution",
        ),
        ("---\ntitle: Other", 13, "starts another document"),
        ("stray words\npoints: 2", 13, "belongs to nothing"),
    ],
)
def test_a_typo_is_reported_once_at_its_line_with_the_fix(tmp_path, added, line, advice):
    [problem] = problems_in(make_course(tmp_path, x=f"{DOUBLE}{added}\n"))
    assert problem.startswith(f"x.yaml:{line}: ")
    assert advice in problem


def test_a_wrong_answer_id_is_reported_at_its_own_line(tmp_path):
    [problem] = problems_in(make_course(tmp_path, x=QUIZ.replace("answer: A", "answer: C")))
    assert problem == "x.yaml:12: `answer` must be a choice's id, or a list of them: A, B"


def test_one_run_reports_errors_of_syntax_and_of_keys_in_every_file(tmp_path):
    broken = DOUBLE.replace("Double", "Double: again") + "hints: `a`\npoint: 2\n"
    make_course(tmp_path, "# One\n\n```python run rasies\n1\n```\n", a=broken, b="title: B\n")
    places = [problem.split(": ")[0] for problem in problems_in(tmp_path)]
    assert places == ["a.yaml:1", "a.yaml:13", "a.yaml:14", "b.yaml:1", "b.yaml:1", "lesson.md:3"]


def test_a_yaml_file_of_data_is_explained(tmp_path):
    [problem] = problems_in(make_course(tmp_path, roster="- Ann\n- Bo\n"))
    assert "start its name with `_`" in problem
