r"""LaTeX's macros, such as those of `\newcommand`.

They are written out before the converter sees a formula. It would forget them after that formula,
and the limits that keep it from overflowing its stack must hold for what a macro expands to.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

MAX_EXPANSION = 20_000  # Symbols, in one formula.

_SYMBOL = re.compile(r"\\[A-Za-z]+|\\.|#[#1-9]|.", re.DOTALL)
_COMMAND = re.compile(r"\\[A-Za-z]+|\\.")
_COMMENT = re.compile(r"(\\.)|%.*")
_LIKE_NEWCOMMAND = (r"\newcommand", r"\renewcommand", r"\providecommand")
_DEFINING = {*_LIKE_NEWCOMMAND, r"\DeclareMathOperator", r"\def", r"\gdef", r"\let"}


class Macro(NamedTuple):
    body: tuple[str, ...]
    arguments: int = 0
    default: tuple[str, ...] | None = None  # For the first argument, which is then optional.


# What LaTeX has and the converter lacks.
_BUILT_IN = {
    r"\mbox": Macro((r"\text",)),
    r"\hbox": Macro((r"\text",)),
    r"\ensuremath": Macro(("#1",), 1),
}


class Macros:
    def __init__(self, defined: Mapping[str, Macro] = {}) -> None:
        self.defined = dict(defined)
        self.written = 0  # How many symbols they have expanded to, in all.

    def expand(self, latex: str) -> str:
        """Also takes in, and leaves out, the definitions in it. Raises `ValueError`."""
        commands = set(_COMMAND.findall(latex))
        if "%" in latex:
            latex = _COMMENT.sub(r"\1", latex)
        if not any(each in _DEFINING or self._macro(each) for each in commands):
            return latex
        rest, done = _SYMBOL.findall(latex)[::-1], list[str]()
        limit = self.written + MAX_EXPANSION
        while rest:
            symbol = rest.pop()
            if symbol in _DEFINING:
                self._define(symbol, rest)
            elif macro := self._macro(symbol):
                self._write_out(macro, rest, limit)
            else:
                if symbol.isalpha() and done and done[-1][0] == "\\" and done[-1][-1].isalpha():
                    done.append(" ")  # The letter would lengthen the command's name.
                done.append(symbol.removeprefix(" ") or " ")
        return "".join(done).strip()

    def _macro(self, name: str) -> Macro | None:
        return self.defined.get(name) or _BUILT_IN.get(name)

    def _write_out(self, macro: Macro, rest: list[str], limit: int) -> None:
        given = []
        if macro.default is not None:
            optional = _optional(rest)
            given.append(macro.default if optional is None else optional)
        given += [_argument(rest) for _ in range(macro.arguments - len(given))]
        values = {"##": ("#",), **{f"#{at}": value for at, value in enumerate(given, 1)}}
        parts = [values.get(symbol, (symbol,)) for symbol in macro.body]
        self.written += 1 + len(parts) + sum(map(len, [*parts, *given]))
        if self.written > limit:
            raise ValueError("its macros expand without end, or past the limit")
        rest += [symbol for part in parts for symbol in part][::-1]

    def _define(self, how: str, rest: list[str]) -> None:
        star = _skip(rest, "*")
        name = "".join(_argument(rest)).strip()
        if not _COMMAND.fullmatch(name):
            raise ValueError(f"`{how}` needs a name, as in `\\newcommand{{\\R}}{{\\mathbb{{R}}}}`")
        if how == r"\let":
            _skip(rest, "=")
            meant = "".join(_argument(rest))
            # With a space before it, the name keeps its present meaning if it is defined anew.
            macro = self._macro(meant) or Macro((f" {meant}",))
        elif how == r"\DeclareMathOperator":
            macro = Macro((r"\operatorname", *"*" * star, "{", *_argument(rest), "}"))
        elif how in _LIKE_NEWCOMMAND:
            count = "".join(_optional(rest) or "0").strip()
            if not re.fullmatch("[0-9]", count):
                raise ValueError(f"`{name}` can have from 0 to 9 arguments, as in `[2]`")
            default = _optional(rest)
            macro = Macro(_argument(rest), int(count), default)
        else:
            arguments = 0
            while _skip(rest, f"#{arguments + 1}"):
                arguments += 1
            if rest[-1:] != ["{"]:
                raise ValueError(f"`{name}` has signs between its arguments; use `\\newcommand`")
            macro = Macro(_argument(rest), arguments)
        if how != r"\providecommand" or name not in self.defined:
            self.defined[name] = macro


def _skip(rest: list[str], symbol: str) -> bool:
    """Drops any spaces, and then `symbol` if it is next."""
    while rest and rest[-1].isspace():
        rest.pop()
    return rest[-1:] == [symbol] and bool(rest.pop())


def _argument(rest: list[str]) -> tuple[str, ...]:
    if _skip(rest, "{"):
        return _until(rest, "}")
    if not rest or rest[-1] == "}":
        raise ValueError("a macro lacks an argument")
    return (rest.pop(),)


def _optional(rest: list[str]) -> tuple[str, ...] | None:
    return _until(rest, "]") if _skip(rest, "[") else None


def _until(rest: list[str], closing: str) -> tuple[str, ...]:
    taken, depth = list[str](), 0
    while rest:
        symbol = rest.pop()
        if symbol == closing and not depth:
            return tuple(taken)
        depth += (symbol == "{") - (symbol == "}")
        taken.append(symbol)
    raise ValueError(f"a macro lacks its closing `{closing}`")


def macros_defined_by(latex: str) -> dict[str, Macro]:
    """For a text that has nothing but definitions. Raises `ValueError`."""
    macros = Macros()
    if rest := macros.expand(latex).strip("$ \n"):
        example = r"`\newcommand{\R}{\mathbb{R}}`"
        raise ValueError(f"`{rest.splitlines()[0][:40]}` is not a definition such as {example}")
    return macros.defined
