"""Whether a statement costs so little that every case may run it, in case an answer wants it."""

import ast
import sys
from collections.abc import Iterable, Iterator, Mapping

from chalkcell.course.data_files import names_in, names_only_written
from chalkcell_grader.syntax.scopes import FUNCTIONS_AND_LAMBDAS
from chalkcell_grader.syntax.syntax_tree import called_name, imported_modules

from .notebook_code import parsed
from .pieces import RANDOM_STATES, CodePiece

# Of the standard library, those that a browser lacks, or that act as they are imported.
_UNFIT = """tkinter turtle curses dbm fcntl grp pwd resource termios tty pty readline syslog venv
    winreg winsound msvcrt idlelib this antigravity ssl sqlite3 lzma"""
_QUICK_TO_IMPORT = {*sys.stdlib_module_names, "numpy"} - {*_UNFIT.split()}
_READ_A_FILE = {"open", "loadtxt", "genfromtxt", "read_csv", "Path"}
_QUICK_CALLS = _READ_A_FILE | set(
    """abs bool dict enumerate float frozenset int len list max min range reversed round set sorted
    str sum tuple zip append extend update add copy items keys values sort join lower upper replace
    split splitlines strip rstrip read readlines read_text reader DictReader load loads compile
    Counter defaultdict deque namedtuple dataclass field Fraction Decimal date datetime timedelta
    sqrt exp log log2 log10 sin cos tan radians array asarray arange linspace zeros ones eye reshape
    astype mean std DataFrame Series dropna""".split()
)
_COLLECTIONS = (ast.List, ast.Tuple, ast.Dict, ast.Set)
_LARGEST_COUNT = 10_000
_LARGEST_FILE = 200_000


class CheapCode:
    def __init__(
        self, files: Mapping[str, bytes], needed: Iterable[str], above: Iterable[CodePiece]
    ) -> None:
        """`needed` is the code that runs anyway, so its packages and files cost nothing more."""
        needed = list(needed)
        self._files, self._named = files, {name for code in needed for name in names_in(code)}
        self._large: set[str] = set()  # The names of large numbers.
        for piece in above:
            nodes = list(_run_at_once(parsed(piece.code) or ast.Pass()))
            is_number = not any(isinstance(it, _COLLECTIONS) for it in nodes)
            if is_number and not piece.defines and any(map(self._is_large, nodes)):
                self._large |= piece.binds
        self._modules = _QUICK_TO_IMPORT.union(*map(_packages, needed))

    def allows(self, piece: CodePiece) -> bool:
        tree = parsed(piece.code)
        if not tree or names_only_written(piece.code) or not self._can_import(piece.code):
            return False
        named = names_in(piece.code) - self._named
        if sum(len(self._files.get(name, b"")) for name in named) > _LARGEST_FILE:
            return False
        if not piece.defines and not piece.reads.isdisjoint(RANDOM_STATES):
            return False  # The answer would then draw other numbers.
        nodes = list(_run_at_once(tree))
        repeats = any(isinstance(it, ast.Call | ast.List) for it in nodes) and not _is_literal(tree)
        loops = sum(isinstance(it, ast.For | ast.comprehension) for it in nodes)
        # Where anything is repeated, a large number may be how often.
        is_long = loops > 1 or (repeats and any(map(self._is_large, nodes)))
        return not is_long and all(map(self._is_quick, nodes))

    def _can_import(self, code: str) -> bool:
        """A module beside the notebook counts as the packages that it imports."""
        waiting, seen = _packages(code), set[str]()
        while waiting := waiting - self._modules - seen:
            if any(f"{name}.py" not in self._files for name in waiting):
                return False
            seen |= waiting
            texts = [self._files[f"{name}.py"].decode(errors="replace") for name in waiting]
            waiting = set[str]().union(*map(_packages, texts))
        return True

    def _is_quick(self, node: ast.AST) -> bool:
        match node:
            case ast.Call(args=given) if called_name(node) in _READ_A_FILE:
                name = getattr(given[0], "value", None) if given else None
                return isinstance(name, str) and name.removeprefix("./") in self._files
            case ast.Call():
                return called_name(node) in _QUICK_CALLS
        return not isinstance(node, ast.While)

    def _is_large(self, node: ast.AST) -> bool:
        match node:
            case ast.Constant(int(number)) | ast.Call(
                ast.Name("int"), [ast.Constant(float(number))]
            ):
                return number > _LARGEST_COUNT
            case ast.BinOp(ast.Constant(), ast.Pow()):
                return True
        return (
            isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in self._large
        )


def _packages(code: str) -> set[str]:
    return {name.partition(".")[0] for name in imported_modules(code)}


def _is_literal(tree: ast.Module) -> bool:
    return not any(isinstance(it, ast.Call | ast.BinOp) for it in ast.walk(tree))


def _run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    if not isinstance(node, FUNCTIONS_AND_LAMBDAS):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _run_at_once(child)
