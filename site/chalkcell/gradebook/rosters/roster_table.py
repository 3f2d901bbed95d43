"""Finds a sheet's table, and its ids and names, by what the hand-ins say."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from chalkcell.gradebook.people.same_person import identity, name_parts
from chalkcell.gradebook.sheets.read_sheet import SheetRow

from .roster_headings import ANY_NAMES, HAN, IDS, KNOWN, heading

MAX_TITLE_ROWS = 30
MAX_MARK_DIGITS = 3  # A column of marks may fit a short id by chance.

Signatures = Mapping[str, str]  # The name in each hand-in, by the `identity` of its id.


def without_zero_fraction(cell: str) -> str:
    """pandas, and some spreadsheets, save 1001 as `1001.0`."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)


def _without_thousands(cell: str) -> str:
    whole = re.fullmatch(r"(\d{1,3}(?:[.,'’ ]\d{3})+)(?:[.,]00?)?", cell)
    return re.sub(r"\D", "", whole[1]) if whole else without_zero_fraction(cell)


_SPELLINGS: list[Callable[[str], str]] = [without_zero_fraction, str, _without_thousands]


@dataclass(frozen=True)
class RosterTable:
    titles: list[str]  # The header's cells, if there is one.
    rows: list[SheetRow]
    id_column: int
    signatures: Signatures

    @functools.cached_property
    def headings(self) -> list[str]:
        return [heading(title) for title in self.titles]

    @property
    def id_title(self) -> str:
        return _cell(self.titles, self.id_column)

    @functools.cached_property
    def ids(self) -> list[str]:
        """One for each row, without what a program that took them for numbers has added."""
        cells = [_cell(cells, self.id_column) for _, cells in self.rows]
        if not re.search(r"\d[.,'’ ]\d", "\n".join(cells)):
            return cells

        def fit(ids: list[str]) -> tuple[int, int]:
            typed = [id for id in ids if identity(id) in self.signatures]
            return len(typed), sum(id in self.signatures for id in typed)

        return max((list(map(spell, cells)) for spell in _SPELLINGS), key=fit)

    @functools.cached_property
    def matched(self) -> dict[str, list[str]]:
        """The cells of the rows that somebody handed in for, by identity."""
        rows = zip(map(identity, self.ids), self.rows, strict=True)
        return {id: cells for id, (_, cells) in rows if id in self.signatures}

    @functools.cached_property
    def support(self) -> float:
        """How many hand-ins show that these are ids, and not marks or row numbers that fit."""
        if heading(self.id_title) in IDS or not self.matched:
            return len(self.matched)
        ids = list(filter(None, self.ids))
        if 2 * len(set(ids)) <= len(ids):
            return 0
        fits_most = 2 * len(self.matched) > min(len(ids), len(self.signatures))
        signed = sum(bool(self._signed_columns(id)) for id in self.matched)
        if ids[:3] == ["1", "2", "3"][: len(ids)]:
            # With no names to tell against them, row numbers will do where no other column fits.
            return signed or 0.5 * (fits_most and ANY_NAMES.isdisjoint(self.headings))
        are_long = all(len(id) > MAX_MARK_DIGITS for id in self.matched)
        return len(self.matched) if fits_most or are_long else signed

    @functools.cached_property
    def name_columns(self) -> list[int]:
        """Those that hold a part of the name in at least half of the hand-ins."""
        found = [at for id in self.matched for at in self._signed_columns(id)]
        others = (at for at in sorted(set(found)) if _cell(self.headings, at) not in IDS)
        return [at for at in others if 2 * found.count(at) >= len(self.matched)]

    def _signed_columns(self, id: str) -> list[int]:
        typed = name_parts(self.signatures[id])

        def is_signed(cell: str) -> bool:
            if HAN.fullmatch(cell):
                return cell in "".join(typed)
            return not _looks_like_id(cell) and not set(typed).isdisjoint(name_parts(cell))

        cells = enumerate(self.matched[id])
        return [at for at, cell in cells if at != self.id_column and is_signed(cell)]


def find_table(
    readings: list[list[SheetRow]], signatures: Signatures, id_headings: Sequence[str] = IDS
) -> RosterTable | None:
    """The ids are the column that fits most hand-ins, or else the first of `id_headings`."""

    def evidence(table: RosterTable) -> tuple[float, int, bool, int]:
        own = heading(table.id_title)
        rank = id_headings.index(own) if own in id_headings else len(id_headings)
        return table.support, len(KNOWN.intersection(table.headings)), any(table.ids), -rank

    tables = (table for rows in readings for table in _tables(rows, signatures, id_headings))
    possible = (each for each in tables if each.support or heading(each.id_title) in id_headings)
    return max(possible, key=evidence, default=None)


def _tables(
    rows: list[SheetRow], signatures: Signatures, id_headings: Sequence[str]
) -> list[RosterTable]:
    """One for each column that might hold the ids."""
    headers = [set(map(heading, cells)) for _, cells in rows[:MAX_TITLE_ROWS]]
    with_ids = [at for at, header in enumerate(headers) if not header.isdisjoint(id_headings)]
    known = max(with_ids, key=lambda at: len(KNOWN & headers[at]), default=None)
    tables = []
    for column in range(max((len(cells) for _, cells in rows), default=0)):
        if known is not None:
            tables.append(RosterTable(rows[known][1], rows[known + 1 :], column, signatures))
        elif (everything := RosterTable([], rows, column, signatures)).matched:
            tables.append(_below_its_titles(everything))
    return tables


def _below_its_titles(table: RosterTable) -> RosterTable:
    """For headings in any language, or none. A title has fewer cells than a learner's row."""
    first = next(at for at, id in enumerate(table.ids) if identity(id) in table.signatures)
    filled = [sum(map(bool, cells)) for _, cells in table.rows[: first + 1]]
    top = next(at for at, count in enumerate(filled) if table.ids[at] and count >= filled[-1])
    if _looks_like_id(table.ids[first]):
        start = next(at for at in range(top, first + 1) if _looks_like_id(table.ids[at]))
    else:
        start = min(top + 1, first)
    titles = table.rows[min(top, start - 1)][1] if start else []
    return RosterTable(titles, table.rows[start:], table.id_column, table.signatures)


def _looks_like_id(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _cell(cells: Sequence[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""
