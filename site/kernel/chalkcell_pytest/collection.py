"""Finds the tests in a learner's module as pytest does, one for each set of parameters."""

import enum
import inspect
import itertools
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import FunctionType, ModuleType
from typing import Any

import pytest
from _pytest.compat import getfuncargnames
from _pytest.fixtures import FixtureFunctionDefinition
from _pytest.mark.structures import ParameterSet, get_unpacked_marks

from chalkcell_grader.learner_tests.misuse_text import misuse_message
from chalkcell_grader.words import Words

MAX_TESTS = 2000
MAX_ID_CHARACTERS = 60
_MISSPELT_MARKS = ("parameterize", "parametrise", "parameterise")


class UnusableTest(Exception):
    """What pytest would refuse about a test, which is at this `line`. `id` is in `MISUSES`."""

    def __init__(self, id: str, function: object, **details: object) -> None:
        self.id, self.line = id, line_of(function)
        self.details = {name: str(value) for name, value in details.items()}
        super().__init__(misuse_message(id, self.details, Words({})))


@dataclass(frozen=True)
class CollectedTest:
    name: str
    function: Any
    attribute: str  # Its name in its class or module.
    classes: tuple[type, ...]  # Outermost first.
    marks: Sequence[pytest.Mark]  # Nearest first.
    # For each name, its definitions from the outermost to the one that overrides the others.
    fixtures: Mapping[str, Sequence[FixtureFunctionDefinition]]
    arguments: Sequence[str]
    values: Mapping[str, object] = field(default_factory=dict)
    fixture_params: Mapping[str, object] = field(default_factory=dict)

    @property
    def unasked_fixtures(self) -> list[str]:
        auto = [n for n, each in self.fixtures.items() if any(marker(d).autouse for d in each)]
        return [*auto, *(n for mark in self.marks if mark.name == "usefixtures" for n in mark.args)]


def marker(definition: FixtureFunctionDefinition) -> Any:
    return definition._fixture_function_marker


def line_of(function: Any) -> int:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code else 1


def is_unittest(kind: type) -> bool:
    unittest = sys.modules.get("unittest")
    return unittest is not None and issubclass(kind, unittest.TestCase)


def arguments_of(function: Any, name: str = "", owner: type | None = None) -> Sequence[str]:
    if type(function) is not FunctionType or owner or hasattr(function, "__wrapped__"):
        return getfuncargnames(function, name=name, cls=owner)
    # The usual case, without the cost of `inspect.signature`.
    code = function.__code__
    if code.co_kwonlyargcount or code.co_posonlyargcount:
        return getfuncargnames(function)
    return code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]


def collect(module: ModuleType, given: Mapping[str, object]) -> list[CollectedTest]:
    """What the module was `given` is no test, whatever its name."""
    own = {n: value for n, value in vars(module).items() if given.get(n, given) is not value}
    found = _tests_in(own, (), get_unpacked_marks(module), {})
    tests = list(itertools.islice(found, MAX_TESTS + 1))
    if len(tests) > MAX_TESTS:
        raise UnusableTest("too-many-tests", tests[-1].function, most=f"{MAX_TESTS:,}")
    seen: Counter[str] = Counter()
    for at, test in enumerate(tests):
        seen[test.name] += 1
        if seen[test.name] > 1:
            tests[at] = replace(test, name=f"{test.name} ({seen[test.name]})")
    return tests


def _tests_in(
    members: Mapping[str, Any],
    classes: tuple[type, ...],
    marks: Sequence[pytest.Mark],
    outer: Mapping[str, Sequence[FixtureFunctionDefinition]],
) -> Iterator[CollectedTest]:
    fixtures, owner = dict(outer), classes[-1] if classes else None
    for _, value in sorted(members.items(), key=lambda member: member[0]):
        if isinstance(value, FixtureFunctionDefinition):
            fixtures[value.name] = [*fixtures.get(value.name, ()), value]
    for name, value in members.items():
        if isinstance(value, type):
            if _holds_tests(name, value):
                within = [*get_unpacked_marks(value), *marks]
                yield from _tests_in(_members(value), (*classes, value), within, fixtures)
        elif name.startswith("test"):
            function = getattr(value, "__func__", value)
            if inspect.isfunction(inspect.unwrap(function)) and _is_test(function):
                if inspect.isgeneratorfunction(function):
                    raise UnusableTest("yielding-test", function)
                bound = getattr(owner, name) if owner else function
                arguments = () if owner and is_unittest(owner) else arguments_of(bound, name, owner)
                path = "::".join([*(each.__name__ for each in classes), name])
                own = [*get_unpacked_marks(function), *marks]
                test = CollectedTest(path, function, name, classes, own, fixtures, arguments)
                yield from _with_parameters(test)


def _is_test(value: object) -> bool:
    return not isinstance(value, FixtureFunctionDefinition) and getattr(value, "__test__", True)


def _holds_tests(name: str, kind: type) -> bool:
    if not _is_test(kind) or inspect.isabstract(kind):
        return False
    is_plain = all(getattr(kind, it) is getattr(object, it) for it in ("__init__", "__new__"))
    return is_unittest(kind) or (name.startswith("Test") and is_plain)


def _members(kind: type) -> dict[str, Any]:
    found = {n: value for base in reversed(kind.__mro__[:-1]) for n, value in vars(base).items()}
    return dict(sorted(found.items(), key=lambda it: it[0])) if is_unittest(kind) else found


@dataclass(frozen=True)
class _Choice:
    id: str
    marks: Sequence[pytest.Mark]
    values: Mapping[str, object]
    fixture_params: Mapping[str, object]


def _with_parameters(test: CollectedTest) -> Iterator[CollectedTest]:
    for mark in test.marks:
        if mark.name in _MISSPELT_MARKS:
            raise UnusableTest("misspelt-mark", test.function, name=mark.name)
    marked = [_read_mark(test, *m.args, **m.kwargs) for m in test.marks if m.name == "parametrize"]
    named = [name for names, _ in marked for name in names]
    direct = {name for _, choices in marked for name in choices[0].values}
    needed = _needed_names(test, direct)
    for name in named:
        if name not in needed:
            raise UnusableTest("no-such-parameter", test.function, test=test.attribute, name=name)
        if named.count(name) > 1:
            raise UnusableTest("parametrized-twice", test.function, name=name)
    markers = {n: marker(test.fixtures[n][-1]) for n in needed if n in test.fixtures}
    axes = [
        _choices(test, [name], each.params, True, each.ids, is_single=True)
        for name, each in markers.items()
        if each.params is not None and name not in named
    ]
    axes += [choices for _, choices in marked]
    if not axes:
        yield test
        return
    for chosen in itertools.product(*axes):
        yield replace(
            test,
            name=f"{test.name}[{'-'.join(each.id for each in chosen)}]",
            marks=[*test.marks, *(mark for each in chosen for mark in each.marks)],
            values={name: value for each in chosen for name, value in each.values.items()},
            fixture_params={
                n: value for each in chosen for n, value in each.fixture_params.items()
            },
        )


def _needed_names(test: CollectedTest, direct: set[str]) -> list[str]:
    needed = list(dict.fromkeys([*test.unasked_fixtures, *test.arguments]))
    for name in needed:
        for definition in () if name in direct else test.fixtures.get(name, ()):
            needed += [it for it in arguments_of(definition._fixture_function) if it not in needed]
    return needed


def _read_mark(
    test: CollectedTest,
    argnames: str | Sequence[str] = "",
    argvalues: Iterable[object] | None = None,
    indirect: bool | Sequence[str] = False,
    ids: Iterable[object] | Callable[[Any], object] | None = None,
    scope: str | None = None,
) -> tuple[Sequence[str], list[_Choice]]:
    is_text = isinstance(argnames, str)
    names = argnames
    if isinstance(argnames, str):
        names = [name.strip() for name in argnames.split(",") if name.strip()]
    is_listed = isinstance(names, list | tuple) and all(isinstance(each, str) for each in names)
    is_placed = isinstance(indirect, bool) or all(name in names for name in indirect)
    if not (names and is_listed and is_placed and isinstance(argvalues, Iterable)):
        example = 'parametrize("a, b", [(1, 2), (3, 4)])'
        raise UnusableTest("unreadable-parameters", test.function, example=example)
    is_single = is_text and "," not in argnames and len(names) == 1
    return names, _choices(test, names, argvalues, indirect, ids, is_single=is_single)


def _choices(
    test: CollectedTest,
    names: Sequence[str],
    given: Iterable[object],
    indirect: bool | Sequence[str],
    ids: Iterable[object] | Callable[[Any], object] | None,
    *,
    is_single: bool,
) -> list[_Choice]:
    rows = [
        ParameterSet.extract_from(each, force_tuple=is_single)
        for each in itertools.islice(given, MAX_TESTS + 1)
    ]
    rows = rows or [pytest.param(*names, marks=pytest.mark.skip, id="NOTSET")]
    listed = [] if ids is None or callable(ids) else list(itertools.islice(ids, len(rows) + 1))
    if listed and isinstance(ids, Sequence) and len(ids) != len(rows):
        raise UnusableTest("count-of-ids", test.function, rows=len(rows), ids=len(ids))
    passed_on = names if indirect is True else indirect or ()
    choices = []
    for at, row in enumerate(rows):
        if not hasattr(row.values, "__len__") or len(row.values) != len(names):
            details = {"names": ", ".join(names), "count": len(names), "given": repr(row.values)}
            raise UnusableTest("count-of-values", test.function, **details)
        values = dict(zip(names, row.values, strict=True))
        id = row.id if row.id is not None else listed[at] if at < len(listed) else None
        if id is None:
            chosen = {n: ids(value) if callable(ids) else None for n, value in values.items()}
            shown = (_id(values[n] if it is None else it, f"{n}{at}") for n, it in chosen.items())
            id = "-".join(shown)
        marks = [getattr(each, "mark", each) for each in row.marks]
        params = {name: values.pop(name) for name in names if name in passed_on}
        choices.append(_Choice(str(id), marks, values, params))  # type: ignore[arg-type]
    return choices


def _id(value: object, otherwise: str) -> str:
    if value is None or isinstance(value, str | float | complex | enum.Enum):
        return repr(str(value))[1:-1][:MAX_ID_CHARACTERS]
    if isinstance(value, int):
        return str(value) if value.bit_length() < 200 else otherwise
    return name if isinstance(name := getattr(value, "__name__", None), str) else otherwise
