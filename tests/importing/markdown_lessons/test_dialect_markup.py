"""Each tool's markup becomes a lesson's own, which `check` has nothing to say of."""

import pytest

from support.markdown_sources import (
    CARPENTRIES,
    MKDOCS,
    MYST,
    PICTURE,
    QUARTO,
    converted,
    import_files,
)

FILES = {
    "img/moon.svg": PICTURE,
    "part.md": "---\ntitle: Part\n---\nHigh water.\n",
    "tides.sh": "a\n# --8<-- [start:two]\nb\n# --8<-- [end:two]\nc\n",
    "shapes.py": "import math\n\n@staticmethod\ndef area(r):\n    return r\n\nx = 1\n",
    "_variables.yml": "port:\n  name: Brest\n",
}
MOON = "files/moon.svg"

IN_MYST = {
    "```{discussion} Why?\nTalk.\n```": "::: question Why?\nTalk.\n:::",
    "```{note}\nWet.\n```": "::: note\nWet.\n:::",
    "```{note} Wet\nfeet.\n```": "::: note\nWet\nfeet.\n:::",
    ":::{admonition} *Why?*\n:class: tip dropdown\nWet.\n:::": "::: folded tip *Why?*\nWet.\n:::",
    "```{hint}\n---\nname: h\n---\nLook.\n```": "::: tip Hint\nLook.\n:::",
    "::::{dropdown} More\n:::{seealso}\nA.\n:::\n::::": (
        "::: details More\n::: note See also\nA.\n:::\n:::"
    ),
    "::::{tab-set}\n:::{tab-item} A\n:sync: a\na\n:::\n:::{tab-item} B\nb\n:::\n::::": (
        "::: tab A\na\n:::\n\n::: tab B\nb\n:::"
    ),
    "See {numref}`m`.\n\n## Sky\n```{figure} img/moon.*\n:name: m\n:width: 50%\n\nThe moon\n```": (
        "See [Figure 1](#sky).\n\n## Sky\n\n"
        f"::: figure Figure 1: The moon\n![The moon]({MOON}){{width=50%}}\n:::"
    ),
    "{ref}`e`, {ref}`this <e>`, [](#e), [it](e)\n\n(e)=\n## Ebb `x`": (
        "[Ebb `x`](#ebb-x), [this](#ebb-x), [Ebb `x`](#ebb-x), [it](#ebb-x)\n\n## Ebb `x`"
    ),
    "```{math}\n:label: h\nh = 2\n```\nBy {eq}`h` and {math}`h^2`.": (
        "$$\nh = 2 \\label{h}\n$$\n\nBy $\\eqref{h}$ and $h^2$."
    ),
    "$$\na\n$$ (first)\n\n{eq}`first`": "$$\na \\label{first}\n$$\n\n$\\eqref{first}$",
    "```{exercise} Ebb\n:label: e\nWhen?\n```\n```{solution} e\nNoon.\n```": (
        "::: exercise Exercise 1: Ebb\nWhen?\n:::\n\n"
        "::: solution Solution to Exercise 1\nNoon.\n:::"
    ),
    "```{exercise-start}\n:nonumber:\n```\nWhen?\n```{exercise-end}\n```": (
        "::: exercise\nWhen?\n:::"
    ),
    "```{prf:theorem} Tides\nThey turn.\n```": "::: example Theorem 1: Tides\nThey turn.\n:::",
    "H{sub}`2`O, {kbd}`Esc`, {py:func}`~math.sin`": "H<sub>2</sub>O, <kbd>Esc</kbd>, `sin`",
    "```{include} part.md\n```": "High water.",
    "```{literalinclude} tides.sh\n:start-after: start\n:end-before: end\n```": "```sh\nb\n```",
    "```{literalinclude} tides.sh\n:lines: 1,5-\n:language: text\n```": "```text\na\nc\n```",
    "```{literalinclude} shapes.py\n:pyobject: area\n:language: text\n```": (
        "```text\n@staticmethod\ndef area(r):\n    return r\n```"
    ),
    "```{code-block} sh\n:caption: Run\n  ls\n```": "**Run**\n\n```sh\n  ls\n```",
    "```{list-table}\n:header-rows: 1\n* - A\n  - B\n* - 1\n  - `a|b`\n```": (
        "| A | B |\n| --- | --- |\n| 1 | `a\\|b` |"
    ),
    "```{glossary}\nNeap\n  A low tide.\n```\nA {term}`Neap`.": (
        "- **Neap**: A low tide.\n\nA [Neap](../01-page/lesson.md)."
    ),
    "$ h $ and $a  b$": "$h$ and $a  b$",
    "```{doctest} one\n>>> f()  # doctest: +SKIP\n2\n```": "```pycon\n>>> f()\n2\n```",
    "A\n\n+++\n\nB": "A\n\nB",
}
IN_MKDOCS = {
    "{* tides.sh ln[1,5:5] hl[1] *}": "```sh\na\nc\n```",
    '[=85% "Nearly"] and [=3/4]{: .thin}': "Nearly and 3/4",
    "A\n\n## ::: tides\n    options: {}\n\nB": "A\n\nB",
    "##Ebb\n\n{!part.md!}": "## Ebb\n\nHigh water.",
    '!!! warning "Wet"\n\n    A\n\n\n    - b': "::: warning Wet\nA\n\n- b\n:::",
    "??? success\n    A": "::: folded tip Success\nA\n:::",
    '=== "A"\n    a\n=== "B"\n    b\n===! "C"\n    c': (
        "::: tab A\na\n:::\n\n::: tab B\nb\n:::\n\n::: tabs\n::: tab C\nc\n:::\n:::"
    ),
    "1.  Go.\n\n    !!! tip\n        Now.": "1. Go.\n\n   ::: tip\n   Now.\n   :::",
    "/// note | Wet\n    attrs: {id: a}\nA\n///": "::: note Wet\nA\n:::",
    "![Moon](img/moon.svg)\n/// caption\nFull\n///": f"::: figure Full\n![Moon]({MOON})\n:::",
    '```sh title="Run" hl_lines="1"\nls # (1)!\n```\n\n1. Lists.': (
        "**Run**\n\n```sh\nls # (1)\n```\n\n1. Lists."
    ),
    '```{ .sh .annotate }\n--8<-- "tides.sh:two"\n--8<-- "tides.sh:-1"\n```': "```sh\nb\nc\n```",
    "++ctrl+alt+del++ ==now== H~2~O `#!sh ls` :smile:": (
        "<kbd>Ctrl</kbd>+<kbd>Alt</kbd>+<kbd>Del</kbd> <mark>now</mark> H<sub>2</sub>O `ls` 😄"
    ),
    "[Go](#low){ .md-button }\n\n## Ebb { #low }": "[Go](#ebb)\n\n## Ebb",
    '![Moon](img/moon.svg#only-light){ width="300" loading=lazy }![M](img/moon.svg#only-dark)': (
        f"![Moon]({MOON}){{width=300}}"
    ),
    "If \\(a_1 > b\\) then\n\n\\[\nb^2\n\\]": "If $a_1 > b$ then\n\n$$\nb^2\n$$",
    "<figure markdown>\n  ![Moon](img/moon.svg)\n  <figcaption>Full</figcaption>\n</figure>": (
        f"::: figure Full\n![Moon]({MOON})\n:::"
    ),
    '<div class="grid" markdown>\n\n- [x] a\n- [ ] b\n\n</div>': "- ☑ a\n- ☐ b",
    "a == b == c, i++ and j++, x[1][2]": "a == b == c, i++ and j++, x[1][2]",
}
IN_QUARTO = {
    "a. Ebb\nb. Flow\n\n#. One\n#. Two": "a. Ebb<br>\nb. Flow\n\n1. One\n2. Two",
    "  Port   Tide\n------ ------\n Brest      7\n\n: Heights": (
        "::: figure Heights\n| Port | Tide |\n| --- | --- |\n| Brest | 7 |\n:::"
    ),
    "-------\nA   B\n--- ---\n1   a\n    b\n\n2   c\n-------": (
        "| A | B |\n| --- | --- |\n| 1 | a b |\n| 2 | c |"
    ),
    '::: {.callout-tip collapse="true"}\n## Why\nWet.\n:::': "::: folded tip Why\nWet.\n:::",
    "::: callout-note\n- a\n:::\nB": "::: note\n- a\n:::\n\nB",
    "::: {.panel-tabset}\n## A\n```\n:::\n```\n## B\n::: {.column}\nb\n:::\n:::": (
        "::: tab A\n```\n:::\n```\n:::\n\n::: tab B\nb\n:::"
    ),
    '## Sky {#sec-sky}\n![Full](img/moon.svg){#fig-m fig-alt="A disc" width=40%}'
    "\n\n@fig-m, @sec-sky.": (
        f"## Sky\n\n::: figure Figure 1: Full\n![A disc]({MOON}){{width=40%}}\n:::\n\n"
        "[Figure 1](#sky), [Sky](#sky)."
    ),
    "| a |\n|--:|\n| 1 |\n: Heights {#tbl-h}": (
        "::: figure Table 1: Heights\n| a |\n| ---: |\n| 1 |\n:::"
    ),
    "+---+---+\n| a | b |\n+===+===+\n| 1 | 2 |\n| 3 |   |\n+---+---+\n: Heights": (
        "::: figure Heights\n| a | b |\n| --- | --- |\n| 1 3 | 2 |\n:::"
    ),
    "$$\nh\n$$ {#eq-h}\n\n@eq-h": "$$\nh \\label{eq-h}\n$$\n\n$\\eqref{eq-h}$",
    "::: {.hidden}\n$$\n\\newcommand{\\h}{x}\n$$\n:::\n$\\h$": "$$\\newcommand{\\h}{x}$$\n\n$\\h$",
    "::: {#def-n}\n## Neap\nLow.\n:::": "::: example Definition 1: Neap\nLow.\n:::",
    "{{< include part.md >}}\n\n{{< var port.name >}} {{< kbd Ctrl-C >}}": (
        "High water.\n\nBrest <kbd>Ctrl</kbd>+<kbd>C</kbd>"
    ),
    "A^[Or two.] [b]{.smallcaps}[^n] a@b.org\n\n[^n]: Note.": (
        "A[^1] b[^2] a@b.org\n\n[^1]: Or two.\n\n[^2]: Note."
    ),
    '::: {.content-visible when-format="html"}\nA\n:::': "A",
    "```{python}\n#| eval: false\n#| code-fold: true\nx\n```": (
        "::: details Code\n```python\nx\n```\n:::"
    ),
}
IN_THE_CARPENTRIES = {
    ":::::: challenge\n## Ebb\nWhen?\n::: solution\nNoon.\n:::::::::\n:::": (
        "::: exercise Ebb\nWhen?\n\n::: solution\nNoon.\n:::\n:::"
    ),
    "::: keypoints\n- a\n:::": "::: summary Key points\n- a\n:::",
    "> ## Ebb\n> When?\n> > ## Solution\n> > ~~~\n> > ls\n> > ~~~\n> > {: .language-bash}\n"
    "> {: .solution}\n{: .challenge}": (
        "::: exercise Ebb\nWhen?\n\n::: solution Solution\n```bash\nls\n```\n:::\n:::"
    ),
    "![](../img/moon.svg){alt='The\nmoon'}": f"![The moon]({MOON})",
    '![Moon]({{ page.root }}/img/moon.svg){: width="80px"}': f"![Moon]({MOON}){{width=80px}}",
    "{% raw %}`{% if %}`{% endraw %} [a][tide]": "`{% if %}` [a](https://example.org/t)",
}
IN_ANY = {
    "<details>\n<summary>Why?</summary>\nWet <b>feet</b>.\n</details>": (
        "::: details Why?\nWet **feet**.\n:::"
    ),
    "<table><tr><th>a</th></tr>\n<tr><td><code>x &lt; y</code></td></tr></table>": (
        "| a |\n| --- |\n| `x < y` |"
    ),
    '<p align="center"><img src="img/moon.svg" alt="Moon" width="90"></p>': (
        f"![Moon]({MOON}){{width=90}}"
    ),
    "<ul><li>a</li><li>b</li></ul>": "- a\n- b",
    "It costs $5 or $6, \\*not\\* `<class 'int'>` [1].": (
        "It costs $5 or $6, \\*not\\* `<class 'int'>` [1]."
    ),
    "> [!NOTE]\n> Wet.": "::: note\nWet.\n:::",
}
LINKS = {"links.md": "[tide]: https://example.org/t\n"}


@pytest.mark.parametrize(
    ("project", "source", "lesson"),
    [
        pytest.param(project, *pair, id=f"{name}-{number}")
        for name, project, pairs in [
            ("myst", MYST, IN_MYST),
            ("mkdocs", MKDOCS, IN_MKDOCS),
            ("quarto", QUARTO, IN_QUARTO),
            ("carpentries", CARPENTRIES | LINKS, IN_THE_CARPENTRIES),
            ("plain", {}, IN_ANY),
        ]
        for number, pair in enumerate(pairs.items())
    ],
)
def test_markup_becomes_a_lessons_own(tmp_path, project, source, lesson):
    assert converted(tmp_path, project, source, FILES) == lesson


@pytest.mark.parametrize(
    ("source", "lesson"),
    [
        ("% Not yet.\n\n```{note}\nA\n```", "::: note\nA\n:::"),
        ("!!! note\n    ==A==", "::: note\n<mark>A</mark>\n:::"),
        ("::: {.callout-note}\nA^2^\n:::", "::: note\nA<sup>2</sup>\n:::"),
        ("::: objectives\nA{% comment %}B{% endcomment %}\n:::", "::: note Objectives\nA\n:::"),
    ],
)
def test_a_file_with_no_project_shows_its_dialect_itself(tmp_path, source, lesson):
    assert converted(tmp_path, {}, source) == lesson


def test_front_matter_gives_the_title_the_objectives_and_the_key_points(tmp_path):
    page = "---\ntitle: Tides\nobjectives:\n- Read a `table`\nkeypoints:\n- Twice\n---\n"
    page += "# Ebb\n# Flow\n"
    assert import_files(tmp_path, {"page.md": page}).text == (
        "# Tides\n\n::: note Objectives\n- Read a `table`\n:::\n\n## Ebb\n\n## Flow\n\n"
        "::: summary Key points\n- Twice\n:::\n"
    )


def test_substitutions_and_macros_come_from_the_projects_settings(tmp_path):
    settings = r"""
        parse:
          myst_substitutions: {port: "*Brest*"}
        sphinx:
          config:
            mathjax3_config:
              tex:
                macros: {abs: ['\left|#1\right|', 1], unused: x}
    """
    assert converted(tmp_path, MYST, r"{{ port }} $\abs{h}$", {"_config.yml": settings}) == (
        "$$\\renewcommand{\\abs}[1]{\\left|#1\\right|}$$\n\n*Brest* $\\abs{h}$"
    )


def test_a_link_finds_the_second_of_two_equal_headings(tmp_path):
    imported = import_files(tmp_path, {"page.md": "# T\n[a](#sum_1)\n## Sum\n## Sum\n"})
    assert "[a](#sum-1)" in imported.text


def test_each_loss_is_listed_once_with_its_places(tmp_path):
    page = (
        "# T\n\n![a](gone.png)\n\n```{bibliography}\n```\n\nA\n![b](lost.png) $\\nosuch$ {{ x }}\n"
    )
    imported = import_files(tmp_path, {**MYST, "page.md": page})
    notes = [line for line in imported.said.splitlines() if line.startswith("page.md:")]
    assert len(notes) == 4
    assert notes[0].startswith("page.md:3: a picture was left out")
    assert notes[0].endswith("(also line 9)")
    assert notes[1].startswith("page.md:5: `{bibliography}` has no counterpart")
    assert "page.md:9: a formula is shown as code" in imported.said
    assert "page.md:9: some text is a macro or variable" in imported.said
    assert len(imported.problems()) == 1  # The variable.


def test_the_definitions_that_mkdocs_appends_to_every_page_count(tmp_path):
    settings = "docs_dir: .\nmarkdown_extensions:\n- pymdownx.snippets: {auto_append: [links.md]}"
    files = {"links.md": "[sea]: https://example.org\n"}
    text = converted(tmp_path, {"mkdocs.yml": settings}, "[A][sea], [b][none], m[0][1]", files)
    assert text == "[A](https://example.org), b, m[0][1]"
