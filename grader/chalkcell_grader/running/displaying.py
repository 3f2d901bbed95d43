"""The `display` of notebooks, which code has without an import."""

import builtins
import re
import sys
from collections.abc import Callable


def print_value(value: object) -> None:
    print(repr(value))


def ignore_value(_value: object) -> None:
    pass


_show: Callable[[object], None] = print_value
_outlet: tuple[object, object] = (None, None)  # How text reaches the console.
_did_more = False


def display(*values: object, **_options: object) -> None:
    """Show each value as a cell shows its last expression."""
    global _did_more
    _did_more |= sys.stdout is not _outlet[0] or print is not _outlet[1]
    try:
        for value in values:
            _show(value)
    except BaseException:
        _did_more = True
        raise


def did_more_than_print() -> bool:
    """Whether, since it was provided, `display` has raised or had its text sent elsewhere."""
    return _did_more


def provide_display(show: Callable[[object], None] = print_value) -> None:
    global _show, _outlet, _did_more
    _show, _outlet, _did_more = show, (sys.stdout, print), False
    vars(builtins)["display"] = display


def calls_display(code: str) -> bool:
    """Whether it may call the notebook's function, rather than a method or one of its own."""
    if "display" not in code:
        return False
    is_own = re.search(r"(?m)^def display\b", code)
    return "IPython" in code or bool(
        not is_own and re.search(r"(?<![\w.])(?<!def )display *\(", code)
    )
