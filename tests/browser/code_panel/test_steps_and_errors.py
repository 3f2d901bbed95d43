"""What Step and an error say is true, and no output makes the page endless."""

import pytest
from playwright.sync_api import expect

from support.browsing import cell, exercise
from support.courses import DOUBLE, build, make_course

LESSON = """\
# Bread

```python run
def per_loaf(flour, loaves):
    return flour / loaves
```

```python run continue
print(per_loaf(1000, 2))
```

```python run
import chalkplot as plot
water = 60  # slider 0 100 10
plot.line(range(40), [water * n for n in range(40)])
plot.points([1], [water], "one loaf")
plot.line([0, 39], [0, 39], dashed=True)
plot.show()
print("flour per water", 100 / water)
```
"""
HIDDEN_ONLY = DOUBLE.replace("examples:\n  - double(2)\n", "")
PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def lesson(chromium, tmp_path_factory, host):
    """One page on a phone for all these tests, so that Python starts once."""
    folder, errors = tmp_path_factory.mktemp("steps"), []
    double = DOUBLE + "seconds: 0.5\nsetup: |\n  def half(n):\n      return n / 2\n"
    course = make_course(folder / "c", LESSON, "pyodide: [site]", double=double, hid=HIDDEN_ONLY)
    site = host(build(course, folder / "site").folder)
    with chromium.new_context(viewport=PHONE, has_touch=True) as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        page.goto(site.url())
        yield page
    assert errors == []


@pytest.fixture
def first(lesson):
    return cell(lesson)


def steps(panel, code):
    """At each step: its sentence, each table's rows by its caption, and the rows marked."""
    panel.type(code)
    panel.press("Step")
    return panel.element.locator(".stepper").evaluate("""(panel) => {
      const texts = (within, selector) =>
        [...within.querySelectorAll(selector)].map((each) => each.innerText);
      const row = (tr) => [texts(tr, "th code")[0], texts(tr, "td")[0]];
      const table = (each) => [each.caption.innerText, [...each.rows].map(row)];
      const position = panel.querySelector("[type=range]"), seen = [];
      for (let at = 0; at <= position.max; at++, panel.querySelector(".primary").click()) {
        seen.push({
          says: texts(panel, "[aria-live]")[0].replace(/^Step .*?\\. /, "").trim(),
          tables: Object.fromEntries([...panel.querySelectorAll("table")].map(table)),
          changed: texts(panel, ".changed th code"),
        });
      }
      return seen;
    }""")


def height(locator):
    return locator.bounding_box()["height"]


def test_variables_stay_unmarked_through_a_comprehension_whose_names_are_apart(first):
    seen = steps(first, "n = 'outer'\nk = 3\nys = [n * k for n in (1, 2)]\nprint(ys)")
    within = [step for step in seen if "Inside the comprehension" in step["tables"]]
    assert [step["tables"] for step in within] == [
        {"Variables": [["n", "'outer'"], ["k", "3"]], "Inside the comprehension": [["n", each]]}
        for each in "12"
    ]
    assert [step["changed"] for step in seen] == [[], ["n"], ["k"], ["n"], ["n"], ["ys"], []]


def test_an_error_inside_a_comprehension_is_no_return(first):
    seen = steps(first, "def f(xs):\n    return [1 / x for x in xs]\nf([1, 0])")
    assert [step["says"] for step in seen[-2:]] == [
        "Line 2 raises ZeroDivisionError: division by zero",
        "Line 3 raises ZeroDivisionError: division by zero",
    ]
    assert seen[-2]["tables"]["Inside the comprehension"] == [["x", "0"]]
    expect(first.element.locator(".stepper .error")).to_contain_text("x was 0")


def test_a_yield_is_no_return(first):
    seen = steps(first, "def f():\n    yield 1\nfor x in f():\n    pass")
    told = [step["says"] for step in seen if step["says"].startswith("f ")]
    assert told == ["f yields 1", "f has nothing more to yield."]


def test_a_dict_keeps_its_order_and_a_long_list_shows_its_length_and_change(first):
    code = "d = {'b': 'x  y', 'a': 2}\nxs = [0] * 12\nbig = [0] * 500\nxs.append(7)\nbig[400] = 9"
    *_, before, last = steps(first, code)
    shown = dict(last["tables"]["Variables"])
    assert shown["d"] == "{'b': 'x  y', 'a': 2}"
    assert shown["xs"] == f"{[0] * 12 + [7]}\nLength 13"
    assert shown["big"].endswith("…\nLength 500\nbig[400] = 9")
    assert (before["changed"], last["changed"]) == (["xs"], ["big"])


def test_an_answer_that_only_defines_a_function_is_stepped_on_an_example(lesson):
    task, code = exercise(lesson, "double"), "def double(n):\n    return half(n) * 4"
    seen = steps(task, code)
    assert seen[0]["tables"] == {"Inside double": [["n", "2"]]}
    assert seen[-1]["says"] == "The run is over, with the result 4.0"
    expect(task.element.locator(".stepper")).to_contain_text("double(2)")

    without_examples = exercise(lesson, "hid")
    steps(without_examples, code)
    expect(without_examples.element).to_contain_text("add a line that calls it")
    expect(without_examples.element).not_to_contain_text("73")


def test_a_failed_case_is_stepped_as_the_check_ran_it(lesson):
    task = exercise(lesson, "double")
    task.check("def double(n):\n    return n + 1\nprint(double(int(input())) / 0)")
    task.press("Step through this case")
    task.element.get_by_role("slider").press("End")
    expect(task.element.locator(".stepper")).to_contain_text("over, with the result 3")


def test_an_error_in_a_function_from_the_cell_above_quotes_that_cell(lesson, first):
    first.type("def per_loaf(flour, loaves):\n    return flour / loaves")
    second = cell(lesson, 1)
    output = second.run("flour = 1\nloaves = 2\nprint(per_loaf(1000, 0))")
    assert "Line 2, in per_loaf (the cell above)\n    return flour / loaves" in output
    assert "flour = 1000, loaves = 0" in output
    assert "loaves = 2" not in output
    expect(second.log.locator("mark")).to_have_text("flour / loaves")
    expect(second.element.locator(".error-line")).to_have_text("print(per_loaf(1000, 0))")


def test_an_error_in_a_function_from_setup_is_on_the_line_that_calls_it(lesson):
    task = exercise(lesson, "double")
    output = task.run("a = 1\nb = 2\nhalf('x')")
    assert output.startswith("Line 3\n    half('x')\nTypeError")
    expect(task.element.locator(".error-line")).to_have_text("half('x')")


@pytest.mark.parametrize(
    ("code", "true", "false"),
    [
        ("[1] * 0.5", "To multiply each item", "input()"),
        ("for t in ...:\n    pass", "only marks a gap", "range"),
        ("np.arange(3)", "import numpy as np", "quotes"),
        ("next(iter([]))", "next(iter([]))\nStopIteration", "coroutine"),
        ("import pandas", "not one of this course's packages", "micropip"),
        ("kept = []\nwhile True: kept.append([0] * 5000)", "more memory", "Exception"),
    ],
)
def test_advice_is_true(first, code, true, false):
    output = first.run(code)
    assert true in output
    assert false not in output
    assert output == first.log.locator(".error").inner_text().strip()


def test_a_crash_keeps_what_was_printed_and_shows_nothing_of_the_interpreter(first):
    printed, note = filter(None, first.run("print('before')\nimport os\nos.abort()").split("\n"))
    assert printed == "before"
    assert note.startswith("Python crashed")


def test_the_place_of_an_error_is_marked_in_a_line_that_wraps(first):
    output = first.run("说明 = '😀 the weight of one loaf, in grams, is ' + str(500 / 0) + '.'")
    mark, quoted = first.log.locator("mark"), first.log.locator("pre")
    expect(mark).to_have_text("500 / 0")
    assert mark.bounding_box()["y"] - quoted.bounding_box()["y"] > 1.5 * height(mark)
    assert "^" not in output


@pytest.mark.parametrize(
    "body",
    [
        "while True: print(n)",
        "return {k: 'long ' * 99 for k in range(999)}",
        "raise OSError('\\n' * 999)",
    ],
    ids=["prints", "returns", "raises"],
)
def test_a_verdict_is_a_bounded_box(lesson, body):
    task = exercise(lesson, "double")
    task.check(f"def double(n):\n    {body}")
    assert task.state == "failed"
    assert height(task.verdict) < 1.5 * PHONE["height"]


@pytest.mark.parametrize(
    "code",
    [
        "for n in range(9999): print(n, 'x' * 99)",
        "'x' * 10**6",
        "for n in range(99):\n    print('text\\n' * 30)\n    plot.matrix([[n]], 'a', 'b')",
        "plot.matrix([[0] * 4] * 500, range(500), 'abcd')",
        'class Tall:\n    def _repr_svg_(self): return \'<svg width="9" height="90000"/>\'\nTall()',
        "class Tall:\n    def _repr_html_(self): return '<p>x' * 9999\nTall()",
    ],
    ids=["lines", "long-line", "pictures", "table", "tall-picture", "html"],
)
def test_no_run_makes_the_page_endless_or_wide(lesson, first, code):
    first.run(f"import chalkplot as plot\n{code}")
    lesson.wait_for_function("[...document.images].every((each) => each.complete)")
    assert 0 < height(first.log) <= 2.1 * PHONE["height"]
    assert lesson.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_an_error_after_many_pictures_is_in_view_within_the_output(first):
    first.run("import chalkplot as p\nfor n in range(30): p.matrix([[n]], 'a', 'b')\n1 / 0")
    error, log = first.log.locator(".error").bounding_box(), first.log.bounding_box()
    assert error["y"] + error["height"] <= log["y"] + log["height"]


def test_many_variables_and_long_output_keep_step_bounded_with_the_change_in_view(lesson, first):
    code = "globals().update({f'v{n}': 'x' * 999 for n in range(40)})\nprint('a\\n' * 999)\nv20 = 1"
    steps(first, code)
    stepper = first.element.locator(".stepper")
    assert height(stepper) < 1.5 * PHONE["height"]
    row, box = (stepper.locator(each).bounding_box() for each in (".changed", ".frames"))
    assert box["y"] - 1 <= row["y"] <= box["y"] + box["height"] - row["height"] + 1
    assert lesson.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_prompt_shows_after_cut_output_and_so_does_the_reply(first):
    first.start("print('x\\n' * 9999)\nprint('Choose.')\nprint('Hello,', input('Name? '))")
    field, last = first.log.get_by_role("textbox"), first.log.locator(".printed").last
    expect(field).to_be_in_viewport()
    expect(first.log).to_contain_text("The output is too long")
    expect(last).to_contain_text("Choose.\nName?")
    field.fill("Li")
    field.press("Enter")
    expect(last).to_contain_text("Name? Li\nHello, Li")


@pytest.mark.parametrize("read", ["open(0).read()", "sys.stdin.buffer.read().decode()"])
def test_run_and_step_offer_what_a_check_does(first, read):
    first.start(f"import sys\nsys.stdout.buffer.write(({read} + __file__[-9:]).encode())\npass")
    for line in ("é", ""):
        first.log.get_by_role("textbox").fill(line)
        first.log.get_by_role("textbox").press("Enter")
    expect(first.log).to_have_text("é é answer.py")
    first.wait()
    first.press("Step")
    first.element.get_by_role("slider").press("End")
    expect(first.element.locator(".stepper pre")).to_have_text("é é answer.py")


def test_a_charts_values_stay_open_and_named_while_a_slider_moves(lesson):
    chart = cell(lesson, 2)
    slider, table = chart.element.get_by_role("slider"), chart.log.locator("details .table")
    chart.run()
    chart.log.get_by_text("Values").click()
    table.evaluate("(box) => box.scrollTop = 200")
    slider.press("ArrowRight")
    expect(table.get_by_role("row").filter(has_text="one loaf")).to_have_text("one loaf170")
    assert table.evaluate("(box) => box.scrollTop") == 200
    names = table.locator("td:first-child").all_inner_texts()
    assert list(dict.fromkeys(names)) == ["Line", "one loaf", "Dashed line"]


def test_a_slider_follows_a_finger_and_lets_the_page_scroll(lesson):
    chart, screen = cell(lesson, 2), lesson.context.new_cdp_session(lesson)
    slider = chart.element.get_by_role("slider")

    def drag(start, *moves):
        slider.evaluate("(input) => input.scrollIntoView({ block: 'center', behavior: 'instant' })")
        box = slider.bounding_box()
        for at, (share, down) in enumerate([(start, 0), *moves]):
            point = {"x": box["x"] + box["width"] * share, "y": box["y"] + box["height"] / 2 + down}
            event = {"type": "touchMove" if at else "touchStart", "touchPoints": [point]}
            screen.send("Input.dispatchTouchEvent", event)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    assert height(slider) >= 40
    drag(0.6, (0.7, 0), (0.85, 3), (1, 6))
    expect(chart.editor).to_contain_text("water = 100  # slider")
    expect(chart.log).to_contain_text("flour per water 1.0")
    slider.tap()
    expect(chart.log).to_contain_text("flour per water 2.0")
    expect(chart.editor).not_to_be_focused()
