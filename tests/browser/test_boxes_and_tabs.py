"""Boxes, folds, tabs, figures, footnotes and equations in a real page."""

import textwrap

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import Question, cell, exercise
from support.courses import DOUBLE, build, make_course, write
from support.handing_in import grade, hand_in
from support.markdown_texts import assert_ids_are_unique_and_links_lead_to_them

LESSON = r"""# Pendulums

A pendulum keeps time,[^clock] as $\eqref{period}$ shows.

$$ T = 2\pi \sqrt{\frac{\len}{g}} \label{period} $$

::: note
Small swings only.
:::

> [!TIP]
> Time ten swings.

::: warning Mind the `string`
It may snap.
:::

::: figure A bob of length $\len$
![A bob on a string](bob.svg){width=40%}
:::

::: tab On Earth
```python run
g = 9.8
```
:::
::: tab On the Moon
```python run continue
moon = g / 7
print(round(moon, 1))
```

::: answer
## Slower still

Regolith does not matter.

[Try it](double.yaml)
:::
:::

[Check yourself](quiz.yaml)

[^clock]: Huygens built one.
"""
ASIDE = r"""
Recall $\eqref{period}$.[^1]

::: tab Hard
Think.
:::
::: tab Easy
::: caution
Multiply.
:::
:::

[^1]: It is above.
"""
TASK = DOUBLE.replace("prompt: Write", f"prompt: |{textwrap.indent(ASIDE, '  ')}\n  Write")
QUIZ = f"""\
title: Quiz
questions:
  sum:
    ask: |{textwrap.indent(ASIDE, "      ")}
    why: |{textwrap.indent(ASIDE, "      ")}
    number: 4
"""
BOB = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 40">
<path d="M40 0l12 30" stroke="black"/><circle cx="52" cy="30" r="5"/></svg>"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    settings = "pyodide: [site]\nlanguages: [en, zh]\nmacros: \\def\\len{\\ell}"
    folder = make_course(tmp_path_factory.mktemp("swing"), LESSON, settings, double=TASK, quiz=QUIZ)
    own_words = 'msgid "Caution"\nmsgstr "留神"\n'
    return write(folder, {"01-one/bob.svg": BOB, "zh.po": own_words})


@pytest.fixture(scope="module")
def site(course, tmp_path_factory, host):
    return host(build(course, tmp_path_factory.mktemp("built") / "site").folder)


def tab(within, name):
    return within.get_by_role("tab", name=name)


def test_cells_and_exercises_work_in_tabs_and_folds_opened_by_keyboard(page, site):
    page.goto(site.url())
    expect(cell(page).editor).to_be_visible()
    tab(page, "On Earth").press("ArrowLeft")
    expect(tab(page, "On the Moon")).to_be_focused()
    expect(cell(page).element).to_be_hidden()
    cell(page, 1).run()
    expect(cell(page, 1).log).to_contain_text("1.4")

    page.locator(".box > summary").press("Enter")
    task = exercise(page, "double")
    task.check("def double(n):\n    return n + n")
    expect(page.locator(".contents.beside .tick")).to_have_count(1)
    tops = "(all) => all.map((each) => Math.round(each.getBoundingClientRect().top)).slice(-2)"
    for editor in (cell(page, 1).element, task.element):
        numbers = editor.locator(".cm-lineNumbers .cm-gutterElement").evaluate_all(tops)
        assert numbers == pytest.approx(editor.locator(".cm-line").evaluate_all(tops), abs=1)


def test_a_search_hit_and_the_contents_open_what_holds_their_target(page, site):
    page.goto(site.url("en/search.html?q=regolith"))
    page.get_by_role("link", name="Slower still").click()
    found = page.get_by_text("Regolith does not")
    expect(found).to_be_in_viewport()
    for _ in range(2):  # The second time, the address does not change.
        page.locator(".box > summary").click()
        tab(page, "On Earth").click()
        page.locator(".contents.beside").get_by_text("Double").click()
        expect(page.locator("#double .title")).to_be_in_viewport()


def test_a_chinese_page_on_a_dark_phone_is_accessible_with_everything_open(visitor, site):
    page = visitor(viewport={"width": 360, "height": 740}, color_scheme="dark")
    page.goto(site.url("zh/one/index.html#double"))
    Question(page, "quiz/sum", "zh").answer("4")
    for within in ("#double", ".ask", ".verdict:has(tab-set)"):
        tab(page.locator(within), "Easy").click()
        expect(page.locator(within).get_by_text("留神")).to_be_visible()
    expect(page.get_by_text("说明", exact=True)).to_be_visible()
    assert_ids_are_unique_and_links_lead_to_them(page.evaluate(WITHOUT_TEMPLATES))
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


WITHOUT_TEMPLATES = """() => {
  const copy = document.querySelector("main").cloneNode(true);
  copy.querySelectorAll("template").forEach((each) => each.remove());
  return copy.innerHTML;
}"""


@pytest.mark.parametrize("scripts", [True, False])
def test_paper_shows_every_tab_and_fold(visitor, site, scripts):
    page = visitor(java_script_enabled=scripts)
    page.goto(site.url())
    expect(page.get_by_role("tab" if scripts else "paragraph").get_by_text("Moon")).to_be_visible()
    with pypdfium2.PdfDocument(page.pdf()) as document:
        printed = "".join(sheet.get_textpage().get_text_bounded() for sheet in document)
    for text in ("On Earth", "On the Moon", "Regolith", "Multiply", "Huygens"):
        assert text in printed
    assert printed.count("On Earth") == 1


def test_the_report_and_the_feedback_show_them_too(course, tmp_path):
    write(tmp_path, {"in/ann.json": hand_in("ann", {"quiz": {"sum": "5"}})})
    grades = grade(course, tmp_path / "in", out=tmp_path / "out")
    for html in (grades.page(), grades.feedback("ann")):
        assert 'class="box box-caution"' in html
        assert 'href="#note:1' in html
        assert_ids_are_unique_and_links_lead_to_them(html)
