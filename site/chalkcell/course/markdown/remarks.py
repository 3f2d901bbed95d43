"""What the parser's rules have to tell an author, once for each cause."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

from chalkcell.problems import Severity

_MAX_LINES_NAMED = 5


def remark(
    env: MutableMapping[str, Any],
    line: int,
    typed: str,
    cause: str,
    severity: Severity = "warning",
) -> None:
    """`cause` goes on from what was `typed`, to make a sentence."""
    env.setdefault("remarks", {}).setdefault((cause, severity), []).append((line, typed))


def remarks_in(env: Mapping[str, Any]) -> Iterator[tuple[int, str, Severity]]:
    for (cause, severity), places in env.get("remarks", {}).items():
        line, typed = min(places, key=lambda place: place[0])
        typed = " ".join(typed.split())
        message = f"`{typed[:50]}{'…' * (len(typed) > 50)}` {cause}"
        others = sorted({at for at, _ in places} - {line})
        if others and env.get("lesson"):  # The lines of other texts are not those of their files.
            named = ", ".join(map(str, others[:_MAX_LINES_NAMED]))
            more = f" and {rest:,} more" if (rest := len(others[_MAX_LINES_NAMED:])) else ""
            message += f" (likewise on line{'s' * (len(others) > 1)} {named}{more})"
        elif others:
            message += f" (likewise on {len(others):,} more of this text's lines)"
        yield line, message, severity
