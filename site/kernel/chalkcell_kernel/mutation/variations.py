"""New inputs made from the cases' own, each with one change."""

import ast
import contextlib
import random
import re
from collections.abc import Iterator, Sequence
from typing import Any

from chalkcell_grader.judging.answer_key import Case

from .candidates import Candidate, Number
from .shapes import Arguments, Path, Shapes, Slot, is_number, parts

MAX_CASE_CHARACTERS = 1000
_STEPS = 16  # From the smallest number that the cases have in a place, to the largest.
_TYPED_NUMBER = re.compile(r"(?<![\w.:/-])-?(?:0|[1-9]\d*)(?:\.\d+)?(?![\w.:/-])")


class _Template:
    """A case as its literal arguments and the numbers in its input, and the text between them."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.arguments: Arguments = []
        self._between: list[str] = []
        self._cut(case.call, sorted(_literals(case.call), key=lambda each: each[0]))
        self._in_call = len(self.arguments)
        self._cut(case.input or "", list(_typed_numbers(case.input or "")))

    def _cut(self, text: str, holes: list[tuple[int, int, Slot, Any]]) -> None:
        at = 0
        for start, end, slot, value in holes:
            self._between.append(text[at:start])
            self.arguments.append((slot, value))
            at = end
        self._between.append(text[at:])

    def filled(self, arguments: Arguments) -> tuple[str, str | None]:
        texts = [repr(value) for _, value in arguments]
        texts.insert(self._in_call, "")
        pieces = [a + b for a, b in zip(self._between, [*texts, ""], strict=True)]
        call, typed = "".join(pieces[: self._in_call + 1]), "".join(pieces[self._in_call + 1 :])
        return call, None if self.case.input is None else typed


def _literals(call: str) -> Iterator[tuple[int, int, Slot, Any]]:
    lines = call.encode().splitlines(keepends=True)  # Columns count bytes.

    def offset(line: int, column: int) -> int:
        return len(b"".join([*lines[: line - 1], lines[line - 1][:column]]).decode())

    pending: list[tuple[ast.AST, Slot]] = [(ast.parse(call), ())]
    while pending:
        node, slot = pending.pop()
        if slot and isinstance(node, ast.expr) and node.end_lineno and node.end_col_offset:
            with contextlib.suppress(ValueError, TypeError):
                value, start = ast.literal_eval(node), offset(node.lineno, node.col_offset)
                yield start, offset(node.end_lineno, node.end_col_offset), slot, value
                continue
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args, keywords):
                pending += [(node.func, ()), *((a, (name, at)) for at, a in enumerate(args))]
                pending += [(each.value, (name, each.arg)) for each in keywords]
            case ast.Assign([ast.Name(name)], assigned):
                pending.append((assigned, (name,)))
            case ast.JoinedStr():
                continue
            case _:
                pending += [(child, ()) for child in ast.iter_child_nodes(node)]


def _typed_numbers(text: str) -> Iterator[tuple[int, int, Slot, Any]]:
    for match in _TYPED_NUMBER.finditer(text):
        line = text.count("\n", 0, match.start())
        yield *match.span(), ("<input>", line), ast.literal_eval(match[0])


def with_neighbours(constants: Sequence[object]) -> list[Number]:
    numbers: list[Any] = [*filter(is_number, constants), 0]
    return list(dict.fromkeys(round(n + step, 9) for step in (0, 1, -1) for n in numbers))


class Variations:
    def __init__(self, cases: Sequence[Case], constants: Sequence[Number | str]) -> None:
        short = [c for c in cases if len(c.call) + len(c.input or "") <= MAX_CASE_CHARACTERS]
        self._templates = [_Template(case) for case in short]
        self._shapes = Shapes([each.arguments for each in self._templates if not each.case.raises])
        seen = (v for each in self._templates for *_, v in parts(each.arguments) if is_number(v))
        # A modulus, taken as a count or an exponent, would keep the solution busy for hours.
        self._largest = 100 * max([100, *map(abs, seen)])
        self._numbers = [n for n in with_neighbours(constants) if abs(n) <= self._largest]
        self._texts = [each for each in constants if isinstance(each, str)]

    def originals(self) -> list[Candidate]:
        return [self._candidate(each, each.arguments) for each in self._templates]

    def sample(self, count: int, templates: int) -> list[Candidate]:
        """Changes of a whole argument come first, since there are few and they matter most."""
        rng = random.Random(0)
        written_first = sorted(self._templates, key=lambda each: each.case.group == "generated")
        changes = [
            (len(path) > 1, rng.random(), template, change)
            for template in written_first[:templates]
            for path, change in self._changes(template.arguments)
        ]
        chosen = sorted(changes, key=lambda change: change[:2])[:count]
        return [self._candidate(t, _changed(t.arguments, change)) for *_, t, change in chosen]

    def _candidate(self, template: _Template, arguments: Arguments) -> Candidate:
        numbers = [each for each in parts(arguments) if is_number(each[2])]

        def with_number(at: int, number: Number) -> Candidate | None:
            if abs(number) > self._largest:
                return None
            slot, path, old = numbers[at]
            change = {path: self._of_its_kind(slot, old, number)}
            return self._candidate(template, _changed(arguments, change))

        return Candidate(
            *template.filled(arguments),
            template.case.prints is not None,
            "like" if self._shapes.fit(arguments) else "unlike",
            [value for *_, value in numbers],
            with_number,
            list(template.case.files),
        )

    def _of_its_kind(self, slot: Slot, old: Number, new: Number) -> Number:
        if type(old) is float or (self._shapes.has_floats(slot) and new != round(new)):
            return round(float(new), 9)
        return round(new)

    def _changes(self, arguments: Arguments) -> Iterator[tuple[Path, dict[Path, Any]]]:
        """New values by their paths."""
        beside = [value for *_, value in parts(arguments) if is_number(value)][:_STEPS]
        for slot, path, old in parts(arguments):
            for new in {repr(each): each for each in self._values(slot, old, beside)}.values():
                if new != old:
                    yield path, {path: new}
        lists = {(at,): value for at, (_, value) in enumerate(arguments) if type(value) is list}
        if len(lists) > 1:  # Lists that run side by side must change together.
            for resized in zip(*map(_resized, lists.values()), strict=False):
                yield (), dict(zip(lists, resized, strict=True))

    def _values(self, slot: Slot, old: Any, beside: list[Number]) -> Iterator[Any]:
        seen = [each for each in self._shapes.seen.get(slot, ()) if type(each) is type(old)]
        yield from seen[:8]
        if isinstance(old, bool):
            yield not old
        elif is_number(old):
            low, high = min(known := [old, *filter(is_number, seen)]), max(known)
            between = [low + (high - low) * at / _STEPS for at in range(_STEPS)]
            multiples = [round(old / n) * n for n in self._numbers if n > 1]
            for number in (*self._numbers, *beside, old + 1, old - 1, -old, *between, *multiples):
                yield self._of_its_kind(slot, old, number)
        elif isinstance(old, str):
            yield from ("", old[:1], old[1:], old[:-1], old + old[-1:], old * 2, *self._texts)
            yield from (old.upper(), old.lower(), old.title(), f" {old} ", f"{old} {old}")
        elif isinstance(old, list):
            yield from _resized(old)
            yield from ([each] * len(old) for each in old[:4])
        elif isinstance(old, dict):
            yield from map(dict, _resized(list(old.items())))


def _resized(items: list[Any]) -> list[list[Any]]:
    shorter = [[], items[:1], items[1:], items[:-1]]
    return [*shorter, items[::-1], items + items[-1:], items + items[:1]]


def _changed(arguments: Arguments, change: dict[Path, Any]) -> Arguments:
    values = [value for _, value in arguments]
    for path, new in change.items():
        values = _replaced(values, path, new)
    return [(slot, value) for (slot, _), value in zip(arguments, values, strict=True)]


def _replaced(whole: Any, path: Path, new: Any) -> Any:
    if not path:
        return new
    copy: Any = dict(whole) if isinstance(whole, dict) else list(whole)
    copy[path[0]] = _replaced(whole[path[0]], path[1:], new)
    return type(whole)(copy)
