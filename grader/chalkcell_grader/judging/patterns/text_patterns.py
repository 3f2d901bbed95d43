"""Text that is right but for its capitals, spacing, punctuation or way of writing numbers."""

import re
from collections.abc import Callable, Collection
from itertools import combinations

from .columns import ResultColumn

_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,5}(?!\d)(?:\.\d{1,20})?|\d{1,20}(?:\.\d{1,20})?)")
# A point or comma inside a number is part of its value.
_PUNCTUATION = re.compile(r"""(?<!\d),|[.,](?!\d)|[:;!?'"()\[\]，。：；！？、（）“”‘’]""")

_IGNORING: dict[str, Callable[[str], str]] = {
    "letter-case": str.lower,
    "punctuation": lambda text: _PUNCTUATION.sub("", text),
    "spacing": lambda text: "".join(text.split()),
}
_KINDS = (*_IGNORING, "number-format")


def text_patterns(column: ResultColumn) -> list[str]:
    """The fewest kinds of difference that account for every wrong text."""
    pairs: dict[tuple[str, str], None] = {}
    for each in column.differences():
        got, expected = each.got, each.expected
        if each.fault or not (type(got) is type(expected) is str and _could_match(got, expected)):
            return []
        pairs[got, expected] = None
    # Where the task is to draw with brackets or dots, those are its whole content.
    has_words = all(any(map(str.isalnum, expected)) for _, expected in pairs)
    kinds = [kind for kind in _KINDS if has_words or kind != "punctuation"]
    for count in range(1, len(kinds) + 1) if pairs else ():
        for chosen in combinations(kinds, count):
            if all(_matches(*pair, chosen) for pair in pairs):
                is_luck = "number-format" in chosen and not any(_is_telling(*it) for it in pairs)
                return [] if is_luck else [*chosen]
    return []


def _could_match(got: str, expected: str) -> bool:
    return bool(got.strip()) and (
        _matches(got, expected, _KINDS) or _matches(got, expected, _IGNORING)
    )


def _matches(got: str, expected: str, kinds: Collection[str]) -> bool:
    if "number-format" not in kinds:
        return _without(got, kinds) == _without(expected, kinds)
    one, other = _NUMBER.split(got), _NUMBER.split(expected)
    return len(one) == len(other) and all(
        _same_number(mine, right) if at % 2 else _without(mine, kinds) == _without(right, kinds)
        for at, (mine, right) in enumerate(zip(one, other, strict=True))
    )


def _without(text: str, kinds: Collection[str]) -> str:
    for kind, ignore in _IGNORING.items():
        text = ignore(text) if kind in kinds else text
    return text


def _same_number(one: str, other: str) -> bool:
    """Whether they are equal, or one is the other with fewer decimals, but still some."""
    (short, few), (long, many) = sorted(map(_scaled, (one, other)), key=lambda it: it[1])
    step: int = 10 ** (many - few)
    return short * step == long or (few > 0 and 2 * abs(short * step - long) <= step)


def _scaled(number: str) -> tuple[int, int]:
    """Its digits as a whole number, and how many of them are decimals."""
    whole, _, decimals = number.replace(",", "").partition(".")
    return int(whole + decimals), len(decimals)


def _is_telling(got: str, expected: str) -> bool:
    """`3.0` for `3.04` may come from `//`, whereas `3.3` for `3.33` is a matter of format."""
    for one, other in zip(_NUMBER.findall(got), _NUMBER.findall(expected), strict=False):
        values = {float(each.replace(",", "")) for each in (one, other)}
        if one != other and (len(values) == 1 or all(each % 1 for each in values)):
            return True
    return False
