"""What running an answer found, and reading it back from an interpreter that is not trusted."""

import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from chalkcell_grader.value_text import show, type_name
from chalkcell_grader.values import Decoder, Malformed, Plain, decode

from .true_types import NAMES
from .written_files import FOLDER, LARGE, LINK, MAX_FILE_BYTES, Content

MAX_PRINTED = 100_000
MAX_FORMS = 10
# In all of an attempt's results. Packed numbers take far more memory than their reply does.
MAX_ALL_CELLS = 10_000_000

# `large`, `deep` and `cyclic` are results past a limit; `crashed` is a dead interpreter.
# `unrun` is a case that was skipped, so that later outcomes still line up with their cases.
Ending = Literal["returned", "raised", "timeout", "crashed", "large", "deep", "cyclic", "unrun"]
_ENDINGS = get_args(Ending)
_T = TypeVar("_T")


class PartPlace(NamedTuple):
    """A line of an earlier answer that the code uses."""

    id: str
    title: str
    line: int  # 0 if the fault is that it lacks a name.
    function: str
    text: str


@dataclass(frozen=True)
class Error:
    """An exception, with only the learner's own lines."""

    kinds: list[str]  # Its class's name, then those of its bases.
    message: str
    frames: list[tuple[int, str]]  # Line and function, outermost first.
    stage: str = "call"  # Or `setup`, or `top` for the answer's top-level code.
    columns: list[int] = field(default_factory=list)  # The part of the last line that failed.
    cause: str = ""  # The likely cause; a key of `errors.advice.ADVICE`.
    details: dict[str, str] = field(default_factory=dict)  # What the cause is about.
    variables: dict[str, str] = field(default_factory=dict)
    parts: list[PartPlace] = field(default_factory=list)  # Where `frames` led on to.

    @property
    def line(self) -> int | None:
        return self.frames[-1][0] if self.frames else None


@dataclass(frozen=True)
class Outcome:
    """What an answer did on one case."""

    ending: Ending
    value: Plain = None
    printed: str = ""
    error: Error | None = None
    args: Plain = None
    files: dict[str, Content] = field(default_factory=dict)  # Read only if a case has `files`.
    # For a file that had content when it was opened for writing: the mode, and its first line.
    reopened: dict[str, tuple[str, str]] = field(default_factory=dict)
    drawn: Plain = None  # Read only if a case is about a figure.
    cells: int = 0  # Of its arrays, tables and figures.
    types: dict[str, str] = field(default_factory=dict)  # See `true_types`.
    display_acted: bool = False  # Whether `display` did more than print.

    def type_at(self, path: tuple[Plain, ...], part: Plain) -> str:
        """The name of the type that this part of the result had in the answer."""
        known = len(path) < 2 and self.types.get(show(path[0]) if path else "")
        return known or type_name(part)

    @property
    def ends_the_check(self) -> bool:
        return self.ending not in ("returned", "raised")


@dataclass(frozen=True)
class Precheck:
    """What an answer's text shows before it runs."""

    syntax_error: Error | None = None
    forbidden: list[tuple[int, str]] = field(default_factory=list)  # Line and name.
    untouched: bool = False
    forms: int = 1  # In how many ways it may be run.
    muted: int = 0  # How many of those, at the end, only repeat the others with `display` silent.


@dataclass(frozen=True)
class Attempt:
    """An answer's run. It has fewer outcomes than there are cases when the check ended early."""

    code: str
    precheck: Precheck
    outcomes: list[Outcome]
    form: int = 0

    @property
    def is_last_form(self) -> bool:
        return self.form + 1 >= min(self.precheck.forms, MAX_FORMS)

    @property
    def only_muted_forms_follow(self) -> bool:
        return self.form + 1 == self.precheck.forms - self.precheck.muted


def read_attempt(code: str, replies: list[str], form: int = 0) -> Attempt:
    """Read a runner's replies: the precheck, then an outcome for each case.

    A reply that no runner would write counts as a crash.
    """
    precheck, outcomes, room = Precheck(), [], MAX_ALL_CELLS
    try:
        precheck = _precheck(_object(replies[0]))
        for reply in replies[1:]:
            outcomes.append(_outcome(data := _object(reply)))
            if "display_acted" in data:
                outcomes[-1] = replace(outcomes[-1], display_acted=True)
            if "forbidden" in data:
                precheck = replace(precheck, forbidden=_numbered(data["forbidden"]))
            if (room := room - outcomes[-1].cells) < 0:
                outcomes[-1] = Outcome("large")
                break
    except (Malformed, IndexError):
        outcomes.append(Outcome("crashed"))
    return Attempt(code, precheck, outcomes, form)


def read_error(data: object) -> Error:
    fields = _typed(data, dict)
    kinds = [_typed(kind, str) for kind in _typed(fields.get("kinds"), list)]
    if not kinds:
        raise Malformed("an error with no class")
    return Error(
        kinds,
        _typed(fields.get("message"), str),
        _numbered(fields.get("frames")),
        _typed(fields.get("stage"), str),
        [_typed(column, int) for column in _typed(fields.get("columns"), list)],
        _typed(fields.get("cause"), str),
        _texts(fields.get("details")),
        _texts(fields.get("variables")),
        [_part_place(each) for each in _typed(fields.get("parts", []), list)],
    )


def _part_place(data: object) -> PartPlace:
    if [type(each) for each in _typed(data, list)] != [str, str, int, str, str]:
        raise Malformed("not a place in an earlier part")
    return PartPlace(*_typed(data, list))


def _object(reply: str) -> dict[str, Any]:
    try:
        return _typed(json.loads(reply), dict)
    except (ValueError, RecursionError) as error:
        raise Malformed(str(error)) from None


def _precheck(data: dict[str, Any]) -> Precheck:
    error = data.get("syntax_error")
    return Precheck(
        None if error is None else read_error(error),
        _numbered(data.get("forbidden")),
        _typed(data.get("untouched"), bool),
        _typed(data.get("forms"), int),
        _typed(data.get("muted", 0), int),
    )


def _outcome(data: dict[str, Any]) -> Outcome:
    ending: Any = data.get("ending")
    if ending not in _ENDINGS:
        raise Malformed("an unknown ending")
    decoders = {name: Decoder() for name in ("value", "args", "drawn") if name in data}
    values = {name: decode(data[name], decoder) for name, decoder in decoders.items()}
    return Outcome(
        ending,
        values.get("value"),
        _typed(data.get("printed", ""), str)[: MAX_PRINTED + 1],
        read_error(data.get("error")) if "error" in data or ending == "raised" else None,
        values.get("args"),
        {name: _file(wire) for name, wire in _typed(data.get("files", {}), dict).items()},
        {name: _pair(it) for name, it in _typed(data.get("reopened", {}), dict).items()},
        values.get("drawn"),
        sum(decoder.cells_spent for decoder in decoders.values()),
        {at: name for at, name in _texts(data.get("types", {})).items() if name in NAMES},
    )


def _file(wire: Any) -> Content:
    content: Content = decode(wire)
    if isinstance(content, str | bytes):
        return content if len(content) <= MAX_FILE_BYTES else LARGE
    if content not in (FOLDER, LINK, LARGE):
        raise Malformed("not a file")
    return content


def _pair(data: object) -> tuple[str, str]:
    if len(texts := _typed(data, list)) != 2:
        raise Malformed("not a pair")
    return _typed(texts[0], str), _typed(texts[1], str)


def _typed(value: object, kind: type[_T]) -> _T:
    if type(value) is not kind:
        raise Malformed(f"not a {kind.__name__}")
    return value


def _numbered(data: object) -> list[tuple[int, str]]:
    pairs = [_typed(pair, list) for pair in _typed(data, list)]
    if any(len(pair) != 2 for pair in pairs):
        raise Malformed("not a pair")
    return [(_typed(line, int), _typed(name, str)) for line, name in pairs]


def _texts(data: object) -> dict[str, str]:
    return {key: _typed(text, str) for key, text in _typed(data, dict).items()}
