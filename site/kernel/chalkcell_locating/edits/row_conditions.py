"""Conditions that could be tested at a row, each with when it would have been true there."""

import ast
import functools
import itertools
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from types import CodeType
from typing import Any, NamedTuple

from chalkcell_locating.programs.row_syntax import NOT, OPERAND
from chalkcell_locating.running.observation import Variables

from .edit_context import COLLECTIONS, NUMBERS, UNKNOWN, EditContext, sort_of

_MAX_TERMS = 14
_PURE_CALLS = re.compile(
    r"(\b(len|abs|sum|max|min|int|float|str|type|set|sorted|round|ord|isinstance)"
    r"|(?<=\.)(lower|upper|count|strip|get|index|find|keys|values|split|\w+swith|is[a-z]+))\("
)
_OPERATORS: dict[str, Callable[[Any, Any], object]] = {
    "==": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "in": lambda item, items: item in items,
}
_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
_TESTED_TYPES = (int, float, bool, str, list, tuple, dict)
_OF_TEXTS = ("isalpha", "isdigit", "isspace", "isalnum", "isupper", "islower", "strip")


class Condition(NamedTuple):
    """`true` and `broken` have a bit for each visit: it holds there, or cannot be worked out."""

    cost: float
    text: str
    true: int
    broken: int
    is_about_size: bool = False  # Whether it asks if something is empty, or is zero.


class Term(NamedTuple):
    text: str
    sort: str
    cost: float
    values: list[Any]


@functools.cache
def _compiled(text: str) -> CodeType:
    return compile(f"({text})", "<term>", "eval")


def is_pure(text: str) -> bool:
    """Whether working it out surely changes nothing and runs none of the answer's functions."""
    return not re.search(r"[\w\])]\(|:=|yield|await|\*\*", _PURE_CALLS.sub(" (", text))


class RowConditions:
    """`visits` has a case and the variables for each time that the row was reached."""

    def __init__(
        self, context: EditContext, at: int, visits: Sequence[tuple[int, Variables]]
    ) -> None:
        self._context, self.at, self.visits = context, at, visits
        self._values: dict[str, list[Any]] = {}
        self.all = (1 << len(visits)) - 1
        self.failing = self.bits([context.scores[case].points < 1 for case, _ in visits])
        self.of_failing_cases = [
            self.bits([it == case for it, _ in visits]) for case in sorted(self.cases(self.failing))
        ]

    def share_of_failing(self, bits: int) -> float:
        """Of the failing cases that reach the row, those with one of these visits."""
        return len([each for each in self.of_failing_cases if each & bits]) / len(
            self.of_failing_cases
        )

    @staticmethod
    def bits(flags: Sequence[object]) -> int:
        return sum(1 << number for number, flag in enumerate(flags) if flag)

    def cases(self, bits: int) -> set[int]:
        return {case for number, (case, _) in enumerate(self.visits) if bits >> number & 1}

    def values(self, text: str) -> list[Any]:
        if text not in self._values:
            self._values[text] = [self._value(text, variables) for _, variables in self.visits]
        return self._values[text]

    def _value(self, text: str, variables: Variables) -> Any:
        if text in variables:
            return variables[text]
        try:
            return eval(_compiled(text), self._context.observation.module, variables)
        except Exception:
            return UNKNOWN

    def evaluated(self, text: str, cost: float = 0) -> Condition:
        return self._applied(cost, text, bool, self.values(text))

    def _applied(
        self, cost: float, text: str, test: Callable[..., object], *columns: list[Any]
    ) -> Condition:
        true = broken = 0
        for number, values in enumerate(zip(*columns, strict=False)):
            try:
                if values[0] is UNKNOWN or values[-1] is UNKNOWN:
                    broken |= 1 << number
                elif test(*values):
                    true |= 1 << number
            except Exception:
                broken |= 1 << number
        return Condition(cost, text, true, broken)

    @functools.cached_property
    def terms(self) -> list[Term]:
        """Variables, and the short expressions that the row and those near it work out."""
        context, blocks = self._context, self._context.blocks
        used = context.syntax[self.at].reads
        texts = {name: 0.3 * (name not in used) for name in context.scope(self.at)}
        rows = blocks.own_rows(blocks.function[self.at])
        for at in sorted(rows, key=lambda row: abs(row - self.at)):
            for piece in context.syntax[at].pieces.values():
                is_short = isinstance(piece.node, ast.Subscript | ast.BinOp | ast.Call)
                if (
                    is_short
                    and piece.role != "called"
                    and len(piece.text) < 30
                    and is_pure(piece.text)
                ):
                    texts.setdefault(piece.within(OPERAND), 0.2 if at == self.at else 0.6)
        for text in list(texts)[:_MAX_TERMS]:
            sample = self._sample(self.values(text))
            if isinstance(sample, tuple) and 1 < len(sample) <= 4:
                texts |= {
                    f"{text}[{it}]": 0.7
                    for it in range(len(sample))
                    if f"{text}[{it}]" not in texts
                }
        terms = []
        for text, cost in sorted(texts.items(), key=lambda each: each[1]):
            values = self.values(text)
            if (sort := sort_of(self._sample(values))) in (*NUMBERS, *COLLECTIONS, "bool", "none"):
                terms.append(Term(text, sort, cost, values))
        return terms[: _MAX_TERMS + 4]

    @staticmethod
    def _sample(values: list[Any]) -> object:
        known = [each for each in values if each is not UNKNOWN]
        return next((each for each in known if each is not None), None) if known else UNKNOWN

    @functools.cached_property
    def of_one_term(self) -> list[Condition]:
        return self._distinct(self._of_one_term())

    @functools.cached_property
    def in_pairs(self) -> list[Condition]:
        return self._distinct(self._in_pairs())

    def _distinct(self, found: Iterator[tuple[Condition, str]]) -> list[Condition]:
        """The cheapest for each way of being true, among the conditions and their opposites."""
        best: dict[tuple[int, int], Condition] = {}
        for condition, opposite in found:
            false = self.all & ~condition.true & ~condition.broken
            inverse = Condition(condition.cost + 0.1, opposite, false, condition.broken)
            for each in (condition, inverse):
                known = best.get((each.true, each.broken))
                if each.true not in (0, self.all) and (not known or each.cost < known.cost):
                    best[each.true, each.broken] = each
        return list(best.values())

    def _comparing(self, left: Term, sign: str, right: Term, cost: float) -> tuple[Condition, str]:
        text, cost = f"{left.text} {sign} {right.text}", cost + (left.cost + right.cost) / 2
        condition = self._applied(cost, text, _OPERATORS[sign], left.values, right.values)
        return condition, f"{left.text} {_OPPOSITES[sign]} {right.text}"

    def _constant(self, value: object) -> Term:
        return Term(repr(value), sort_of(value), 0, [value] * len(self.visits))

    def _length(self, term: Term) -> Term:
        return Term(f"len({term.text})", "int", term.cost, self.values(f"len({term.text})"))

    def _markers(self, term: Term) -> Iterator[Term]:
        """A value that it has in every failing case, as a blank or a sign to stop would."""
        if term.sort in ("str", "int"):
            seen = zip(self.visits, term.values, strict=True)
            met = {(case, it): None for (case, _), it in seen if type(it) in (str, int)}
            counts = Counter(it for case, it in met if case in self._context.failing)
            least = max(len(self.of_failing_cases), 3)
            yield from (self._constant(it) for it, count in counts.most_common(2) if count >= least)

    def _of_lookups(self) -> Iterator[tuple[Condition, str]]:
        """Whether the positions and keys that the row looks up are there, each and all at once."""
        context, pieces = self._context, self._context.syntax[self.at].pieces
        tests: dict[str, None] = {}
        for piece in reversed(pieces.values()):
            if isinstance(node := piece.node, ast.Subscript) and is_pure(piece.text):
                owner, index = pieces[node.value], pieces[node.slice]
                if not index.is_value or piece.inner_names or isinstance(index.node, ast.Constant):
                    continue
                if sort_of(context.value(self.at, owner)) == "dict":
                    tests[f"{index.within(OPERAND)} in {owner.text}"] = None
                else:
                    tests[f"0 <= {index.within(OPERAND)} < len({owner.text})"] = None
        in_order = sorted(tests, key=lambda text: text.count("["))
        for text in [*in_order, *[f"({' and '.join(in_order)})"] * (len(tests) > 1)]:
            yield self.evaluated(text, 0.1), f"not {text}"

    def _of_types(self, term: Term) -> Iterator[tuple[Condition, str]]:
        """For a value whose type differs from one visit to another."""
        met = [it.__name__ for it in _TESTED_TYPES if it in map(type, term.values)]
        for name in met if len(met) > 1 else ():
            test = self.evaluated(f"type({term.text}) is {name}", term.cost + 0.2)
            yield test, f"type({term.text}) is not {name}"

    def _of_one_term(self) -> Iterator[tuple[Condition, str]]:
        zero, one, two = map(self._constant, range(3))
        yield from self._of_lookups()
        for term in self.terms:
            if any(value is None for value in term.values):
                yield self.evaluated(f"{term.text} is None", term.cost), f"{term.text} is not None"
            yield from self._of_types(term)
            if term.sort in (*NUMBERS, *COLLECTIONS):
                size = term if term.sort in NUMBERS else self._length(term)
                empty, opposite = self._comparing(size, "==", zero, 0)
                yield empty._replace(is_about_size=True), opposite
                yield self._comparing(size, "<", two, 0.6)
                yield self._comparing(size, "==", one, 0.8)
            if term.sort in NUMBERS:
                yield self._comparing(term, "<", zero, 0.2)
                yield self._comparing(term, ">", zero, 0.1)
            if term.sort == "int":
                yield self.evaluated(f"{term.text} % 2 == 0", term.cost + 1), f"{term.text} % 2"
            tests = [f"{term.text}.{it}()" for it in _OF_TEXTS] if term.sort == "str" else []
            tests += [term.text] if term.sort == "bool" else []
            tests += [f"{term.text}.any()"] if term.sort == "array" else []
            yield from ((self.evaluated(it, term.cost + 0.7), f"not {it}") for it in tests)

    def _in_pairs(self) -> Iterator[tuple[Condition, str]]:
        context, terms = self._context, self.terms
        pieces = [piece for syntax in context.syntax for piece in syntax.pieces.values()]
        for text in dict.fromkeys(it.within(NOT) for it in pieces if it.role == "test"):
            if is_pure(text):
                yield self.evaluated(text, 0.5), f"not {text}"
        written = [it.node.value for it in pieces if isinstance(it.node, ast.Constant)]
        limits = [it for it in dict.fromkeys(written) if sort_of(it) in NUMBERS and abs(it) > 2]  # type: ignore[arg-type]
        sized = [term for term in terms if term.sort in COLLECTIONS]
        numbers = [term for term in terms if term.sort in NUMBERS]
        lengths = [self._length(term) for term in sized[:3] if "[" not in term.text]
        counts = [term for term in numbers if term.sort == "int" and "[" not in term.text]
        pairs = [*itertools.combinations(numbers, 2), *itertools.combinations(lengths, 2)]
        pairs += itertools.product(counts, (each._replace(cost=0.8) for each in lengths))
        pairs += itertools.product(numbers, map(self._constant, limits[:3]))
        pairs += [
            it for it in itertools.combinations(sized, 2) if it[0].sort == it[1].sort == "str"
        ]
        for left, right in pairs:
            yield from (self._comparing(left, sign, right, 0.6) for sign in ("==", "<", ">"))
        for left, right in itertools.combinations(sized, 2):
            if left.sort == right.sort == "tuple":
                yield self._comparing(left, "==", right, 0.7)
        for term, bound in itertools.product(numbers[:3], context.clues.round_numbers):
            yield from (self._comparing(term, sign, self._constant(bound), 0.8) for sign in "<>")
        for term in terms:
            yield from (self._comparing(term, "==", it, 0.7) for it in self._markers(term))
        for item, items in itertools.product(terms, sized):
            if item is not items and items.sort != "array" and item.sort not in ("list", "array"):
                yield self._comparing(item, "in", items, 0.4)
