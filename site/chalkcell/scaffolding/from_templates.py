"""The files of a new course, lesson, exercise or quiz, in the course's languages."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path

import jinja2

from chalkcell.items.exercise.yaml_text import entry, indented

from .creating import NewFiles, slug
from .install_source import install_source
from .schemas import schema_files, schema_hint

# Other marks than usual, since workflows and Python are full of braces.
_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    variable_start_string="«",
    variable_end_string="»",
    keep_trailing_newline=True,
    trim_blocks=True,
    undefined=jinja2.StrictUndefined,
)


def _render(template: str, languages: Sequence[str], **values: object) -> str:
    def word(language: str, english: str, chinese: str) -> str:
        return chinese if language.startswith("zh") else english

    def text(key: str, english: str, chinese: str, indent: int = 0) -> str:
        if len(languages) == 1:
            lines = entry(key, word(languages[0], english, chinese))
        else:
            versions = (f"\n  {entry(code, word(code, english, chinese))}" for code in languages)
            lines = f"{key}:{''.join(versions)}"
        return indented(lines, indent).lstrip()

    def item(english: str, chinese: str) -> str:
        return text("key", english, chinese, 2).removeprefix("key:").lstrip()

    return _TEMPLATES.get_template(template).render(
        values, text=text, item=item, entry=entry, hint=schema_hint, languages=languages
    )


def bare_course(root: Path, languages: Sequence[str], packages: Sequence[str] = ()) -> NewFiles:
    """All but its lessons."""
    name = root.resolve().name
    # Courses on one host share a browser's storage, and many a folder is named `course`.
    id = f"{slug(name) or 'course'}-{secrets.token_hex(2)}"
    settings = {"id": id, "title": _as_title(name) or "My course", "packages": packages}
    workflow = _render("publish.yml", languages, source=install_source())
    conveniences: NewFiles = {
        root / ".gitignore": "_site/\n_grades/\n",
        # Git on Windows would change the line ends of data files, which exercises depend on.
        root / ".gitattributes": "* -text\n",
        root / ".vscode/extensions.json": '{"recommendations": ["redhat.vscode-yaml"]}\n',
        **schema_files(root),
    }
    return {
        root / "course.yaml": _render("course.yaml", languages, **settings),
        root / ".github/workflows/publish.yml": workflow,
        **{path: text for path, text in conveniences.items() if not os.path.lexists(path)},
    }


def first_lesson(root: Path, languages: Sequence[str]) -> NewFiles:
    folder = root / "01-temperatures"
    return {
        **_pages(folder, "first-lesson", languages),
        folder / "to-fahrenheit.yaml": _render("first-exercise.yaml", languages),
        folder / "check-yourself.yaml": _render("first-quiz.yaml", languages),
    }


def new_lesson(folder: Path, title: str, languages: Sequence[str]) -> NewFiles:
    return _pages(folder, "lesson", languages, title=" ".join(title.split()))


def new_item(path: Path, kind: str, languages: Sequence[str]) -> NewFiles:
    return {path: _render(f"{kind}.yaml", languages, title=_as_title(path.stem))}


def _as_title(name: str) -> str:
    words = " ".join(name.replace("-", " ").replace("_", " ").split())
    return words[:1].upper() + words[1:]


def page_name(language: str, languages: Sequence[str]) -> str:
    return "lesson.md" if len(languages) == 1 else f"lesson.{language}.md"


def _pages(folder: Path, template: str, languages: Sequence[str], **values: object) -> NewFiles:
    return {
        folder / page_name(code, languages): _render(
            f"{template}.{'zh' if code.startswith('zh') else 'en'}.md", languages, **values
        )
        for code in languages
    }
