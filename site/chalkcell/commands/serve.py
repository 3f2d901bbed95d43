"""`chalkcell serve`"""

import contextlib
import time
from pathlib import Path

import click

from chalkcell.course.model import Course
from chalkcell.course_check.dead_links import dead_anchors
from chalkcell.loopback import LOOPBACK, listen
from chalkcell.preview.file_changes import possible_changes
from chalkcell.preview.rebuilding import Rebuilder
from chalkcell.preview.server import Server, ShownWarning
from chalkcell.problems import Problem, Problems, Refused
from chalkcell.sandbox.process import SandboxError

from .arguments import FOLDER
from .reporting import counted, report, with_source
from .stop_signals import treat_stops_as_ctrl_c

DEFAULT_PORTS = range(8000, 8100)


@click.command("serve")
@click.argument("course", type=FOLDER)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The port to serve on.  [default: 8000, or the next that is free]",
)
def command(course: Path, port: int | None) -> None:
    """Serve COURSE on this computer, and rebuild it when it changes."""
    treat_stops_as_ctrl_c()  # So that no sandbox is left behind.
    with (
        contextlib.suppress(KeyboardInterrupt),
        listen(DEFAULT_PORTS if port is None else [port]) as listener,
        contextlib.closing(Server(listener)) as server,
        contextlib.closing(Rebuilder(course)) as rebuilder,
    ):
        _refresh(course, rebuilder, server)
        click.echo(f"Serving at http://{LOOPBACK}:{listener.getsockname()[1]}/ (Ctrl+C stops it)")
        for _ in possible_changes(course):
            _refresh(course, rebuilder, server)


def _refresh(course: Path, rebuilder: Rebuilder, server: Server) -> None:
    """Prints only what is new. Otherwise a log kept in the course would cause endless rebuilds."""
    start = time.perf_counter()
    if not rebuilder.notice_changes():
        return
    try:
        read, files = rebuilder.build()
    except Refused as refusal:
        problems = refusal.problems
    except OSError as error:  # A file went while it was being read; that is a change too.
        path = Path(error.filename or course)
        problems = (Problem(path, 1, f"this cannot be read: {error.strerror}"),)
    except SandboxError as error:
        problems = (Problem(course, 1, error.message),)
    else:
        share = f"{rebuilder.renewed:,} of {counted(len(read.lessons), 'lesson')}"
        warnings, known = _warnings(read), set(server.warnings)
        if server.show(files, list(warnings.values())):
            report(problem for problem, warning in warnings.items() if warning not in known)
            click.echo(f"Built {share} in {time.perf_counter() - start:.2f} s")
        return
    if server.show_problems(list(map(with_source, problems))):
        report(problems)


def _warnings(course: Course) -> dict[Problem, ShownWarning]:
    """What `check` would say of the course's text, its links and its pictures."""
    anchors = [problem for lesson in course.lessons for problem in dead_anchors(course, lesson)]
    names = {lesson.folder: lesson.name for lesson in course.lessons}
    return {
        problem: ShownWarning(names.get(problem.path.parent), with_source(problem))
        for problem in Problems([*course.problems, *anchors])
    }
