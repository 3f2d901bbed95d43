"""A learner's answer without its comments, its trials or their name, and so fit for a course.

Python's parser reads it, since the result must behave the same. Nothing is run, and an answer that
is too long or too new for that parser is passed over.
"""

import ast
import builtins
import re
import warnings
from collections.abc import Callable, Set
from dataclasses import dataclass

from chalkcell.gradebook.people.learners import Learner
from chalkcell_grader.running.answer_forms import forms_of
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.syntax_tree import words_in

MAX_CHARACTERS = 10_000
_MIN_ID_CHARACTERS = 4  # A shorter id, such as 12, stands in many programs by chance.
_NAMING_FIELDS = ("id", "arg", "name", "asname", "attr")
_Branching = ast.If | ast.For | ast.While | ast.Try


@dataclass(frozen=True)
class BareProgram:
    code: str
    was_renamed: bool  # Whether the learner's name was in the code that runs.
    _statements: list[tuple[range, int]]  # The lines that each had in the answer, and its line now.

    def lines_for(self, line: int) -> set[int]:
        """Where a line of the answer has gone. One like `if done: break` has become two."""
        around = [(lines.start, now) for lines, now in self._statements if line in lines]
        innermost = max((start for start, _ in around), default=None)
        return {now for start, now in around if start == innermost}


def bare_program(
    code: str, rules: Rules, form: int, learner: Learner, exercise_text: str
) -> BareProgram | None:
    """`form` is the one that was judged. No word of `exercise_text` counts as the learner's."""
    if len(code) > MAX_CHARACTERS:
        return None
    given = words_in(exercise_text)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = parse_code(code)
            left_out = forms_of(code, tree, rules)[: form + 1][-1].left_out
            tree.body = [node for at, node in enumerate(tree.body) if at not in left_out]
            _drop_notes(tree, given)
            with_name = ast.unparse(tree)
            _rename(tree, _renamer(learner, given))
            bare = ast.unparse(tree)
            pairs = list(zip(_statements(tree), _statements(ast.parse(bare)), strict=True))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    if not bare.replace("\n", "").isprintable():  # YAML could not hold it as it stands.
        return None
    moved = [(range(old.lineno, (old.end_lineno or 0) + 1), new.lineno) for old, new in pairs]
    rows = re.split(r"\r\n?|\n", code)
    for old, new in pairs:
        if isinstance(old, _Branching) and isinstance(new, _Branching) and old.orelse:
            moved += _moved_else(old, new, rows)
    return BareProgram(bare, bare != with_name, moved)


def _moved_else(old: _Branching, new: _Branching, rows: list[str]) -> list[tuple[range, int]]:
    """The syntax tree has no node for the line with `else`."""
    first = new.orelse[0]
    now = first.lineno if first.col_offset == new.col_offset else first.lineno - 1  # `elif` or not.
    between = range((old.body[-1].end_lineno or 0) + 1, old.orelse[0].lineno + 1)
    found = [at for at in between if re.match(r"\s*else\b", rows[at - 1])]
    return [(range(at, at + 1), now) for at in found[-1:]]


def _statements(tree: ast.AST) -> list[ast.stmt | ast.excepthandler]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.excepthandler)]


def _drop_notes(tree: ast.Module, given: Set[str]) -> None:
    """Strings that stand alone, and the likes of `__author__ = "…"` that nothing reads."""
    nodes = list(ast.walk(tree))
    assigned = [each.targets[0] for each in tree.body if isinstance(each, ast.Assign)]
    used = given | {it.id for it in nodes if isinstance(it, ast.Name) and it not in assigned}

    def is_note(node: ast.stmt) -> bool:
        match node:
            case ast.Expr(ast.Constant(str())):
                return True
            case ast.Assign([ast.Name(name) as target], ast.Constant()):
                return target in assigned and name not in used
        return False

    for node in nodes:
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list) and block:
                kept = [each for each in block if not is_note(each)]
                block[:] = kept or [ast.copy_location(ast.Pass(), block[0])]


def _renamer(learner: Learner, given: Set[str]) -> Callable[[str], str]:
    parts = [each for each in re.findall(r"[^\W\d_]+", learner.name) if len(each) > 1]
    parts += ["".join(parts), *[learner.id] * (len(learner.id) >= _MIN_ID_CHARACTERS)]
    common = {word.casefold() for word in (*given, *vars(builtins), "")}
    own = [each for each in dict.fromkeys(parts) if each.casefold() not in common]

    def pattern(part: str) -> str:
        # Chinese has no gaps between words, so its names count wherever they stand.
        return rf"(?<![a-z]){re.escape(part)}(?![a-z])" if part.isascii() else re.escape(part)

    own.sort(key=len, reverse=True)
    found = re.compile("|".join(f"({pattern(each)})" for each in own) or "(?!)", re.IGNORECASE)
    return lambda text: found.sub(lambda match: f"name{match.lastindex}", text)


def _rename(tree: ast.Module, renamed: Callable[[str], str]) -> None:
    """In strings, and in the names that the program itself gives. A library's stay as they are."""
    nodes = list(ast.walk(tree))
    own = {
        getattr(node, field, None)
        for node in nodes
        for field in (("asname",) if isinstance(node, ast.alias) else _NAMING_FIELDS)
        if not isinstance(node, ast.keyword) and type(getattr(node, "ctx", None)) is not ast.Load
    }
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = renamed(node.value)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [renamed(name) if name in own else name for name in node.names]
        for field in _NAMING_FIELDS:
            if isinstance(name := getattr(node, field, None), str) and name in own:
                setattr(node, field, renamed(name))
