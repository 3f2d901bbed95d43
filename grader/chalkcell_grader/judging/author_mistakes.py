"""Names the author's mistakes that an answer's behaviour supports, and no others."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkcell_grader.value_text import show
from chalkcell_grader.values import Plain, decode, to_wire

from .answer_key import Key, Signature
from .behaviour import WHOLE, Behaviour, Place, field_name, fingerprint
from .case_marks import Mark
from .compare import Strictness, same

# Matching this many different wrong values is no coincidence, whatever else is wrong.
DISTINCTIVE_VALUES = 4
_MASKABLE = (WHOLE, "!output", "!files", "!no-raise")


@dataclass(frozen=True)
class _Match:
    mistake: str
    places: frozenset[Place]
    unseen: int  # The mistake's places where the answer gave no value, as when it raised.


def signatures(mistake: str, wrong: Behaviour, *, any_field: bool = False) -> list[Signature]:
    """What to keep of a wrong program. With `any_field`, each field alone is also the mistake."""
    places = [(case, field, to_wire(value)) for (case, field), value in wrong.items()]
    if not any_field:
        return [Signature.of(mistake, places)]
    fields = dict.fromkeys(field for _, field, _ in places)
    return [
        Signature.of(mistake, [each for each in places if each[1] == field]) for field in fields
    ]


def name_mistakes(
    key: Key, marks: Sequence[Mark], wrong: Behaviour
) -> tuple[list[str], set[Place]]:
    """The mistakes' ids, and the places that they account for."""
    masked = {case for case, field in wrong if field.startswith("!")}
    skipped = {case for case, each in enumerate(marks) if each.failure == "skipped"}
    passing = sum(1 << case for case, each in enumerate(marks) if each.passed)
    possible = (each for each in key.signatures if not each.failing & passing)
    found = (_match(each, wrong, masked, skipped, key.strictness) for each in possible)
    named = _most_specific(_supported([match for match in found if match], marks, wrong))
    explained = {place for places in named.values() for place in places}
    # Two mistakes can combine into results that neither gives alone.
    if key.pairs and len(explained) < len(wrong) and (pair := key.pairs.get(fingerprint(wrong))):
        return pair, set(wrong)
    return list(named), explained


def _match(
    signature: Signature,
    wrong: Behaviour,
    masked: set[int],
    skipped: set[int],
    strictness: Strictness,
) -> _Match | None:
    """The answer must go wrong wherever the mistake does, and in the same way."""
    places = set()
    for case, field, wire in signature.places:
        if (case, field) in wrong:
            got = wrong[case, field]
            identical = type(got) is type(wire) is not list and got == wire
            if not identical and not _alike(got, decode(wire), strictness):
                return None
            places.add((case, field))
        elif case in skipped:
            continue
        # Failing a case in another way can mask the mistake's wrong result, but not its exception.
        elif case not in masked or (field.startswith("!") and field not in _MASKABLE):
            return None
    unseen = len(signature.places) - len(places)
    # An answer that raises on most cases may match the mistake on the other few by chance.
    if not places or (unseen > len(places) and not _is_distinctive(places, wrong)):
        return None
    return _Match(signature.mistake, frozenset(places), unseen)


def _alike(got: Plain, wrong: Plain, strictness: Strictness) -> bool:
    """A wrong program's `0` and an answer's `1e-17` are the same wrong value."""
    small_integer = type(wrong) is int and abs(wrong) < 2**53
    as_float = small_integer and type(got) is float and not strictness.exact_types
    return same(got, float(wrong) if as_float else wrong, strictness)


def _is_distinctive(places: set[Place] | frozenset[Place], wrong: Behaviour) -> bool:
    seen = set()
    for place in places:
        seen.add(show(wrong[place]))
        if len(seen) >= DISTINCTIVE_VALUES:
            return True
    return False


def _supported(matches: list[_Match], marks: Sequence[Mark], wrong: Behaviour) -> list[_Match]:
    """Drop each match that could be a side effect of a fault that no mistake explains."""

    def column(place: Place) -> tuple[str, str]:
        return marks[place[0]].case.subject, place[1]

    while matches:
        explained = {place for match in matches for place in match.places}
        # An answer that is always 0 also gives the 0 that a mistake does.
        by_chance = {column(place) for place in wrong.keys() - explained}
        # Later fields are often worked out from earlier ones, and go wrong with them.
        downstream = _after_an_unexplained_number(wrong, explained)
        kept = [
            match
            for match in matches
            if by_chance.isdisjoint(map(column, match.places))
            or _is_distinctive(match.places, wrong)
            if 2 * len(downstream & match.places) <= len(match.places)
        ]
        if len(kept) == len(matches):
            break
        matches = kept
    return matches


def _after_an_unexplained_number(wrong: Behaviour, explained: set[Place]) -> set[Place]:
    after, tainted = set(), set()
    for place, value in wrong.items():  # A case's fields come in the result's order.
        if place[0] in tainted:
            after.add(place)
        elif place not in explained and type(value) in (int, float):
            tainted.add(place[0])
    return after


def catch_all(key: Key, marks: Sequence[Mark], explained: set[Place]) -> list[str]:
    """The first catch-all with a wrong value in its fields, unless a mistake accounts for that."""
    if not key.catch_alls:
        return []
    places = {
        (case, field_name(each.path, mark.case.expected))
        for case, mark in enumerate(marks)
        for each in mark.differences
        if each.kind in ("value", "length")
    }
    for mistake, fields in key.catch_alls.items():
        if own := {place for place in places if place[1] in fields}:
            return [mistake] if own.isdisjoint(explained) else []
    return []


def _most_specific(matches: list[_Match]) -> dict[str, set[Place]]:
    """Prefer the mistake that accounts for most, and leave out those that add nothing to it."""
    joined: dict[str, set[Place]] = {}
    unseen: dict[str, int] = {}
    for match in sorted(matches, key=lambda each: (-len(each.places), each.unseen)):
        # Two wrong programs of one mistake count together only if they spoil different fields.
        places = joined.setdefault(match.mistake, set())
        if {field for _, field in places}.isdisjoint(field for _, field in match.places):
            places.update(match.places)
            unseen.setdefault(match.mistake, match.unseen)
    named: dict[str, set[Place]] = {}
    covered: set[Place] = set()
    for mistake in sorted(joined, key=lambda each: (-len(joined[each]), unseen[each])):
        places = joined[mistake]
        rivals = [other for other in joined if other != mistake and joined[other] == places]
        # Where the results cannot tell two mistakes apart, naming either could be false.
        if not places <= covered and not any(unseen[o] <= unseen[mistake] for o in rivals):
            named[mistake] = places
            covered |= places
    return named
