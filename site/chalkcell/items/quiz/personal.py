"""What follows from a learner's id in a personal quiz, exactly as `personal.ts` has it."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Pool(NamedTuple):
    """Questions that are worth the same, and how many of them each learner gets."""

    ids: list[str]
    size: int


def pools(worths: Mapping[str, float], pick: int | None) -> list[Pool]:
    """Each gives its share of `pick`, so that every learner can earn the same total."""
    groups: dict[float, list[str]] = {}
    for id, worth in sorted(worths.items(), key=lambda pair: -pair[1]):
        groups.setdefault(worth, []).append(id)
    sizes = dict.fromkeys(groups, 0)
    for _ in range(pick or len(worths)):
        # Every pool gives one before any gives two.
        unspent = (worth for worth in groups if sizes[worth] < len(groups[worth]))
        sizes[min(unspent, key=lambda worth: sizes[worth] / len(groups[worth]))] += 1
    return [Pool(ids, sizes[worth]) for worth, ids in groups.items()]


def picked(among: Sequence[Pool], learner: str, quiz: str) -> set[str]:
    """Each question has a lot of its own, so adding one displaces at most one other."""

    def by_lot(id: str) -> int:
        return lot(learner, f"pick {quiz}/{id}")

    return {id for ids, size in among for id in sorted(ids, key=by_lot)[:size]}


def lot(learner: str, about: str) -> int:
    """A number of 32 bits. Letter case, width, spaces and unseen marks in the id do not count."""
    letters = unicodedata.normalize("NFKC", learner).upper().lower()
    id = "".join(
        c for c in letters if not c.isspace() and unicodedata.category(c) not in ("Cc", "Cf")
    )
    mixed = 0
    for character in f"{about} {id} {about}":
        mixed = (mixed ^ ord(character)) * 0x9E3779B1 % 2**32
        mixed ^= mixed >> 15
    return mixed
