"""One cell or listing of the bundled course, run on CPython with its sliders set."""

import contextlib
import io
import re
from dataclasses import dataclass
from unittest import mock

from chalkcell_kernel import display
from course_code import course, lesson, prose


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


def run_listing(name):
    [code] = re.findall(r"(?s)```python\n(.*?)```", prose(name)["en"])
    return _run(code)


def _missing(texts, figures):
    return [
        (language, figure)
        for language, text in texts.items()
        for figure in figures
        if not re.search(rf"(?<![\d.]){re.escape(str(figure))}(?!\d)", text)
    ]


def unquoted(name, *figures):
    """The figures that a language's text leaves out, not counting its code."""
    texts = {code: re.sub(r"(?s)```.*?```", "", text) for code, text in prose(name).items()}
    return _missing(texts, figures)


def question(name, id):
    return next(each for each in course().items() if each.id == f"{name}-quiz").spec.questions[id]


def unexplained(question, *figures):
    """The figures that a language's explanations of a question leave out."""
    whys = [question.why, *(each.why for each in (question.choices or {}).values() if each.why)]
    texts = {code: " ".join(why.versions[code] for why in whys) for code in course().spec.languages}
    return _missing(texts, figures)
