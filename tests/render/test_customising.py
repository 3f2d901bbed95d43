import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.course.translations import read_messages
from chalkcell.problems import Refused
from support.courses import DOUBLE, build, chalkcell, make_course, refusal, try_answers, write

QUIZ = "title: Quiz\nquestions:\n  q: {ask: Which, choices: {a: A, b: B}, answer: a}\n"
FRENCH = """
msgid "Lesson {number}"
msgstr "Leçon {number}"

msgid "Passed"
msgstr "Réussi"

#, fuzzy
msgid "Search"
msgstr "Une supposition {x}"
"""


def places(said):
    return re.findall(r"(?m)^(\S+:\d+): ", said)


def test_a_logo_and_stylesheets_are_published_with_what_they_use_and_no_more(tmp_path):
    course = make_course(tmp_path / "course", settings="logo: theme/校徽.png\ncss: theme/own.css")
    css = """/* url(gone.png) */ a::after { content: "url(text)" }
    p { background: url( "paper grain.svg#layer" ), url(data:image/png;base64,AA==) }"""
    write(course / "theme", {"校徽.png": b"LOGO", "own.css": css, "paper grain.svg": "GRAIN"})
    write(course / "theme", {"unused.svg": "UNUSED_MARK"})
    site = build(course, tmp_path / "out")
    logo = re.search(r'<img src="../../(assets/logo[^"]+)"', site.page())[1]
    assert site.page(logo) == "LOGO"
    assert f'rel="icon" href="../../{logo}"' in site.page()
    last = re.findall(r'rel="stylesheet" href="../../([^"]+)"', site.page())[-1]
    folder = re.search(r'url\("../(files/\w+)/paper%20grain.svg#layer"\)', site.page(last))[1]
    assert site.page(f"{folder}/paper grain.svg") == "GRAIN"
    assert "UNUSED_MARK" not in site.everything()


def test_nothing_outside_the_course_can_be_part_of_its_theme(tmp_path):
    outside = write(tmp_path / "outside", {"a.png": "x", "a.css": "x", "base.html": "x"})
    settings = "logo: ../outside/a.png\ncss:\n- linked.css\n- own.css\ntemplates: ../outside"
    course = make_course(tmp_path / "course", settings=settings)
    write(course, {"own.css": "p {}\np { background: url(../outside/a.png) }\n@import 'x.css';"})
    (course / "linked.css").symlink_to(outside / "a.css")
    (course / "en.po").symlink_to(outside / "a.css")
    assert places(refusal(course)) == [
        *(f"course.yaml:{line}" for line in (3, 5, 7)),
        *("en.po:1", "own.css:2", "own.css:3"),
    ]


def test_a_colour_without_quotes_is_told_the_fix(tmp_path):
    said = refusal(make_course(tmp_path, settings="colours:\n  accent: #7a1f5c"))
    assert places(said) == ["course.yaml:4"]
    assert '"#7a1f5c"' in said


def test_a_template_can_build_on_the_original_and_changes_nothing_else(tmp_path):
    lesson = "# One\n## Part\n```python run predict\nprint(1)\n```"
    course = make_course(tmp_path / "course", lesson, double=DOUBLE, quiz=QUIZ)
    plain = build(course, tmp_path / "plain")
    footer = '{% extends "chalkcell/base.html" %}{% block footer %}{{ _("By us") }}{% endblock %}'
    files = {
        "course.yaml": "id: test\ntitle: Test\ntemplates: own",
        "own/base.html": footer,
        "en.po": 'msgid "By us"\nmsgstr "By <our> school"',
    }
    own = build(write(course, files), tmp_path / "own")
    for name in filter(lambda name: name.endswith(".html"), plain.names()):
        before, after = own.page(name).split("By &lt;our&gt; school")
        assert (before + after).partition("<head>")[2] == plain.page(name).partition("<head>")[2]


def test_the_template_of_one_kind_of_question_can_be_replaced(tmp_path):
    course = make_course(tmp_path / "course", settings="templates: own", quiz=QUIZ)
    template = """{% import "chalkcell/questions/choices.html" as original with context %}
    {% set answer = original.answer %}
    {% macro field(question) %}OWN_MARK{{ original.field(question) }}{% endmacro %}"""
    write(course, {"own/questions/choices.html": template, "own/drafts/old.html": "{% if %}"})
    assert 'type="radio"' in build(course, tmp_path / "out").page().partition("OWN_MARK")[2]

    said = refusal(
        write(course, {"own/questions/choices.html": template.replace("chalkcell/", "")})
    )
    assert places(said) == ["own/questions/choices.html:1"]
    assert 'name it "chalkcell/questions/choices.html"' in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{% if %}", "cannot be read"),
        ("{{ titel }}", "'titel' is undefined"),
        ('{% include "lesson.html" %}', 'name it "chalkcell/lesson.html"'),
        ('{% include "../../outside.txt" %}', "there is no template"),
        ('{{ page.path.parent.joinpath("../../outside.txt").read_text() }}', "unsafe"),
        ('{{ parts[-1][1].spec.parse_file("outside.txt") }}', "not safely callable"),
    ],
)
def test_a_faulty_template_is_named_with_its_line_and_reads_no_file(tmp_path, line, cause):
    write(tmp_path, {"outside.txt": "OUTSIDE_MARK"})
    course = make_course(tmp_path / "course", settings="templates: own", quiz=QUIZ)
    said = refusal(write(course, {"own/lesson.html": f"<p>\n{line}"}))
    assert places(said) == ["own/lesson.html:2"]
    assert cause in said
    assert "OUTSIDE_MARK" not in said


def test_translate_adds_every_text_and_keeps_the_translations(tmp_path):
    course = make_course(tmp_path / "course", settings="languages: [fr, ar]", double=DOUBLE)
    write(course, {"fr.po": FRENCH.replace("\n", "\r\n").encode("utf-16")})
    assert chalkcell("translate", course, "fr").returncode == 0
    written = (course / "fr.po").read_text("utf-8")
    assert 'msgid "Run"\nmsgstr ""' in written
    assert "Une supposition" in written
    chalkcell("translate", course, "fr")
    assert (course / "fr.po").read_text("utf-8") == written

    site = build(course, tmp_path / "out")
    assert "Leçon 1" in site.page("fr/one/index.html")
    assert ">Search<" in site.page("fr/one/index.html")
    assert 'dir="rtl"' in site.page("ar/one/index.html")
    right = {"right": "def double(n): return n + n"}
    told = try_answers(course / "01-one/double.yaml", right, tmp_path)
    assert told["right"]["feedback"].startswith("Réussi")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('msgstr "Leçon {numéro}"', "write `{number}` where this has `{numéro}`"),
        ('msgstr "Leçon {number"', "lacks `{number}`"),
        ('msgstr "Leçon {number} {x}"', "has no `{x}`"),
        ('msgstr "Leçon `{number}"', "backtick"),
        ('msgstr "Leçon {number}', "straight quotes"),
        ('msgstr "La "leçon" {number}"', "straight quotes"),
        ('msgtxt "Leçon {number}"', "out of place"),
    ],
)
def test_a_faulty_translation_is_named_with_its_line(tmp_path, line, cause):
    path = write(tmp_path, {"fr.po": f'# A comment\n\nmsgid "Lesson {{number}}"\n{line}'}) / "fr.po"
    with pytest.raises(Refused, match=f"fr.po:4: .*{re.escape(cause)}"):
        read_messages(tmp_path, path)


def test_a_faulty_translation_stops_a_build_and_is_not_overwritten(tmp_path):
    faulty = FRENCH.replace("Leçon {number}", "Leçon {n}").lstrip()
    course = write(make_course(tmp_path, settings="languages: [fr-CA]"), {"fr.po": faulty})
    assert places(refusal(course)) == ["fr.po:2"]
    assert chalkcell("translate", course, "fr").returncode == 1
    assert (course / "fr.po").read_text("utf-8") == faulty


KEYWORDS = ["msgid ", "msgstr ", "msgctxt ", "msgid_plural ", "msgstr[0] ", "msgstr[3] ", "#~ ", ""]
TEXTS = ['""', '"a"', '"{b}"', r'"Plural-Forms: x\n"', r'"PO-Revision-Date: x\n"', '"', "#, fuzzy"]


@given(st.lists(st.tuples(st.sampled_from(KEYWORDS), st.sampled_from(TEXTS)), max_size=6))
def test_any_po_file_is_read_or_refused_at_one_of_its_lines(tmp_path_factory, lines):
    folder = tmp_path_factory.getbasetemp()
    write(folder, {"any.po": "\n".join(map("".join, lines))})
    try:
        assert len(read_messages(folder, folder / "any.po")) <= len(lines)
    except Refused as refused:
        assert all(1 <= problem.line <= len(lines) for problem in refused.problems)


def test_check_finds_a_template_that_would_fail_the_build(tmp_path):
    course = make_course(tmp_path, settings="templates: own", quiz=QUIZ, double=DOUBLE)
    extending = '{% extends "chalkcell/base.html" %}\n{% block footer %}{{ NAME }}{% endblock %}'
    write(course, {"own/base.html": extending.replace("NAME", "titel")})
    assert "base.html:2: this template fails: 'titel' is undefined" in refusal(course, "check")
    write(course, {"own/base.html": extending.replace("NAME", "course_title")})
    assert chalkcell("check", course).returncode == 0
    assert chalkcell("check", course, "--only", "quiz").returncode == 0
