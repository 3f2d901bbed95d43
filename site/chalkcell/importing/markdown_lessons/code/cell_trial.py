"""Runs a source's Python in order, to find which blocks can be live cells."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chalkcell.course.attachments import Attachment
from chalkcell.course.lesson_text import MAX_CELLS
from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.markdown_lessons.blocks import PythonBlock
from chalkcell.importing.needed_packages import PROVIDED_MODULES, packages_by_module
from chalkcell.importing.notebooks.notebook_code import lines_of, parsed, statements_of
from chalkcell.importing.notebooks.pieces import PieceReader, bound_by
from chalkcell.importing.notebooks.timeline import Moment, Timeline
from chalkcell.importing.notes import Notes
from chalkcell.sandbox.pool import CellRun, Session
from chalkcell_grader.errors.outside_errors import NO_NETWORK
from chalkcell_grader.syntax.syntax_tree import imported_modules

_AGAIN = "then delete the lesson and import it again"


class CodeFence(NamedTuple):
    code: str
    words: str = "python"

    @property
    def is_live(self) -> bool:
        return self.words != "python"


class _Cause(NamedTuple):
    text: str
    advice: str = ""


_HIDDEN = _Cause(
    "code that needs what a hidden cell makes is a listing",
    f"if learners may see that cell, show it, {_AGAIN}",
)
_UNFINISHED = _Cause(
    "code that needs what learners are to write in an earlier cell is a listing",
    "make that cell an exercise, and add `run uses=ID` to this fence",
)
_STOPS_THE_REST = _Cause(
    "code that is meant to fail is a listing, since it would stop the cells that continue it"
)


@dataclass
class CellTrial:
    session: Session
    files: Sequence[Attachment]
    notes: Notes
    words: AddedWords
    shares_state: bool  # Whether the source's readers run all of its code in one session.

    def fences(self, code: dict[PythonBlock, str]) -> dict[PythonBlock, list[CodeFence]]:
        """`code` has each block's as plain Python. A block that is left out is a listing."""
        self._chain: list[str] = []  # What the next cell would continue.
        self._bound: set[str] = set()
        self._lost: dict[str, _Cause] = {}  # Names that only a listing or a hidden cell gives.
        self._imports: dict[str, str] = {}  # Those of hidden cells, by the names that they give.
        self._count = 0
        self._above = Timeline()
        self._cut_off: set[Moment] = set()  # What ran above a task, and has not been repeated.
        reader = PieceReader()
        pieces = [reader.piece(each) for each in code.values()]
        needed = [set[str]()]  # By the blocks from each on, of those before it.
        for block, piece in zip(reversed(code), reversed(pieces), strict=True):
            needed.append(
                needed[-1] if block.hidden else piece.reads | (needed[-1] - piece.settles)
            )
        found = {}
        for at, (block, piece) in enumerate(zip(code, pieces, strict=True)):
            if block.hidden:
                self._hidden(piece.code)
                continue
            if not self.shares_state and self._can_restart(needed[-1 - at]):
                self._chain, self._bound = [], set()
            if cause := next((self._lost[n] for n in sorted(piece.reads) if n in self._lost), None):
                self._give_up(block, piece.binds, cause)
                continue
            whole = self._completed(block, piece.code, piece.reads)
            if fences := self._tried(block, whole, needed[-2 - at]):
                found[block] = fences
        return found

    def _hidden(self, code: str) -> None:
        """That `np` is NumPy is no secret, and many a hidden cell says no more than that."""
        public = {*PROVIDED_MODULES, *packages_by_module()}
        for statement, text in statements_of(code):
            is_import = isinstance(statement, ast.Import | ast.ImportFrom)
            modules = {name.partition(".")[0] for name in imported_modules(text)}
            if is_import and modules <= public:
                self._imports |= dict.fromkeys(bound_by(statement), ast.unparse(statement))
            else:
                self._lost |= dict.fromkeys(bound_by(statement), _HIDDEN)

    def _completed(self, block: PythonBlock, code: str, reads: set[str]) -> str:
        """With what it needs, and the cells that it continues do not give."""
        names = sorted((reads | {"*"}).intersection(self._imports) - self._bound)
        if lines := list(dict.fromkeys(self._imports[name] for name in names)):
            self.notes.add(block.place, "a cell now starts with an import that a hidden cell had")
        above = self._above.needs(reads, len(self._above.moments)) if self._cut_off else []
        if repeated := [each for each in above if each in self._cut_off]:
            cause = "a cell repeats lines from above, since it cannot continue one with a task"
            self.notes.add(block.place, cause)
            lines += [self.words.lines_from_above(), *(each.piece.code for each in repeated), ""]
        return "\n".join([*lines, code])

    def _can_restart(self, needed: set[str]) -> bool:
        return self._bound.isdisjoint({*needed, "*"})

    def _tried(self, block: PythonBlock, code: str, needed_later: set[str]) -> list[CodeFence]:
        binds = PieceReader().piece(code).binds
        if self._count >= MAX_CELLS:
            cause = _Cause(f"a lesson has at most {MAX_CELLS} live cells", "split the source")
            return self._give_up(block, binds, cause)
        run = self._run(code)
        has_run = run.ending in ("finished", "input", "raised") and not _lacks_something(block, run)
        if block.is_task and has_run:
            return [self._task(code, "unfinished" if run.ending == "raised" else "")]
        is_last_link = binds.isdisjoint(needed_later) and self._can_restart(needed_later)
        if run.ending in ("finished", "input"):
            self._compare(block, run)
            return [self._live(code, ends_chain=run.ending == "input" and is_last_link)]
        is_meant = block.may_fail and run.ending == "raised" and not _lacks_something(block, run)
        if is_meant and is_last_link:
            return [self._live(code, "raises", ends_chain=True)]
        # In one session, what a cell did before it failed is there for the cells after it.
        keeps_start = (block.executed or is_meant) and not binds.isdisjoint(needed_later)
        start, rest = self._working_start(code) if keeps_start else ("", code)
        fences = [self._live(start), CodeFence(rest)] if start else []
        if is_meant:
            self.notes.add(block.place, *_STOPS_THE_REST)
        else:
            self._give_up(block, PieceReader().piece(rest).binds, _cause_of(block, run))
        return fences

    def _run(self, code: str) -> CellRun:
        return self.session.cell(code, self._chain, self.files, keep=len(self._chain) + 1)

    def _working_start(self, code: str) -> tuple[str, str]:
        lines = code.split("\n")
        ends = sorted({0, *(lines_of(each)[-1] for each, _ in statements_of(code))})
        works, fails = 0, len(ends) - 1
        while fails - works > 1:
            middle = (works + fails) // 2
            is_fine = self._run("\n".join(lines[: ends[middle]])).ending == "finished"
            works, fails = (middle, fails) if is_fine else (works, middle)
        return "\n".join(lines[: ends[works]]), "\n".join(lines[ends[works] :]).lstrip("\n")

    def _task(self, code: str, flag: str) -> CodeFence:
        own = PieceReader().piece(code).binds - self._bound
        own -= {name for each in self._above.moments for name in each.piece.binds}
        fence = self._live(code, flag, ends_chain=True)
        self._cut_off = set(self._above.moments)
        self._lost |= dict.fromkeys(own, _UNFINISHED)
        return fence

    def _live(self, code: str, flag: str = "", *, ends_chain: bool = False) -> CodeFence:
        fence = CodeFence(code, f"python run{' continue' * bool(self._chain)} {flag}".rstrip())
        binds = PieceReader().piece(code).binds
        self._count += 1
        if not ends_chain:
            self._above.add_shown(code)  # What it repeats now outranks what was cut off.
        self._lost = {name: cause for name, cause in self._lost.items() if name not in binds}
        self._chain, self._bound = (
            ([], set()) if ends_chain else ([*self._chain, code], self._bound | binds)
        )
        return fence

    def _give_up(self, block: PythonBlock, binds: set[str], cause: _Cause) -> list[CodeFence]:
        """Code that was only shown may be a sketch, and then changes no name that has a value."""
        self.notes.add(block.place, *cause)
        self._lost |= dict.fromkeys(binds if block.executed else binds - self._bound, cause)
        return []

    def _compare(self, block: PythonBlock, run: CellRun) -> None:
        saved = "".join(block.output.code.split()) if block.output else None
        printed = "".join(run.printed.split())
        is_cut = saved and "..." in saved
        if saved is not None and run.ending == "finished" and printed not in saved and not is_cut:
            cause = "a cell prints something other than the output that is shown under it"
            self.notes.add(block.place, cause, "run it, and mend one of them")


def is_code(code: str) -> bool:
    """Authors also mark output, such as a list of numbers, as Python."""
    tree = parsed(code)
    values = (
        getattr(each, "value", each) if isinstance(each, ast.Expr) else each
        for each in (tree.body if tree else ())
    )
    return any(
        not isinstance(each, ast.Constant | ast.List | ast.Dict | ast.Tuple) for each in values
    )


def _lacks_something(block: PythonBlock, run: CellRun) -> bool:
    """It fails for want of a file or a module, and the source does not say that it should."""
    name = run.error.partition(":")[0]
    is_shown = block.output is not None and name in block.output.code
    return name in ("ModuleNotFoundError", "FileNotFoundError") and not is_shown


def _cause_of(block: PythonBlock, run: CellRun) -> _Cause:
    name = run.error.partition(":")[0]
    quoted = next(iter(re.findall(r"['\"]([^'\"]+)['\"]|: (\S+) not found", run.error)), ())
    what = "".join(quoted)
    if re.search(NO_NETWORK, run.error):
        advice = f"put the file beside the source, have the code open it by its name, {_AGAIN}"
        return _Cause("code that needs a download is a listing", advice)
    if name == "ModuleNotFoundError" and what:
        advice = f"if it is pure Python, add its package to `packages` in course.yaml, {_AGAIN}"
        return _Cause(
            f"code that needs `{what.partition('.')[0]}` is a listing, since Pyodide lacks that",
            advice,
        )
    if name == "FileNotFoundError" and what:
        advice = f"put it beside the source, {_AGAIN}"
        return _Cause(f"code that needs the file `{what}` is a listing", advice)
    if block.executed:
        return _Cause(
            f"a cell that fails in the sandbox is a listing: {run.error}", f"mend it, {_AGAIN}"
        )
    return _Cause("code that does not run as it stands is still a listing")
