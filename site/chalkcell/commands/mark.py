"""`chalkcell mark`"""

import contextlib
import secrets
import sys
import time
from pathlib import Path

import click

from chalkcell.cache import digest
from chalkcell.gradebook.progress_bar import ProgressBar
from chalkcell.loopback import LOOPBACK, ServerThread, listen
from chalkcell.marking_pages.fault_search import FaultSearcher
from chalkcell.marking_pages.guard import Guard
from chalkcell.marking_pages.output_keeper import OutputKeeper
from chalkcell.marking_pages.routes import MarkingRoutes
from chalkcell.problems import Refused
from chalkcell_grader.words import Words

from .arguments import FOLDER, FOLDER_TO_WRITE, chosen_language
from .reporting import report
from .stop_signals import treat_stops_as_ctrl_c

DEFAULT_PORTS = range(20_000, 30_000)
TICK_SECONDS = 0.2
# How long a request may wait for the thread that writes the outputs. Python's own is 5 ms.
SWITCH_SECONDS = 0.0001


@click.command("mark")
@click.argument("course", type=FOLDER)
@click.argument("out", type=FOLDER_TO_WRITE, default="_grades")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The port to serve on.  [default: the same free one each time for one OUT]",
)
@click.option("--lang", help="The language of the pages.  [default: that of the report]")
def command(course: Path, out: Path, port: int | None, lang: str | None) -> None:
    """Mark the class that `grade` wrote to OUT (default _grades), in a browser on this computer."""
    with listen(_ports_for(out) if port is None else [port]) as listener:
        with ProgressBar(Words({})) as progress:
            keeper = OutputKeeper(course, out, progress.show)
        chosen_language(lang, keeper.current.results.course.spec.languages)
        secret, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        searcher = FaultSearcher(out)
        app = Guard(MarkingRoutes(keeper, searcher, lang).app(secret), secret, port)
        # Being ended, or having the terminal closed, also brings the outputs up to date.
        treat_stops_as_ctrl_c()
        sys.setswitchinterval(SWITCH_SECONDS)
        with (
            contextlib.suppress(KeyboardInterrupt),
            contextlib.closing(ServerThread(app, listener)),
            contextlib.closing(searcher),
        ):
            click.echo(f"Marking at http://{LOOPBACK}:{port}/{secret}/ (Ctrl+C stops it)")
            _tend(keeper)
    keeper.catch_up()
    if keeper.problems:
        click.echo("Every decision is saved, but the result files are out of date:", err=True)
        raise Refused(*keeper.problems)
    click.echo(f"The result files in {out} are up to date.")


def _ports_for(out: Path) -> range:
    """A browser keeps unsaved text by port, so a folder starts from the same one each time."""
    first = int(digest(str(out.resolve())), 16) % (len(DEFAULT_PORTS) - 100)
    return DEFAULT_PORTS[first : first + 100]


def _tend(keeper: OutputKeeper) -> None:
    while True:
        known = keeper.problems
        keeper.tend()
        report(each for each in keeper.problems if each not in known)
        time.sleep(TICK_SECONDS)
