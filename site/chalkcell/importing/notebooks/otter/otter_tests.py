"""A test cell of either of Otter's forms, as statements that raise an error at a wrong answer."""

import ast
import functools
import re
import textwrap
from collections.abc import Set
from dataclasses import replace

from chalkcell.importing.cases.raised_errors import RaisedErrors
from chalkcell.importing.notebooks.notebook import Notebook, as_one_text
from chalkcell.importing.notebooks.notebook_code import as_python, cell_magic, parsed
from chalkcell.importing.notebooks.outline import CellPassage, CellTest
from chalkcell.importing.notebooks.pieces import bound_by
from chalkcell_grader.syntax.syntax_tree import called_name

from .otter_config import OneTestConfig, read_config
from .otter_words import as_mark

_CONFIG = re.compile(
    r"""(?s)\A(?:\s*#[^\n]*\n)*\s*(?:\w\s*=\s*)?("{3}|'{3}|") *#[^\n]*\n(.*?)^[ \t]*\1[^\n]*""",
    re.MULTILINE,
)
_NUMPY_SCALAR = re.compile(r"\bnp\.(?:(?:u?int|float)\d+|str_)\(([^()]*)\)|\bnp\.(True|False)_")
_SHOWN_BY_A_LIBRARY = re.compile(r"\b(?:array|matrix|Index)\(|\bdtype: | at 0x[0-9a-f]+")
_PREDICATES = {"isinstance", "issubclass", "callable", "hasattr", "all", "any", "equals"}
_PREDICATES |= {"isclose", "allclose", "array_equal", "startswith", "endswith", "issubset", "bool"}
_LONG_FLOAT = re.compile(r"\.\d{11}")


def read_test(
    notebook: Notebook, cell: CellPassage, taken: Set[str], *, is_stale: bool
) -> CellTest:
    """`taken` has the answer's names. If it `is_stale`, its saved output came from another seed."""
    source, config = cell.source, OneTestConfig()
    if block := _CONFIG.match(source):
        config = read_config(OneTestConfig, block[2], notebook, cell.at)
        source = source[block.end() :]
    if config.success_message:
        notebook.note(cell.at, "a `success_message` was left out, since only a failed case is told")
    hidden = _says_hidden(cell.source, config)
    # An example's `about` is shown from the start, and a withheld case's only if it fails.
    message = " ".join(config.failure_message.split())
    about, hint = (message, "") if hidden else ("", message)
    if hint:
        notebook.note(cell.at, "a public test's `failure_message` is now one of the `hints`")
    test = CellTest(cell.at, "", hidden, about, hint, config.points)
    tree = parsed(as_python(cell_magic(source)[2], functools.partial(notebook.note, cell.at)))
    if not tree or not tree.body:
        notebook.note(cell.at, "this test was left out, since it is empty or does not parse")
        return replace(test, counts=False)
    if function := _test_function(tree, cell):
        about = test.about or function.name.removeprefix("test").replace("_", " ").strip()
        about = "" if re.fullmatch(r"(?i)[qp\d\s]*|.*(public|hidden)[\d\s]*", about) else about
        return replace(test, code=_as_statements(function, taken), about=about)
    return _with_saved_output(notebook, cell, test, tree.body, is_stale)


def _says_hidden(source: str, config: OneTestConfig) -> bool:
    """Otter looks only at the first line, but whoever wrote it lower down meant it too."""
    if config.hidden is not None:
        return config.hidden
    misspelt = [value for key, value in (config.model_extra or {}).items() if _has_hidden(key)]
    first, *others = source.strip().split("\n")
    comments = [first, *(line for line in others if line.isupper())]
    return (
        any(misspelt)
        or any(_has_hidden(line) for line in comments if line.lstrip().startswith("#"))
        or bool(re.search(r"(?im)^\W*hidden *: *(true|yes)", source))
    )


def _has_hidden(text: str) -> bool:
    return "HIDDEN" in as_mark(text).split()


def _test_function(tree: ast.Module, cell: CellPassage) -> ast.FunctionDef | None:
    """Otter calls it with the notebook's values of its parameters, and all of them as `env`."""
    match [each for each in tree.body if not isinstance(each, ast.Import | ast.ImportFrom)]:
        case [ast.FunctionDef() as function]:
            pass
        case [ast.FunctionDef() as function, ast.Expr(ast.Call(ast.Name(name), given, named))]:
            wanted = {"globals()", "locals()", *(each.arg for each in function.args.args)}
            passed = {ast.unparse(each) for each in [*given, *(it.value for it in named)]}
            if name != function.name or not passed <= wanted or _result(cell) is not None:
                return None
        case _:
            return None
    function.body[:0] = [it for it in tree.body if isinstance(it, ast.Import | ast.ImportFrom)]
    return function


def _as_statements(function: ast.FunctionDef, taken: Set[str]) -> str:
    """The body alone reads better, but only if it means the same at the top level."""
    names = [each.arg for each in [*function.args.args, *function.args.kwonlyargs]]
    body = _WithoutEnv().visit(ast.Module(function.body, [])) if "env" in names else function
    statements = [each for each in body.body if not _is_text(each)]
    own = {name for each in statements if not _is_import(each) for name in bound_by(each)}
    nodes = [node for each in statements for node in ast.walk(each)]
    uses_env = any(getattr(node, "id", "") == "env" for node in nodes)
    inner = [it for node in nodes if isinstance(node, ast.FunctionDef) for it in ast.walk(node)]
    leaves = any(isinstance(it, ast.Return | ast.Nonlocal) and it not in inner for it in nodes)
    if leaves or own & taken or any(isinstance(node, ast.Nonlocal) for node in nodes):
        arguments = ", ".join(f"{name}={'globals()' if name == 'env' else name}" for name in names)
        return f"{ast.unparse(function)}\n{function.name}({arguments})"
    lines = ["env = globals()"] if uses_env and "env" in names else []
    return "\n".join([*lines, *map(ast.unparse, statements)])


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


class _WithoutEnv(ast.NodeTransformer):
    """`env["total"]` becomes `total`, and `total = env["total"]` goes."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        match node:
            case ast.Subscript(ast.Name("env"), ast.Constant(str(name)), ast.Load()):
                if name.isidentifier():
                    return ast.Name(name, ast.Load())
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match self.generic_visit(node):
            case ast.Assign([ast.Name(target)], ast.Name(value)) if target == value:
                return None
        return node


def _with_saved_output(
    notebook: Notebook, cell: CellPassage, test: CellTest, body: list[ast.stmt], is_stale: bool
) -> CellTest:
    """Otter runs such a cell as a doctest, which must show what the cell showed."""
    outputs = cell.cell.outputs
    printed = "".join(each.text for each in outputs if each.name == "stdout")
    shown, last = _result(cell), body[-1]
    value = last.value if isinstance(last, ast.Expr) else None
    has_run = bool(outputs) or cell.cell.execution_count is not None
    lines = [ast.unparse(each) for each in body]
    match value, lines:
        case ast.Call(ast.Name("print"), [only], []), [_] if printed and _is_plain_read(only):
            text = printed.removesuffix("\n")
            return replace(test, code=f"assert str({ast.unparse(only)}) == {text!r}")
    if printed:
        if shown is not None and value:
            lines[-1], value = f"shown = {ast.unparse(value)}", ast.Name("shown")
        lines = [
            "import contextlib, io",
            "with contextlib.redirect_stdout(io.StringIO()) as printed:",
            textwrap.indent("\n".join(lines), "    "),
            f"assert printed.getvalue().rstrip() == {printed.rstrip()!r}",
        ]
        lines += ["shown"] if shown is not None and value else []
    if value is None or (shown is None and (printed or RaisedErrors().of(last))):
        return replace(test, code="\n".join(lines))

    code = ast.unparse(value)
    if _is_condition(value) and (shown is None or _is_literal(shown)):
        lines[-1] = f"assert not ({code})" if shown == "False" else f"assert {code}"
    elif shown is None and has_run:
        lines[-1] = f"assert ({code}) is None"
    elif shown is None or (doubt := _doubt(cell, shown, is_stale)):
        doubt = "is missing" if shown is None else doubt
        cause = f"this test's saved output {doubt}, so the case expects what the solution gives"
        notebook.note(cell.at, cause)
        return replace(test, code="\n".join(lines), expects_solution=True)
    elif shown in ("True", "False") and not any("numpy" in it.source for it in notebook.cells):
        lines[-1] = f"assert ({code}) is {shown}"
    elif _is_literal(shown):
        if re.search(r"\d", _without_strings(shown)):
            cause = "a result is now compared as a value and not as text, so 2.0 passes for 2"
            notebook.note(cell.at, cause)
        lines[-1] = f"assert ({code}) == ({shown})"
    else:
        lines[-1] = f"assert repr(({code})) == {_as_repr(value, shown)!r}"
    return replace(test, code=ast.unparse(ast.parse("\n".join(lines))))


def _is_plain_read(value: ast.expr) -> bool:
    """With a call in it, some of what was printed might be the answer's."""
    return not any(isinstance(each, ast.Call | ast.Starred) for each in ast.walk(value))


def _result(cell: CellPassage) -> str | None:
    """NumPy 2 shows `np.True_` where NumPy 1 showed `True`."""
    for output in cell.cell.outputs:
        text = as_one_text(output.data.get("text/plain"))
        if output.output_type == "execute_result" and isinstance(text, str):
            return _NUMPY_SCALAR.sub(lambda match: match[1] or match[2], text.strip())
    return None


def _as_repr(value: ast.expr, shown: str) -> str:
    """IPython shows a class by its name alone."""
    return f"<class '{shown}'>" if called_name(value) == "type" and "<" not in shown else shown


def _doubt(cell: CellPassage, shown: str, is_stale: bool) -> str:
    """Why the solution may give something else here than it did on the author's machine."""
    is_table = any("text/html" in output.data for output in cell.cell.outputs)
    if is_stale:
        return "came from the autograder's seed"
    if not _is_literal(shown) and (is_table or _SHOWN_BY_A_LIBRARY.search(shown)):
        return "depends on a library's version"
    has_noise = _LONG_FLOAT.search(_without_strings(shown))
    return "has digits that differ between machines" if has_noise else ""


def _without_strings(shown: str) -> str:
    return re.sub(r"""(["']).*?\1""", "", shown)


def _is_literal(shown: str) -> bool:
    try:
        ast.literal_eval(f"({shown})")
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return False
    return bool(shown) and "..." not in _without_strings(shown)


def _is_condition(value: ast.expr) -> bool:
    match value:
        case ast.Compare() | ast.UnaryOp(ast.Not()):
            return True
        case ast.BoolOp(_, parts):
            return all(map(_is_condition, parts))
    return called_name(value) in _PREDICATES
