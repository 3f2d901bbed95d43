"""Makes one module of a test file and its helpers, in which the code under test is `answer`."""

import ast
import itertools
import re
import sys
from collections.abc import Collection, Sequence

from chalkcell_grader.syntax.scopes import IMPORTS
from chalkcell_grader.syntax.syntax_tree import rewrite

from .code_templates import (
    binds_of,
    code_of,
    expression,
    free_name,
    last_name,
    map_statements,
    one_import_each,
    statements,
    walk,
)
from .source_files import Imported, SourceFiles, is_package, stem_of
from .tested_module import TestedModule

ANSWER = "answer"
_LOADED = "answer_module"
_LOADERS = ("import_module", "__import__", "importorskip", "module_from_spec", "load_source")
_AROUND_LOADING = ("spec_from_file_location", "exec_module")
_PATCHES = ("patch", "setattr", "dict", "multiple")
_TESTS_ITSELF = re.compile(r"\b(?:assert|pytest|unittest)")
_STAND_INS = {"mock": "unittest.mock", "unittest2": "unittest"}
_GRADESCOPES = "weight number visibility hide_errors tags leaderboard partial_credit".split()
_IN_SANDBOX = ("pytest", "_pytest", "nose")


class Linker:
    def __init__(
        self,
        files: SourceFiles,
        tests: Sequence[str],
        solution: str,
        starter: str | None,
        packages: Collection[str],
    ) -> None:
        """`tests` has the keys of any `conftest.py`, and last that of the test file."""
        self._files, self._solution, self._packages = files, solution, packages
        own = {solution, starter or solution}
        self._given = files.reached(*own) - own
        testing = [*tests, *sorted(files.reached(*tests) - own - self._given)]
        helpers = [it for it in testing if it in tests or _TESTS_ITSELF.search(files.text(it))]
        self._tested = TestedModule(files, helpers, solution, starter, packages)
        if not self._tested.modules:
            self._tested = TestedModule(files, testing, solution, starter, packages)
        self._bound = binds_of(files.tree(solution).body)
        self._inlined: set[str] = set(tests)
        self._patched: set[str] = {stem_of(each) for each in self._tested.modules}
        self.module_names: dict[str, str] = {}  # Of the files that the lesson gets, by their keys.
        self.missing: dict[str, Imported] = {}  # What cannot be imported, by its name in the tests.
        self.has_import = bool(self._tested.modules)
        self.parts = {key: self._linked(key) for key in tests}

    def _linked(self, key: str) -> list[ast.stmt]:
        tree, chains = self._files.parse(key), dict[str, str | None]()
        if not self._tested.modules:
            tree.body = map_statements(tree.body, self._without_loading)
        tree.body = map_statements(tree.body, lambda each: self._unguarded(key, each))
        before: list[ast.stmt] = []

        def link(node: ast.stmt) -> list[ast.stmt]:
            each = one_import_each(node) if isinstance(node, IMPORTS) else None
            found = [self._import(key, it, chains, before) for it in each or ()]
            return [node] if each is None else list(itertools.chain(*found))

        def shorten(node: ast.AST) -> ast.AST:
            match node:
                case ast.Attribute() if chains.get(text := ast.unparse(node)):
                    return ast.Name(str(chains[text]), ast.Load())
                case ast.Attribute(value, name, context) if (
                    chains.get(ast.unparse(value), 1) is None
                ):
                    return ast.Name(name, context)
                case ast.Call(args=[ast.Constant(str(path)) as first, *_]) if (
                    last_name(node) in _PATCHES
                ):
                    first.value = self._patched_path(path)
                case ast.Call() if last_name(node) in _LOADERS and not self._tested.modules:
                    self.has_import = True
                    before[:] = statements(f"import {ANSWER} as {_LOADED}")
                    return expression(_LOADED)
            return node

        tree.body = map_statements(tree.body, link)
        rewrite(tree, shorten)
        return [*before, *tree.body]

    def _without_loading(self, node: ast.stmt) -> list[ast.stmt]:
        """Code that loads a file by its name or path is taken to load the answer."""
        match node:
            case ast.Assign([ast.Name(name)], ast.Call() as call) if last_name(call) in _LOADERS:
                self.has_import = True
                return statements(f"import {ANSWER} as {name}")
            case ast.Assign(value=value) | ast.Expr(value) if last_name(value) in _AROUND_LOADING:
                return []
            case ast.Assert(test) if "spec" in ast.unparse(test).split(".")[0].split():
                return []
        return [node]

    def _unguarded(self, key: str, node: ast.stmt) -> list[ast.stmt]:
        """A `try` around imports gives way to the branch that would run."""
        if not (isinstance(node, ast.Try) and node.handlers):
            return [node]
        imports = [
            it for each in node.body if isinstance(each, IMPORTS) for it in one_import_each(each)
        ]
        if not imports or not all(isinstance(it, (*IMPORTS, ast.Assign)) for it in node.body):
            return [node]
        found = (self._tested.resolved(self._files.imported(key, each)) for each in imports)
        fallback = node.handlers[0].body
        gives_up = any(isinstance(each, ast.Raise) for each in walk(fallback))
        is_there = all(map(self._is_there, found))
        return [*node.body, *node.orelse] if is_there or gives_up else fallback

    def _is_there(self, imported: Imported) -> bool:
        module = imported.module
        if module in self._tested.modules or module == ANSWER:
            return imported.name in (None, "*") or not self._bound.isdisjoint([imported.name, "*"])
        installed = (*sys.stdlib_module_names, *self._packages, *_IN_SANDBOX, *_STAND_INS)
        return module in self._files or module.partition(".")[0] in installed

    def _import(
        self, key: str, node: ast.stmt, chains: dict[str, str | None], before: list[ast.stmt]
    ) -> list[ast.stmt]:
        """`chains` gets the new name for a dotted one, or None for a module that is dissolved."""
        found = self._tested.resolved(self._files.imported(key, node))
        module, name, local = found.module, found.name, found.local
        if module == "__future__":
            return []
        if not self._is_there(found):
            if name == "*" and module.startswith("gradescope_utils"):
                self.missing |= {each: Imported(module, each, each) for each in _GRADESCOPES}
            is_tested = module in self._tested.modules
            self.missing[local.partition(".")[0]] = (
                Imported(ANSWER, name, local) if is_tested else found
            )
            return []
        if module in self._tested.modules:
            module = ANSWER
        elif module in self._files and self._needs_inlining(module):
            if module not in self._inlined:
                self._inlined.add(module)
                before += self._linked(module)
            chains |= {} if name else {local: None}
            return statements(f"{local} = {name}") if name and name != local else []
        elif module in self._files:
            module = self.module_name(module)
        elif not (module := _STAND_INS.get(module, "")):
            return [node]
        if "." in local:
            local = chains[found.local] = local.replace(".", "_")
        return [_import_of(module, name, local)]

    def _needs_inlining(self, key: str) -> bool:
        if key in self._given or key == self._solution:
            return False
        imported = (
            it for each in (key, *self._files.reached(key)) for it in self._files.imports(each)
        )
        uses_answer = any(
            self._tested.resolved(it).module in self._tested.modules for it in imported
        )
        return uses_answer or bool(_TESTS_ITSELF.search(self._files.text(key)))

    def _patched_path(self, path: str) -> str:
        parts = path.split(".")
        places = [at for at, part in enumerate(parts[:-1]) if part in self._patched]
        return ".".join([ANSWER, *parts[places[-1] + 1 :]]) if places else path

    def module_name(self, key: str) -> str:
        """The lesson's folder is flat, and a file named like a standard module is never found."""
        if key not in self.module_names:
            taken = {*sys.stdlib_module_names, *self.module_names.values(), *self._packages, ANSWER}
            wanted = re.sub(r"\W", "_", stem_of(key)).lstrip("_") or "module"
            self.module_names[key] = free_name(wanted, taken.__contains__)
        return self.module_names[key]

    def program(self, key: str) -> str:
        """Its text, with only the imports of the author's other files changed."""
        lines = self._files.text(key).encode().split(b"\n")
        nodes = [each for each in walk([self._files.tree(key)]) if isinstance(each, IMPORTS)]
        for node in sorted(nodes, key=lambda it: (it.lineno, it.col_offset), reverse=True):
            each = one_import_each(node)
            new = [self._flat_import(key, it) for it in each]
            if code_of(new) != code_of(each):
                first, last = node.lineno - 1, (node.end_lineno or 1) - 1
                start, end = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
                between = b"; " if start.strip() else b"\n" + start
                lines[first : last + 1] = [
                    start + between.join(code_of([it]).encode() for it in new) + end
                ]
        return b"\n".join(lines).decode()

    def _flat_import(self, key: str, node: ast.stmt) -> ast.stmt:
        found = self._files.imported(key, node)
        if found.module not in self._files or "." in found.local:
            return node
        is_tested = found.module in self._tested.modules and not is_package(found.module)
        module = ANSWER if is_tested and key != self._solution else self.module_name(found.module)
        return _import_of(module, found.name, found.local)


def _import_of(module: str, name: str | None, local: str) -> ast.stmt:
    alias = ast.alias(name or module, None if local == (name or module) else local)
    return ast.ImportFrom(module, [alias], 0) if name else ast.Import([alias])
