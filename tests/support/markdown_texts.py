"""What a lesson's Markdown becomes, with no course around it."""

import re
from html.parser import HTMLParser
from pathlib import Path

from chalkcell.course.lesson_text import parse_page
from chalkcell.course.markdown.prose import Prose
from chalkcell.course.model import Cell
from chalkcell.problems import Problems

_NOWHERE = Path(__file__).parent / "no-such-course"


def read_text_of_lesson(text, folder=_NOWHERE):
    """Its HTML, in which a cell is `<cell>`, and its problems. `text` starts on line 3."""
    problems = Problems()
    page = parse_page(
        Path("lesson.md"), f"# One\n\n{text}\n", Prose(folder, folder, {}), (), problems
    )
    html = "".join("<cell></cell>" if isinstance(part, Cell) else str(part) for part in page.parts)
    return html, list(problems)


def clean_html(text, folder=_NOWHERE):
    html, problems = read_text_of_lesson(text, folder)
    assert [str(problem) for problem in problems] == []
    return html


class _Outline(HTMLParser):
    def __init__(self):
        super().__init__()
        self.words, self.open = [], []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("class", "").removeprefix("box box-")
        if tag == "details":
            name += "+" if "open" in given else "-"
        elif tag in ("tab-set", "cell", "li", "blockquote", "figure"):
            name = tag
        elif tag == "pre":
            name = "code"
        elif name == "box-title":
            name = "title"
        elif tag != "div":
            name = ""
        self.open.append((tag, name))
        self.words += [f"{name}("] if name else []

    def handle_endtag(self, tag):
        opened, name = self.open.pop()
        assert opened == tag
        self.words += [")"] if name else []

    def handle_data(self, data):
        self.words += data.split()


def outline(html):
    """As in `note(title(Note) Its text)`, with `-` after a closed fold. Tags must pair up."""
    reader = _Outline()
    reader.feed(html)
    reader.close()
    assert reader.open == []
    return re.sub(r"(?<=\() | (?=\))", "", " ".join(reader.words))


def assert_ids_are_unique_and_links_lead_to_them(html):
    ids = re.findall(r'<[^<>]* id="([^"]*)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'<a [^<>]*href="#([ -$&-~]+?)"', html)) <= set(ids)
