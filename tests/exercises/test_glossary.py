"""The glossary and the guide to metrics say the same in both languages."""

import re

from support.course_code import prose

LINK = re.compile(r"\]\(\.\./([\w-]+)/lesson\.md\)")
ENTRY = re.compile(r"^\*\*(.+?)\*\* ?[(（](.+?)[)）].*" + LINK.pattern, re.MULTILINE)


def entries(language):
    return ENTRY.findall(prose("glossary")[language].replace("，", ", "))


def test_both_glossaries_pair_the_same_terms_and_lessons():
    english = {(en.lower(), zh, lesson) for en, zh, lesson in entries("en")}
    chinese = {(en.lower(), zh, lesson) for zh, en, lesson in entries("zh")}
    # Chinese has no word of its own for AUC, so each page spells it out in the other language.
    assert english ^ chinese == {
        ("auc", "曲线下面积", "06-roc-auc"),
        ("area under the curve", "AUC", "06-roc-auc"),
    }


def test_each_chinese_term_is_used_in_the_lesson_that_it_links_to():
    missing = [
        term
        for term, _, lesson in entries("zh")
        if term.removesuffix(" 分数") not in prose(lesson.partition("-")[2])["zh"]
    ]
    assert not missing


def test_each_english_term_is_used_in_the_lesson_that_it_links_to():
    def words(text):
        return " ".join(text.lower().replace("*", "").split())

    missing = [
        term
        for term, _, lesson in entries("en")
        if words(term.partition(",")[0].removesuffix(" class"))
        not in words(prose(lesson.partition("-")[2])["en"])
    ]
    assert not missing


def test_the_guide_links_to_the_same_lessons_in_both_languages():
    guide = prose("metric-guide")
    assert LINK.findall(guide["en"]) == LINK.findall(guide["zh"]) != []
