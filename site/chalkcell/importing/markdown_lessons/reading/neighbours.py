"""Joins the blocks that belong together because they follow one another."""

from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    BoxBlock,
    Gate,
    PythonBlock,
    SavedOutput,
    walk_blocks,
)
from chalkcell.problems import Refused


def with_neighbours_joined(blocks: list[Block]) -> list[Block]:
    result: list[Block] = []
    for block in _through_gates(blocks):
        last = result[-1] if result else None
        if isinstance(block, BoxBlock) and block.kind == "tab":
            if not (isinstance(last, BoxBlock) and last.kind == "tabs"):
                result.append(last := BoxBlock(block.place, [], "tabs"))
            last.children.append(block)
            continue
        if isinstance(block, BoxBlock) and block.kind == "figure" and not block.children and last:
            block.children.append(result.pop())  # A caption that stands under its subject.
        if isinstance(block, SavedOutput):
            _attach(block, result)
        result.append(block)
    return result


def _attach(output: SavedOutput, before: list[Block]) -> None:
    code = next((each for each in reversed(before) if not isinstance(each, SavedOutput)), None)
    if isinstance(code, PythonBlock):
        code.may_fail |= output.is_error
        code.output = code.output or output


def _through_gates(blocks: list[Block]) -> list[Block]:
    opened: list[tuple[Gate, list[Block]]] = []
    current: list[Block] = []
    for block in blocks:
        if not isinstance(block, Gate):
            current.append(block)
        elif block.box:
            opened.append((block, current))
            current = []
        elif opened:
            inside, (gate, current) = current, opened.pop()
            assert gate.box
            gate.box.children += with_neighbours_joined(inside)
            current += hidden_code(inside) if gate.hides else [gate.box]
    for gate, _ in opened:
        message = "nothing ends this; add its `{exercise-end}` or `{solution-end}`"
        raise Refused(gate.place.problem(message))
    return current


def hidden_code(blocks: list[Block]) -> list[Block]:
    """All that remains of hidden blocks: it explains why later cells lack a name."""
    cells = [
        each for each in walk_blocks(blocks) if isinstance(each, PythonBlock) and each.executed
    ]
    return [PythonBlock(cell.place, cell.code, executed=True, hidden=True) for cell in cells]
