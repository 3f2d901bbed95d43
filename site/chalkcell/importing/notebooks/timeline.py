"""A notebook's code in the order in which it runs, and what each part needs of those above."""

import ast
import enum
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from chalkcell.importing.cases.raised_errors import RaisedErrors

from .notebook_code import statements_of
from .outline import CodeTask
from .pieces import RANDOM_STATES, CodePiece, PieceReader


class Origin(enum.Enum):
    SHOWN = enum.auto()
    SEEDING = enum.auto()
    ANSWER = enum.auto()
    TEST = enum.auto()
    HIDDEN_TEST = enum.auto()


@dataclass(frozen=True, eq=False)
class Moment:
    number: int
    piece: CodePiece
    origin: Origin
    task: CodeTask | None = None  # Whose answer it is.
    is_apart: bool = False  # Of a test whose names reach only the other tests of its question.
    starter_of: "Moment | None" = None  # The answer that has already run it.

    @property
    def is_test(self) -> bool:
        return self.origin in (Origin.TEST, Origin.HIDDEN_TEST)


class Timeline:
    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self.reader = PieceReader()

    def add_shown(self, code: str, origin: Origin = Origin.SHOWN) -> None:
        for _, text in statements_of(code):
            self._add(self.reader.piece(text), origin)

    def add_answer(self, task: CodeTask) -> Moment:
        """Later code can have what the starter gives, such as an import, without the answer."""
        starter = {ast.dump(each) for each, _ in statements_of(task.starter)}
        statements = statements_of(task.solution)
        whole = self.reader.piece(task.solution, is_answer=True)
        pieces = [(it, self.reader.piece(text, is_answer=True)) for it, text in statements]
        own = {
            name
            for statement, piece in pieces
            if ast.dump(statement) not in starter
            for name in piece.binds | piece.changes
        }
        own |= whole.binds & self.reader.figures.keys()  # pyplot draws on one without naming it.
        given = []
        for statement, piece in pieces:
            if ast.dump(statement) in starter and own.isdisjoint(piece.reads | piece.binds):
                given += [piece] if piece.binds and piece.binds.isdisjoint(piece.reads) else []
            else:
                own |= piece.binds
        answer = self._add(whole, Origin.ANSWER, task)
        for piece in given:
            self.moments.append(Moment(len(self.moments), piece, Origin.SHOWN, starter_of=answer))
        return answer

    def add_test(self, code: str, *, hidden: bool, is_apart: bool = False) -> None:
        """Later tests may rely on its names and its side effects, as after `stack.pop()`."""
        origin = Origin.HIDDEN_TEST if hidden else Origin.TEST
        for statement, text in statements_of(code):
            match statement:
                case ast.Assert(ast.Compare(done, _, [ast.Constant()]) | done):
                    # A call whose value is dropped would be taken to change its arguments.
                    piece = self.reader.piece(f"_ = {ast.unparse(done)}")
                    piece = replace(piece, code=ast.unparse(done), binds=piece.binds - {"_"})
                case _ if _has_assertion(statement):
                    continue  # Or its failure would count against the later tests too.
                case _:
                    piece = self.reader.piece(text)
            self.moments.append(Moment(len(self.moments), piece, origin, is_apart=is_apart))

    def _add(self, piece: CodePiece, origin: Origin, task: CodeTask | None = None) -> Moment:
        self.moments.append(Moment(len(self.moments), piece, origin, task))
        return self.moments[-1]

    def needs(
        self,
        names: Iterable[str],
        before: int,
        *,
        is_whole: Callable[[Moment], bool] = lambda _: False,
        tests_from: int | None = None,
        secrets: bool = False,
    ) -> list[Moment]:
        """Those that give the names their values, in order.

        What one that `is_whole` needs in turn is not looked for. What a test alters counts only
        from the number `tests_from` on, and hidden tests count only with `secrets`.
        """
        wanted, found = set(names), []
        # With no seed, it makes no difference what was drawn before.
        unseeded = set(RANDOM_STATES).difference(*(it.piece.binds for it in self.moments[:before]))
        for moment in self._back_from(before, secrets):
            piece = moment.piece
            if moment.is_test and (tests_from is None or moment.number < tests_from):
                if moment.is_apart:
                    continue
                piece = replace(piece, changes=set())
            changes = piece.changes - unseeded
            if (piece.binds | changes) & wanted or ("*" in piece.binds and not moment.task):
                found.append(moment)
                if is_whole(moment):
                    wanted -= piece.binds | (changes - self.reader.modules)
                else:
                    wanted = (wanted - _replaced_by(piece)) | piece.reads
        return found[::-1]

    def _back_from(self, before: int, secrets: bool) -> Iterator[Moment]:
        earlier = reversed(self.moments[:before])
        return (each for each in earlier if secrets or each.origin is not Origin.HIDDEN_TEST)


def _replaced_by(piece: CodePiece) -> set[str]:
    """After `import os.path`, an earlier `import os.other` still counts."""
    is_dotted = piece.code.startswith("import ") and "." in piece.code and " as " not in piece.code
    return set() if is_dotted else piece.settles


def _has_assertion(statement: ast.stmt) -> bool:
    is_block = isinstance(statement, ast.For | ast.While | ast.If | ast.Try | ast.With)
    return is_block and bool(RaisedErrors().of(statement))
