"""The main job, end to end, on the bundled course."""

import pytest
from playwright.sync_api import expect

from support.browsing import Question, cell, exercise
from support.course_code import lesson
from support.courses import mostly_exhaustive

LESSON = lesson("beyond-accuracy")
SOLUTION = LESSON.items["evaluate"].spec.solution
QUIZ = LESSON.items["beyond-accuracy-quiz"]
SAID = {
    "en": ["divides even when a denominator is 0", "Both lists are empty", "Stopped", "11 / 12"],
    "zh": ["分母是 0 时", "两个列表都是空的", "已停止", "11 / 12"],
}


@pytest.mark.parametrize("language", mostly_exhaustive(["zh", "en"]))
def test_a_learner_works_through_lesson_one_and_finds_the_work_again(
    page, host, bundled_site, language
):
    mistake, about, stopped, score = SAID[language]
    site = host(bundled_site.folder)
    page.goto(site.url(f"{language}/beyond-accuracy/index.html"))

    questions = {id: Question(page, f"{QUIZ.id}/{id}", language) for id in QUIZ.spec.questions}
    assert len(questions) == 12
    numeric = next(id for id, spec in QUIZ.spec.questions.items() if spec.kind == "number")
    assert questions[numeric].answer("-1") == "failed"
    for id, spec in QUIZ.spec.questions.items():
        assert questions[id].answer(getattr(spec, "answer", None) or spec.number) == "passed"
        expect(questions[id].verdict).to_contain_text(spec.why.plain(language)[:3])
    expect(page.locator(".score")).to_contain_text(score)
    assert not [path for path in site.requests if "/python/" in path]

    for index, each in enumerate(LESSON.pages[language].cells):
        panel = cell(page, index, language)
        if each.predict:
            panel.element.locator(".guess textarea").fill("?")
        panel.run()
        expect(panel.log.locator(".printed, .picture").first).to_be_visible()
        expect(panel.log.locator(".error")).to_have_count(0)

    first = cell(page, 0, language)
    first.type("print('go')\nwhile True: pass")
    first.editor.press("ControlOrMeta+Enter")
    expect(first.log).to_contain_text("go")
    first.press("stop")
    expect(first.log).to_contain_text(stopped)
    assert first.run("6 * 7") == "42"

    task = exercise(page, "evaluate", language)
    verdict = task.check(SOLUTION.replace(" if whole else 0.0", ""))
    assert task.state == "failed"
    assert mistake in verdict
    assert about in verdict
    assert "evaluate([], [])" not in page.content()
    task.check(SOLUTION + "# 我的答案")
    assert task.state == "passed"

    page.reload()
    expect(first.editor).to_have_text("6 * 7")
    expect(task.element).to_have_attribute("data-state", "passed")
    task.editor.scroll_into_view_if_needed()
    expect(task.editor).to_contain_text("# 我的答案")
    expect(page.locator(".question[data-state=passed]")).to_have_count(12)
    expect(page.locator(".score")).to_contain_text(score)
