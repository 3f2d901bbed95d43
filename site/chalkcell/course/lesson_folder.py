"""Reads one lesson's folder."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from chalkcell.decoding import read_text
from chalkcell.items.item import AnyItem, Item, ItemSpec
from chalkcell.items.kinds import SPECS, spec_for
from chalkcell.problems import Problem, Problems, Refused

from .attachments import YAML_SUFFIXES, refuse_outside
from .data_files import DataFiles, names_in_all
from .fields import Context
from .lesson_text import parse_page
from .markdown.equations import Notation
from .markdown.prose import Prose, item_id
from .model import Lesson, Page, Placement
from .validation import validate
from .yaml_file import YamlFile, read_yaml

_NUMBER = re.compile(r"\d+(?:\.\d+)*[-_. 、．\u3000]+(?=[^-_. ])")
_CHINESE_NUMBER = re.compile(r"(?<=第)[一二三四五六七八九十]+|^[一二三四五六七八九十]+(?=、)")


def natural_order(path: Path) -> list[str | int]:
    name = _CHINESE_NUMBER.sub(_in_digits, unicodedata.normalize("NFKC", path.name).casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", name))]


def _in_digits(number: re.Match[str]) -> str:
    tens, ten, ones = number[0].rpartition("十")
    digits = f"{tens or '一'}{ones or '0'}" if ten else ones
    return digits.translate(str.maketrans("一二三四五六七八九", "123456789"))


def visible_entries(folder: Path) -> list[Path]:
    # Editors, Office and macOS leave files with these marks.
    entries = (path for path in folder.iterdir() if not path.name.startswith((".", "~$", "_", "#")))
    return sorted(entries, key=natural_order)


def lesson_files(folder: Path) -> dict[str, Path]:
    """By language; `lesson.md` has the empty one."""
    names = ((re.fullmatch(r"(?i)lesson(?:\.([\w-]+))?\.md", p.name), p) for p in folder.iterdir())
    return {(match[1] or "").lower(): path for match, path in names if match}


def item_paths(folder: Path) -> list[Path]:
    return [path for path in visible_entries(folder) if path.suffix.lower() in YAML_SUFFIXES]


def lesson_name(folder: Path) -> str:
    number = _NUMBER.match(folder.name)
    name = folder.name[number.end() :] if number else folder.name
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def read_lesson(
    root: Path,
    folder: Path,
    languages: tuple[str, ...],
    lessons: Mapping[str, str],
    notation: Notation | None = None,
) -> tuple[Lesson | None, Problems]:
    """Whatever can be read, so that later steps report their problems in the same run."""
    problems = Problems()
    context = Context(Prose(root, folder, lessons, notation=notation or Notation()), languages)
    paths = item_paths(folder)
    if garbled := [path for path in (folder, *paths) if re.search("[\ud800-\udfff]", path.name)]:
        advice = "this name is not in this system's encoding; rename it"
        return None, Problems(Problem(path, 1, advice) for path in garbled)
    pages = _read_pages(root, folder, context, list(map(item_id, paths)), problems)
    notations = {code: page.notation for code, page in pages.items()}
    context = replace(context, prose=context.prose.under(notations))
    specs: dict[str, tuple[YamlFile, ItemSpec]] = {}
    for path in paths:
        with problems.gathering():
            if (id := item_id(path)) in specs:
                raise Refused(Problem(path, 1, f"another file has the id `{id}`; rename one"))
            specs[id] = _read_item(root, path, context, problems)
    if len(pages) < len(languages):
        return None, problems

    cells = [cell.code for page in pages.values() for cell in page.cells]
    item_code = [code for _, spec in specs.values() for code in spec.code(withheld=True)]
    files = DataFiles(root, folder, [*cells, *item_code])
    items: dict[str, AnyItem] = {}
    data = {}
    with problems.gathering():
        told = "\n".join(section.text for page in pages.values() for section in page.sections)
        public = (spec.files_for_learner(told) for _, spec in specs.values())
        data = files.among(names_in_all(cells).union(*public))
        placed = [part.id for part in pages[languages[0]].parts if isinstance(part, Placement)]
        for id in filter(specs.__contains__, dict.fromkeys([*placed, *specs])):
            file, spec = specs[id]
            own = files.among(spec.files_for_author())
            private = tuple(own[name] for name in own if name not in data)
            items[id] = Item(id, file, spec, context, tuple(data.values()), private)
    name = lessons[folder.name]
    numbered = bool(_NUMBER.match(folder.name))
    lesson = Lesson(name, folder, numbered, pages, items, (*data.values(),), context.prose.linked)
    return lesson, problems


def _read_item(
    root: Path, path: Path, context: Context, problems: Problems
) -> tuple[YamlFile, ItemSpec]:
    refuse_outside(root, path)
    file = read_yaml(path, *SPECS)
    keys = set(file.data) if isinstance(file.data, dict) else set()
    if not file.faults and not any(keys & spec.model_fields.keys() for spec in SPECS):
        advice = "give it a `title` and the rest, or start its name with `_` to have it left alone"
        message = f"a YAML file beside a lesson must be an exercise or a quiz; {advice}"
        raise Refused(Problem(path, 1, message))
    if keys and str(file.data.get("feedback")).strip().lower() == "none":
        context = replace(context, prose=context.prose.with_nameless_pictures())
    spec = validate(spec_for(file), file, context, problems)
    if faults := list(spec.faults(file)):
        raise Refused(*faults)
    return file, spec


def _read_pages(
    root: Path, folder: Path, context: Context, ids: list[str], problems: Problems
) -> dict[str, Page]:
    files = lesson_files(folder)
    codes = {code: (code.lower(), code.partition("-")[0]) for code in context.languages}
    own = {code: next((files[n] for n in codes[code] if n in files), None) for code in codes}
    default = own[context.languages[0]] or files.get("") or min(files.values())
    by_path: dict[Path, Page] = {}
    used = {path or files.get("", default) for path in own.values()}
    for path in used:
        with problems.gathering():
            refuse_outside(root, path)
            prose = replace(context.prose)  # One version's macros are not another's.
            by_path[path] = parse_page(path, read_text(path), prose, ids, problems)
    for path in set(files.values()) - used:
        message = "this file is not shown, since it serves none of `languages` in course.yaml"
        problems.add(Problem(path, 1, message, "note"))
    pages = {}
    for code, file in own.items():
        if not file and ("" not in files or code != context.languages[0]):
            problems.add(Problem(default, 1, f"there is no `lesson.{code}.md`; add it", "warning"))
        if page := by_path.get(file or files.get("", default)):
            pages[code] = page
    return pages
