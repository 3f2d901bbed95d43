"""Works out which of a test file's imports are of the code under test."""

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Collection, Sequence

from .code_templates import binds_of, reads_of, walk
from .source_files import Imported, SourceFiles, is_package, stem_of

# Tests that import such a file and another may be comparing the two.
_MODEL = re.compile("(?i)sol|ref|key|model|correct|teacher|instructor|answer")


class TestedModule:
    def __init__(
        self,
        files: SourceFiles,
        testing: Sequence[str],
        solution: str,
        starter: str | None,
        packages: Collection[str],
    ) -> None:
        """`testing` has the keys of the test file and of all that it imports."""
        self._files, self._defined = files, files.defined(solution)
        self._own = {solution, starter or solution}
        self._stems = set(map(stem_of, self._own))
        self._attributes: dict[str, set[str]] = defaultdict(set)
        self._free: set[str] = set()
        for key in testing:
            body = files.tree(key).body
            self._free |= reads_of(body) - binds_of(body)
            for node in walk(body):
                if isinstance(node, ast.Attribute):
                    self._attributes[ast.unparse(node.value)].add(node.attr)
        used: dict[str, set[str]] = defaultdict(set)
        self._locals: dict[str, set[str]] = defaultdict(set)
        support = files.reached(solution) - self._own
        for each in (self.resolved(it) for key in testing for it in files.imports(key)):
            if each.module not in support:
                used[each.module] |= self._names(each) & self._defined
                self._locals[each.module].add(each.local)
        self.modules = self._chosen(used, solution, starter, packages)

    def resolved(self, imported: Imported) -> Imported:
        """`from package import name` may import a module, which only its use can tell."""
        if imported.module in self._files or imported.name in (None, "*", *self._defined):
            return imported
        as_module = Imported(f"{imported.module}.{imported.name}", None, imported.local)
        is_standard = imported.module.partition(".")[0] in sys.stdlib_module_names
        is_module = imported.name in self._stems or self._names(as_module) & self._defined
        return as_module if is_module and not is_standard else imported

    def _names(self, imported: Imported) -> set[str]:
        if imported.name is None:
            return self._attributes[imported.local]
        return self._free if imported.name == "*" else {imported.name}

    def _chosen(
        self,
        used: dict[str, set[str]],
        solution: str,
        starter: str | None,
        packages: Collection[str],
    ) -> set[str]:
        def is_installed(module: str) -> bool:
            return module.partition(".")[0] in (
                *sys.stdlib_module_names,
                *packages,
                "pytest",
                "nose",
            )

        def is_named(module: str) -> bool:
            return module in self._own or (
                module not in self._files and stem_of(module) in self._stems
            )

        def passes_on(module: str) -> bool:
            origins = (self._files.origin(module, name) for name in used[module])
            return any(each and each.module in self._own for each in origins)

        likely = [it for it in used if is_named(it) or (used[it] and not is_installed(it))]
        likely = [it for it in likely if not is_installed(it) or used[it]]
        # A course may well have its own `queue` or `statistics`.
        likely = likely or [it for it in used if used[it] and it not in ("unittest", "pytest")]
        if not likely:
            return set()

        def is_second_solution(module: str) -> bool:
            """Whether the tests call the same functions in two modules, and this is the model."""
            rivals = [
                it
                for it in likely
                if used[it] & used[module] and self._locals[it].isdisjoint(self._locals[module])
                if not (is_package(it) and passes_on(it))
            ]
            words = " ".join([*module.split("/")[-2:], *self._locals[module]])
            has_no_rival_file = module == solution and not any(it in self._files for it in rivals)
            return bool(rivals) and bool(_MODEL.search(words) or has_no_rival_file)

        likely = [it for it in likely if not is_second_solution(it)] or likely
        is_model = bool(_MODEL.search(solution.rpartition("/")[2]))

        def rank(it: str) -> tuple[object, ...]:
            return it == starter, it == solution and not is_model, len(used[it]), it != solution

        best = max(likely, key=rank)
        others = {
            it for it in likely if it not in self._files or (is_package(it) and passes_on(it))
        }
        # Tests that call the same functions in the solution's own file compare the two.
        own = {it for it in self._own & used.keys() if used[it].isdisjoint(used[best])}
        return {best, *others, *own}
