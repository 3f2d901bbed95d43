"""Works out from its fingerprint which options a question had, for answers that do not say.

A guess that gives the same fingerprint is proved, and proves that nothing else has changed.
"""

import re
from collections.abc import Iterator, Set
from itertools import combinations, islice, permutations

from chalkcell.items.quiz.compiled_quiz import Question
from chalkcell.items.quiz.variants import Option

MAX_GUESSES = 2_000


def proved_options(question: Question, version: str, seen: Set[str]) -> list[Option] | None:
    """`seen` has every id that the class gave in answers with that fingerprint."""
    guess = _exam_guesses if are_tokens(question, seen) else _practice_guesses
    for tokens in islice(guess(question, seen), MAX_GUESSES):
        if question.version_with(tokens) == version:
            return [Option(id, token, "") for id, token in tokens.items()]
    return None


def are_tokens(question: Question, ids: Set[str]) -> bool:
    return any(
        id not in question.variants[0].tokens and re.fullmatch("[0-9a-f]{8}", id) for id in ids
    )


def _exam_guesses(question: Question, seen: Set[str]) -> Iterator[dict[str, str]]:
    """Some options that nobody gave are new, or newly worded."""
    for tokens in _sets_between(seen, set(question.variants[0].tokens.values())):
        yield {token: token for token in tokens}


def _practice_guesses(question: Question, seen: Set[str]) -> Iterator[dict[str, str]]:
    """Options were added, or their ids were changed or dealt out anew."""
    tokens = question.variants[0].tokens
    sets = list(islice(_sets_between(seen, tokens.keys()), MAX_GUESSES // 10))
    for ids in sets:
        if all(id in tokens for id in ids):
            yield {id: tokens[id] for id in ids}
    for ids in sets:
        for dealt in permutations(tokens.values(), len(ids)):
            yield dict(zip(ids, dealt, strict=True))


def _sets_between(seen: Set[str], now: Set[str]) -> Iterator[list[str]]:
    """All that was seen, with ever fewer of the rest."""
    unseen = sorted(now - seen)
    for size in range(len(unseen), -1, -1):
        for others in combinations(unseen, size):
            yield [*sorted(seen), *others]
