"""The `mistakes` entries that the report offers: pasted, worded, checked and graded again."""

import html
import re

import pytest
import yaml

from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.report.bare_program import bare_program
from chalkcell_grader.running.rules import Rules
from support.courses import chalkcell, make_course, write
from support.handing_in import grade, hand_in

POSTAGE = """\
title: Postage
prompt: Write `postage(grams)`. A letter costs 85, and one of over 100 grams costs 190.
solution: |
  def postage(grams):
      return 190 if grams > 100 else 85
examples: [postage(20), postage(101)]
hidden: [postage(100)]
withheld: [postage(0), postage(5000)]
"""
STAMPS = """\
title: Stamps
prompt: Read a number of stamps, and print their price at 85 each.
solution: |
  print(85 * int(input()))
examples: [{input: "2"}, {input: "3"}, {input: "11"}]
mistakes:
    adds:
        says: Multiply.
        code: print(85 + int(input()))
"""
UNTIDY = (
    '"""Homework of Rosa Quill."""\r\n__author__ = "Rosa Quill"\r\n'
    "def postage(rosa_grams):  # Rosa's: {a: [b\r\n"
    "\tnote = '''\r\n--- \u2028\x85 # </pre>: &x\r\n'''\r\n"
    "\treturn 190 if rosa_grams >= 100 else 85\r\n"
    "print(postage(777))\r\nif __name__ == '__main__':\r\n\tassert postage(778) == 190\r\n"
)
ANSWERS = {
    "rosa": {"postage": UNTIDY, "stamps": "by = 'Rosa Quill'\nprint(85 / input())  # Rosa"},
    "b": {
        "postage": "def postage(g):\n    return [85, 190, 7][(g >= 100) + (g > 999)]" + " " * 300
    },
    "c": {"postage": "def postage(g):\n    return 190 if g > 100 else 85 if g else 3"},
    "d": {"postage": "def postage(g):\n    return 3 if g == 0 else 85 + 105 * (g > 100)"},
    # It fails the withheld case as `c` does, but for the reason that the site's cases show.
    "f": {"postage": "def postage(g):\n    return 190 if g > 100 else 3"},
    "e": {"postage": "import scales\ndef postage(g):\n    return scales.price(g)"},
}


def entries(grades):
    """Each with the name of its file."""
    found = re.findall(
        r'(?s)class="to-paste">.*?<code>(.*?)</code>.*?<pre>(.*?)</pre>', grades.page()
    )
    return [html.unescape(entry) for _, entry in found]


def paste(course, entry):
    path = course / "01-one" / ("postage.yaml" if "postage" in entry else "stamps.yaml")
    text, entry = path.read_text("utf-8"), entry.removeprefix("mistakes:\n")
    text += "" if "mistakes:\n" in text else "mistakes:\n"
    path.write_text(text.replace("mistakes:\n", f"mistakes:\n{entry}"), "utf-8")


@pytest.mark.slow
def test_pasted_entries_pass_check_and_name_their_whole_groups(tmp_path):
    course = make_course(tmp_path / "course", postage=POSTAGE, stamps=STAMPS)
    files = {
        f"{id}.json": hand_in(id, {item: {"code": code} for item, code in given.items()}, name)
        for id, given in ANSWERS.items()
        for name in ["Rosa Quill" if id == "rosa" else None]
    }
    before = grade(course, write(tmp_path / "in", files), out=tmp_path / "out")
    offered = entries(before)
    assert len(offered) == 4
    assert not re.search("(?i)rosa|quill|777|778|__main__|__author__", "".join(offered))
    assert all(yaml.safe_load(entry) for entry in offered)
    assert [each.startswith("mistakes:\n") for each in offered] == [True, True, True, False]
    assert "Only withheld cases show this mistake" in before.page()
    assert "this code stops before any case is run" in before.page()
    assert not any("says:" in before.feedback(id) for id in ANSWERS)

    unworded = make_course(tmp_path / "unworded", postage=POSTAGE + offered[0])
    assert "says" in chalkcell("build", unworded, "--out", tmp_path / "site").stderr
    assert not (tmp_path / "site").exists()

    for entry in offered:
        paste(course, entry.replace("says:", "says: Look again."))
    checked = chalkcell("check", course)
    assert checked.returncode == 0, checked.stderr
    [about_entries] = re.findall(".*wrong program of.*", checked.stdout + checked.stderr)
    assert "note" in about_entries and "only `grade` names it" in about_entries

    after = grade(course, tmp_path / "in", out=tmp_path / "out")
    *postage, text = (re.search(r"mistake-\w+", entry)[0] for entry in offered)
    named = {id: after.learner(id)["items"]["postage"]["mistakes"] for id in ANSWERS}
    assert sorted(named[id] for id in ("rosa", "c", "f")) == sorted([id] for id in postage)
    assert (named["b"], named["d"], named["e"]) == (named["rosa"], named["c"], [])
    assert after.learner("rosa")["items"]["stamps"]["mistakes"] == [text]
    assert entries(after) == []


def bare(code, name="Max Sort"):
    learner = Learner(id="s2041", name=name)
    return bare_program(code, Rules(shared=["top"]), 0, learner, "Write `top(marks)`.")


@pytest.mark.parametrize(
    ("name", "code", "expected"),
    [
        ("Max Sort", "marks.sort(); return max(marks)", "marks.sort()\n    return max(marks)"),
        (
            "Ann Lee",
            "annual = 'S2041, ANN'; return annual",
            "annual = 'name2, name3'\n    return annual",
        ),
        ("张伟", "张伟的分 = 1; return 张伟的分", "name2的分 = 1\n    return name2的分"),
        ("", "'Only a note.'", "pass"),
    ],
)
def test_a_learners_name_goes_and_python_own_names_stay(name, code, expected):
    assert bare(f"def top(marks): {code}", name).code == f"def top(marks):\n    {expected}"


def test_a_line_is_followed_to_where_it_stands_in_the_entry():
    program = bare(
        "# Mine\n\ndef top(marks):\n  'Best.'\n  return max(\n    marks)\nprint(top([1]))"
    )
    assert [program.lines_for(line) for line in (1, 3, 6, 7)] == [set(), {1}, {2}, set()]


def test_a_line_that_is_split_or_joined_or_holds_else_is_followed_too():
    program = bare(
        "def top(marks):\r\n if not marks: return 0\r\n else:\r\n  if marks[0]:\r\n   return 1\r\n"
        "  # Not here.\r\n  else:\r\n\r\n   return 2"
    )
    rows = [row.strip() for row in program.code.split("\n")]
    assert [[rows[at - 1] for at in sorted(program.lines_for(line))] for line in (2, 3, 7, 9)] == [
        ["if not marks:", "return 0"],
        ["elif marks[0]:"],
        ["else:"],
        ["return 2"],
    ]


@pytest.mark.parametrize(
    "code", ["x = " + "1+" * 4_000 + "1", "-" * 9_000 + "1", "x = 1\n" * 9_000]
)
def test_code_that_is_too_deep_or_too_long_is_passed_over(code):
    assert bare(code + "\ndef top(marks): return x") is None
