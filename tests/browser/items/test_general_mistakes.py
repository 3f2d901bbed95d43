"""A pattern in the failures, and a tuple's names, reach every reader in their language."""

import pytest

from support.browsing import exercise
from support.courses import build, make_course, mostly_exhaustive, try_answers
from support.handing_in import grade, hand_in

SPAN = """
    title: {en: Span, zh: 范围}
    prompt:
      en: Write `span(xs)`, which returns `(least, most)`.
      zh: 编写 `span(xs)`，返回 `(最小值, 最大值)`。
    solution: |
      def span(xs):
          return min(xs), max(xs)
    examples: ["span([2, 5])", "span([9, 3, 4])", "span([7, 1])"]
"""
WRONG = "span = lambda xs: (min(xs), max(xs) + 1)"
SAID = {"en": "Each wrong number is exactly 1 too large", "zh": "每个错误的数都正好大了 1"}
NAME = {"en": "most", "zh": "最大值"}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("span"), settings="languages: [en, zh]", span=SPAN)


@pytest.fixture(scope="module")
def site(host, course, tmp_path_factory):
    return host(build(course, tmp_path_factory.mktemp("site")).folder)


@pytest.mark.parametrize("language", mostly_exhaustive(["zh", "en"]))
def test_the_page_names_the_field_and_the_pattern(page, site, language):
    page.goto(site.url(f"{language}/one/index.html"))
    span = exercise(page, "span", language)
    span.check(WRONG)
    diagnosis = span.verdict.locator(".says-diagnosis").inner_text()
    assert SAID[language] in diagnosis
    assert NAME[language] in diagnosis
    assert NAME[language] in span.verdict.locator("table").inner_text()


def test_try_the_report_and_feedback_name_them_too(course, tmp_path):
    told = try_answers(course / "01-one/span.yaml", {"a": WRONG}, tmp_path, "--lang", "zh")["a"]
    assert told["mistakes"] == ["one-too-large"]
    assert f"`最大值`：{SAID['zh']}" in told["feedback"]
    file = tmp_path / "a.json"
    file.write_bytes(hand_in("a", {"span": {"code": WRONG}}, language="zh"))
    grades = grade(course, file, out=tmp_path / "out")
    assert f"<code>most</code>: {SAID['en']}" in grades.page()
    assert f"<code>最大值</code>：{SAID['zh']}" in grades.feedback("a")
