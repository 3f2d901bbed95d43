"""Whether code could leave anything behind for the next run. If not, a page spares the rollback."""

import re
from collections.abc import Iterable

_STATELESS_MODULES = frozenset(
    """pytest subject abc bisect cmath collections copy dataclasses enum fractions functools heapq
    itertools json math operator random re statistics string textwrap typing""".split()
)
_REACHES_OUT = r"open|\w*attr\w*|vars|globals|locals|eval|exec|monkeypatch|MonkeyPatch|__import__"
_IN_PROGRAMS = re.compile(rf"\b(?:{_REACHES_OUT})\b")
# Also a private name, or a value given to an attribute of anything but `self`.
_IN_TESTS = re.compile(
    rf"\b(?:{_REACHES_OUT}|tmp\w+|caplog)\b|\.\s*_|\b__|(?<!\bself)\.\s*\w+\s*[-+*/|]?=(?!=)"
)


def keeps_no_state(code: str, imports: Iterable[str], *, is_tests: bool) -> bool:
    packages = (name.partition(".")[0] for name in imports)
    pattern = _IN_TESTS if is_tests else _IN_PROGRAMS
    return _STATELESS_MODULES.issuperset(packages) and not pattern.search(code)
