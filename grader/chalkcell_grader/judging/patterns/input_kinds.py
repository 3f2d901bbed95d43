"""The kind of input that every failing case has: an empty one, one with ties, and the like."""

import math
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from chalkcell_grader.judging.case_marks import Mark

from .case_inputs import inputs_of

# How likely it may be that cases failing at random would all have the trait. An author's case for
# one trait is evidence in itself, so more is allowed where every case that has the trait fails.
MAX_CHANCE = 0.001
MAX_CHANCE_IF_ALL_FAIL = 0.2
MAX_CHANCE_IF_ALL_EMPTY_FAIL = 0.34
# Of two kinds that fit, one is named only if it is this many times less likely to be luck.
MIN_LEAD = 10
MAX_COLUMNS = 8

_Trait = tuple[str, Hashable]  # A general mistake's id, and where the input shows it.
_ABOUT_SIZE = ("only-empty", "only-one-item")


def only_failing_kind(marks: Sequence[Mark]) -> str | None:
    failed = [mark for mark in marks if mark.failure]
    if len(marks) - len(failed) < 2:
        return None
    known: list[tuple[Mark, set[_Trait]]] = []
    common: set[_Trait] = set()
    for mark in failed:  # Most answers are ruled out here, before many cases are read.
        traits = _traits_of(mark) or set()
        if not (common := common & traits if known else traits):
            return None
        known.append((mark, traits))
    known += [(it, own) for it in marks if it.passed and (own := _traits_of(it)) is not None]
    # Long inputs have more ties and zeros, and meet more faults, so only they are compared.
    sizes = [_size(mark) for mark, _ in known]
    middle = sorted(sizes[: len(failed)])[(len(failed) - 1) // 2]
    long = [each for each, size in zip(known, sizes, strict=True) if size >= middle]
    chances: dict[str, float] = {}
    for trait in common:
        chance = _chance(trait, known if trait[0] in _ABOUT_SIZE else long)
        if chance <= _most_chance(trait, known):
            chances[trait[0]] = min(chance, chances.get(trait[0], 1))
    if "only-empty" in chances:
        return "only-empty"
    ranked = sorted(chances, key=chances.__getitem__)
    if not ranked or any(chances[it] < MIN_LEAD * chances[ranked[0]] for it in ranked[1:]):
        return None
    return None if ranked[0] == "only-zero" and _zero_is_the_secret(failed) else ranked[0]


def _chance(trait: _Trait, known: list[tuple[Mark, set[_Trait]]]) -> float:
    """That of the failing cases all having the trait by luck."""
    having = sum(trait in traits for _, traits in known)
    failing = sum(not mark.passed for mark, _ in known)
    return math.comb(having, failing) / math.comb(len(known), failing)


def _most_chance(trait: _Trait, known: list[tuple[Mark, set[_Trait]]]) -> float:
    if any(mark.passed for mark, traits in known if trait in traits):
        return MAX_CHANCE
    return MAX_CHANCE_IF_ALL_EMPTY_FAIL if trait[0] == "only-empty" else MAX_CHANCE_IF_ALL_FAIL


def _zero_is_the_secret(failed: list[Mark]) -> bool:
    """Whether naming the kind would spell out a hidden case, such as `factorial(0)`."""
    is_hidden = not any(mark.case.shown for mark in failed)
    return is_hidden and any(_size(mark) == 1 for mark in failed)


def _size(mark: Mark) -> int:
    return sum(1 for _ in _scalars(inputs_of(mark.case)))


def _traits_of(mark: Mark) -> set[_Trait] | None:
    if (inputs := inputs_of(mark.case)) is None:
        return None
    traits: set[_Trait] = {("only-ties", ("arguments", how)) for how in _ties(inputs)}
    for position, value in enumerate(inputs):
        for id, how in _traits(value):
            traits |= {(id, (position, how)), (id, ("any", how))}
    # A program's one line may be a count or a signal to stop, rather than an item.
    return {each for each in traits if mark.case.call or each[0] != "only-one-item"}


def _traits(value: Any) -> Iterator[_Trait]:
    numbers = [each for each in _scalars(value) if type(each) in (int, float)]
    if 0 in numbers:
        yield "only-zero", ""
    if any(each < 0 for each in numbers):
        yield "only-negative", "some"
        if all(each < 0 for each in numbers):
            yield "only-negative", "all"
    if isinstance(value, str | list | tuple | set | dict) and len(value) < 2:
        yield "only-one-item" if value else "only-empty", ""
    if isinstance(value, list | tuple | dict):
        items = [*value.values()] if isinstance(value, dict) else [*value]
        for how in (*_ties(items), *_ties_in_rows(items)):
            yield "only-ties", how


def _ties(items: list[Any]) -> Iterator[str]:
    scalars = [each for each in items if type(each) in (int, float, str)]
    if len(set(scalars)) < len(scalars):
        yield "anywhere"
        numbers = [each for each in scalars if type(each) is not str]
        for end in (min, max) if numbers else ():
            if numbers.count(end(numbers)) > 1:
                yield end.__name__


def _ties_in_rows(items: list[Any]) -> Iterator[Hashable]:
    """Among records such as `(name, score)`: within one, or in one or two of their columns."""
    rows = [[*it.values()] if isinstance(it, dict) else it for it in items]
    if not rows or not all(isinstance(row, list | tuple) for row in rows):
        return
    if any(next(_ties([*row]), None) for row in rows):
        yield "within a row"
    columns = [*zip(*rows, strict=False)][:MAX_COLUMNS]
    for at, column in enumerate(columns):
        yield from ((at, how) for how in _ties([*column]))
        for before in range(at):
            if len(set(map(repr, zip(columns[before], column, strict=True)))) < len(rows):
                yield before, at


def _scalars(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple | set | dict):
        for each in value.values() if isinstance(value, dict) else value:
            if type(each) in (int, float, str):  # Most are, and this spares each a generator.
                yield each
            else:
                yield from _scalars(each)
    else:
        yield value
