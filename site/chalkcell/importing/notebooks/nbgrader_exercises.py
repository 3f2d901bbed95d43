"""An nbgrader answer cell and its tests as an exercise's file."""

import ast
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from chalkcell.items.exercise.exercise_spec import WRITTEN_GROUPS
from chalkcell.items.exercise.yaml_text import entry, indented
from chalkcell.scaffolding.schemas import schema_hint

from .assertions import ConvertedCase, ConvertedTests
from .notebook_code import Piece, needed_by

STUB = "...  # Your code here"


@dataclass(eq=False)
class AnswerCell:
    cell: int
    id: str
    prompt: str
    piece: Piece  # The solution.
    starter: str
    earlier: list[Piece]  # All the code above it.
    tests: ConvertedTests
    points: dict[int, float] = field(default_factory=dict)  # By test cell.

    def points_of(self, cases: Sequence[ConvertedCase]) -> dict[int, float]:
        """For each test cell that these cases come from."""
        return {case.cell: self.points.get(case.cell, 0) for case in cases}

    def split_cells(self, cases: Sequence[ConvertedCase]) -> list[int]:
        """Those whose points an answer can now earn in part."""
        paid = [at for at, points in self.points_of(cases).items() if points]
        counts = Counter(case.cell for case in cases)
        return [at for at in paid if counts[at] > 1 and len(paid) > 1]


def exercise_yaml(
    answer: AnswerCell, cases: Sequence[ConvertedCase], answers: Sequence[AnswerCell]
) -> str:
    own = answer.piece
    if any(not (case.returns or case.raises) for case in cases):  # AUTOTEST is not exact.
        cases = [case.verbatim or case for case in cases]
    wanted = own.reads | {name for case in cases for name in Piece.of(case.call).reads - own.binds}
    before = needed_by(wanted, answer.earlier)
    # Setup is published, so what holds or builds on an earlier answer goes with this one.
    starters = {id(each.piece): each.starter for each in answers}
    carried = [piece for piece in before if piece.secret]
    note = ["# From an earlier exercise: put your answer to it here too."] if carried else []
    starter = [*(starters.get(id(piece), piece.code) for piece in carried), answer.starter]
    programs = {
        "setup": "\n\n".join(piece.code for piece in before if not piece.secret),
        "starter": "\n".join([*note, "\n\n".join(starter)]),
        "solution": "\n\n".join(piece.code for piece in [*carried, own]),
    }
    title = answer.id.replace("-", " ").capitalize()
    lines = [schema_hint("exercise"), entry("title", title), entry("prompt", answer.prompt)]
    lines += [entry(key, f"{code}\n") for key, code in programs.items() if code]
    points = answer.points_of(cases)
    marking = _marking_keys(points, cases)
    for group in WRITTEN_GROUPS:
        written = [
            _case_yaml(case, marking.get(case.cell, [])) for case in cases if case.group == group
        ]
        lines += [f"{group}:", *written] if written else []
    lines += _as_exact_as_python(cases)
    if points.keys() & answer.points.keys():
        lines.append(f"points: {sum(points.values()):g}")
    if marking:
        lines.append("partial: true")
    return "\n".join(lines) + "\n"


def _marking_keys(points: dict[int, float], cases: Sequence[ConvertedCase]) -> dict[int, list[str]]:
    """For the cases of each test cell, which share its points. Empty if there are none to share."""
    paid = [at for at in points if points[at]]
    if len(points) < 2 or not paid:
        return {}
    if len(paid) == 1:  # All or nothing, as in nbgrader, whatever the other cells find.
        return {at: ["required: true" if at in paid else "weight: 0"] for at in points}
    counts = Counter(case.cell for case in cases)
    return {at: [f"weight: {points[at] / counts[at]:.10g}"] for at in points}


def _as_exact_as_python(cases: Sequence[ConvertedCase]) -> list[str]:
    """By default a tuple would match a list, and a number one that is near it."""
    nodes = [node for case in cases if case.returns for node in ast.walk(ast.parse(case.returns))]
    if any(isinstance(node, ast.List | ast.Tuple) for node in nodes):
        return [entry("compare", "def compare(got, expected, args):\n    return got == expected\n")]
    has_number = any(type(getattr(node, "value", None)) in (int, float, complex) for node in nodes)
    return ["tolerance: 0"] if has_number else []


def _case_yaml(case: ConvertedCase, marking: list[str]) -> str:
    keys = ("call", "returns", "raises", "about")
    lines = [entry(key, value) for key in keys if (value := getattr(case, key))]
    return "  - " + indented("\n".join([*lines, *marking]), 4).lstrip()
