"""The names that a piece of a notebook's code needs, gives and changes."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass

from chalkcell.course.data_files import names_in, names_only_written
from chalkcell_grader.syntax.scopes import COMPREHENSIONS, DEFINITIONS, FUNCTIONS, IMPORTS
from chalkcell_grader.syntax.syntax_tree import called_name

from .notebook_code import parsed

# Names that stand for the states of `random` and `numpy.random`.
RANDOM_STATES = _PYTHONS, _NUMPYS = "<random>", "<numpy.random>"
_INNER = (ast.Lambda, *COMPREHENSIONS)
# Those that are called for their value too. Any call whose value is dropped counts as a change.
_CHANGING = {"pop", "popitem", "popleft", "setdefault", "next", "send", "heappop", "shuffle"}
_CHANGING |= {"read", "readline", "readlines", "fit", "fit_transform"}
_DRAWING = {"random", "choice", "choices", "sample", "randint", "randrange", "shuffle", "uniform"}
_GENERATORS = ("default_rng", "RandomState", "Random")
_SHOWING = {"print", "display", "help", "len", "type", "sum", "min", "max", "sorted", "round"}
_SHOWING |= {"plt", "sns", "px", "plot", "show", "hist", "scatter", "bar", "barh", "boxplot"}
_SHOWING |= {"head", "tail", "info", "describe", "value_counts", "mean", "unique", "groupby"}
_GIVING_A_FIGURE = {"figure", "Figure", "subplots", "subplot", "subplot_mosaic", "axes", "plot"}
_GIVING_A_FIGURE |= {"gca", "gcf", "add_subplot", "add_axes", "twinx", "twiny"}


@dataclass(frozen=True, eq=False)
class CodePiece:
    """A statement, or an answer."""

    code: str
    reads: set[str]  # Names that it takes from before it.
    binds: set[str]
    settles: set[str]  # Those that it binds on every path.
    changes: set[str]  # Names whose objects it may alter.
    defines: bool  # It has only imports, functions and classes.


class PieceReader:
    """For one notebook, in order. It knows what the functions that it has read will do."""

    def __init__(self) -> None:
        self.modules: set[str] = set()
        self.figures: dict[str, set[str]] = {}  # For a figure or its axes: all names of its parts.
        self._generators: set[str] = set()  # Of random numbers.
        self._changing = set(_CHANGING)  # Functions and methods that alter their arguments.
        self._reads: dict[str, set[str]] = {}  # By function or class: the globals that it reads,
        self._changes: dict[str, set[str]] = {}  # and those that it alters.

    def piece(self, code: str, *, is_answer: bool = False) -> CodePiece:
        """What an answer's functions read is no concern of the code that calls them."""
        reads, binds, settles, changes = set[str](), set[str](), set[str](), set[str]()
        body = (parsed(code) or ast.Module([], [])).body
        for statement in body:
            own = _free_names(statement) | _draws(statement)
            own = _reached(own, self._reads)
            reads |= own - binds
            bound = bound_by(statement) | _seeds(statement)
            binds |= bound
            if isinstance(statement, IMPORTS):
                self.modules |= bound
            elif not isinstance(statement, DEFINITIONS):
                self.modules -= bound
                if called_name(getattr(statement, "value", statement)) in _GENERATORS:
                    self._generators |= bound
                self._note_figure(statement, bound)
                changes |= self._changed(statement)
            if isinstance(statement, DEFINITIONS) or not hasattr(statement, "body"):
                settles |= bound
            for name in bound:
                self._reads.pop(name, None)
                self._changes.pop(name, None)
            if isinstance(statement, DEFINITIONS):
                self._learn(statement, own & set(RANDOM_STATES) if is_answer else own)
        files = {f"<{name}>" for name in names_in(code)}
        written = {f"<{name}>" for name in names_only_written(code)}
        defines = all(isinstance(each, (*DEFINITIONS, *IMPORTS)) for each in body)
        return CodePiece(
            code, reads | (files - written), binds | written, settles, changes, defines
        )

    def _learn(self, definition: ast.AST, reads: set[str]) -> None:
        name = getattr(definition, "name", "")
        self._reads[name], self._changes[name] = reads, set()
        for function in (each for each in ast.walk(definition) if isinstance(each, FUNCTIONS)):
            inner = list(ast.walk(function))
            changed = self._changed(function)
            if changed & {each.arg for each in inner if isinstance(each, ast.arg)}:
                self._changing.add(function.name)
            shared = {it for each in inner if isinstance(each, ast.Global) for it in each.names}
            self._changes[name] |= (changed & reads) | shared

    def _note_figure(self, statement: ast.stmt, bound: set[str]) -> None:
        if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Call):
            owner, *rest = _path(statement.value)
            if not _GIVING_A_FIGURE.isdisjoint(rest):
                parts = self.figures.get(owner, set()) | bound
                self.figures |= dict.fromkeys(parts, parts)

    def _drawn_on(self, statement: ast.AST) -> set[str]:
        """`ax.plot(…)` and `table.plot(ax=ax)` alter a figure that has a name."""
        names = set[str]()
        for call in (each for each in ast.walk(statement) if isinstance(each, ast.Call)):
            owner, *rest = _path(call)
            names |= {owner} if not any(name.startswith("get") for name in rest) else set()
            names |= {_path(each.value)[0] for each in call.keywords if each.arg == "ax"}
        return {part for name in names for part in self.figures.get(name, ())}

    def _changed(self, statement: ast.AST) -> set[str]:
        changed = _draws(statement) | self._drawn_on(statement)
        for node in ast.walk(statement):
            match node:
                case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                    changed.add(_path(node)[0])
                case ast.Expr(ast.Call() as call) if self._is_for_effect(call):
                    changed |= self._objects_of(call)
                    # As in `pd.set_option(…)`, which holds for all later use of the module.
                    is_setting = len(_path(call)) > 1 and not self._objects_of(call)
                    changed |= (
                        {_path(call)[0]} if is_setting and "random" not in _path(call) else set()
                    )
                case ast.Call(keywords=keywords):
                    name = called_name(node)
                    changed |= self._changes.get(name, set())
                    if name in self._changing or any(it.arg == "inplace" for it in keywords):
                        changed |= self._objects_of(node)
                    elif _path(node)[0] in self._generators:
                        changed.add(_path(node)[0])
        return changed - {"open"}  # What is written goes by the file's name.

    def _is_for_effect(self, call: ast.Call) -> bool:
        is_own = isinstance(call.func, ast.Name) and call.func.id in self._reads
        is_check = called_name(call).startswith("assert")
        return not (is_own or is_check) and _SHOWING.isdisjoint(_path(call))

    def _objects_of(self, call: ast.Call) -> set[str]:
        """What a method is called on, or else what a function is given."""
        owner, *rest = _path(call)
        if rest and owner not in self.modules:
            return {owner}
        return (
            {_path(it)[0] for it in call.args if not isinstance(it, ast.Call)} - self.modules - {""}
        )


def _reached(names: Iterable[str], links: dict[str, set[str]]) -> set[str]:
    found, pending = set[str](), list(names)
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += links.get(name, ())
    return found


def _path(node: ast.AST) -> list[str]:
    """The names in `a.b[0].c()`. The first is empty if it starts with no name."""
    match node:
        case ast.Attribute(value, name):
            return [*_path(value), name]
        case ast.Subscript(value) | ast.Call(value):
            return _path(value)
    return [getattr(node, "id", "")]


def _draws(node: ast.AST) -> set[str]:
    paths = (_path(each) for each in ast.walk(node) if isinstance(each, ast.Call))
    return {
        _state(path)
        for path in paths
        if "random" in path[:-1] or path[-1] == "sample" or (len(path) == 1 and path[0] in _DRAWING)
        if path[-1] not in ("seed", *_GENERATORS)
    }


def _seeds(statement: ast.stmt) -> set[str]:
    path = _path(statement.value) if isinstance(statement, ast.Expr) else [""]
    return {_state(path)} if path[-1] == "seed" else set()


def _state(path: list[str]) -> str:
    return _PYTHONS if len(path) == 1 or path[0].endswith("random") else _NUMPYS


def bound_by(node: ast.AST) -> set[str]:
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        return {node.id}
    children = () if isinstance(node, _INNER) else ast.iter_child_nodes(node)
    return {name for child in children for name in bound_by(child)}


def _free_in(steps: Iterable[ast.AST]) -> set[str]:
    free, bound = set[str](), set[str]()
    for step in steps:
        free |= _free_names(step) - bound
        bound |= set() if hasattr(step, "body") else bound_by(step)
    return free


def _free_names(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return set() if isinstance(node.ctx, ast.Store) else {node.id}
    if isinstance(node, ast.For):
        return _free_names(node.iter) | (
            _free_in([*node.body, *node.orelse]) - bound_by(node.target)
        )
    if isinstance(node, ast.If | ast.While):
        return _free_names(node.test) | _free_in(node.body) | _free_in(node.orelse)
    if isinstance(node, ast.With | ast.Try | ast.ExceptHandler):
        return _free_in(ast.iter_child_nodes(node))
    children = list(ast.iter_child_nodes(node))
    names = {name for child in children for name in _free_names(child)}
    if isinstance(node, ast.AugAssign):
        return names | bound_by(node.target)
    if isinstance(node, (*DEFINITIONS, *_INNER)):
        inner = list(ast.walk(node))
        own = {each.arg for each in inner if isinstance(each, ast.arg)}
        own |= {name for child in children for name in bound_by(child)}
        shared = {name for each in inner if isinstance(each, ast.Global) for name in each.names}
        arguments = getattr(node, "args", None)
        defaults = arguments.defaults if arguments else []
        return (names - own).union(shared, *map(_free_names, defaults))
    return names
