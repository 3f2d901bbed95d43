"""Pairs the options that a learner saw with those that the question has now."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from ..compiling.quiz import Option, Question
from .quizzes import ids_by_token

MAX_COMPARISONS = 150
# Of two texts, the share of characters that differ.
MAX_DISTANCE = 0.4

Pairs = dict[Option, Option]  # Earlier, and now.


def pair_options(earlier: Sequence[Option], question: Question) -> Pairs:
    """An option that is in doubt is left out."""
    now, by_token = {option.id: option for option in question.options}, ids_by_token(question)
    pairs = {old: now[by_token[old.token]] for old in earlier if old.token in by_token}

    def left() -> tuple[list[Option], list[Option]]:
        taken = set(pairs.values())
        return [x for x in earlier if x not in pairs], [x for x in now.values() if x not in taken]

    distances = _distances(*left())
    pairs |= _clearly_alike(distances)
    olds, news = left()
    if any(old.id != old.token for old in earlier):  # Not an exam, so the ids are the author's.
        guesses = {old: now[old.id] for old in olds if now.get(old.id) in news}
    elif len(olds) == len(news) == 1:
        guesses = {olds[0]: news[0]}
    else:
        guesses = _by_place(earlier, question, pairs)
    for old, new in guesses.items():
        nearest = min(distances.get((old, other), 1) for other in news)
        if nearest > MAX_DISTANCE or nearest == distances[old, new]:
            pairs[old] = new
    return pairs


def _distances(olds: list[Option], news: list[Option]) -> dict[tuple[Option, Option], float]:
    if len(olds) * len(news) > MAX_COMPARISONS:
        return {}
    return {
        (old, new): 1 - SequenceMatcher(None, old.words, new.words, autojunk=False).ratio()
        for old in olds
        for new in news
        if old.words
    }


def _clearly_alike(distances: Mapping[tuple[Option, Option], float]) -> Pairs:
    """Texts that are near each other, and more than twice as far from any other."""
    return {
        old: new
        for (old, new), distance in distances.items()
        if distance <= MAX_DISTANCE
        and all(far > 2 * distance for (a, b), far in distances.items() if (a == old) != (b == new))
    }


def _by_place(earlier: Sequence[Option], question: Question, pairs: Pairs) -> Pairs:
    """Choices are shown in the author's order. It holds if none is known to have moved."""
    is_ordered = question.spec.choices and all(old.words for old in earlier)
    if not is_ordered or len(earlier) != len(question.options):
        return {}
    places = dict(zip(earlier, question.options, strict=True))
    if any(places[old] != new for old, new in pairs.items()):
        return {}
    return {old: new for old, new in places.items() if old not in pairs}
