import pytest

from support.courses import DOUBLE, make_course
from support.reading import problems_in, prose_in

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
ALIAS_CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 30))
YAML = {
    "size": ("# " + "x" * 1_000_000, "larger than 1 MB"),
    "nesting": ("hints: " + "[" * 400_000, "nested more than 20"),
    "nesting beside a tab": ("\thints: " + "[" * 400_000, "tab"),
    "nesting in returns": ("  - call: f\n    returns: " + "[" * 400_000, "nested more than 20"),
    "nesting by aliases": (ALIAS_CHAIN, "nested more than 20"),
    "aliases": (ALIAS_BOMB, "more than 100,000 values"),
    "aliased text": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 60}]", "5,000,000 characters"),
    "an alias of itself": ("hints: &a [*a]", "names no anchor"),
    "cases": ("  - f()\n" * 500, "more than 500 entries"),
}
MARKDOWN = {
    "quotes": (">" * 100_000 + " a", "nest more than 8"),
    "lists": ("- " * 9 + "a", "nest more than 8"),
    "boxes": ("::: note\n" * 100_000, "boxes, lists and quotes nest more than 8"),
    "indented boxes": ("".join(f"{'  ' * n}!!! note\n" for n in range(900)), "nest more than 8"),
    "footnotes": ("[^a]: " * 100_000, "nest more than 8"),
    "a macro that uses itself": (r"$\def\a{{{{{\a\a}}}}}\a$", "expand without end"),
    "braces by macros": (r"$\def\a#1{{{{#1}}}}" + r"\a{" * 20 + "x" + "}" * 20 + "$", "50 deep"),
    "a macro used too often": (rf"$\def\a{{{'x' * 1_900}}}$" + " $\\a$" * 2_000, "macros expand"),
    "a paragraph": ("[" * 900_000, "over 20,000 characters"),
    "a table": ("|a" * 5_000 + "\n" + "|-" * 5_000 + "\n" + "|\n" * 400_000, "table cells"),
    "a reference": (f"[a]: https://example.org/{'x' * 2_000}\n\n[a]", "over 2,000 characters"),
    "references": ("[a]: b\n" * 100_000, "over 500 lines"),
    "a formula": ("$$\n" + "{" * 100_000 + "\n$$", "more than 2,000 characters"),
    "braces": ("$" + "{" * 51 + "x" + "}" * 51 + "$", "more than 50 deep"),
    "cells": ("```python run\n1\n```\n" * 501, "more than 500 cells"),
}


@pytest.mark.parametrize("kind", YAML)
def test_yaml_past_a_limit_is_refused(tmp_path, kind):
    added, message = YAML[kind]
    [problem] = problems_in(make_course(tmp_path, x=DOUBLE + added))
    assert message in problem


@pytest.mark.parametrize("kind", MARKDOWN)
def test_markdown_past_a_limit_is_refused(tmp_path, kind):
    added, message = MARKDOWN[kind]
    [problem] = problems_in(make_course(tmp_path, f"# One\n\n{added}\n"))
    assert message in problem


def test_the_deepest_list_allowed_loses_no_text(tmp_path):
    assert "innermost" in prose_in(make_course(tmp_path, "# One\n\n" + "- " * 8 + "innermost\n"))


def test_markdown_within_yaml_has_the_same_limits(tmp_path):
    [problem] = problems_in(make_course(tmp_path, x=f"{DOUBLE}hints: '{'>' * 9} a'\n"))
    assert problem.startswith("x.yaml:13: lists and quotes nest")


def test_a_linked_file_past_the_limit_is_refused(tmp_path):
    make_course(tmp_path, "# One\n\n[data](big.zip)\n")
    with (tmp_path / "01-one/big.zip").open("wb") as file:
        file.truncate(50_000_001)
    [problem] = problems_in(tmp_path)
    assert problem == "lesson.md:3: `big.zip`: this file is larger than 50 MB, the limit"
