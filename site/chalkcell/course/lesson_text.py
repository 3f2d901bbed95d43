"""Reads a lesson's Markdown into prose, cells, and the places of exercises and quizzes."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.anchors.index import slugify

from chalkcell.cache import digest
from chalkcell.problems import Problem, Problems, Refused

from .attachments import YAML_SUFFIXES
from .fields import Spec, TextField
from .markdown.dialect import anchor_before, parser, plain_text
from .markdown.passages import passages_of
from .markdown.prose import Prose, item_id
from .markdown.tokens import line_of, parts_of
from .model import Cell, Page, Placement, Section
from .yaml_file import parse_yaml
from .yaml_typos import with_plain_indent

MAX_CELLS = 500

_FENCE_WORD = re.compile(
    r"""([^\s=:：,，]+)(?: ?[=:：] ?(?:"((?:\\.|[^"\\])*)"|'([^']*)'|[“”]([^”]*)”|(\S*)))?"""
)
_FLAGS = ("predict", "raises", "continue", "unfinished")
_NUMBER = r"-?(?:\d+(?:\.\d*)?|\.\d+)"
_SLIDER = re.compile(rf"\s*\w+\s*=\s*{_NUMBER}\s*#\s*slider((?:\s+{_NUMBER}){{2,3}})\s*")
_FRONT_MATTER = re.compile(r"\n*--- *\n(?=[\w-]+ ?[:：])(.*?)\n(?:---|\.\.\.) *(?=\n|\Z)", re.S)
_CELL_OPENING = re.compile(r"(?im)^[ \t]*(```+|~~~+) *python3? +run\b")


def parse_page(
    path: Path, text: str, prose: Prose, item_ids: Collection[str], problems: Problems
) -> Page:
    source, stated_title = _without_front_matter(path, text, problems)
    tokens, findings = prose.parse(source, lesson=True)
    found = [Problem(path, *finding) for finding in findings]
    if found and not tokens:
        raise Refused(*found)
    problems.add(*found, *_swallowed(path, source.split("\n"), tokens), *_left_folded(path, tokens))
    first = next((at for at, token in enumerate(tokens) if token.type == "heading_open"), None)
    if stated_title and (first is None or tokens[first].tag != "h1"):
        heading = prose.parse(stated_title, inline=True)[0]
    elif first is None or not tokens[first + 1].content:
        raise Refused(Problem(path, 1, "a lesson needs a title; start it with `# Its title`"))
    else:
        heading = [tokens[first + 1]]
        del tokens[first : first + 3]
    title = plain_text(heading).strip()

    sections = _sections(tokens, title, item_ids)
    parts = _Reader(path, prose, item_ids, problems).parts(tokens)
    links = _links_to_anchors(tokens)
    return Page(path, title, _render(heading), tuple(parts), sections, links, prose.notation)


class _FrontMatter(Spec):
    title: TextField


def _without_front_matter(path: Path, text: str, problems: Problems) -> tuple[str, str]:
    """Other tools' settings are left out, with every line in its place. Their title is kept."""
    if not (match := _FRONT_MATTER.match(text)):
        return text, ""
    file = parse_yaml(path, "\n" * text.count("\n", 0, match.start(1)) + match[1], _FrontMatter)
    problems.add(*file.faults)
    settings = file.data if isinstance(file.data, dict) else {}
    if keys := [key for key in settings if key != "title"]:
        named = ", ".join(f"`{key}`" for key in keys[:10])
        message = f"front matter has no effect, but for its `title`; you can remove {named}"
        problems.add(file.problem((keys[0],), message, "note"))
    title = settings.get("title")
    source = "\n" * match[0].count("\n") + text[match.end() :]
    return source, title if isinstance(title, str) else ""


def _swallowed(path: Path, lines: list[str], tokens: list[Token]) -> Iterator[Problem]:
    """Markdown takes any text without complaint, so one typo could hide the rest of a lesson."""
    for token in tokens:
        if token.type == "inline" and (cell := _CELL_OPENING.search(token.content)):
            line = line_of(token) + token.content.count("\n", 0, cell.start())
            yield Problem(path, line, "a caption with backticks needs `~~~` for the cell's fences")
        elif token.type == "fence" and token.map:
            start, end = token.map
            closed = end - start > 1 and lines[end - 1].lstrip("> \t").startswith(token.markup)
            inner = _CELL_OPENING.findall(token.content)
            if not closed or any(marks.startswith(token.markup) for marks in inner):
                advice = f"end it with a line of {token.markup[:10]}"
                yield Problem(path, line_of(token), f"this fence is never closed; {advice}")


def _left_folded(path: Path, tokens: list[Token]) -> Iterator[Problem]:
    opened: list[int] = []
    for block in tokens:
        html = [each for each in block.children or [block] if each.type.startswith("html_")]
        for is_end in re.findall("<(/?)details>", _render(html)) if html else ():
            opened = opened[:-1] if is_end else [*opened, line_of(block)]
    for line in opened[:1]:
        message = "this `<details>` folds away the rest of the lesson; end it with `</details>`"
        yield Problem(path, line, message, "warning")


def _render(tokens: list[Token]) -> Markup:
    return Markup(parser.renderer.render(tokens, parser.options, {"simple_tags": True}))


def _sections(tokens: list[Token], title: str, taken: Collection[str]) -> tuple[Section, ...]:
    """Also gives each heading its anchor."""
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    ends = [*starts, len(tokens)]
    sections = [Section("", 1, title, passages_of(tokens[: ends[0]], ""))]
    used = set(taken)
    for start, end in zip(starts, ends[1:], strict=True):
        opening, name = tokens[start], plain_text([tokens[start + 1]]).strip()
        anchor = slug = slugify(name) or "section"
        while anchor in used:
            anchor = f"{slug}-{len(used)}"
            slug = anchor
        used.add(anchor)
        opening.attrs["id"] = anchor
        if opening.tag == "h1":  # A page has one, its title.
            opening.tag = tokens[start + 2].tag = "h2"
        passages = passages_of(tokens[start + 3 : end], anchor)
        sections.append(Section(anchor, int(opening.tag[1]), name, passages))
    return tuple(sections)


def _links_to_anchors(tokens: list[Token]) -> tuple[tuple[int, str], ...]:
    return tuple(
        (line_of(block), address)
        for block in tokens
        for token in block.children or ()
        if re.fullmatch(r"(\.\./[^/]+/index\.html)?#.+", address := str(token.attrs.get("href")))
    )


class _Reader:
    def __init__(self, path: Path, prose: Prose, ids: Collection[str], problems: Problems) -> None:
        self.path = path
        self.prose = prose
        self.ids = ids
        self.problems = problems
        self.placed: set[str] = set()
        self.previous: Cell | None = None
        self.seen: Counter[str] = Counter()

    def parts(self, tokens: list[Token]) -> Iterator[Markup | Cell | Placement]:
        start = 0
        for at, token in enumerate(tokens):
            part: Cell | Placement | None = None
            if token.type == "fence":
                part = self.cell(token)
            elif token.type == "paragraph_open":
                part = self.placement(tokens[at + 1])
            if part:
                yield from (_render(tokens[start:at]) + anchor_before(token), part)
                start = at + (1 if isinstance(part, Cell) else 3)
        yield _render(tokens[start:])

    def placement(self, paragraph: Token) -> Placement | None:
        children = parts_of(paragraph)
        links = [child for child in children if child.type == "link_open"]
        if len(links) != 1 or children[0] is not links[0] or children[-1].type != "link_close":
            return None
        target = Path(unquote(links[0].meta["target"]))
        if target.suffix.lower() not in YAML_SUFFIXES or target.parent != Path():
            return None
        if (id := item_id(target)) not in self.ids:
            self.fault(paragraph, f"there is no `{target}` in this lesson's folder")
        elif id in self.placed:
            self.fault(paragraph, f"`{target}` is placed twice; remove one")
        else:
            self.placed.add(id)
            return Placement(id)
        return None

    def cell(self, fence: Token) -> Cell | None:
        words = {
            match[1].lower(): next(filter(None, match.groups()[1:]), "")
            for match in _FENCE_WORD.finditer(fence.info[:2000])
        }
        language = next(iter(words), "")
        if language not in ("python", "py", "python3"):
            if "run" in words:
                self.fault(fence, "only Python can run; start this fence with `python run`")
            return None
        for word in words.keys() - {language, "run", "caption", "uses", *_FLAGS}:
            known = f'run, caption="…", uses=ID, {", ".join(_FLAGS)}'
            self.fault(fence, f"unknown word `{word}` on this fence; the words are {known}")
        if "run" not in words:
            if words.keys() & {"uses", *_FLAGS}:
                self.fault(fence, "only a live cell takes these words; write `python run …`")
            elif "caption" in words:
                message = "only a live cell shows a caption; add `run`, or put it in the text"
                self.problems.add(Problem(self.path, line_of(fence), message, "warning"))
            return None
        earlier: tuple[str, ...] = ()
        if "continue" in words and self.previous:
            earlier = (*self.previous.earlier, self.previous.code)
        elif "continue" in words:
            self.fault(fence, "there is no cell above this one to `continue` from")
        code = "\n".join(map(with_plain_indent, fence.content.rstrip("\n").split("\n")))
        caption = words.get("caption", "")
        self.seen[code] += 1
        if self.seen.total() > MAX_CELLS:
            message = f"this lesson has more than {MAX_CELLS} cells, the limit; split it"
            raise Refused(Problem(self.path, line_of(fence), message))
        for found in self.prose.findings(caption, inline=True):
            self.problems.add(Problem(self.path, line_of(fence), found.message, found.severity))
        self.previous = Cell(
            key=digest(code, self.seen[code]),
            line=line_of(fence),
            code=code,
            caption=self.prose.html(caption, inline=True),
            earlier=earlier,
            continues="continue" in words,
            predict="predict" in words,
            raises="raises" in words,
            unfinished="unfinished" in words,
            sliders=self.sliders(code, line_of(fence)),
            uses=self.uses(fence, self.previous.uses if earlier and self.previous else ()),
        )
        return self.previous

    def uses(self, fence: Token, inherited: tuple[str, ...]) -> tuple[str, ...]:
        given = [m for m in _FENCE_WORD.finditer(fence.info[:2000]) if m[1].lower() == "uses"]
        listed = ",".join(next(filter(None, match.groups()[1:]), "") for match in given)
        ids = [id for each in re.split("[,，、]", listed) if (id := each.strip("[] "))]
        if given and not ids:
            self.fault(fence, "`uses` needs the id of an exercise, as in `uses=mean,median`")
        return tuple(dict.fromkeys([*inherited, *(unicodedata.normalize("NFC", id) for id in ids)]))

    def sliders(self, code: str, fence_line: int) -> int:
        lines = [
            (at, line)
            for at, line in enumerate(code.split("\n"), fence_line + 1)
            if re.match(r"[^#=]*=[^#]*#\s*slider\b(\D*\d|\s*$)", line)
        ]
        for at, line in lines:
            match = _SLIDER.fullmatch(line)
            low, high, step, *_ = [*map(float, match[1].split()), 1] if match else (0, 0, 0)
            if not (low < high and step > 0):
                advice = "write a slider as `name = 0.5  # slider LOW HIGH STEP`, with numbers"
                self.problems.add(Problem(self.path, at, advice))
        return len(lines)

    def fault(self, token: Token, message: str) -> None:
        self.problems.add(Problem(self.path, line_of(token), message))
