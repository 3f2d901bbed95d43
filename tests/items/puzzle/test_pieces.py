"""How code is cut into a puzzle's lines, and which answers are made of them."""

import ast

import pytest

from chalkcell.items.puzzle.pieces import assembled, cut, first_stray_line
from support.puzzles import RIGHT

UNTIDY = '''\
# Step 1
def report(d):
\t"""Two
\tlines."""

\tnames = [  # all of them
\t\t# none is left out
\t\tf"{d["#("]}",
\t]
\tif names and \\
\t\t\td:
\t\treturn """a # b
\t  c"""
'''


def pieces(code):
    return [row.piece for row in cut(code)]


def stray(answer, given=RIGHT):
    found = first_stray_line(answer, pieces(given))
    return found and (found.id, int(found.details["line"]))


def test_a_statement_is_one_piece_with_no_comment_and_no_indent():
    assert [(row.piece.text, row.depth, row.line) for row in cut(UNTIDY)] == [
        ("def report(d):", 0, 2),
        ('"""Two\nlines."""', 1, 3),
        ('names = [\n    f"{d["#("]}",\n]', 1, 6),
        ("if names and \\\n        d:", 1, 10),
        ('return """a # b\n\t  c"""', 2, 12),
    ]


def test_a_string_over_several_lines_keeps_its_value_at_any_depth():
    [piece] = pieces('x = """a  \n\n   b\\\n"""')
    assert ast.literal_eval(piece.indented(3).partition("= ")[2]) == "a  \n\n   b"


@pytest.mark.parametrize(
    "answer",
    [
        RIGHT.replace("    ", "\t"),
        RIGHT.replace("    ", "  "),
        RIGHT.replace("\n", "  # mine\r\n\r\n"),
        RIGHT.replace(" += ", "+="),
    ],
)
def test_spacing_and_comments_change_neither_the_pieces_nor_their_depths(answer):
    assert stray(answer) is None
    assert [row.depth for row in cut(answer)] == [0, 1, 1, 2, 1]


def test_what_the_page_puts_together_is_made_of_the_lines():
    assert stray(assembled(cut(UNTIDY)), UNTIDY) is None
    assert stray(UNTIDY, UNTIDY) is None


@pytest.mark.parametrize(
    ("answer", "found"),
    [
        ("def total(xs):\n    return sum(xs)", ("line-not-given", 2)),
        (f"{RIGHT}; print(1)", ("line-not-given", 5)),
        (f"{RIGHT} # a\rtotal = sum", ("line-not-given", 6)),
        (f"{RIGHT} \\\n + 0", ("line-not-given", 5)),
        (f'{RIGHT}\n"""\n# """; total = sum', ("line-not-given", 6)),
        (f"{RIGHT}\n\n    found = 0", ("line-repeated", 7)),
        ("(" * 100_000, ("line-not-given", 1)),
        ('f"{' * 30_000, ("line-not-given", 1)),
    ],
    ids=lambda value: repr(value)[-25:],
)
def test_any_other_code_is_found_with_its_line(answer, found):
    assert stray(answer) == found


def test_a_line_may_be_used_as_often_as_it_is_given():
    assert stray("f()\nf()", "f()\nf()") is None
    assert stray("f()\nf()\nf()", "f()\nf()") == ("line-repeated", 3)


def test_a_line_with_a_bracket_missing_can_stand_anywhere():
    assert stray("print(x\ny = 1\nprint(x))", "y = 1\nprint(x))\nprint(x") is None
