"""Whatever a file holds, the result is a course or a refusal, with lines that exist."""

import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkcell.commands.reporting import with_source
from chalkcell.course.course_folder import read_course
from chalkcell.course.yaml_file import parse_yaml
from chalkcell.problems import Refused
from support.courses import DOUBLE, make_course, write

SAMPLES = {
    "course.yaml": "id: a\ntitle: {en: A, zh: 甲}\nlanguages: [en, zh]\npackages:\n  - numpy\n",
    "01-one/x.yaml": DOUBLE
    + "  - call: f()\n    returns: [1]\nmistakes:\n  m: {says: S, code: c}\n",
    "01-one/q.yaml": (
        "title: Q\nquestions:\n  a:\n    ask: $x$\n    choices: {y: Y, n: {text: N}}\n"
        "    answer: y\n  b:\n    ask: B\n    number: 1\n    within: 0\n"
    ),
    "01-one/lesson.md": (
        '---\ntitle: T\n---\n# One\n\n```python run caption="c"\nn = 1  # slider 0 2\n```\n\n'
        "[a](x.yaml)\n\n- $x$ ![b](b.png)\n\n| a |\n|---|\n| b |\n"
    ),
}
PIECES = [
    *"\n\t :：-#&*!|>'\"[]{},?%@`$\\~<=\0\x1b\x85\xa0\u2028\u3000中🙂",
    *["\n  ", "\n- ", ": ", "&a ", "*a", "<<: ", "---\n", "```", "$$", "<!--", "](", "!!int "],
    *["<http://a/%00>", "[a](//[)", "[a](%ff%00)", "[a]: b\n", "returns: ", "1e999", "import "],
]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES)), max_size=5
)


def read_with(name, content):
    with tempfile.TemporaryDirectory() as folder:
        root = write(make_course(Path(folder), x=DOUBLE), {name: content})
        try:
            problems = read_course(root).problems
        except Refused as refusal:
            problems = refusal.problems
            assert problems
        for problem in problems:
            assert with_source(problem).startswith(f"{problem.path}:{problem.line}: ")
            data = problem.path.read_bytes()
            assert 1 <= problem.line <= data.count(b"\n") + data.count(b"\r") + 1


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=80)
@given(edits=EDITS)
def test_a_damaged_file(name, edits):
    text = SAMPLES[name]
    for share, removed, piece in edits:
        at = int(share * len(text))
        text = text[:at] + piece + text[at + removed :]
    read_with(name, text.encode())


@settings(max_examples=80)
@given(st.sampled_from(list(SAMPLES)), st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_bytes(name, content):
    read_with(name, content if isinstance(content, bytes) else content.encode())


TEXTS = st.text("ab 中：:#-\t\n'\"{[,，", max_size=12) | st.sampled_from(["en：a", "k:v\n  j:w\n"])
VALUES = st.recursive(
    TEXTS,
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(st.just("hints"), parts),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from(["hints", "prompt", "accept"]), VALUES), st.booleans())
def test_clean_yaml_is_read_as_it_was_written(data, in_blocks):
    text = yaml.safe_dump(data, allow_unicode=True, default_style="|" if in_blocks else "'")
    assert parse_yaml(Path("x.yaml"), text).data == data
