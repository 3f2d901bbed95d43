"""Nothing that a learner types can hang the page, spoil a later run or reach saved work."""

import pytest
from playwright.sync_api import expect

from support.browsing import WITHOUT_STACK_SWITCHING, cell, exercise
from support.courses import DOUBLE, build, make_course, write

LESSON = """\
# One

```python run
print(open("scores.csv").read(), open("data/more.txt").read())
```

```python run
import own
```
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("running")
    course = make_course(folder / "course", LESSON, "pyodide: [site]", double=DOUBLE + "seconds: 1")
    data = {"scores.csv": "name,score\n张伟,7\n", "data/more.txt": "more", "own.py": "SEVEN = 7"}
    write(course / "01-one", data)
    return host(build(course, folder / "site").folder)


def shared_page(chromium, site, script=""):
    """One page for many tests, which is also the point: each finds it as good as new."""
    errors = []
    with chromium.new_context() as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_init_script(script)
        page = context.new_page()
        page.goto(site.url())
        yield page
    assert errors == []


@pytest.fixture(scope="module")
def lesson(chromium, site):
    yield from shared_page(chromium, site)


@pytest.fixture(scope="module")
def replaying_lesson(chromium, site):
    yield from shared_page(chromium, site, WITHOUT_STACK_SWITCHING)


@pytest.fixture
def first(lesson):
    return cell(lesson)


@pytest.fixture
def second(lesson):
    return cell(lesson, 1)


@pytest.fixture(params=["lesson", "replaying_lesson"])
def either(request):
    """A cell in a browser that can pause Python, or in one that cannot."""
    return cell(request.getfixturevalue(request.param))


def field(panel):
    return panel.log.get_by_role("textbox", name="Input for the program")


def answer(panel, text):
    field(panel).fill(text)
    field(panel).press("Enter")


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "sum(range(10**12))",
        "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
        "import time; time.sleep(3600)",
        "input()",
    ],
)
def test_stop_ends_any_run_and_keeps_the_text(first, second, loop):
    first.start(f"print('begun')\n{loop}")
    expect(first.log).to_contain_text("begun")
    first.press("stop")
    expect(first.log).to_have_text("begun Stopped.")
    expect(first.editor).to_contain_text(loop.splitlines()[-1])
    assert second.run("6 * 7") == "42"


def test_another_cell_runs_beside_an_endless_one(first, second):
    first.start("print('begun')\nwhile True: pass")
    expect(first.log).to_contain_text("begun")
    assert second.run("6 * 7") == "42"
    expect(first.button("stop")).to_be_enabled()
    assert first.run("'again'") == "'again'"


def test_endless_printing_is_cut_and_can_be_stopped(first):
    first.start("while True: print('x')")
    expect(first.log).to_contain_text("The output is too long")
    first.press("stop")
    first.wait()
    assert first.log.inner_text().count("x") in range(5000, 5002)


def test_a_line_of_100_megabytes_is_cut(first):
    output = first.run("print('x' * 10**8)")
    assert "The output is too long" in output
    assert 99_000 < len(output) < 101_000


def test_a_huge_error_message_is_cut(first):
    output = first.run("raise ValueError('x' * 10**7)")
    assert "ValueError" in output
    assert len(output) < 5000


@pytest.mark.parametrize(
    ("code", "outcomes"),
    [
        ("def f(): f()\nf()", ["RecursionError"]),
        (
            "import functools\n@functools.cache\n"
            "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(900)",
            ["54877108839480000051413673948383714443800519309123592724494953", "Python crashed"],
        ),
        ("[0] * 10**10", ["OverflowError", "MemoryError"]),
        ("kept = []\nwhile True: kept.append(bytearray(10**7))", ["MemoryError"]),
        ("import os; os.abort()", ["Python crashed"]),
        ("import sys; sys.exit(3)", ["SystemExit"]),
    ],
)
def test_code_that_kills_python_gets_a_plain_message_and_the_next_run_works(first, code, outcomes):
    output = first.run(code)
    assert any(outcome in output for outcome in outcomes), output
    assert first.run("6 * 7") == "42"


def test_output_is_text(first):
    text = "<img src=x onerror=alert(1)> 召回率 ✓"
    assert first.run(f"print({text!r})") == text
    assert text in first.run(f"raise ValueError({text!r})")
    expect(first.log.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [("print（1）", "（", "("), ("x = 1，2", "，", ","), ("print(“hi”)", "“", '"')],
)
def test_a_full_width_character_is_named_with_the_one_to_type(first, code, typed, meant):
    first.run(code)
    assert {typed, meant} <= set(first.log.locator("code").all_inner_texts())


def test_top_level_await_works(either):
    code = "import asyncio\nasync def f(n):\n    await asyncio.sleep(0.01)\n    return n\n"
    assert either.run(code + "await asyncio.gather(f(1), f(2))") == "[1, 2]"


def test_cells_and_answers_open_the_lessons_files_by_name(lesson, first):
    assert first.run("print(open('scores.csv').read(), open('data/more.txt').read())") == (
        "name,score\n张伟,7\n more"
    )
    double = exercise(lesson, "double")
    double.check("import own\ndef double(n): return n * (own.SEVEN - 5)")
    assert double.state == "passed"


def test_input_shows_its_prompt_and_then_a_field(either):
    either.start("name = input('Name? ')\nprint('Hello,', name)\nprint(int(input('Age? ')) + 1)")
    expect(field(either)).to_be_focused()
    expect(either.log).to_contain_text("Name?")
    answer(either, "<b>张伟</b>")
    expect(either.log).to_contain_text("Age?")
    answer(either, "20")
    either.wait()
    assert either.log.inner_text().strip() == "Name? <b>张伟</b>\nHello, <b>张伟</b>\nAge? 20\n21"


def test_only_the_browser_that_cannot_pause_python_lacks_stack_switching(first, replaying_lesson):
    code = "from pyodide.ffi import can_run_sync; can_run_sync()"
    assert (first.run(code), cell(replaying_lesson).run(code)) == ("True", "False")


def test_a_random_number_stays_the_same_across_input(either):
    either.start("import random\nn = random.randrange(10**9)\nprint(n)\nprint(int(input()) == n)")
    expect(field(either)).to_be_visible()
    answer(either, either.log.inner_text().split()[0])
    expect(either.log).to_contain_text("True")


def test_input_works_in_a_loop_that_catches_everything(either):
    either.start(
        "while True:\n    try:\n        n = int(input('n? '))\n        break\n"
        "    except:\n        print('again')\nprint(n + 1)"
    )
    answer(either, "one")
    expect(either.log).to_contain_text("again")
    answer(either, "1")
    either.wait()
    assert either.log.inner_text().strip() == "n? one\nagain\nn? 1\n2"


def test_output_after_input_appears_while_the_run_goes_on(either):
    either.start("print('got', input())\nwhile True: pass")
    answer(either, "it")
    expect(either.log).to_contain_text("got it")
    either.press("stop")
    expect(either.log).to_contain_text("Stopped.")


def test_the_enter_that_finishes_a_composed_word_submits_nothing(lesson, first):
    first.start("print(len(input()))")
    expect(field(first)).to_be_focused()
    keyboard = lesson.context.new_cdp_session(lesson)
    keyboard.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    enter = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    keyboard.send("Input.dispatchKeyEvent", enter)
    keyboard.send("Input.insertText", {"text": "你"})
    expect(field(first)).to_have_value("你")
    lesson.keyboard.insert_text("好")
    lesson.keyboard.press("Enter")
    expect(first.log).to_have_text("你好 2")


@pytest.mark.parametrize(
    ("change", "probe"),
    [
        ("import math; math.pi = 3", "import math; math.pi > 3"),
        ("import builtins; builtins.print = None", "callable(print)"),
        ("leftover = 1", "'leftover' not in dir()"),
        ("import sys; sys.modules['json'] = None", "import json; json.loads('true')"),
        ("import sys; sys.stdout.close()", "print(True)"),
        ("import os; os.close(1)", "print(True)"),
        ("import os; os.environ['A'] = '1'", "import os; 'A' not in os.environ"),
        (
            "from fractions import Fraction; Fraction.__add__ = None",
            "from fractions import Fraction; Fraction(1) + 1 == 2",
        ),
        ("import own; own.SEVEN = 8", "import own; own.SEVEN == 7"),
        ("open('scores.csv', 'w').close()", "'score' in open('scores.csv').read()"),
        (
            "import os; open('new', 'w').write('x'); os.chdir('/tmp'); open('new', 'w')",
            "import os; 'new' not in os.listdir() + os.listdir('/tmp') and 'data' in os.listdir()",
        ),
        ("open('/lib/new', 'w').close()", "import os; not os.path.exists('/lib/new')"),
        (
            "import os; os.chmod('data', 0); os.chmod('.', 0o500)",
            "open('data/more.txt').read() == 'more'",
        ),
        (
            "import asyncio\nasync def tick():\n    while True:\n"
            "        print('tick')\n        await asyncio.sleep(0.01)\n"
            "task = asyncio.create_task(tick())",
            "import asyncio; await asyncio.sleep(0.1); len(asyncio.all_tasks()) == 1",
        ),
        ("import js; js.leftover = 1", "import js; not hasattr(js, 'leftover')"),
        (
            "import pyodide_js; pyodide_js.setStdout(batched=pyodide_js.FS.cwd)",
            "print(True)",
        ),
    ],
)
def test_a_run_leaves_nothing_for_the_next(first, second, change, probe):
    assert "Error" not in first.run(change)
    assert second.run(probe) == "True"


def test_a_cell_does_not_affect_a_check(lesson, first):
    first.run("import builtins, math; builtins.abs = None; math.pi = 0")
    double = exercise(lesson, "double")
    double.check("import math\ndef double(n): return n * abs(int(math.pi) - 1)")
    assert double.state == "passed"


def test_code_has_no_way_to_the_pages_storage(lesson, first):
    # From inside the worker, with all that JavaScript there could do.
    probe = """async () => {
      const attempt = (action) => action().then(() => "allowed", (error) => error.name);
      return {
        origin,
        stores: [self.indexedDB, self.caches, self.localStorage].filter(Boolean).length,
        files: await attempt(async () => await navigator.storage.getDirectory()),
      };
    }"""
    first.start("input()")
    expect(field(first)).to_be_visible()
    seen = lesson.workers[0].evaluate(probe)
    first.press("stop")
    assert (seen["origin"], seen["stores"]) == ("null", 0)
    assert seen["files"] != "allowed"
    assert "ImportError" in first.run("from js import localStorage")


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "sum(range(10**12))",
        "while True:\n        try:\n            while True: pass\n        except: pass",
    ],
)
def test_a_check_has_a_time_limit(lesson, body):
    double = exercise(lesson, "double")
    verdict = double.check(f"def double(n):\n    {body}")
    assert double.state == "failed"
    assert "time" in verdict


def test_a_check_that_crashes_python_fails_and_the_next_works(lesson):
    double = exercise(lesson, "double")
    assert "out of memory or stack" in double.check("import os\ndef double(n): os.abort()")
    assert double.state == "failed"
    double.check("def double(n): return n + n")
    assert double.state == "passed"


def test_a_stopped_check_gives_no_verdict(lesson):
    double = exercise(lesson, "double")
    double.type("def double(n): sum(range(10**12))")
    double.element.evaluate(
        """(section) => {
          section.querySelector("[data-action=check]").click();
          setTimeout(() => section.querySelector("[data-action=stop]").click(), 200);
        }"""
    )
    expect(double.verdict).to_have_text("Stopped.")
    assert double.state is None


@pytest.mark.parametrize("module", ["tkinter", "turtle", "pygame"])
def test_an_import_that_cannot_work_in_a_browser_is_explained(first, module):
    assert "cannot work in a browser" in first.run(f"import {module}")
