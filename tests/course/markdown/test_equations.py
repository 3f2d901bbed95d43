import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkcell.course.course_folder import read_course
from chalkcell.course.markdown.macros import Macros
from chalkcell.course_check.dead_links import dead_anchors
from support.courses import DOUBLE, make_course, write
from support.markdown_texts import clean_html, outline, read_text_of_lesson
from support.reading import problems_in, prose_in, read_clean, spec_in


def last_formula(html):
    return re.findall("<math.*?</math>", html)[-1]


@pytest.mark.parametrize(
    ("definition", "used", "meant"),
    [
        (r"\newcommand{\R}{\mathbb{R}}", r"x \in \R^2", r"x \in \mathbb{R}^2"),
        (r"\newcommand*\half[1]{\frac{#1}2}", r"\half{\half x}", r"\frac{\frac x2}2"),
        (r"\newcommand{\p}[2][2]{#2^{#1}}", r"\p x \p[3]{y}", r"x^2 y^3"),
        (r"\def\pair#1#2{(#1, #2)}", r"\pair\alpha b", r"(\alpha, b)"),
        (r"\def\a{\alpha}\def\b#1{#1x}", r"\b\a", r"\alpha x"),
        (r"\DeclareMathOperator*{\best}{best}", r"\best_x", r"\operatorname*{best}_x"),
        (r"\let\old\vec \renewcommand{\vec}[1]{\old{#1}'}", r"\vec v", r"\vec{v}'"),
        ("\\def\\a{1} % \\def\\a{2}\n\\providecommand{\\a}{3}", r"\a", "1"),
        (r"\def\unused{}", r"\mbox{if } x", r"\text{if } x"),
        (r"\def\unused{}", r"\begin{split}a&=b\end{split}", r"\begin{aligned}a&=b\end{aligned}"),
    ],
)
def test_a_macro_holds_for_later_formulas_and_its_definition_shows_nothing(definition, used, meant):
    html = clean_html(f"$$\n{definition}\n$$\n\n${used}$")
    assert html.count("<math") == 1
    assert last_formula(html) == last_formula(clean_html(f"${meant}$"))


def test_a_size_lasts_to_the_end_of_its_group():
    formula = last_formula(clean_html(r"$a {\Large b} c \text{\tiny d}$"))
    assert '<mrow style="font-size:144%;"><mi>b</mi></mrow><mi>c</mi>' in formula


def test_equations_are_numbered_through_a_lesson_and_may_be_named_before_they_come():
    html = clean_html(
        r"""See $\eqref{eq:last}$, \eqref{能量} and $\ref{own}$.

$$ a \label{能量} $$

$$ b \tag{甲<b>} \label{own} $$

$$ c $$

\begin{align}
d &= e \notag \\
f &\overset{\eqref{能量}}{=} g \label{eq:last}
\end{align}"""
    )
    assert outline(html) == "See (2) , (1) and 甲<b> . a (1) b (甲<b>) c d = e f = (1) g (2)"
    assert '<a href="#eq:last">(2)</a>' in html
    assert ' id="eq:last"' in html


@pytest.mark.parametrize(
    ("text", "severity", "cause"),
    [
        (r"$\eqref{gone}$", "warning", "not the label of a numbered equation"),
        (r"$$a\label{x}$$ $$b\label{x}$$", "warning", "an earlier equation too"),
        (r"$\nosuch$", "error", r"define it above with `\newcommand`"),
        (r"$\newcommand{R}{x}$", "error", "needs a name"),
        (r"$\def\a#1{#1}\a$", "error", "lacks an argument"),
        (r"\begin{align}\nosuch\end{align}", "warning", "cannot be read"),
    ],
)
def test_a_fault_in_a_formula_names_its_cause(text, severity, cause):
    _, [problem] = read_text_of_lesson(text)
    assert (problem.line, problem.severity) == (3, severity)
    assert cause in problem.message
    assert "dollar sign" not in problem.message


def test_the_macros_of_a_course_and_of_a_lesson_reach_captions_and_exercises(tmp_path):
    lesson = '# One\n$\\def\\b{\\a 2}$\n\n$$x\\label{x}$$\n```python run caption="$\\b$"\n1\n```'
    task = DOUBLE.replace("Write", "$\\b$ in $\\eqref{x}$. Write")
    make_course(tmp_path, lesson, "macros: |\n  \\newcommand{\\a}{\\pi}", x=task)
    prompt = spec_in(tmp_path).prompt.html("en")
    assert outline(prompt).startswith("π 2 in (1)")
    assert "in (1). Write" in spec_in(tmp_path).prompt.plain("en")
    assert 'href="../one/index.html#eq:x"' in prompt

    write(tmp_path, {"02-two/lesson.md": "# Two\n$\\a$ [a](../01-one/#eq:x)\n$\\b$"})
    [problem] = problems_in(tmp_path)
    assert problem.startswith("lesson.md:3: this formula cannot be read: Unknown command")
    course = read_course(tmp_path)
    assert list(dead_anchors(course, course.lessons[1])) == []


def test_each_language_of_a_lesson_has_its_own_macros(tmp_path):
    make_course(tmp_path, "# A\n$\\def\\v{7}$", "languages: [en, zh]", x=DOUBLE + "hints: $\\v$\n")
    write(tmp_path, {"01-one/lesson.zh.md": "# 一\n$\\def\\v{8}$"})
    [hint] = read_clean(tmp_path).lessons[0].items["x"].spec.hints
    assert [outline(hint.html(language)) for language in ("en", "zh")] == ["7", "8"]


def test_the_macros_of_a_course_may_be_pasted_with_their_dollar_signs(tmp_path):
    make_course(tmp_path, "# One\n$\\a$", "macros: |\n  $$\n  % Sets\n  \\def\\a{7}\n  $$")
    assert outline(prose_in(tmp_path)) == "7"


def test_what_is_no_definition_in_the_macros_of_a_course_is_refused(tmp_path):
    [problem] = problems_in(make_course(tmp_path, settings="macros: \\usepackage{bm}"))
    assert problem.startswith("course.yaml:3: `\\usepackage{bm}` is not a definition")


SYMBOLS = [r"\def", r"\let", r"\newcommand", r"\a", r"\b", r"\pi", "#1", "[1]", *"{}{}[]x *=\\"]


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from(SYMBOLS), max_size=20))
def test_any_latex_is_refused_or_has_no_definition_left(symbols):
    macros = Macros()
    try:
        expanded = macros.expand("".join(symbols))
    except ValueError:
        return
    assert macros.written < 100_000
    assert macros.defined or expanded == "".join(symbols)
