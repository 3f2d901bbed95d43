import pytest

from support.courses import DOUBLE, chalkcell, make_course
from support.markdown_texts import clean_html, read_text_of_lesson
from support.reading import problems_in

FOREIGN = {
    "See {ref}`loops` now": "role",
    "Call :func:`print`": "role",
    "(loops)=": "MyST target",
    "$$ x $$ (eq:one)": "equation's label",
    "$$ x $$ {#eq-one}": "equation's label",
    "```{note}\nx\n```": "write `:::` in place of both fences",
    "```{code-cell} python\nx\n```": "`python run`",
    "```{r, echo=FALSE}\nx\n```": "plain Markdown",
    ":::{figure} a.png\n:::": "`::: figure Its caption`",
    "::: {.panel-tabset}\n:::": "`::: tab Its title`",
    "::::::: keypoints\n:::::::": "write one of note, tip",
    "{{< video https://example.org/a >}}": "shortcode",
    "## Loops {#sec-loops}": "attributes",
    "[x]{.smallcaps}": "attributes",
    '![A](https://example.org/a.png){fig-alt="B"}': "attributes",
    '[A](https://example.org){target="_blank"}': "attributes",
    "As @fig-curve shows": "cross-reference",
    "见@tbl-rain。": "cross-reference",
    "It is so [@ito2004, p. 3].": "citation",
    "It is so.^[Or so they say.]": "inline footnote",
    "Version {{ config.version }}": "macro",
    '--8<-- "a.md"': "snippet",
    "{* ../src/tides.py hl[2] *}": "include of MkDocs",
    "{!tides.md!}": "include of MkDocs",
    'Done: [=85% "85%"]': "progress bar",
    "[=3/4]": "progress bar",
    "## ::: tides": "docstrings",
    "Press ++ctrl+c++": "icon or key",
    "*[CSV]: Comma-separated values": "abbreviation",
    ":   A value that cannot change": "definition",
    "[TOC]": "table of contents",
    "!!! note\nx": "nothing indented",
    '=== "Linux"': "nothing indented",
    "/// note | Title": "another tool's box",
    "{: .callout}": "Kramdown",
    "{% include links.md %}": "Liquid",
    "+++": "TOML front matter",
    r"So \(x^2\) grows": "between dollar signs",
    r"\[ \frac{a}{b} \]": "between dollar signs",
    r"\newcommand{\R}{x}": "LaTeX outside",
    '<div class="alert">x</div>': "HTML",
    "<table><tr><td>x</td></tr></table>": "HTML",
}


@pytest.mark.parametrize("text", FOREIGN)
def test_markup_of_another_tool_is_reported_once_and_does_not_stop_a_build(text):
    _, [problem] = read_text_of_lesson(f"{text}\n\nBetween\n\n{text}")
    assert (problem.line, problem.severity) == (3, "warning")
    assert FOREIGN[text] in problem.message
    assert "likewise on line" in problem.message


@pytest.mark.parametrize("text", FOREIGN)
def test_the_same_in_code_or_in_a_comment_is_not(text):
    line = text.replace("\n", " ")
    clean_html(f"````text\n{text}\n````\n\n```` {line} ````\n\n<!--\n{text}\n-->")


@pytest.mark.parametrize(
    "text",
    [
        "Format with {:.2f}, {:>8}, {:#x}, {0}, {name}, {x=}, {.5} or {{literal}}.",
        "The set {1, 2}, the dict {a: 1}, {{1, 2}, {3}} and {x | x > 0}.",
        r"Match [^abc], [^0-9], ^[a-z]+, x^[2] or \(\d+\), as in \[1\].",
        "[^aeiou]: any letter but a vowel",
        "Write to ann@fig-tree.org, or use @property and [@staticmethod].",
        "It prints <class 'int'>, and <p> starts a paragraph. Is a<b and c>d?",
        "Slices such as a[::2], C++ and i++, 5 % 2, and 10:30:15.",
        r"$x^{{2}}$ and $\{{ a }\}$ and $${\#ab}$$ (1)",
        r"Escaped: \{\{ name }} and \{% raw %} and" + "\n\\::: note",
        "!!! Never do this !!!",
        "Note: `x` is a name, and so:`y`.",
    ],
)
def test_ordinary_prose_raises_no_alarm(text):
    clean_html(text)


def test_the_line_is_that_of_the_markup_within_its_paragraph():
    _, [problem] = read_text_of_lesson("> One $a\n> b$\n> two\n{: .callout}")
    assert problem.line == 6


def test_front_matter_gets_one_note(tmp_path):
    [problem] = problems_in(make_course(tmp_path, "---\ntitle: A\nformat: html\ntoc: true\n---\n"))
    assert problem.startswith("lesson.md:3: ")
    assert "`format`, `toc`" in problem


def test_markup_in_a_prompt_is_reported_at_its_line(tmp_path):
    task = DOUBLE.replace("prompt: Write", "prompt: |\n  One\n  {ref}`a`\n  Write")
    [problem] = problems_in(make_course(tmp_path, x=task))
    assert problem.startswith("x.yaml:4: `{ref}…` is a MyST")


def test_check_fails_on_it(tmp_path):
    result = chalkcell("check", make_course(tmp_path, "# One\n\n{% include a.md %}\n"))
    assert result.returncode == 1
    assert "lesson.md:3: `{% include a.md %}` is a Liquid" in result.stdout + result.stderr
