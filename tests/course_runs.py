"""One cell of the bundled course, run on CPython, with the pictures and names that it makes."""

import contextlib
import io
import re
from dataclasses import dataclass
from unittest import mock

from chalkcell_kernel import display
from course_code import lesson


@dataclass
class Run:
    printed: str
    pictures: list
    names: dict

    def marked(self, picture):
        """The first point of a chart's `points`."""
        dots = next(each for each in self.pictures[picture]["series"] if each["kind"] == "points")
        return dots["x"][0], dots["y"][0]


def _run(code, earlier=()):
    names, output, pictures = {}, io.StringIO(), []
    with contextlib.redirect_stdout(io.StringIO()):
        exec("\n".join(earlier), names)

    def keep(kind, content):
        pictures.append({**content, "series": list(content.get("series", ()))})

    with contextlib.redirect_stdout(output), mock.patch.object(display, "send", keep):
        exec(code, names)
    return Run(output.getvalue(), pictures, names)


def run_cell(name, containing, **sliders):
    [cell] = [each for each in lesson(name).pages["en"].cells if containing in each.code]
    code = cell.code
    for slider, value in sliders.items():
        code, count = re.subn(rf"(?m)^{slider} = \S+(?=  # slider)", f"{slider} = {value}", code)
        assert count == 1
    return _run(code, cell.earlier)
