import re
import unicodedata

import pytest

from support.courses import DOUBLE, make_course, write
from support.reading import page_in, problems_in, prose_in, read_clean


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 and sells for $10.",
        "From $5-$10, or 5$ and 6$.",
        "Pay $5 and see `$HOME`.",
        "It costs $5 (in US$).",
        "**$5** or **$**",
        "苹果$5，梨$6，单位是$。",
        r"\$x\$",
    ],
)
def test_prices_are_not_math(tmp_path, text):
    prose = prose_in(make_course(tmp_path, f"# One\n\n{text}\n"))
    assert "<math" not in prose
    assert prose.count("$") == text.count("$")


@pytest.mark.parametrize(
    "text",
    [
        "$x$",
        "$2n + 1$",
        r"$2 \cdot TP$",
        "设$x^2$为",
        r"$5\text{元}$",
        "$$\nx\n$$",
        "$5 ($x$ each)",
    ],
)
def test_a_formula_is_math(tmp_path, text):
    assert prose_in(make_course(tmp_path, f"# One\n\n{text}\n")).count("<math") == 1


def test_bold_works_beside_chinese_brackets(tmp_path):
    prose = prose_in(make_course(tmp_path, "# 一\n\n**召回率（recall）**是\n"))
    assert "<strong>召回率（recall）</strong>是" in prose


def test_html_is_shown_as_typed_and_comments_are_left_out(tmp_path):
    prose = prose_in(make_course(tmp_path, "# One\n\n<script>x</script>\n\nA <!-- secret --> b"))
    assert "&lt;script&gt;" in prose
    assert "secret" not in prose


@pytest.mark.parametrize(
    "start",
    [
        "# Loops",
        "#Loops",
        "#\u3000Loops",
        "Loops\n=====",
        "---\ntitle: Loops\n---",
        "---\ntitle: Other\n---\n# Loops",
    ],
)
def test_the_title_is_found_however_it_is_written(tmp_path, start):
    page = page_in(make_course(tmp_path, f"{start}\n\nA\n\n#hashtag\n\n## While\n"))
    assert [section.title for section in page.sections] == ["Loops", "While"]
    assert page.sections[0].text == "A #hashtag"


def test_front_matter_is_not_shown_and_keeps_line_numbers(tmp_path):
    make_course(tmp_path, "---\ndraft: true\n---\n# One\n\n[a](gone.png)\n")
    places = [problem.split(": ")[0] for problem in problems_in(tmp_path)]
    assert places == ["lesson.md:2", "lesson.md:6"]


@pytest.mark.parametrize(
    "words",
    ['caption="A b"', "caption='A b'", "caption=“A b”", 'Caption = "A b"', 'caption："A b"'],
)
def test_a_caption_may_be_typed_in_several_ways(tmp_path, words):
    [cell] = page_in(make_course(tmp_path, f"# One\n```Python run {words} predict\n1\n```")).cells
    assert (cell.caption, cell.predict) == ("A b", True)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("```python run\nprint(1)\n\nMore text", "never closed"),
        ("```python run\n1\n\nText\n\n```python run\n2\n```", "never closed"),
        ('```python run caption="Use `sum`"\n1\n', "needs `~~~`"),
        ("```pyhton run\n1\n```", "only Python can run"),
        ("```python run continue\n1\n```", "no cell above"),
        ("```python predict\n1\n```", "only a live cell"),
        ('```python run caption="$\\nosuch$"\n1\n```', "formula cannot be read"),
        ("<!-- to do\n\nMore text", "never closed"),
        ("Why? <!-- Since\n\nit is 4. -->", "never closed"),
        ("<details>\n\nMore text", "folds away the rest"),
        ("[答案]: 四十二", "this line is not shown"),
        ("[1]: https://example.org/paper", "this line is not shown"),
        ('```print("hi")\n```', "move this to the next line"),
        ("```text The result\n4\n```", "shows nothing of its first line"),
        ('```python caption="Sums"\n1\n```', "only a live cell shows a caption"),
        ("![A cat](http://example.org/cat.png)", "no picture from an `http:` address"),
        ("![A cat](my cat.png)", "not as a link"),
        ("[试一试]（x.yaml）", "not as a link"),
        ("![A cat](C:\\Users\\me\\cat.png)", "not a lesson or a file"),
    ],
)
def test_a_typo_that_would_hide_something_is_reported(tmp_path, text, advice):
    [problem] = problems_in(make_course(tmp_path, f"# One\n\n{text}\n"))
    assert problem.startswith("lesson.md:3: ")
    assert advice in problem


def test_a_typo_in_a_prompt_and_a_lesson_file_that_is_not_shown_are_reported(tmp_path):
    make_course(tmp_path, x=DOUBLE.replace("prompt: Write", "prompt: <!-- Write"))
    unused, prompt = problems_in(write(tmp_path, {"01-one/lesson.fr.md": "# Un"}))
    assert unused.startswith("lesson.fr.md:1: this file is not shown")
    assert prompt.startswith("x.yaml:2: this comment is never closed")


def test_definitions_that_are_used_or_are_comments_are_no_typo(tmp_path):
    text = "# One\n\n[A][x] and `<!--`\n\n[x]: https://example.org\n[//]: # (secret)\n"
    assert "secret" not in prose_in(make_course(tmp_path, text))


def shown(html):
    return re.sub("<[^>]*>", "", html).strip()


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("| $P(A|B)$ | given |", ["P(A|B)", "given"]),
        (r"| $P(A\|B)$ | given |", ["P(A|B)", "given"]),
        ("`a | b` | $|x|$", ["a | b", "|x|"]),
        ("| ``a ` || b`` | or | |", ["a ` || b", "or"]),
        ("| a <!-- b | c --> | d |", ["a", "d"]),
        ("|$a|b$|", ["$a", "b$"]),
    ],
)
@pytest.mark.parametrize("margin", ["", "> "])
def test_a_pipe_in_a_formula_or_in_code_stays_in_its_cell(tmp_path, row, cells, margin):
    lines = ["Above.", "| `x|y` | $P(C|D)$ |", "|---|---|", row]
    prose = prose_in(make_course(tmp_path, "# One\n" + "".join(f"{margin}{x}\n" for x in lines)))
    assert list(map(shown, re.findall("<t[hd]>.*", prose))) == ["x|y", "P(C|D)", *cells]


@pytest.mark.parametrize(
    "text",
    [
        "So\n$$\na\n- b\n$$\nhence.",
        "So\n$$\na\n\n- b\n$$\nhence.",
        "So $$\na\n- b\n$$\nhence.",
        "So $$a\n- b$$ hence.",
        "So\n\n$$\na\n- b\n$$ hence.",
        "> So\n> $$\n> a\n> - b\n> $$\n> hence.",
        "1. So\n   $$\n   a\n   - b\n   $$\n   hence.",
        "1. So\n$$\na\n- b\n$$\nhence.",
    ],
)
@pytest.mark.parametrize("line", ["- b", "+ b", "=", "1) b"])
def test_no_line_of_a_formula_is_taken_for_markdown(tmp_path, text, line):
    prose = prose_in(make_course(tmp_path, f"# One\n\n{text.replace('- b', line)}\n\n$$c$$\n"))
    formula = "a" + line.replace(" ", "").replace("-", "−")
    assert list(map(shown, re.findall("<math.*?</math>", prose))) == [formula, "c"]
    assert "".join(shown(prose).split()) == f"So{formula}hence.c"


def test_two_dollar_signs_that_open_no_formula_leave_lists_and_headings_alone(tmp_path):
    prose = prose_in(make_course(tmp_path, "# One\n- Cafe $$\n- Bar $$\n\nA `$$`\n- b `$$`\n"))
    assert (prose.count("<li"), prose.count("$$")) == (3, 4)


@pytest.mark.parametrize("formula", ["$p = 5% + q$", "$p % q$", "$$\np = 5% +\nq % why\n$$"])
def test_a_per_cent_sign_does_not_cut_a_formula_short(tmp_path, formula):
    assert re.fullmatch(r"p.*%\+?q", shown(prose_in(make_course(tmp_path, f"# One\n\n{formula}"))))


def test_a_listing_may_show_a_cell(tmp_path):
    page = page_in(make_course(tmp_path, "# One\n````markdown\n```python run\n1\n```\n````\n"))
    assert page.cells == []


@pytest.mark.parametrize(
    "lessons",
    [
        {"2 first steps": "first steps", "10 - loops": "loops"},
        {"1、变量": "变量", "２．循环": "循环", "10_函数": "函数"},
        {"1.2 lists": "lists", "1.10 sets": "sets"},
        {name: name for name in ("第一课", "第二课", "第三课", "第十课", "第十一课", "第二十课")},
    ],
)
def test_folders_are_ordered_and_named_as_a_person_would(tmp_path, lessons):
    files = {f"{folder}/lesson.md": "# One\n" for folder in lessons}
    write(tmp_path, {"course.yaml": "id: a\ntitle: A\n", **files})
    assert [lesson.name for lesson in read_clean(tmp_path).lessons] == list(lessons.values())


def test_links_reach_names_with_spaces_chinese_and_accents(tmp_path):
    lesson = "# One\n\n[a](<../02 第二 课/lesson.md>) ![b](图\\café.png)\n\n[c](<练习 一.yaml>)\n"
    make_course(tmp_path, lesson, **{"练习 一": DOUBLE})
    picture = unicodedata.normalize("NFD", "01-one/图/café.png")
    write(tmp_path, {"02 第二 课/lesson.md": "# 二\n", picture: b"picture"})
    assert 'href="../%E7%AC%AC%E4%BA%8C%20%E8%AF%BE/index.html"' in prose_in(tmp_path)
    assert page_in(tmp_path).parts[1].id == "练习 一"
    assert [file.content for file in read_clean(tmp_path).lessons[0].linked.values()] == [
        b"picture"
    ]
