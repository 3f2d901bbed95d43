"""The one script that a cell and all that runs before it are parts of."""

import contextvars
import functools
import os
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from chalkcell_grader.running.answer_forms import Form
from chalkcell_grader.running.displaying import provide_display
from chalkcell_grader.running.prepared_answer import FILE_NAME, earlier_parts
from chalkcell_grader.running.reset import SavedModules
from chalkcell_grader.running.rules import Rules

from . import display
from .cell_draws import SharedGenerators
from .keyboard import Keyboard

if TYPE_CHECKING:
    from chalkcell_grader.labs.earlier_parts import EarlierParts


class Script:
    """What one part leaves to the next. The worker may save and restore it between the two."""

    latest: ClassVar["Script"]

    def __init__(self) -> None:
        Script.latest = self
        self.modules = SavedModules()
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__, sys.argv = os.path.abspath(FILE_NAME), [FILE_NAME]  # As in a check.
        self.names = vars(main)
        self.streams = sys.stdout, sys.stderr
        self.generators = SharedGenerators()
        self.keyboard = Keyboard()
        self.keyboard.connect()
        self.real_sleep = time.sleep
        # Each part sets this, and so reaches a `sleep` that an earlier one has imported.
        self.sleep: Callable[[float], None] = time.sleep
        time.sleep = functools.wraps(time.sleep)(lambda seconds: self.sleep(seconds))
        self._context = contextvars.Context()
        self.answers: EarlierParts | None = None
        self._inherited: dict[str, Any] = {}

    def begin_part(self, seed: int, *, is_continued: bool = False) -> None:
        sys.stdout, sys.stderr = self.streams
        self.generators.seed(seed, is_continued=is_continued)
        for variable, value in self._context.items():
            variable.set(value)

    def inherit(self, rules: Rules) -> None:
        """Runs the answers that a part `uses` and no earlier one did, and takes their names."""
        self.answers = earlier_parts(rules, self.answers)
        given, before = (
            self.answers.names_for(rules, Form()) if self.answers else {},
            self._inherited,
        )
        self.names.update(
            {n: it for n, it in given.items() if n not in before or before[n] is not it}
        )
        self._inherited = given
        provide_display(display.show_or_print)  # Last, since those answers set up that of a check.

    def end_part(self) -> None:
        """Each part is a task of its own, and `decimal` and NumPy keep their settings by task."""
        self._context = contextvars.copy_context()
        display.send_to(None)
