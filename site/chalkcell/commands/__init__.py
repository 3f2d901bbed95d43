"""The command line. Each command is a module, imported only when it is used."""

import atexit
import gc
import importlib
import io
import sys
from typing import Any

import click

from chalkcell.problems import Refused

from .reporting import report

_MODULES = {
    "add": "add",
    "build": "build",
    "check": "check",
    "grade": "grade",
    "import": "import_lessons",
    "lock": "lock",
    "mark": "mark",
    "new": "new",
    "schemas": "schemas",
    "serve": "serve",
    "translate": "translate",
    "try": "try_answers",
}


def _collect_garbage_rarely() -> None:
    """Most objects last as long as the command, so searching them is wasted, above all at exit."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = importlib.import_module(f".{_MODULES[cmd_name]}", __name__)
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        _collect_garbage_rarely()
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # Not every console can show Chinese.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            report(refusal.problems)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="chalkcell")
def main() -> None:
    """Build, prove and grade a course whose Python runs in the learner's browser."""
