"""Which learner, item and answer a row of `adjustments.csv` is about."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from chalkcell.cache import digest
from chalkcell.gradebook.notices import Unusable, listed
from chalkcell.gradebook.people.same_person import identity
from chalkcell.gradebook.sheets.cell_text import (
    is_date,
    is_date_from,
    is_number_from,
    is_shortened,
    number_in,
    unguarded,
)
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import message

from .decision_memory import NO_ANSWER, Basis, DecisionMemory

# It has tags of the id and the item, since a spreadsheet may spoil their own cells.
_FINGERPRINT = re.compile(r"fp-([0-9a-f]{8})-([0-9a-f]{6})-([0-9a-f]{16}|none)-[0-9a-f]{4}")


def _tag(name: str, length: int) -> str:
    return digest(identity(name))[:length]


class KnownNames:
    """Ids or items, found from a cell as a person has typed it or a spreadsheet has saved it."""

    def __init__(self, names: Iterable[str], tag_length: int) -> None:
        self._names = {identity(name): name for name in names}
        self.tags = {name: _tag(name, tag_length) for name in self._names.values()}
        self._by_tag = {tag: name for name, tag in self.tags.items()}
        self._found: dict[tuple[str, str], str | None] = {}

    def find(self, cell: str, tag: str) -> str | None:
        if (cell, tag) not in self._found:
            self._found[cell, tag] = self._find(cell, self._by_tag.get(tag))
        return self._found[cell, tag]

    def _find(self, cell: str, tagged: str | None) -> str | None:
        if tagged and (is_number_from(tagged, cell) or is_date_from(tagged, cell)):
            return tagged
        for text in (unguarded(cell), cell, cell.removeprefix("'")):
            if name := self._names.get(identity(text)):
                return name
        if number_in(cell) is None:
            return None
        names = [name for name in self._names.values() if is_number_from(name, cell)]
        if len(names) > 1:
            template = message(
                "`{cell}` could be any of {names}, since a spreadsheet has taken it "
                "for a number; type it again, after an apostrophe"
            )
            raise Unusable(template, cell=cell, names=listed(names))
        return names[0] if names else None


def require_unspoiled(cell: str) -> None:
    """For a name that is not known."""
    if is_date(cell) or is_shortened(cell):
        template = message(
            "`{cell}` is not known, and a spreadsheet may have turned it into a date "
            "or a number; type it again, after an apostrophe"
        )
        raise Unusable(template, cell=shorten(cell, 100))


@dataclass(frozen=True)
class Target:
    id: str | None  # In today's terms. None if it has never been known.
    item: str | None
    basis: Basis | None = None  # None while the learner or the item is absent.
    key: str = ""  # Under which the basis is remembered.
    is_written: bool = False  # By `mark`, for this learner and item.
    is_copy: bool = False  # Of a row that `mark` wrote for another learner or item.
    has_moved: bool = False


class Targets:
    def __init__(self, shown: DecisionMemory, now: DecisionMemory, ids: Iterable[str]) -> None:
        self._shown, self._now = shown, now
        self._mended, self._renamed = shown.mended_ids(now), shown.renamed_items(now)
        # The teacher may mend the row along with the hand-in or the quiz.
        self._earlier_ids = {new: old for old, new in self._mended.items()}
        self._earlier_items = {new: old for old, new in self._renamed.items()}
        bound = [key.split("\n") for key in shown.bound]
        self._ids = KnownNames([*(each[0] for each in bound), *shown.learners, *ids], 8)
        self._items = KnownNames([*(each[1] for each in bound), *shown.items, *now.items], 6)

    def fingerprint(self, basis: Basis) -> str:
        # Its end tells a new row from an old one that has followed its answer to another name.
        signs = self._now.learners[basis.id].signs[:1], self._now.items[basis.item][0]
        tags = _tag(basis.id, 8), _tag(basis.item, 6), basis.answer, digest(signs)[:4]
        return "-".join(["fp", *tags])

    def find(self, id_cell: str, item_cell: str, fingerprint: str, decided: str) -> Target:
        """`decided` tells a row with no fingerprint from a later one for the same answer."""
        match = _FINGERPRINT.fullmatch(fingerprint.lower())
        id_tag, item_tag, answer = match.groups() if match else ("", "", "")
        id, item = self._ids.find(id_cell, id_tag), self._items.find(item_cell, item_tag)
        if id is None and id_tag == _tag(unguarded(id_cell), 8):
            id = unguarded(id_cell)
        if item is None and item_tag == _tag(item_cell, 6):
            item = item_cell
        if id is None or item is None:
            return Target(id, item)
        is_written = bool(match) and (
            (id_tag, item_tag) == (self._ids.tags.get(id), self._items.tags.get(item))
            or (id_tag, item_tag) == (_tag(id, 8), _tag(item, 6))
        )
        key = row_key(id, item, match[0] if match and is_written else decided)
        basis = self._shown.bound.get(key)
        if not basis and is_written:
            basis = Basis(id, item, answer, None, None)
        present = self._now.basis(id, item)
        if not basis and present and present.answer == answer != NO_ANSWER:
            basis = present
        basis = basis or self._as_shown(id, item)
        basis = self._followed(basis) if basis else present
        if basis is None:
            return Target(id, item, None, key)
        is_copy, has_moved = bool(match) and not is_written, basis[:2] != (id, item)
        return Target(basis.id, basis.item, basis, key, is_written, is_copy, has_moved)

    def _as_shown(self, id: str, item: str) -> Basis | None:
        id = id if id in self._mended else self._earlier_ids.get(id, id)
        item = item if item in self._renamed else self._earlier_items.get(item, item)
        return self._shown.basis(id, item)

    def _followed(self, basis: Basis) -> Basis:
        id, item = basis.id, basis.item
        if id in self._mended and (shown := self._shown.basis(id, item)):
            # A row that was about this id's own learner stays with them.
            is_about_the_file = shown.answer == basis.answer != NO_ANSWER
            if is_about_the_file or id not in self._now.learners:
                id = self._mended[id]
        return basis._replace(id=id, item=self._renamed.get(item, item))


def row_key(id: str, item: str, rest: str) -> str:
    return f"{id}\n{item}\n{rest}"
