"""The `display` of notebooks, which code has without an import."""

import builtins
import re
from collections.abc import Callable


def print_value(value: object) -> None:
    print(repr(value))


def ignore_value(_value: object) -> None:
    pass


_show: Callable[[object], None] = print_value


def display(*values: object, **_options: object) -> None:
    """Show each value as a cell shows its last expression."""
    for value in values:
        _show(value)


def provide_display(show: Callable[[object], None] = print_value) -> None:
    global _show
    _show = show
    vars(builtins)["display"] = display


def calls_display(code: str) -> bool:
    """Whether it may call the notebook's function, rather than a method or one of its own."""
    if "display" not in code:
        return False
    is_own = re.search(r"(?m)^def display\b", code)
    return "IPython" in code or bool(
        not is_own and re.search(r"(?<![\w.])(?<!def )display *\(", code)
    )
