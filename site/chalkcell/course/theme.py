"""The files that give a site its own appearance: a logo, stylesheets and templates."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

import jinja2

from chalkcell.decoding import read_text
from chalkcell.problems import Problem, Problems, Refused

from .attachments import PICTURE_SUFFIXES, Attachment, as_on_disk, attach, real_path, refuse_outside
from .course_spec import CourseSpec
from .yaml_file import YamlFile

# Comments and strings come first, so that an address inside one is passed over.
_CSS_REFERENCE = re.compile(
    r"""/\*.*?(?:\*/|\Z)|"[^"\n]*"|'[^'\n]*'|(?P<import>@import\b[^;\n]*)"""
    r"""|\burl\(\s*(?P<url>"[^"\n]*"|'[^'\n]*'|[^\s()"']*)\s*\)""",
    re.DOTALL | re.IGNORECASE,
)
# As the built-in ones are laid out. HTML in any other folder may be no template at all.
_TEMPLATES = ("[!.]*.html", "questions/[!.]*.html")
_NOT_HERE = "is not a file in this course; check the name and its letter case"


@dataclass(frozen=True)
class Template:
    path: Path
    source: str


@dataclass(frozen=True)
class Theme:
    logo: Attachment | None
    stylesheets: tuple[str, ...]  # With addresses as seen from the site's `assets` folder.
    linked: tuple[Attachment, ...]  # The fonts and pictures that they use.
    templates: Mapping[str, Template]  # By name, such as `questions/text.html`.


def read_theme(root: Path, file: YamlFile, spec: CourseSpec, problems: Problems) -> Theme:
    logo, stylesheets, templates = None, [], {}
    linked: list[Attachment] = []
    with problems.gathering():
        logo = _logo(root, file, spec.logo) if spec.logo else None
    for at, name in enumerate(spec.css):
        with problems.gathering():
            if not name.lower().endswith(".css"):
                raise Refused(file.problem(("css", at), "this should name a `.css` file"))
            if not _attached(root, root, name):
                raise Refused(file.problem(("css", at), f"`{name}` {_NOT_HERE}"))
            stylesheets.append(_stylesheet(root, as_on_disk(root, name), linked, problems))
    with problems.gathering():
        templates = _templates(root, file, spec.templates, problems) if spec.templates else {}
    return Theme(logo, tuple(stylesheets), tuple(linked), templates)


def _attached(root: Path, folder: Path, name: str) -> Attachment | None:
    path = as_on_disk(folder, name)
    return attach(path, root, path.name)


def _logo(root: Path, file: YamlFile, name: str) -> Attachment:
    if not name.lower().endswith(PICTURE_SUFFIXES):
        kinds = ", ".join(PICTURE_SUFFIXES)
        raise Refused(file.problem(("logo",), f"a logo is a picture: {kinds}"))
    if logo := _attached(root, root, name):
        return logo
    raise Refused(file.problem(("logo",), f"`{name}` {_NOT_HERE}"))


def _stylesheet(root: Path, path: Path, linked: list[Attachment], problems: Problems) -> str:
    source = read_text(path)

    def rewrite(match: re.Match[str]) -> str:
        target = (match["url"] or "").strip("\"'")
        name = unquote(re.split("[?#]", target)[0])
        if match["import"]:
            message = "put the stylesheet in the course and list it under `css`, not in `@import`"
        elif not name or re.match(r"(?i)data:|https?:|//", name):
            return match[0]
        elif file := _attached(root, path.parent, name):
            linked.append(file)
            return f'url("../{quote(file.site_path)}{"".join(target.partition("#")[1:])}")'
        else:
            message = f"`{name}` {_NOT_HERE}"
        problems.add(Problem(path, source.count("\n", 0, match.start()) + 1, message))
        return match[0]

    return _CSS_REFERENCE.sub(rewrite, source)


def _templates(root: Path, file: YamlFile, name: str, problems: Problems) -> dict[str, Template]:
    folder = as_on_disk(root, name)
    found = (path for pattern in _TEMPLATES for path in folder.glob(pattern))
    paths = sorted(found) if os.path.isdir(folder) else []
    if not paths or not real_path(folder).is_relative_to(real_path(root)):
        message = f"`{name}` is not a folder in this course with `.html` templates in it"
        raise Refused(file.problem(("templates",), message))
    templates = {}
    for path in paths:
        with problems.gathering():
            refuse_outside(root, path)
            source = read_text(path)
            try:
                jinja2.Environment().parse(source)
            except jinja2.TemplateSyntaxError as error:
                message = f"this template cannot be read: {error.message}"
                raise Refused(Problem(path, error.lineno, message)) from None
            templates[path.relative_to(folder).as_posix()] = Template(path, source)
    return templates
