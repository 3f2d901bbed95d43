"""The comments by which Otter tells a cell's solution from its starter."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from chalkcell.importing.notebooks.notebook import Notebook
from chalkcell.importing.notebooks.notebook_code import lines_of, parsed
from chalkcell.problems import Refused

from .otter_words import as_mark

_REGION = re.compile(r"(BEGIN|END) (SOLUTION|PROMPT|IGNORE|PLUGIN|HIDDEN)\b")
_OF_A_LINE = re.compile(r"SOLUTION\b|(SEED|IGNORE)$")
_CONDITION = re.compile(r"\s*(?:(?:if|elif|while)\b|for .*? in\b)")


@dataclass
class MarkedCode:
    solution: list[str] = field(default_factory=list)
    starter: list[str] = field(default_factory=list)
    seeds: list[str] = field(default_factory=list)
    has_solution: bool = False


@dataclass(frozen=True)
class _Line:
    code: str  # Without the mark.
    mark: str
    region: str


def split_code(notebook: Notebook, at: int, source: str, *, is_solution: bool) -> MarkedCode:
    """In a cell that `is_solution`, a mark need not be in capitals."""
    lines = list(_lines(notebook, at, source, is_solution))
    found, spread = MarkedCode(), _spread_marks(source, lines)
    for number, line in enumerate(lines, 1):
        code, mark = line.code, spread.get(number, line.mark)
        indent = code.removesuffix(code.lstrip())
        found.has_solution |= "SOLUTION" in mark
        if line.region == "PLUGIN":
            notebook.note(at, "a call of an Otter plugin was left out")
        elif line.region in ("IGNORE", "HIDDEN") or mark == "IGNORE":
            continue
        elif mark.startswith(("BEGIN", "END")):
            has_stub = mark.startswith("BEGIN SOLUTION") and "NO PROMPT" not in mark
            found.starter += [f"{indent}..."] if has_stub else []
            found.solution += [code] if code.strip() and line.region == "SOLUTION" else []
        elif line.region == "PROMPT":
            found.starter.append(code)
        elif mark == "SEED" and (not indent or line.region):
            found.seeds.append(code.strip())
        else:
            found.solution.append(code)
            if line.region or "NO PROMPT" in mark:
                continue
            found.starter.append(_stub(code) if mark.startswith("SOLUTION") else code)
    return found


def _spread_marks(source: str, lines: list[_Line]) -> dict[int, str]:
    """By line. A mark on the first or last line of a long statement is meant for all of it."""
    spread: dict[int, str] = {}
    for node in ast.walk(parsed(source) or ast.Module([], [])):
        if isinstance(node, ast.stmt) and not hasattr(node, "body"):
            first, *rest = lines_of(node)
            marks = (lines[number - 1].mark for number in [first, *rest[-1:]])
            if mark := next((each for each in marks if each.startswith("SOLUTION")), ""):
                spread |= {first: mark, **dict.fromkeys(rest, "SOLUTION NO PROMPT")}
    return spread


def _stub(code: str) -> str:
    if (head := _CONDITION.match(code)) and code.endswith(":"):
        return f"{head[0]} ...:"
    start = code.removesuffix(code.lstrip())
    target, equals, value = code.partition("=")
    tree = parsed(f"{target.lstrip()}= 0") if equals and not value.startswith("=") else None
    if tree and [type(each) for each in tree.body] in ([ast.Assign], [ast.AnnAssign]):
        start = f"{target}= "
    is_item = code.endswith(",") and not re.search(r"[(\[{][^)\]}]*$", code)
    return f"{start}..." + "," * is_item


def _lines(notebook: Notebook, at: int, source: str, any_case: bool) -> Iterator[_Line]:
    opened: list[str] = []
    for text in source.split("\n"):
        code, mark = _without_mark(text, any_case)
        edge = _REGION.match(mark)
        if edge and edge[1] == "BEGIN":
            if edge[2] in opened:
                break
            opened.append(edge[2])
        elif edge and opened[-1:] != [edge[2]]:
            opened.append(edge[2])
            break
        # A prompt within a solution is no more public than the rest of it.
        region = next((it for it in opened if it != "PROMPT"), "PROMPT" if opened else "")
        yield _Line(code, mark, "IGNORE" if "IGNORE" in opened else region)
        if edge and edge[1] == "END":
            opened.pop()
    if opened:
        # To guess where it ends could publish what was meant to be secret.
        message = f"`BEGIN {opened[-1]}` and `END {opened[-1]}` do not pair up; mend them"
        raise Refused(notebook.problem(at, message))


def _without_mark(line: str, any_case: bool) -> tuple[str, str]:
    for comment in re.finditer(r"#+([^#]*)", line):
        said, code = as_mark(comment[1]), line[: comment.start()]
        in_capitals = comment[1].strip()[:4].isupper()
        is_exact = said in ("SOLUTION", "SOLUTION NO PROMPT") and any_case and code.strip()
        is_edge = _REGION.match(said) and (in_capitals or len(said.split()) in (2, 4))
        if is_edge or is_exact or (in_capitals and _OF_A_LINE.match(said)):
            return code.rstrip() or code, said
    return line, ""
