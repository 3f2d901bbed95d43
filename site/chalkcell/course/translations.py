"""A course's own interface text: a file such as `fr.po`, beside `course.yaml`."""

import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.pofile import PoFileError, read_po

from chalkcell.catalogue import Domain, catalogue, english_texts, is_built_in
from chalkcell.decoding import read_text
from chalkcell.problems import Problem, Problems, Refused

from .attachments import refuse_outside
from .course_spec import CourseSpec
from .model import Course
from .yaml_file import YamlFile

_PLACEHOLDER = re.compile(r"\{\w+\}")
# Babel reads a line with a missing or stray quote without complaint, and loses characters.
_LINE = re.compile(r'(?:#.*|(?:msg\w+(?:\[\d+\])?\s+)?"(?:[^"\\]|\\.)*")?')


@dataclass(frozen=True)
class Translations:
    own: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # By language.

    def catalogue(self, language: str, domain: Domain) -> dict[str, str]:
        """The course's own text where it has any, and the built-in text for the rest."""
        own = self.own.get(language, {})
        if own and domain != "site":  # In `site`, the course's own templates can add texts.
            own = {text: own[text] for text in english_texts(domain) if text in own}
        return {**catalogue(language, domain), **own}


def translations_of(course: Course) -> Translations:
    problems = Problems()
    translations = read_translations(course.root, course.file, course.spec, problems)
    problems.refuse_if_errors()
    return translations


def read_translations(
    root: Path, file: YamlFile, spec: CourseSpec, problems: Problems
) -> Translations:
    own = {}
    for language in spec.languages:
        if path := po_file(root, language) or po_file(root, language.partition("-")[0]):
            with problems.gathering():
                messages = read_messages(root, path)
                own[language] = {
                    str(each.id): str(each.string) for each in messages if _is_in_use(each)
                }
        elif not is_built_in(language):
            advice = f"`chalkcell translate {root} {language}` writes a file to translate"
            message = f"in `{language}`, buttons and feedback are in English; {advice}"
            problems.add(file.problem(("languages",), message, "note"))
    return Translations(own)


def po_file(root: Path, language: str) -> Path | None:
    """Translators' tools write `pt-BR` as `pt_BR`."""
    wanted = f"{language}.po".lower()
    paths = sorted(root.glob("*.[pP][oO]"))
    return next((path for path in paths if path.name.lower().replace("_", "-") == wanted), None)


def read_messages(root: Path, path: Path) -> list[Message]:
    refuse_outside(root, path)
    text = read_text(path)
    lines = [line.strip() for line in text.split("\n")]
    advice = 'write it as `msgstr "…"`, in straight quotes, with `\\"` for a quote inside'
    problems = Problems(
        Problem(path, number, f"this line cannot be read; {advice}")
        for number, line in enumerate(lines, 1)
        if not _LINE.fullmatch(line)
    )
    problems.refuse_if_errors()
    try:
        messages = [each for each in read_po(io.StringIO(text), abort_invalid=True) if each.id]
    except PoFileError as error:
        message = "this line is out of place; each `msgid` line has a `msgstr` line after it"
        raise Refused(Problem(path, error.lineno + 1, message)) from None
    except (ValueError, LookupError) as error:
        raise Refused(Problem(path, 1, f"the header cannot be read: {error}; remove it")) from None
    for each in filter(_is_in_use, messages):
        after = range((each.lineno or 1) - 1, len(lines))
        line = next((at + 1 for at in after if lines[at].startswith("msgstr")), 1)
        problems.add(*(Problem(path, line, f) for f in _faults(str(each.id), str(each.string))))
    problems.refuse_if_errors()
    return messages


def _is_in_use(message: Message) -> bool:
    return bool(message.string) and not message.fuzzy and not message.pluralizable


def _faults(english: str, text: str) -> Iterator[str]:
    wanted, found = set(_PLACEHOLDER.findall(english)), set(_PLACEHOLDER.findall(text))
    missing, unknown = (
        ", ".join(f"`{name}`" for name in sorted(names))
        for names in (wanted - found, found - wanted)
    )
    if missing and unknown:
        yield f"a placeholder is not translated; write {missing} where this has {unknown}"
    elif missing:
        yield f"this translation lacks {missing}; copy it from the English"
    elif unknown:
        yield f"the English has no {unknown}, so nothing can fill it; remove it"
    if text.count("`") % 2:
        yield "a backtick here has no partner; put one on each side of the code"
