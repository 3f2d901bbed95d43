"""Pairs the options that a learner saw with those that the question has now."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from chalkcell.items.quiz.variants import Option, Variant

MAX_COMPARISONS = 150
# The share of characters in which two texts differ.
ALMOST_SAME, ALIKE = 0.15, 0.4

Pairs = dict[Option, Option]  # Earlier, and now.
Distances = Mapping[tuple[Option, Option], float]


def pair_options(earlier: Sequence[Option], variant: Variant) -> Pairs:
    """An option that is in doubt is left out."""
    now, by_token = {option.id: option for option in variant.options}, variant.ids_by_token
    pairs = {old: now[by_token[old.token]] for old in earlier if old.token in by_token}

    distances = _distances(*_unpaired(earlier, variant, pairs))
    # An id or a place says more than a loose likeness: `The Nile` is much like `The Rhine`.
    for limit in (ALMOST_SAME, ALIKE):
        olds, news = map(set, _unpaired(earlier, variant, pairs))
        left = {(a, b): far for (a, b), far in distances.items() if a in olds and b in news}
        pairs |= _clearly_alike(left, limit)
        pairs |= _uncrossed(_guesses(earlier, variant, pairs), distances)
    return pairs


def _unpaired(
    earlier: Sequence[Option], variant: Variant, pairs: Pairs
) -> tuple[list[Option], list[Option]]:
    taken = set(pairs.values())
    return [x for x in earlier if x not in pairs], [x for x in variant.options if x not in taken]


def _guesses(earlier: Sequence[Option], variant: Variant, pairs: Pairs) -> Pairs:
    olds, news = _unpaired(earlier, variant, pairs)
    has_authors_ids = any(old.id != old.token for old in earlier)
    if has_authors_ids and all(old.id == new.id for old, new in pairs.items()):
        by_id = {new.id: new for new in news}
        return {old: by_id[old.id] for old in olds if old.id in by_id}
    if len(olds) == len(news) == 1:
        return {olds[0]: news[0]}
    return _by_place(earlier, variant, pairs)


def _distances(olds: list[Option], news: list[Option]) -> Distances:
    if len(olds) * len(news) > MAX_COMPARISONS:
        return {}
    return {
        (old, new): 1 - SequenceMatcher(None, old.words, new.words, autojunk=False).ratio()
        for old in olds
        for new in news
        if old.words
    }


def _clearly_alike(distances: Distances, limit: float) -> Pairs:
    """Texts that are near each other, and more than twice as far from any other."""
    return {
        old: new
        for (old, new), distance in distances.items()
        if distance <= limit
        and all(far > 2 * distance for (a, b), far in distances.items() if (a == old) != (b == new))
    }


def _uncrossed(guesses: Pairs, distances: Distances) -> Pairs:
    """Two guesses are both in doubt if their texts fit better the other way round."""

    def is_crossed(one: Option, other: Option) -> bool:
        straight = [distances.get((old, guesses[old]), 1) for old in (one, other)]
        crossed = [distances.get((a, guesses[b]), 1) for a, b in ((one, other), (other, one))]
        return min(crossed) <= ALIKE and sum(crossed) < sum(straight)

    return {a: new for a, new in guesses.items() if not any(is_crossed(a, b) for b in guesses)}


def _by_place(earlier: Sequence[Option], variant: Variant, pairs: Pairs) -> Pairs:
    """Choices are shown in the author's order. It holds if none is known to have moved."""
    places = list(zip(earlier, variant.options, strict=False))
    is_ordered = variant.keeps_authors_order and all(old.words for old in earlier)
    if not is_ordered or not pairs.items() <= set(places):
        return {}
    # With more or fewer choices, a place says nothing after the last one that is known.
    while len(earlier) != len(variant.options) and places and places[-1][0] not in pairs:
        places.pop()
    return {old: new for old, new in places if old not in pairs}
