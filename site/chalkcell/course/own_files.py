"""A course is made of the files in its folder, and of no others."""

from pathlib import Path

from chalkcell.problems import Problem, Refused

from .attachments import real_path


def refuse_outside(root: Path, path: Path) -> None:
    if not real_path(path).is_relative_to(real_path(root)):
        raise Refused(Problem(path, 1, "this is a link out of the course folder; copy the file in"))
