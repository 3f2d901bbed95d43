import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkcell.course.model import Placement
from chalkcell.problems import Refused
from support.courses import DOUBLE, make_course, write
from support.markdown_texts import (
    assert_ids_are_unique_and_links_lead_to_them,
    clean_html,
    outline,
    read_text_of_lesson,
)
from support.reading import page_in, spec_in

TWO_TABS = "tab-set(tab(title(A) a) tab(title(B) b))"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("::: note\nx\n:::", "note(title(Note) x)"),
        ("a\n:::Tip  *Try* it \nx\n:::::\nb", "a tip(title(Try it) x) b"),
        ("：：： tip：试试\nx\n：：：", "tip(title(试试) x)"),
        ("::: warning Hot\nx\n:::", "warning(title(Warning Hot) x)"),
        ("::: answer\nx\n:::", "plain-(title(Answer) x)"),
        ("::: folded tip\nx\n:::", "tip-(title(Tip) x)"),
        ("::: folded Why so?\nx\n:::", "plain-(title(Why so?) x)"),
        (":::{note}\nx\n:::", "note(title(Note) x)"),
        (":::{admonition} T\n:class: tip dropdown\n:name: a\nx\n:::", "tip-(title(T) x)"),
        (":::{dropdown} T\n:open:\nx\n:::", "plain+(title(T) x)"),
        ('::: {#a .callout-tip title="T" collapse="true"}\nx\n:::', "tip-(title(T) x)"),
        ("::: {.callout-note}\n## T\n\nx\n:::", "note(title(T) x)"),
        ("::::::: solution :::::::\n\nx\n\n::::::::::::", "plain-(title(Solution) x)"),
        ('!!! note "T"\n    x\n\n\n    y\nz', "note(title(T) x y) z"),
        ('!!! info inline end "T"\n\n\tx', "note(title(T) x)"),
        ("!!! bug\n    x", "note(title(Bug) x)"),
        ("??? tip\n    x", "tip-(title(Tip) x)"),
        ("???+ tip\n    x", "tip+(title(Tip) x)"),
        ("> [!NOTE]\n> x\n\ny", "note(title(Note) x) y"),
        ("> [!tip]- T\n>\n> > x", "tip-(title(T) blockquote(x))"),
        ("::: tab A\na\n:::\n\n::: tab B\nb\n:::", TWO_TABS),
        ('=== "A"\n    a\n=== "B"\n\n    b', TWO_TABS),
        (
            "::::{tab-set}\n:::{tab-item} A\na\n:::\n:::{tab-item} B\nb\n:::\n::::",
            f"tabs({TWO_TABS})",
        ),
        ('=== "A"\n    a\n===! "B"\n    b', "tab-set(tab(title(A) a)) tab-set(tab(title(B) b))"),
        ("::: figure C\nx\n:::", "figure(x title(C))"),
        ("::: note\n```text\n:::\n```\n:::", "note(title(Note) code(:::))"),
        ("::: note\n- a\n  :::\nb", "note(title(Note) li(a)) b"),
        ("::: note\n<kbd>\nx</kbd>\n:::\nb", "note(title(Note) x) b"),
        ("- a\n  !!! note\n      x\n- b", "li(a note(title(Note) x)) li(b)"),
        ("!!! Wow\n\n??? what\n\n=== a ===", "!!! Wow ??? what === a ==="),
    ],
)
def test_each_spelling_gives_its_box(text, shown):
    assert outline(clean_html(text)) == shown


def test_a_title_stays_text():
    html = clean_html('::: note <script>x</script> "onclick="y\nz\n:::')
    assert "<script" not in html
    assert "&quot;onclick=&quot;y" in html


@pytest.mark.parametrize(
    ("text", "line", "cause", "shown"),
    [
        ("::: answer\nx", 3, "never closed", "plain-(title(Answer) x)"),
        ("x\n:::", 4, "closes no box", "x :::"),
        ("::: tip\n::: aside\nx\n:::\ny\n:::", 4, "no kind", "tip(title(Tip) ::: aside x ::: y)"),
        ("::: a.b\n" * 9, 3, "and 3 more", " ".join(["::: a.b"] * 9)),
        ("::: tab\nx\n:::", 3, "needs a title", "tab-set(tab(title(…) x))"),
        ("::: tip\n> :::\n\nx\n:::", 4, "closes no box", "tip(title(Tip) blockquote(:::) x)"),
    ],
)
def test_a_slip_is_reported_and_loses_no_text(text, line, cause, shown):
    html, [problem] = read_text_of_lesson(text)
    assert (problem.line, problem.severity, outline(html)) == (line, "warning", shown)
    assert cause in problem.message


def test_cells_in_boxes_keep_their_keys_and_their_order(tmp_path):
    first = "```python run\ndef f():\n    pass\n\n\nx = 1\n```"
    second, link = "```python run continue\nx\n```", "[Try](x.yaml)"
    indented = "\n".join(f"    {line}" if line else "" for line in first.split("\n"))
    texts = (
        f"# One\n\n{first}\n{second}\n{link}\n",
        f"# One\n??? tip\n{indented}\n::: tab A\n{second}\n{link}\n:::\n",
    )
    plain, boxed = (page_in(make_course(tmp_path, text, x=DOUBLE)) for text in texts)
    assert [(c.key, c.earlier) for c in boxed.cells] == [(c.key, c.earlier) for c in plain.cells]
    assert len(boxed.cells) == 2
    assert boxed.parts[-2] == Placement("x")
    assert "</tab-set>" in boxed.parts[-1]


def test_a_text_of_an_exercise_has_its_titles_in_each_language(tmp_path):
    make_course(tmp_path, x=f"{DOUBLE}hints:\n  - |\n    ::: tip\n    x\n    :::\n")
    [hint] = spec_in(tmp_path).hints
    assert outline(hint.inline("en")) == "tip(title(Tip) x)"
    assert outline(hint.html("zh")) == "tip(title(小技巧) x)"


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("![A](a.png){width=60%}", "width: 60%"),
        ('![A](a.png){ width="300" align=left }', "width: 300px"),
        ('![A](a.png){: height="4.5cm"}', "max-height: 4.5cm"),
        ('<img src="a.png" alt="A" width=300 height=20 onerror="x">', "width: 300px"),
        ("<IMG alt='A'\n  style='position: fixed; width: 50%' src=a.png />", "width: 50%"),
        ('<p align="center">\n  <img src="a.png" alt="A" width="9em">\n</p>', "width: 9em"),
    ],
)
def test_a_picture_takes_a_size_and_nothing_else(tmp_path, text, style):
    html = clean_html(text, write(tmp_path, {"a.png": b"png"}))
    assert f'a.png" alt="A" style="{style}" />' in html
    assert outline(html) in ("", "figure()")


def test_a_figure_in_html_has_its_caption(tmp_path):
    text = '<figure>\n  <img src="a.png" alt="A">\n  <figcaption>*So* $x$</figcaption>\n</figure>'
    html = clean_html(text, write(tmp_path, {"a.png": b"png"}))
    assert outline(html) == "figure(title(So x))"
    assert "<img src=" in html


@pytest.mark.parametrize("source", ["gone.png", "javascript:x", "../../a.png", "secret.txt"])
def test_an_img_tag_that_names_no_picture_stays_text(tmp_path, source):
    write(tmp_path, {"secret.txt": "x"})
    html, [problem] = read_text_of_lesson(f'<img src="{source}" alt="A">', tmp_path)
    assert "&lt;img" in html
    assert problem.severity == "warning"


def test_a_prompt_about_html_shows_all_of_its_tags(tmp_path):
    tags = '<p><img src="https://example.org/a.png"></p>'
    make_course(tmp_path, x=DOUBLE.replace("Write `double(n)`.", tags))
    assert outline(spec_in(tmp_path).prompt.html("en")) == tags


def test_footnotes_are_numbered_by_their_marks():
    html = clean_html("[^z]: Last\n\n::: note\nA[^b] B[^a] C[^b]\n:::\n[^a]: Two[^z]\n[^b]: One")
    shown = outline(html).replace(" ↩\ufe0e Back to the text", "")
    assert shown == "note(title(Note) A 1 B 2 C 1) li(One) li(Two 3) li(Last)"
    assert_ids_are_unique_and_links_lead_to_them(html)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A[^1] kept", "needs both"),
        ("[^1]: It is kept", "needs both"),
        ("A[^a] B[^typo]\n\n[^a]: kept", "needs both"),
        ("A[^a]\n\n[^a]: One\n[^a]: kept", "second footnote"),
    ],
)
def test_a_footnote_without_its_partner_is_reported_and_kept(text, cause):
    html, [problem] = read_text_of_lesson(text)
    assert cause in problem.message
    assert "kept" in html


def _between(opening, lines):
    return [opening, *lines, ":::"]


def _under(first, margin, lines):
    return [first, *(margin + line for line in lines)]


SPELLINGS = {
    "note(title(T) {})": lambda lines: _between("::: note T", lines),
    "plain-(title(T) {})": lambda lines: _between(":::{dropdown} T", lines),
    "tip(title(T) {})": lambda lines: _under('!!! tip "T"', "    ", lines),
    "tip-(title(T) {})": lambda lines: [*_under("> [!TIP]- T", "> ", ["", *lines]), ""],
    "tab-set(tab(title(T) {})) end": lambda lines: [*_between("::: tab T", lines), "end", ""],
    "li(item {})": lambda lines: [*_under("- item", "  ", ["", *lines]), ""],
}
LEAVES = [
    ("word", ["word", ""]),
    ("code(:::)", ["```text", ":::", "```"]),
    ("cell()", ["```python run", "x = 1", "", "", "y = 2", "```"]),
]


def _nested(depth):
    parts = st.sampled_from(LEAVES)
    if depth:
        parts |= st.builds(
            lambda shape, inner: (shape.format(inner[0]), SPELLINGS[shape](inner[1])),
            st.sampled_from(list(SPELLINGS)),
            _nested(depth - 1),
        )
    return st.lists(parts, min_size=1, max_size=3).map(
        lambda each: (" ".join(s for s, _ in each), [x for _, lines in each for x in lines])
    )


@settings(max_examples=150, derandomize=True)
@given(_nested(4))
def test_boxes_nest_as_they_were_written(document):
    shape, lines = document
    assert outline(clean_html("\n".join(lines))) == shape


PIECES = [
    *("::: note", "::: tab A", "::: tab", "::: figure C", "::: other", ":::", "::: {.callout-tip}"),
    *("!!! tip", '=== "B"', "> [!NOTE]", "> ", "- ", "    ", "## H", "|a|\n|-|", "<div>", "[^a]"),
    *("[^a]: ", "[^b]", "[^b]: ", r"$$x\label{a}$$", r"\eqref{a}", "$$", "<figure>", "{{< a >}}"),
    *["\n"] * 12,
]


@settings(max_examples=400, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_jumble_gives_whole_html_and_shows_its_last_word_once(pieces):
    try:
        html, _ = read_text_of_lesson("".join(pieces) + "\n\nfinis")
    except Refused as refusal:
        assert "the limit" in str(refusal)
        return
    assert outline(html).count("finis") == 1
    assert_ids_are_unique_and_links_lead_to_them(html)
