"""Takes the classes of tests and the imports of the answer out of a test module."""

import ast
import builtins
import copy
import unittest
from collections.abc import Sequence

from chalkcell_grader.syntax.scopes import DEFINITIONS, FUNCTIONS, IMPORTS, global_uses
from chalkcell_grader.syntax.syntax_tree import rewrite

from .code_templates import (
    assignment,
    binds_of,
    expression,
    free_name,
    last_name,
    map_statements,
    rename,
    statements,
    substituted,
    walk,
)
from .linking import ANSWER

_OWNERS = ("self", "cls", "request.cls", "self.__class__", "type(self)")


def in_answers_module(module: str, given: set[str], imported: set[str]) -> list[ast.stmt]:
    """The module's code as it must be to run among the `given` names of the answer."""
    tree, local, aliases = ast.parse(module), dict[str, str](), set[str]()

    # Another answer need not import what the solution does, so the tests keep their own imports.
    own = (
        it for it in walk([tree]) if isinstance(it, IMPORTS) and getattr(it, "module", "") != ANSWER
    )
    by_star = {name: name for name in given - (binds_of(own) & imported)}

    def without_import(node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.ImportFrom(module, [ast.alias(name, other)]) if module == ANSWER:
                local.update(by_star if name == "*" else {other or name: name})
            case ast.Import([ast.alias(name, other)]) if name == ANSWER:
                aliases.add(other or name)
            case _:
                return [node]
        return []

    tree.body = map_statements(tree.body, without_import)
    words = {*given, *(each.id for each in walk([tree]) if isinstance(each, ast.Name))}
    # The tests' own names, and the built-ins that they use, must keep clear of the answer's.
    is_import = binds_of(each for each in tree.body if isinstance(each, IMPORTS))
    clashing = (binds_of(tree.body) & {*given, *vars(builtins)}) - (is_import & imported) - {"*"}
    clashing = {name for name in clashing if not name.startswith(("test", "Test"))}
    rename(global_uses(tree.body), {it: free_name(it, words.__contains__) for it in clashing})
    hidden = (given - local.keys() - imported) & vars(builtins).keys()
    names = {name: expression(f"builtins.{name}") for name in hidden if name[0] != "_"}
    # In two steps, so that a function's own variable can first make way for the answer's name.
    names |= {name: expression(f"{ANSWER}_.{real}") for name, real in local.items()}
    names |= {name: expression(f"{ANSWER}_") for name in aliases}
    return substituted(tree, names).body


def with_plain_names(body: list[ast.stmt], given: set[str]) -> list[ast.stmt]:
    """The second step, once the variables have their final names."""

    def plain(node: ast.AST) -> ast.AST:
        match node:
            case ast.Attribute(ast.Name(owner), name, context) if owner == f"{ANSWER}_":
                return ast.Name(name, context) if name in given else node
        return node

    rewrite(tree := ast.Module(body, []), plain)
    return tree.body


def the_answers_module() -> list[ast.stmt]:
    return statements(f"import sys\n{ANSWER}_ = sys.modules[__name__]")


class DissolvedClass:
    """A class of tests as functions and variables, with no `self`."""

    def __init__(
        self, lineage: Sequence[ast.ClassDef], taken: set[str], module: list[ast.stmt]
    ) -> None:
        """`lineage` begins with the class itself. `taken` has the module's names."""
        self._lineage = lineage = copy.deepcopy(list(lineage))
        self._owners = {*_OWNERS, *(each.name for each in lineage)}
        members = [
            member
            for each in reversed(lineage)
            for member in each.body
            if not isinstance(member, ast.If | ast.Try)
        ]
        own = binds_of(members) | {
            node.attr
            for node in walk([*members, *module])
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if ast.unparse(node.value) in self._owners and not hasattr(unittest.TestCase, node.attr)
        }
        inside = walk(each for each in members if isinstance(each, FUNCTIONS))
        words = {
            getattr(it, "id", None) or getattr(it, "arg", None)
            for it in inside
            if not isinstance(it, ast.keyword)
        }
        words |= {*taken, *vars(builtins)}
        self._names = {
            it: it if it not in words else f"self_{it}" for it in own if not it.endswith("__")
        }
        self._functions: dict[str, ast.FunctionDef] = {}
        self._outside: dict[ast.FunctionDef, ast.FunctionDef] = {}
        self.statements: list[ast.stmt] = []
        for depth, each in reversed(list(enumerate(lineage))):
            for member in each.body:
                self._add(member, depth)

    def function(self, name: str) -> ast.FunctionDef | None:
        return self._functions.get(name)

    def of_module(self, function: ast.FunctionDef) -> ast.FunctionDef:
        """A function from outside the class. Its decorator may hold a table of many tests."""
        if function not in self._outside:
            self._outside[function] = self.without_owner(copy.deepcopy(function))
        return self._outside[function]

    def without_owner(self, function: ast.FunctionDef, depth: int = 0) -> ast.FunctionDef:
        """What it sets on the instance or the class becomes a variable of the module."""
        assigned = set()

        def change(node: ast.AST) -> ast.AST:
            match node:
                case ast.Attribute(owner, name, context) if ast.unparse(owner) in self._owners:
                    if name in self._names:
                        assigned.update(
                            [] if isinstance(context, ast.Load) else [self._names[name]]
                        )
                        return ast.Name(self._names[name], context)
                case ast.Call(ast.Attribute(ast.Call(ast.Name("super")), name)):
                    above = range(depth + 1, len(self._lineage))
                    found = [at for at in above if name in binds_of(self._lineage[at].body)]
                    if not found:
                        return ast.Constant(None)
                    return ast.Call(expression(f"{name}_{found[0]}"), node.args, node.keywords)
                case ast.Call(ast.Attribute(ast.Name("self"), "enterContext"), [manager]):
                    return expression("A.__enter__()", A=manager)
                case ast.Call(
                    ast.Attribute(attr="addCleanup" | "addClassCleanup" | "addfinalizer")
                ):
                    return ast.Constant(None)
            return node

        nested = [each for each in walk(function.body) if isinstance(each, ast.ClassDef)]
        kept = {each: each.body for each in nested}  # Their methods have a `self` of their own.
        for each in nested:
            each.body = []
        rewrite(function, change)
        for each, body in kept.items():
            each.body = body
        for inner in (each for each in walk([function]) if isinstance(each, ast.FunctionDef)):
            if names := sorted(assigned & binds_of(inner.body)):
                inner.body[:0] = statements(f"global {', '.join(names)}")
        return function

    def _add(self, member: ast.stmt, depth: int) -> None:
        if not isinstance(member, ast.FunctionDef):
            if isinstance(member, (ast.Assign, ast.AnnAssign, *DEFINITIONS)):
                rename(global_uses([member]), self._names)
                self.statements.append(member)
            return
        decorators = set(map(last_name, member.decorator_list))
        if "staticmethod" not in decorators:
            member.args.args = member.args.args[1:]
        member.decorator_list = [
            it for it in member.decorator_list if not last_name(it).endswith("method")
        ]
        self._functions[member.name] = self.without_owner(member, depth)
        if depth:
            self.statements.append(inherited := copy.deepcopy(member))
            inherited.name = f"{member.name}_{depth}"
        self.statements.append(named := copy.deepcopy(member))
        named.name = self._names.get(member.name, member.name)
        if "property" in decorators:
            named.decorator_list = []
            self.statements.append(assignment(named.name, expression(f"{named.name}()")))
