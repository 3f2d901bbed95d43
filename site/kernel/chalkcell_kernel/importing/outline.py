"""What a learner may be shown of a solution: its signatures and its docstrings."""

import ast
import builtins
import copy
from collections.abc import Iterator

from chalkcell_grader.syntax.scopes import FUNCTIONS, IMPORTS

from .code_templates import binds_of, code_of, expression, last_name, statements, walk

_KEPT_DECORATORS = ("staticmethod", "classmethod", "property", "setter")
_INNER_WORKINGS = ("__post_init__", "__new__", "__slots__", "__init_subclass__")


def starter_for(solution: str, words: set[str], given_modules: set[str]) -> str:
    """With the names that are among `words`, and nothing that they do."""
    body = ast.parse(solution).body
    imports = [it for it in body if isinstance(it, IMPORTS) and _module_of(it) in given_modules]
    parts = [code_of(imports)] if imports else []
    known = {*vars(builtins), *binds_of(imports)}
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            parts += [f"{name} = None" for name in sorted(binds_of([node]) & words)]
        elif isinstance(node, FUNCTIONS) and node.name in words:
            parts.append(code_of([_signature(node)]))
        elif isinstance(node, ast.ClassDef) and node.name in words:
            parts.append(_class(node, body, words, known))
            known.add(node.name)
    return "\n\n\n".join(dict.fromkeys(parts)) + "\n"


def _module_of(node: ast.Import | ast.ImportFrom) -> str:
    return getattr(node, "module", None) or node.names[0].name


def _class(node: ast.ClassDef, module: list[ast.stmt], words: set[str], known: set[str]) -> str:
    classes = {each.name: each for each in module if isinstance(each, ast.ClassDef)}
    bases, members = [], list(node.body)
    pending = list(node.bases)
    for base in pending:
        if ast.unparse(base) in known:
            bases.append(ast.unparse(base))
        elif parent := classes.pop(ast.unparse(base), None):  # A helper of the solution's own.
            members += [it for it in parent.body if binds_of([it]).isdisjoint(binds_of(members))]
            pending += parent.bases
    methods = [
        _signature(each)
        for each in members
        if isinstance(each, FUNCTIONS) and each.name not in _INNER_WORKINGS
        if each.name in words or each.name.endswith("__")
    ]
    fields = [ast.unparse(each.target) for each in members if isinstance(each, ast.AnnAssign)]
    if fields and "dataclass" in map(last_name, node.decorator_list):
        methods[:0] = statements(f"def __init__(self, {', '.join(fields)}): ...")
    (outline,) = statements(f"class {node.name}({', '.join(bases)}): ...")
    vars(outline)["body"] = methods or statements("...")
    return code_of([outline]).replace(":\n\n    ", ":\n    ", 1)


def _signature(node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
    """A default value can be a part of the answer, and a type may need an import."""
    node = copy.deepcopy(node)
    for each in walk([node.args]):
        if isinstance(each, ast.arg):
            each.annotation = None
    node.args.defaults = [expression("None") for _ in node.args.defaults]
    node.args.kw_defaults = [each and expression("None") for each in node.args.kw_defaults]
    node.decorator_list = [it for it in node.decorator_list if last_name(it) in _KEPT_DECORATORS]
    vars(node).update(body=statements("..."), returns=None, type_params=[])
    return node


def docstrings(tree: ast.Module, words: set[str]) -> Iterator[tuple[str, str]]:
    """The module's, which has no name, and those of what is named among `words`."""
    if text := ast.get_docstring(tree):
        yield "", text
    for node in tree.body:
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)) and node.name in words:
            if text := ast.get_docstring(node):
                yield node.name, text
            for member in node.body if isinstance(node, ast.ClassDef) else ():
                is_asked = isinstance(member, FUNCTIONS) and member.name in words
                if is_asked and (text := ast.get_docstring(member)):  # type: ignore[arg-type]
                    yield f"{node.name}.{vars(member)['name']}", text
