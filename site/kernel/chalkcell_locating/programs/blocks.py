"""Which rows of a program lie in which statement, loop and function."""

from collections.abc import Iterator

from .program_rows import CLAUSES, LOOPS, Program, keyword_of

TOP = -1  # In place of a header's index, for what is in no block.


class Blocks:
    """Its lists have an entry for each row."""

    def __init__(self, rows: Program) -> None:
        self.rows = rows
        self.keywords = [keyword_of(row.text) for row in rows]
        self.parent: list[int] = []
        self.function: list[int] = []  # The innermost around the row.
        self.loop: list[int] = []  # Likewise, within that function.
        self.body_end = [len(rows)] * len(rows)
        open_rows: list[int] = []
        for at, row in enumerate(rows):
            while open_rows and rows[open_rows[-1]].depth >= row.depth:
                self.body_end[open_rows.pop()] = at
            self._place_under(open_rows[-1] if open_rows else TOP)
            open_rows.append(at)

    def _place_under(self, parent: int) -> None:
        function, loop = (TOP, TOP) if parent == TOP else (self.function[parent], self.loop[parent])
        if self.keyword(parent) == "def":
            function, loop = parent, TOP
        self.parent.append(parent)
        self.function.append(function)
        self.loop.append(parent if self.keyword(parent) in LOOPS else loop)

    def keyword(self, at: int) -> str:
        return self.keywords[at] if 0 <= at < len(self.rows) else ""

    def clauses(self, at: int) -> list[int]:
        """The header, and each `elif`, `else` and so on that follows it."""
        found, depth = [at], self.rows[at].depth
        while self.keyword(at := self.body_end[at]) in CLAUSES and self.rows[at].depth == depth:
            found.append(at)
        return found

    def end(self, at: int) -> int:
        """Of the whole statement, with its clauses."""
        return self.body_end[self.clauses(at)[-1]]

    def head(self, at: int) -> int:
        """The first row of the statement that a clause belongs to."""
        depth = self.rows[at].depth
        while self.keywords[at] in CLAUSES or self.rows[at].depth > depth:
            at -= 1
        return at

    def inside(self, header: int) -> range:
        return range(header + 1, len(self.rows) if header == TOP else self.body_end[header])

    def statements(self, header: int) -> list[int]:
        """The first row of each statement in its block."""
        rows = (at for at in self.inside(header) if self.parent[at] == header)
        return [at for at in rows if self.keywords[at] not in CLAUSES]

    def around(self, at: int) -> Iterator[int]:
        """The headers of the blocks that it is in, innermost first, short of its function's."""
        while (at := self.parent[at]) != TOP and self.keywords[at] not in ("def", "class"):
            yield at

    def own_rows(self, function: int) -> list[int]:
        return [at for at in self.inside(function) if self.function[at] == function]

    def is_step(self, at: int) -> bool:
        """Whether it begins a statement that does something, and so may be moved or dropped."""
        row, is_in_class = self.rows[at], self.keyword(self.parent[at]) == "class"
        is_inert = row.text == "pass" or row.text.startswith(_INERT) or is_in_class
        return not is_inert and self.keywords[at] not in (*CLAUSES, "def", "class", "case")


_INERT = ("@", '"""', "'''", "import ", "from ", "global ", "nonlocal ")
