"""What holds of any source, however its blocks are nested."""

import contextlib
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkcell.course.markdown.dialect import parser
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportRequest
from chalkcell.importing.markdown_lessons.markdown_lesson import convert_markdown
from chalkcell.problems import Refused
from support.courses import write
from support.markdown_sources import CARPENTRIES, MKDOCS, MYST, QUARTO

PROJECTS = {"myst": MYST, "mkdocs": MKDOCS, "quarto": QUARTO, "carpentries": CARPENTRIES}
MARKUP = [
    *("::: note", ":::", "!!! tip", "{ref}", "{{ a }}", "{{< a >}}", "@fig-a", "<!--", "-->"),
    *("[a](b.md)", "{: .a}", "{#a}", "<div>", "</div>", "$$", "% a", "(a)=", "++a++", "[^1]", "|"),
]
ALL_MARKS = [*MARKUP, "```", "```{note}", "`", "> ", "- ", "    ", "\n", "\n\n", "# ", "[", "]"]
ALL_MARKS += [
    "=== 'a'",
    "/// tab",
    "///",
    "![",
    "<table>",
    "<td>",
    ": ",
    "---",
    "\\",
    "$",
    "{% if %}",
]


def directive(opening):
    def around(text):
        marks = "`" * (text.count("`") + 3)
        return f"{marks}{opening}\n\n{text}\n{marks}"

    return around


def indented(opening):
    return lambda text: f"{opening}\n\n{textwrap.indent(text, '    ')}"


def quoted(name):
    return lambda text: textwrap.indent(text, "> ", lambda _: True) + f"\n{{: .{name}}}"


def between(opening, closing):
    return lambda text: f"{opening}\n\n{text}\n\n{closing}"


# For each dialect: what shows its content, and what hides it.
CONTAINERS = {
    "myst": ([directive("{note}"), directive("{dropdown} A")], [directive("{only} teacher")]),
    "mkdocs": ([indented("!!! note"), indented('=== "A"')], [indented("??? instructor")]),
    "quarto": ([between("::: {.callout-tip}", ":::")], [between(":::: {.content-hidden}", ":::")]),
    "carpentries": (
        [quoted("challenge"), between("::: solution", "::::")],
        [quoted("instructor"), between("::: instructor", ":::")],
    ),
}
code = st.lists(st.sampled_from(MARKUP), min_size=1, max_size=4).map(" ".join)


@st.composite
def sources(draw, dialect, depth=3):
    """The text, and the listings and pieces of code in it that a reader sees, in order."""
    showing, hiding = CONTAINERS[dialect]
    parts, seen = [], []
    for kind in draw(st.lists(st.integers(0, 5 if depth else 2), min_size=1, max_size=3)):
        if kind < 2:
            seen.append(text := draw(code))
            parts.append(f"~~~text\n{text}\n~~~" if kind else f"See `{text}` here.")
        elif kind == 2:
            parts.append("A <!-- `SECRET` --> b.")
        else:
            text, inner = draw(sources(dialect, depth - 1))
            wrappers = {3: showing, 4: [indented("1.  Item"), *showing], 5: hiding}[kind]
            parts.append(draw(st.sampled_from(wrappers))(text + "\n\nSECRET" * (kind == 5)))
            seen += inner if kind < 5 else []
    return "\n\nNext.\n\n".join(parts), seen


def lesson_text(folder, text):
    (folder / "page.md").write_text(f"# Title\n\n{text}\n")
    with Destination(folder / "course") as destination:
        return convert_markdown(ImportRequest(folder / "page.md"), destination)[0].text


@pytest.fixture(scope="module", params=PROJECTS)
def project(request, tmp_path_factory):
    return request.param, write(tmp_path_factory.mktemp("project"), PROJECTS[request.param])


@settings(max_examples=25)
@given(st.data())
def test_code_that_is_shown_is_kept_as_typed_and_nothing_hidden_is(project, data):
    dialect, folder = project
    text, seen = data.draw(sources(dialect))
    lesson = lesson_text(folder, text)
    tokens = [each for block in parser.parse(lesson) for each in block.children or [block]]
    assert [it.content.strip() for it in tokens if it.type in ("fence", "code_inline")] == seen
    assert "SECRET" not in lesson


@settings(max_examples=40)
@given(st.lists(st.sampled_from(ALL_MARKS), max_size=25).map("".join))
def test_any_jumble_of_marks_gives_a_lesson_or_a_refusal(project, text):
    with contextlib.suppress(Refused):
        assert lesson_text(project[1], text).startswith("# Title\n")
