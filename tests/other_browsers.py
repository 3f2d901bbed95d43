"""Running code, quizzes and saved work in Firefox and WebKit: `tests/run tests/other_browsers.py`.

It installs both browsers, so its name keeps it out of the default run.
"""

import json

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.browsing import Host
from support.courses import DOUBLE, build, make_course, write
from support.loopback_cdn import wheel
from support.web_drivers import firefox, webkit

LESSON = (
    "# One\n\n```python run\nprint('召回率', 6 * 7)\n```\n\n```python run\nprint('next')\n```\n"
)
QUIZ = """\
title: Quiz
questions:
  pick: {ask: Which, choices: {a: First, b: Second}, answer: a}
  word: {ask: What, accept: [召回率]}
"""
IS_READY = """return document.querySelector(arguments[0]) && document.readyState == "complete" &&
  !document.querySelector("[data-until-ready]:disabled")"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browsers")
    seeds = "seeds-1.0-py3-none-any.whl"
    settings = f"pyodide: [site]\npackages: [numpy, {seeds}]"
    items = {"double": DOUBLE + "seconds: 1", "quiz": QUIZ}
    course = make_course(folder / "course", LESSON, settings, **items)
    write(course, {seeds: wheel("seeds", "1.0", "KIND = 'poppy'")})
    host = Host(build(course, folder / "site").folder)
    yield host
    host.close()


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, site):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        with request.param() as driver:
            driver.get(site.url())
            yield driver


class CodePanel:
    """A cell, an exercise, or another part of a page."""

    def __init__(self, driver, selector, index=0):
        self.driver = driver
        WebDriverWait(driver, 90, 0.1).until(lambda _: driver.execute_script(IS_READY, selector))
        self.element = driver.find_elements(By.CSS_SELECTOR, selector)[index]

    def until(self, condition):
        wait = WebDriverWait(self.driver, 90, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"It shows: {self.element.text}")

    def find(self, selector):
        found = self.until(lambda: self.element.find_elements(By.CSS_SELECTOR, selector))[0]
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    def type(self, code):
        editor = self.find("[role=textbox]")
        editor.click()
        editor.send_keys(Keys.CONTROL, "a")
        # Pasted, since the editor indents what is typed.
        self.driver.execute_script(
            """const event = new Event("paste", { bubbles: true, cancelable: true });
            event.clipboardData = { getData: () => arguments[1] };
            arguments[0].dispatchEvent(event)""",
            editor,
            code,
        )

    def has_code(self, code):
        self.until(lambda: self.find("[role=textbox]").text == code)

    def click(self, label):
        path = f'.//button[normalize-space() = "{label}"]'
        found = self.until(lambda: self.element.find_elements(By.XPATH, path))[-1]
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        found.click()

    def says(self, text):
        self.until(lambda: text in self.element.text)

    def press(self, action, code=None):
        if code is not None:
            self.type(code)
        self.find(f"[data-action={action}]:enabled").click()

    def shows(self, text):
        self.until(lambda: text in self.find("[role=log]").text)

    def answer(self, text):
        self.find("[role=log] input").send_keys(text, Keys.ENTER)

    def result(self, action="run", code=None, role="log"):
        self.press(action, code)
        self.find("[data-action=stop]:disabled")
        return self.find(f"[role={role}]").text.strip() or self.find(".activity").text


@pytest.fixture
def first(browser):
    return CodePanel(browser, ".cell")


def test_a_cell_runs_and_a_return_visit_downloads_no_python(browser, site):
    site.requests.clear()  # Of the other browser.
    first = CodePanel(browser, ".cell")
    assert first.result() == "召回率 42"
    first.until(lambda: browser.find_elements(By.CSS_SELECTOR, "html[data-runs-offline]"))
    head_starts = {path.rpartition("/")[2] for path in site.requests if path.endswith(".bin")}
    assert head_starts == {"snapshot.bin" if browser.name == "firefox" else "startup.bin"}
    site.requests.clear()
    browser.refresh()
    assert CodePanel(browser, ".cell").result() == "召回率 42"
    assert [path for path in site.requests if "/python/" in path] == []


def test_input_asks_in_the_page(first):
    first.press("run", "name = input('Name? ')\nprint(name, int(input('Age? ')) + 1)")
    first.shows("Name?")
    first.answer("Ada")
    first.shows("Age?")
    first.answer("20")
    first.shows("Ada 21")
    assert first.find("[role=log]").text.strip() == "Name? Ada\nAge? 20\nAda 21"


def test_await_and_numpy_work(first):
    code = "import asyncio, numpy\nawait asyncio.sleep(0.01)\nprint(numpy.arange(3) * 2)"
    assert first.result(code=code) == "[0 2 4]"


def test_numpy_comes_from_its_snapshot_or_else_from_its_bytecode(browser, first):
    code = "import numpy, sys\nprint('numpy' + '.ma' in sys.modules, numpy.ones(2) @ [1, 2])"
    assert first.result(code=code) == f"{browser.name == 'firefox'} 3.0"  # A snapshot has `ma`.


def test_a_run_gets_a_package_that_it_does_not_name(first):
    first.press("run", "name = input('Which? ')\nprint('before')\nprint(__import__(name).KIND)")
    first.answer("seeds")
    first.shows("poppy")
    assert first.find("[role=log]").text.split() == ["Which?", "seeds", "before", "poppy"]


def test_a_crash_heals(first):
    assert "Python crashed" in first.result(code="import os; os.abort()")
    assert first.result(code="6 * 7") == "42"


@pytest.mark.parametrize("call", ["sum(map(f, [n]))", "sorted([n], key=f)"])
def test_endless_recursion_through_a_builtin_is_an_error_and_no_crash(first, call):
    assert "RecursionError" in first.result(code=f"def f(n): return {call}\nf(1)")


def test_deep_recursion_through_a_generator_passes_a_check(browser):
    depth = "def depth(n): return n and 1 + max(depth(m) for m in [n - 1])"
    code = f"{depth}\ndef double(n): return n * depth(480) // 240"
    assert "Passed" in CodePanel(browser, "#double").result("check", code, "status")


def test_check_gives_verdicts_within_its_time_limit(browser):
    double = CodePanel(browser, "#double")
    for body, state in [("return n", "failed"), ("return n + n", "passed")]:
        double.result("check", f"def double(n): {body}")
        assert double.element.get_attribute("data-state") == state
    assert "time" in double.result("check", "def double(n):\n    while True: pass", "status")


@pytest.mark.parametrize("loop", ["while True: pass", "sum(range(10**12))"])
def test_stop_ends_a_loop_and_the_next_run_works(browser, first, loop):
    first.press("run", f"print('begun')\n{loop}")
    first.shows("begun")
    first.press("stop")
    first.shows("Stopped.")
    assert CodePanel(browser, ".cell", 1).result() == "next"


def answer_quiz(browser):
    pick, word = (CodePanel(browser, ".question", index) for index in (0, 1))
    pick.find("[value=b]").click()
    pick.click("Check")
    pick.says("Not quite")
    word.find("input").send_keys("召回率", Keys.ENTER)
    word.says("Right")


def hand_in(browser):
    """Returns the file's text, caught as it leaves: WebKit would ask where to save it."""
    browser.execute_script(
        """URL.createObjectURL = (blob) => (blob.text().then((text) => window.file = text), "");
        HTMLAnchorElement.prototype.click = () => {}"""
    )
    form = CodePanel(browser, ".hand-in")
    form.find("[name=name]").send_keys("Ann")
    form.find("[name=learner-id]").send_keys("007", Keys.ENTER)
    return form.until(lambda: browser.execute_script("return window.file"))


def erase(browser, site):
    browser.get(site.url("en/work.html"))
    page = CodePanel(browser, "body")
    page.click("Erase my work")
    page.click("Erase without a backup")
    page.says("has been erased")


def test_work_is_saved_handed_in_erased_and_loaded(browser, site, tmp_path):
    erase(browser, site)
    browser.get(site.url())
    CodePanel(browser, "#double").type("mine = '我的'")
    answer_quiz(browser)
    browser.refresh()
    CodePanel(browser, "#double").has_code("mine = '我的'")
    CodePanel(browser, ".score").says("Score 1 / 2")
    browser.get(site.url("en/work.html"))
    file = write(tmp_path, {"work.json": hand_in(browser).encode()}) / "work.json"

    erase(browser, site)
    browser.get(site.url())
    CodePanel(browser, ".score").says("answered 0 of 2")
    CodePanel(browser, "#double").type("later = 1")
    browser.get(site.url("en/work.html"))
    page = CodePanel(browser, "body")
    page.find("[type=file]").send_keys(str(file))
    page.click("Both are mine: join them")
    page.says("different work")
    page.click("Use the file's")
    page.says("Your work is restored.")

    browser.get(site.url())
    CodePanel(browser, ".score").says("Score 1 / 2")
    double = CodePanel(browser, "#double")
    double.has_code("mine = '我的'")
    double.click("History")
    double.click("Bring back")
    double.has_code("later = 1")


def test_a_second_tab_shows_changes_and_is_emptied_by_erasing(browser, site):
    browser.get(site.url())
    lesson = browser.current_window_handle
    browser.switch_to.new_window("window")
    other = browser.current_window_handle
    browser.get(site.url())
    CodePanel(browser, ".cell").type("shared = 1")
    browser.switch_to.window(lesson)
    CodePanel(browser, ".cell").has_code("shared = 1")
    browser.execute_script("document.body.id = 'old'")
    browser.switch_to.window(other)
    erase(browser, site)
    browser.close()
    browser.switch_to.window(lesson)
    CodePanel(browser, "body:not(#old) .cell").says("6 * 7")


@pytest.fixture
def platform(site, tmp_path):
    """Another site, with the exercise in a frame."""
    frame = f'<iframe src="{site.url("en/one/double.html")}" width="700" height="600"></iframe>'
    host = Host(write(tmp_path, {"index.html": frame}))
    yield host
    host.close()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_an_embedded_exercise_with_its_storage_blocked_is_checked_and_handed_in(
    launch, platform, monkeypatch
):
    monkeypatch.setenv("SE_OFFLINE", "true")
    code = "double = lambda n: 2 * n"
    with launch(storage=False) as browser:
        browser.get(platform.url("index.html"))
        browser.switch_to.frame(browser.find_element(By.TAG_NAME, "iframe"))
        page = CodePanel(browser, "body")
        page.says("Your work is not being saved")
        assert "Passed" in CodePanel(browser, "#double").result("check", code, "status")
        page.find("nav a:last-child").click()
        assert json.loads(hand_in(browser))["answers"]["double"]["code"] == code
