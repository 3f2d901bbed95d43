"""Every cell of the bundled course runs, and every exercise can be passed, in one browser."""

import pytest
from playwright.sync_api import expect

from support.browsing import cell, exercise
from support.course_code import course
from support.puzzles import PuzzleBoard


@pytest.mark.exhaustive
def test_every_cell_runs_and_every_exercise_is_passed(visitor, host, bundled_site):
    site, page = host(bundled_site.folder), visitor(viewport={"width": 360, "height": 740})
    for lesson in course().lessons:
        page.goto(site.url(f"en/{lesson.name}/index.html"))
        # The exercises come first, since a lab's cells call their answers.
        for item in lesson.items.values():
            if item.spec.kind == "quiz":
                continue
            task = exercise(page, item.id)
            if item.spec.kind == "puzzle":
                PuzzleBoard(page, item.id).arrange(item.spec.solution.rstrip())
            else:
                task.type(item.spec.solution)
            verdict = task.check()
            assert task.state == "passed", f"{item.id}: {verdict}"
        for index, each in enumerate(lesson.pages["en"].cells):
            panel = cell(page, index)
            if each.predict:
                panel.element.locator(".guess textarea").fill("?")
            panel.run()
            where = f"{lesson.name}, line {each.line}"
            assert panel.log.locator(".error").count() == each.raises, where
            shown = ".printed, .chart, .matrix, .error"
            expect(panel.log.locator(shown).first, where).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, lesson.name
        page.goto(site.url(f"zh/{lesson.name}/index.html"))
        assert page.evaluate("document.documentElement.scrollWidth") == 360, lesson.name
