"""Seeing what code does: errors, stepping, guesses, sliders, pictures, and the editor."""

import pytest
from playwright.sync_api import expect

from support.browsing import cell, exercise

LESSON = "en/shopping/index.html"


@pytest.fixture(scope="module")
def lesson(chromium, workshop):
    """One page for all these tests, so that Python starts once."""
    context = chromium.new_context()
    page = context.new_page()
    page.goto(workshop.url(LESSON))
    yield page
    context.close()


def test_an_error_marks_its_line_and_is_explained_with_its_values(lesson):
    first = cell(lesson)
    output = first.run("tp = fp = 0\nprint('before')\nshare = tp / (tp + fp)")
    assert "before" in output
    assert "ZeroDivisionError: division by zero" in output
    assert "tp + fp was 0" in output
    assert "tp = 0, fp = 0" in output
    assert "chalkcell" not in output
    expect(first.element.locator(".error-line")).to_have_text("share = tp / (tp + fp)")
    first.editor.press_sequentially("#")
    expect(first.element.locator(".error-line")).to_have_count(0)


def test_stepping_shows_the_line_the_changes_the_calls_and_the_output_so_far(lesson):
    first = cell(lesson)
    first.type("def half(n):\n    return n / 2\ntotal = 8\nprint('go')\ntotal = half(total)")
    first.press("Step")
    stepper = first.element.locator(".stepper")
    for _ in range(3):
        first.press("Next")
    expect(first.element.locator(".step-line")).to_have_text("total = half(total)")
    expect(stepper).to_contain_text("Output so fargo")
    first.press("Next")
    expect(stepper.locator("caption")).to_have_text(["Variables", "Inside half"])
    expect(stepper.locator(".changed")).to_have_text(["n ●8"])
    first.press("Next")
    expect(stepper).to_contain_text("half returns 4.0")
    first.press("Next")
    expect(stepper.locator(".changed")).to_have_text(["total ●4.0"])
    for _ in range(4):
        first.press("Back")
    expect(stepper).not_to_contain_text("Output so far")
    lesson.keyboard.press("Escape")
    expect(stepper).to_have_count(0)
    expect(first.button("Step")).to_be_focused()


def test_stepping_a_lone_expression_begins_at_its_line(lesson):
    first = cell(lesson)
    first.type("print('a')")
    first.press("Step")
    expect(first.element.locator(".stepper")).to_contain_text("Line 1 is next")


def test_stepping_an_endless_loop_is_cut_at_a_stated_number_of_steps(lesson):
    first = cell(lesson)
    first.type("n = 0\nwhile True:\n    n += 1")
    first.press("Step")
    first.element.get_by_role("slider").press("End")
    expect(first.element).to_contain_text("cut after 1000 steps")


def test_a_failed_example_can_be_stepped_through(lesson):
    task = exercise(lesson, "delivery")
    task.check("def delivery(total):\n    fee = total - 7\n    return fee")
    task.press("Step through this case")
    task.press("Next")
    expect(task.element.locator(".stepper")).to_contain_text("delivery(10)")
    expect(task.element.locator(".stepper .changed")).to_have_text(["fee ●3"])


def test_hints_open_one_at_a_time_and_the_solution_after_solving(lesson):
    task = exercise(lesson, "delivery")
    hints = task.element.locator(".hints > li:visible")
    expect(hints).to_have_count(0)
    task.press("hint")
    expect(hints).to_have_count(1)
    verdict = task.check("delivery = lambda total: 0 if total > 50 else 5")
    assert "exactly fifty is free" in verdict
    assert "Exactly on the boundary" in verdict
    expect(task.button("Solution")).to_have_count(0)
    assert "total >= 50" not in lesson.content()
    task.check("delivery = lambda total: 5 * (total < 50)")
    task.press("Solution")
    expect(task.element).to_contain_text("return 0 if total >= 50 else 5")


def test_a_cell_continues_from_the_current_text_above_and_shows_the_guess_beside_it(lesson):
    cell(lesson).type("prices = [100]\nprint('not shown below')")
    second = cell(lesson, 1)
    second.press("run")
    expect(second.element).to_contain_text("Write down a guess first")
    lesson.keyboard.type("105")
    assert second.run() == second.run() == "105"
    expect(second.element.locator(".guessed")).to_contain_text("105✓ The same as the output")
    cell(lesson).type("prices = [1] / 2")
    assert "continues from the one above it, and that one failed" in second.run()
    expect(second.element.locator(".guess-match")).to_be_hidden()


def test_a_slider_rewrites_its_line_and_redraws_the_charts(lesson):
    third = cell(lesson, 2)
    third.element.get_by_role("slider", name="rate").press("ArrowRight")
    expect(third.log).to_contain_text("rate 0.6")
    expect(third.editor).to_contain_text("rate = 0.6  # slider 0 1 0.1")
    expect(third.log.get_by_role("img", name="Price to pay")).to_be_visible()
    expect(third.log.get_by_role("table", name="Stock").get_by_role("cell").last).to_have_text("2")
    third.log.get_by_text("Values").click()
    expect(third.log.get_by_role("row").filter(has_text="折后价").last).to_have_text("折后价104")


def test_while_a_slider_is_dragged_only_the_newest_value_is_run(lesson):
    first = cell(lesson)
    first.type("n = 0  # slider 0 100 1\nprint(n)")
    shown = first.element.evaluate("""async (host) => {
      const log = host.querySelector("[role=log]"), slider = host.querySelector("[type=range]");
      const shown = [];
      const last = new Promise((resolve) => new MutationObserver(() => {
        shown.push(log.textContent.trim());
        if (shown.at(-1) === "50") resolve();
      }).observe(log, { childList: true }));
      for (let n = 1; n <= 50; n++) slider.value = n, slider.dispatchEvent(new Event("input"));
      return last.then(() => shown);
    }""")
    assert shown == ["1", "50"]


RICH = """
class Shown:
    def _repr_{kind}_(self):
        return {content}
Shown()
"""
SCRIPT = "<script>top.document.title = 'ran'</script>"
ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="  # noqa: E501


def test_rich_objects_are_shown_and_none_of_their_scripts_run(lesson):
    first, title = cell(lesson), lesson.title()
    svg = f'<svg width="30" height="20" onload="top.document.title=1">{SCRIPT}</svg>'
    png = f"__import__('base64').b64decode('{ONE_PIXEL}')"
    for kind, content, width in (("svg", repr(svg), 30), ("png", png, 1)):
        first.run(RICH.format(kind=kind, content=content))
        expect(first.log.locator("img")).to_have_js_property("naturalWidth", width)
    html = f"<b>bold</b>{SCRIPT}<img src=x onerror='top.document.title=1'>"
    first.run(RICH.format(kind="html", content=repr(html)))
    expect(first.log.frame_locator("iframe").locator("b")).to_have_text("bold")
    assert lesson.title() == title


def test_nothing_that_a_learner_prints_names_or_returns_becomes_markup(lesson):
    markup = "<img src=x class=injected>"
    first, task = cell(lesson), exercise(lesson, "delivery")
    assert markup in first.run(f"x = '{markup}'\nraise ValueError(x)")
    first.run(f"import chalkplot\nx = '{markup}'\nchalkplot.matrix([[1]], [x], [x], x, x=x, y=x)")
    expect(first.log).to_contain_text(markup)
    assert markup in task.check(f"delivery = lambda n: print('{markup}') or '{markup}'")
    expect(lesson.locator(".injected")).to_have_count(0)


def test_the_editor_completes_names_indents_and_closes_brackets(lesson):
    first = cell(lesson)
    first.type("basket_total = 3\n")
    lesson.keyboard.type("if True:\nprint(basket_t")
    expect(lesson.get_by_role("option", name="basket_total")).to_be_visible()
    lesson.get_by_role("option", name="basket_total").click()
    expect(first.editor.locator(".cm-line").last).to_have_js_property(
        "textContent", "    print(basket_total)"
    )


@pytest.mark.parametrize("undo", ["key", "button"])
def test_reset_can_be_undone(lesson, undo):
    first = cell(lesson)
    first.type("mine = 1")
    first.press("reset")
    expect(first.editor).to_contain_text("prices = [3, 4]")
    first.editor.press("ControlOrMeta+z") if undo == "key" else first.press("Undo")
    expect(first.editor).to_have_text("mine = 1")


def test_a_touch_screen_has_a_row_of_symbols(visitor, workshop):
    page = visitor(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    page.goto(workshop.url(LESSON))
    first = cell(page)
    first.type("if x")
    first.button(":").tap()
    expect(first.editor).to_have_text("if x:")
    expect(first.editor).to_be_focused()
