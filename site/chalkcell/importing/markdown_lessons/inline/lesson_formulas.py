"""The formulas of one lesson. One that a lesson could not show becomes code."""

import contextlib
import re

from markdown_it.token import Token

from chalkcell.course.markdown.equations import Equations, Notation
from chalkcell.course.markdown.macros import macros_defined_by
from chalkcell.course.markdown.size_limits import MarkdownPastLimit
from chalkcell.importing.markdown_lessons.source.source_settings import ToolSettings
from chalkcell.importing.notes import Notes, SourcePlace

_MACRO_SETTINGS = [
    ("math",),
    ("mathjax3_config", "tex", "macros"),
    ("mathjax_config", "TeX", "Macros"),
]
_LAST_ROW_ENDS = re.compile(r"(?=\\end\{(?:equation|align|gather|multline)\}\s*\Z)|\s*\Z")


class LessonFormulas:
    def __init__(self, course_macros: str, settings: ToolSettings, notes: Notes) -> None:
        self.definitions: list[str] = []  # Of the project's macros that the formulas use.
        self._notes = notes
        self._equations = Equations(Notation(macros_defined_by(course_macros)), "", 10**6)
        self._unused = {
            name.lstrip("\\"): macros.text(name)
            or "".join(macros.texts(name)[:1])
            or macros.text(name, "macro")
            for macros in (settings.under(*keys) for keys in _MACRO_SETTINGS)
            for name in macros.names()
        }

    def inline(self, latex: str, place: SourcePlace) -> str:
        latex = latex.strip().replace("\n", " ")
        return self._checked([latex], "$", place) or as_code(latex)

    def display(self, latex: str, label: str, place: SourcePlace) -> str:
        latex = re.sub(r"\n\s*\n", "\n", latex).replace("{eqnarray", "{align")
        # Sphinx aligns the rows of any formula.
        forms = [latex, f"\n\\begin{{aligned}}{latex}\\end{{aligned}}\n"]
        if "\\\\" in latex and "\\begin" not in latex:
            forms.reverse()
        if label and f"\\label{{{label}}}" not in latex:
            forms = [
                _LAST_ROW_ENDS.sub(lambda end: f" \\label{{{label}}}{end[0]}", each, 1)
                for each in forms
            ]
        return self._checked(forms, "$$", place) or as_code(latex)

    def _checked(self, forms: list[str], marks: str, place: SourcePlace) -> str | None:
        self._define_macros_of(forms[0])
        errors = []
        for latex in forms:
            try:
                self._convert(latex, marks)
            except (ValueError, MarkdownPastLimit) as error:
                errors.append(error)
            else:
                return f"{marks}{latex}{marks}"
        cause = f"a formula is shown as code, since it cannot be read: {errors[0]}"
        self._notes.add(place, cause, "mend it, and put it between dollar signs")
        return None

    def _convert(self, latex: str, marks: str) -> None:
        kind = "math_inline" if marks == "$" else "math_inline_double"
        self._equations.convert(Token(kind, "math", 0, content=latex), 1)

    def _define_macros_of(self, latex: str) -> None:
        pending = re.findall(r"\\([A-Za-z]+)", latex) if self._unused else []
        while pending:
            if body := self._unused.pop(name := pending.pop(), ""):
                pending += re.findall(r"\\([A-Za-z]+)", body)
                count = max(re.findall(r"#(\d)", body), default="")
                definition = f"\\renewcommand{{\\{name}}}{count and f'[{count}]'}{{{body}}}"
                with contextlib.suppress(ValueError):  # The formula that uses it gets the note.
                    self._convert(definition, "$$")
                    self.definitions.append(f"$${definition}$$")


def as_code(text: str) -> str:
    text = text.replace("\n", " ")
    marks = "`" * max(len(run) + 1 for run in re.findall("`*", text))
    is_spaced = text[:1] == text[-1:] == " " and text.strip()
    space = " " if is_spaced or "`" in text[:1] + text[-1:] else ""
    return f"{marks}{space}{text}{space}{marks}" if text else ""
