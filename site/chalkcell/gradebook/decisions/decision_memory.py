"""What a folder's results showed, and which answer each row of `adjustments.csv` was about.

`grade` never writes in the teacher's file, so what that does not say is kept beside it.
"""

import contextlib
import itertools
import os
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel

from chalkcell.cache import digest
from chalkcell.gradebook.marked import Marked
from chalkcell.gradebook.people.same_person import name_parts
from chalkcell.gradebook.results import Results

MEMORY_FILE = ".chalkcell-decisions.json"
NO_ANSWER = "none"


class Basis(NamedTuple):
    """What a decision was made on."""

    id: str
    item: str
    answer: str  # Its fingerprint.
    out_of: float | None
    automatic: float | None


class ShownLearner(BaseModel):
    signs: tuple[str, ...] = ()  # The name, the path and the answers of their hand-in.
    answers: dict[str, tuple[str, float | None]] = {}  # By item: fingerprint and automatic mark.


class DecisionMemory(BaseModel):
    learners: dict[str, ShownLearner] = {}
    items: dict[str, tuple[str, float]] = {}  # The version of each, and its points.
    bound: dict[str, Basis] = {}  # By a key that follows from the row.

    @classmethod
    def read(cls, out: Path) -> Self:
        with contextlib.suppress(OSError, ValueError):
            return cls.model_validate_json((out / MEMORY_FILE).read_bytes())
        return cls()

    @classmethod
    def of(cls, results: Results) -> Self:
        settled = (row for row in results.rows if row.status != "duplicate")
        return cls(
            learners={row.learner.id: _shown(row.marked) for row in settled},
            items={
                str(place): (column.versions.get(place, ""), points)
                for column in results.columns
                for place, points in column.places.items()
            },
        )

    def basis(self, id: str, item: str) -> Basis | None:
        if id not in self.learners or item not in self.items:
            return None
        answer, automatic = self.learners[id].answers.get(item, (NO_ANSWER, 0))
        return Basis(id, item, answer, self.items[item][1], automatic)

    def mended_ids(self, now: Self) -> dict[str, str]:
        """A hand-in is the same one if two of its three signs are."""

        def pairs(memory: Self) -> dict[str, set[Hashable]]:
            return {
                id: set(itertools.combinations(filter(None, each.signs), 2))
                for id, each in memory.learners.items()
            }

        return _moves(pairs(self), pairs(now))

    def renamed_items(self, now: Self) -> dict[str, str]:
        def versions(memory: Self) -> dict[str, set[Hashable]]:
            return {
                item: {(item.partition("/")[0], version)} if version else set()
                for item, (version, _) in memory.items.items()
            }

        return _moves(versions(self), versions(now))


def _shown(marked: Marked | None) -> ShownLearner:
    if marked is None:
        return ShownLearner()
    hand_in, fingerprints = marked.hand_in, marked.answers.fingerprints
    name = sorted(name_parts(hand_in.name))
    return ShownLearner(
        signs=(
            digest(name) if name else "",
            digest(os.path.abspath(hand_in.path)),
            digest(sorted(fingerprints.values())),
        ),
        answers={
            str(place): (each, marked.automatic(place)) for place, each in fingerprints.items()
        },
    )


def _moves(before: Mapping[str, set[Hashable]], now: Mapping[str, set[Hashable]]) -> dict[str, str]:
    """From each name to the one that has taken over its signs, where there is no doubt."""

    def holders(
        these: Mapping[str, set[Hashable]], others: Mapping[str, Iterable[Hashable]]
    ) -> dict[Hashable, list[str]]:
        found: dict[Hashable, list[str]] = {}
        for name, signs in these.items():
            for sign in signs if signs.isdisjoint(others.get(name, ())) else ():
                found.setdefault(sign, []).append(name)
        return found

    left, came = holders(before, now), holders(now, before)
    return {
        names[0]: came[sign][0]
        for sign, names in left.items()
        if len(names) == len(came.get(sign, ())) == 1
    }
