"""Reads a lesson's Markdown into prose, cells, and the places of exercises and quizzes."""

import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.anchors.index import slugify

from ..cache import digest
from ..decoding import read_text
from ..problems import Problem, Problems, Refused
from .markdown import parser, plain_text
from .model import Cell, Page, Placement, Section
from .prose import YAML_SUFFIXES, Prose

_FENCE_WORD = re.compile(r"""(\S+?)(?:=(?:"([^"]*)"|'([^']*)'|[“”]([^”]*)”|(\S*))|(?=\s|$))""")
_FLAGS = ("predict", "raises", "continue")
_NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
_SLIDER = re.compile(rf"\s*\w+\s*=\s*{_NUMBER}\s*#\s*slider((?:\s+{_NUMBER}){{2,3}})\s*")
_MARKER = "\0"  # No text file has one.


def read_page(path: Path, prose: Prose, item_ids: Collection[str], problems: Problems) -> Page:
    tokens, findings = prose.parse(read_text(path))
    problems.add(*(Problem(path, *finding) for finding in findings))
    first = next((at for at, token in enumerate(tokens) if token.type == "heading_open"), None)
    if first is None:
        raise Refused(Problem(path, 1, "a lesson needs a title; start it with `# Its title`"))
    _, heading, _ = tokens[first : first + 3]
    del tokens[first : first + 3]
    title = plain_text([heading]).strip()

    reader = _Reader(path, prose, item_ids, problems)
    sections = _sections(tokens, title, item_ids)
    anchors = _links_to_anchors(tokens)
    pieces = _render(reader.take_out_parts(tokens)).split(_MARKER)
    parts: list[Markup | Cell | Placement] = [Markup(pieces[0])]
    for part, piece in zip(reader.parts, pieces[1:], strict=True):
        parts += [part, Markup(piece)]
    return Page(path, title, Markup(_render([heading])), tuple(parts), sections, anchors)


def _render(tokens: list[Token]) -> str:
    return str(parser.renderer.render(tokens, parser.options, {"simple_tags": True}))


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 1


def _sections(tokens: list[Token], title: str, taken: Collection[str]) -> tuple[Section, ...]:
    """Also gives each heading its anchor."""
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    ends = [*starts, len(tokens)]
    sections = [Section("", 1, title, plain_text(tokens[: ends[0]]).strip())]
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
        text = plain_text(tokens[start + 3 : end]).strip()
        sections.append(Section(anchor, int(opening.tag[1]), name, text))
    return tuple(sections)


def _links_to_anchors(tokens: list[Token]) -> tuple[tuple[int, str], ...]:
    return tuple(
        (_line(block), address)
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
        self.parts: list[Cell | Placement] = []
        self.previous: Cell | None = None
        self.seen: Counter[str] = Counter()

    def take_out_parts(self, tokens: list[Token]) -> list[Token]:
        """Leaves a marker in the place of each cell and placement."""
        kept, at = [], 0
        while at < len(tokens):
            token = tokens[at]
            part: Cell | Placement | None = None
            if token.type == "fence":
                part = self.cell(token)
            elif token.type == "paragraph_open" and (part := self.placement(tokens[at + 1])):
                at += 2
            if part:
                self.parts.append(part)
            kept.append(Token("text", "", 0, content=_MARKER) if part else token)
            at += 1
        return kept

    def placement(self, paragraph: Token) -> Placement | None:
        children = [
            each for each in paragraph.children or () if each.type != "text" or each.content
        ]
        links = [child for child in children if child.type == "link_open"]
        if len(links) != 1 or children[0] is not links[0] or children[-1].type != "link_close":
            return None
        target = Path(unquote(links[0].meta["target"]))
        if target.suffix.lower() not in YAML_SUFFIXES or target.parent != Path():
            return None
        if target.stem not in self.ids:
            self.refuse(paragraph, f"there is no `{target}` in this lesson's folder")
        elif Placement(target.stem) in self.parts:
            self.refuse(paragraph, f"`{target}` is placed twice; remove one")
        else:
            return Placement(target.stem)
        return None

    def cell(self, fence: Token) -> Cell | None:
        words = {
            match[1].lower(): next(filter(None, match.groups()[1:]), "")
            for match in _FENCE_WORD.finditer(fence.info)
        }
        language = next(iter(words), "")
        if language not in ("python", "py", "python3"):
            return None
        for word in words.keys() - {language, "run", "caption", *_FLAGS}:
            known = f'run, caption="…", {", ".join(_FLAGS)}'
            self.refuse(fence, f"unknown word `{word}` on this fence; the words are {known}")
        if "run" not in words:
            if words.keys() & _FLAGS:
                self.refuse(fence, "only a live cell takes these words; write `python run …`")
            return None
        earlier: tuple[str, ...] = ()
        if "continue" in words and self.previous:
            earlier = (*self.previous.earlier, self.previous.code)
        elif "continue" in words:
            self.refuse(fence, "there is no cell above this one to `continue` from")
        code = fence.content.rstrip("\n")
        self.seen[code] += 1
        self.previous = Cell(
            key=digest(code, self.seen[code]),
            line=_line(fence),
            code=code,
            caption=self.prose.html(words.get("caption", ""), inline=True),
            earlier=earlier,
            continues="continue" in words,
            predict="predict" in words,
            raises="raises" in words,
            sliders=self.sliders(code, _line(fence)),
        )
        return self.previous

    def sliders(self, code: str, fence_line: int) -> int:
        lines = [
            (at, line)
            for at, line in enumerate(code.split("\n"), fence_line + 1)
            if re.search(r"=.*#\s*slider\b", line)
        ]
        for at, line in lines:
            match = _SLIDER.fullmatch(line)
            low, high, step, *_ = [*map(float, match[1].split()), 1] if match else (0, 0, 0)
            if not (low < high and step > 0):
                advice = "write a slider as `name = 0.5  # slider LOW HIGH STEP`, with numbers"
                self.problems.add(Problem(self.path, at, advice))
        return len(lines)

    def refuse(self, token: Token, message: str) -> None:
        self.problems.add(Problem(self.path, _line(token), message))
