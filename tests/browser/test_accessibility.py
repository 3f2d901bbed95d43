"""Everybody can use a page: by keyboard, by screen reader, on a phone, on paper, on a slow line."""

import gzip

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import Question, cell, exercise

LESSON = "en/shopping/index.html"
PHONE = {"width": 360, "height": 740}


def audit(page):
    """In light and dark, wide and narrow."""
    for scheme, size in (("light", {"width": 1280, "height": 800}), ("dark", PHONE)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        results = Axe().run(page)
        assert results.violations_count == 0, f"{page.url}, {scheme}: {results.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_axe_finds_nothing_and_nothing_scrolls_sideways_in_any_state(page, workshop):
    page.goto(workshop.url(LESSON))
    task = exercise(page, "delivery")
    expect(task.editor).to_be_visible()
    audit(page)

    cell(page, 1).element.locator(".guess textarea").fill("12")
    cell(page, 1).run()
    cell(page, 2).run()
    cell(page, 2).log.get_by_text("Values").click()
    cell(page).run("print('wide ' * 50)\nprint('tall\\n' * 50)\n[1] + 'x'  # " + "long " * 30)
    Question(page, "basket-quiz/one").answer("add")
    Question(page, "basket-quiz/word").answer("def")
    Question(page, "basket-quiz/steps").answer(["pay", "pick", "pack"])
    task.press("hint")
    task.check("def delivery(total):\n    print(total)\n    return 0 if total > 5 else 5")
    task.press("Step through this case")
    task.press("Next")
    audit(page)

    task.check("delivery = lambda total: 5 * (total < 50)")
    task.press("Solution")
    cell(page).start("input('Name? ')")
    expect(page.get_by_label("Input for the program")).to_be_focused()
    audit(page)

    for path in ("", "zh/shopping/", "en/exam/", "en/review.html", "en/search.html?q=basket"):
        page.goto(workshop.url(path), wait_until="networkidle")
        audit(page)
    page.goto(workshop.url("zh/work.html"))
    page.get_by_role("button", name="清除我的内容").click()
    audit(page)
    page.keyboard.press("Escape")
    audit(page)


@pytest.mark.exhaustive
def test_axe_finds_nothing_in_the_first_lesson_with_its_math_and_tables(page, host, bundled_site):
    page.goto(host(bundled_site.folder).url("zh/beyond-accuracy/index.html"))
    expect(exercise(page, "evaluate", "zh").editor).to_be_visible()
    audit(page)


def tab_to(page, target):
    for _ in range(60):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        if page.evaluate("document.activeElement.isContentEditable"):
            page.keyboard.press("Escape")
        page.keyboard.press("Tab")
    pytest.fail(f"the keyboard cannot reach {target}")


def test_a_lesson_its_exercise_and_its_quiz_can_be_done_by_keyboard_alone(page, workshop):
    page.goto(workshop.url(LESSON))
    keys, task = page.keyboard, exercise(page, "delivery")
    expect(task.editor).to_have_accessible_description(
        "Ctrl+Enter runs. Esc, then Tab, leaves the editor."
    )
    tab_to(page, cell(page).editor)
    keys.press("ControlOrMeta+Enter")
    expect(cell(page).log).to_have_text("7")

    tab_to(page, task.editor)
    keys.press("ControlOrMeta+a")
    keys.type("def delivery(total):\nreturn 0 if total >= 50 else 5")
    tab_to(page, task.button("check"))
    keys.press("Enter")
    expect(task.verdict).to_contain_text("Passed")

    def answer(id, control, *presses, text=""):
        form = Question(page, f"basket-quiz/{id}").element
        tab_to(page, form.locator(control).first)
        keys.type(text)
        for key in presses:
            keys.press(key)
        tab_to(page, form.get_by_role("button", name="Check"))
        keys.press("Space")
        expect(form.get_by_role("status")).to_contain_text("Right")

    answer("one", "input", "ArrowDown")
    answer("several", "input", "Space", "Tab", "Tab", "Space")
    answer("share", "input", text="75%")
    answer("word", "input", text="def")
    answer("prints", "textarea", text="a 1\n[2]")
    steps = Question(page, "basket-quiz/steps").element
    first = steps.locator(".order > li").first.get_attribute("data-id")
    tab_to(page, steps.locator("[data-move=down]").first)
    keys.press("Enter")
    keys.press("Enter")
    expect(steps.locator(".order > li").last).to_have_attribute("data-id", first)
    expect(steps.locator(".moved")).to_have_text("Now number 3 of 3.")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.exhaustive
def test_a_lesson_is_light_and_does_not_jump_when_its_editors_appear(
    visitor, host, bundled_site, language
):
    site, page, held = host(bundled_site.folder), visitor(viewport=PHONE), []
    page.route("**/editor-*.js", lambda route: held.append(route))
    with page.expect_request("**/editor-*.js"):
        page.goto(site.url(f"{language}/beyond-accuracy/index.html"))
    heights = "[...document.querySelectorAll('.cell, .bench')].map((e) => e.offsetHeight)"
    before = page.evaluate(heights)
    held[0].continue_()
    expect(page.locator(".cm-editor")).to_have_count(len(before) - page.locator(".puzzle").count())
    assert page.evaluate(heights) == before

    expect(page.locator("html[data-reads-offline]")).to_be_attached()
    names = {path.removeprefix(site.prefix) for path in site.requests}
    loaded = [name for name in names if name.endswith((".js", ".css")) and "editor-" not in name]
    sizes = [len(gzip.compress((site.folder / name).read_bytes())) for name in loaded]
    assert 10_000 < sum(sizes) <= 60_000


def test_a_lesson_reads_with_javascript_off(visitor, workshop):
    page = visitor(java_script_enabled=False)
    page.goto(workshop.url(LESSON))
    for text in ("prices = [3, 4]", "It is 0 from 50 up", "Which keyword defines a function?"):
        expect(page.get_by_text(text)).to_be_visible()
    expect(page.locator("math")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_printed_lesson_has_its_code_and_no_controls(page, workshop):
    page.goto(workshop.url(LESSON))
    cell(page).type("long = '" + "word " * 60 + "'")
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("body")).to_have_css("color", "rgb(34, 40, 38)")
    scroller = page.locator(".cm-scroller").first
    assert scroller.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_the_pages_policy_refuses_injected_script(page, workshop):
    page.goto(workshop.url(LESSON))
    blocked = page.evaluate("""() => new Promise((resolve) => {
      document.addEventListener("securitypolicyviolation", () => resolve(true));
      window.ran = () => resolve(false);
      document.body.insertAdjacentHTML("beforeend", "<img src=x onerror=ran()>");
    })""")
    assert blocked
