"""The bundled course's cells and listings, run on CPython."""

import contextlib
import functools
import io
import re
from dataclasses import dataclass
from unittest import mock

from chalkcell_kernel import display
from support.course_code import functions_of, inside, lesson, prose


@dataclass
class Run:
    printed: str
    pictures: list
    names: dict

    def marked(self, picture):
        """The first point of a chart's `points`."""
        dots = next(each for each in self.pictures[picture]["series"] if each["kind"] == "points")
        return dots["x"][0], dots["y"][0]


def _run(code, earlier=(), raises=False, uses=()):
    names, output, pictures = {"__name__": "__main__", **functions_of(uses)}, io.StringIO(), []
    with contextlib.redirect_stdout(io.StringIO()):
        exec("\n".join(earlier), names)

    def keep(kind, content):
        pictures.append({**content, "series": list(content.get("series", ()))})

    expected = contextlib.suppress(Exception) if raises else contextlib.nullcontext()
    with contextlib.redirect_stdout(output), mock.patch.object(display, "send", keep), expected:
        exec(code, names)
    return Run(output.getvalue(), pictures, names)


def run_cell(name, containing="", **sliders):
    """The lesson's one cell that has this text and these sliders, with them moved."""
    lines = {slider: re.compile(rf"(?m)^{slider} = \S+(?=  # slider)") for slider in sliders}
    [cell] = [
        each
        for each in lesson(name).pages["en"].cells
        if containing in each.code and all(line.search(each.code) for line in lines.values())
    ]
    code = cell.code
    for slider, line in lines.items():
        code = line.sub(f"{slider} = {sliders[slider]}", code)
    return _run(code, cell.earlier, uses=cell.uses)


@functools.cache
def printed(name):
    """All that a lesson's cells print."""
    cells = lesson(name).pages["en"].cells
    with inside(lesson(name).folder):
        return "".join(
            _run(cell.code, cell.earlier, cell.raises, cell.uses).printed for cell in cells
        )


def output_of(code):
    return _run(code).printed


def listing_output(name):
    """What the lesson's first listing prints."""
    return output_of(re.search(r"(?ms)^```python\n(.*?)^```", prose(name)["en"])[1])
