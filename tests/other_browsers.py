"""Run, Stop, `input()` and Check in Firefox and WebKit: `tests/run tests/other_browsers.py`.

It installs both browsers, so its name keeps it out of the default run.
"""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from browsing import Host
from support import DOUBLE, ROOT, build, make_course

sys.path.append(str(ROOT))

from build import install_system_packages

LESSON = (
    "# One\n\n```python run\nprint('召回率', 6 * 7)\n```\n\n```python run\nprint('next')\n```\n"
)
# Nothing listens there, so a browser reaches only loopback, for which it uses no proxy.
DEAD_PROXY = ("127.0.0.1", 9)
DEBIAN_PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def program(name):
    if not shutil.which(name):
        install_system_packages(DEBIAN_PACKAGES[name])
    return shutil.which(name)


def geckodriver():
    """Debian has no package of it."""
    folder = Path(platformdirs.user_cache_dir("chalkcell-tests"), "geckodriver")
    if path := shutil.which("geckodriver") or shutil.which("geckodriver", path=folder / "bin"):
        return path
    assert shutil.which("micromamba"), "Put geckodriver on PATH, or micromamba to install it with"
    create = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge"]
    subprocess.run([*create, "--prefix", folder, "geckodriver"], check=True)
    return str(folder / "bin/geckodriver")


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 1)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.dns.disabled", True)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", DEAD_PROXY[0])
        options.set_preference(f"network.proxy.{scheme}_port", DEAD_PROXY[1])
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    driver_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--proxy=http://{}:{}".format(*DEAD_PROXY))
    options.add_argument("--ignore-host=127.0.0.1")
    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browsers")
    settings = "pyodide: [site]\npackages: [numpy]"
    course = make_course(folder / "course", LESSON, settings, double=DOUBLE + "seconds: 1")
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


class Bench:
    """A cell or an exercise."""

    def __init__(self, driver, selector, index=0):
        self.driver = driver
        self.element = driver.find_elements(By.CSS_SELECTOR, selector)[index]

    def until(self, condition):
        wait = WebDriverWait(self.driver, 90, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"It shows: {self.element.text}")

    def find(self, selector):
        found = self.until(lambda: self.element.find_elements(By.CSS_SELECTOR, selector))[0]
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    def press(self, action, code=None):
        if code is not None:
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
    return Bench(browser, ".cell")


def test_a_cell_runs_and_a_return_visit_downloads_no_python(browser, site):
    first = Bench(browser, ".cell")
    assert first.result() == "召回率 42"
    first.until(lambda: browser.find_elements(By.CSS_SELECTOR, "html[data-runs-offline]"))
    head_starts = {path.rpartition("/")[2] for path in site.requests if path.endswith(".bin")}
    assert head_starts == {"snapshot.bin" if browser.name == "firefox" else "startup.bin"}
    site.requests.clear()
    browser.refresh()
    assert Bench(browser, ".cell").result() == "召回率 42"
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


def test_a_crash_heals(first):
    assert "Python crashed" in first.result(code="import os; os.abort()")
    assert first.result(code="6 * 7") == "42"


def test_check_gives_verdicts_within_its_time_limit(browser):
    double = Bench(browser, "#double")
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
    assert Bench(browser, ".cell", 1).result() == "next"
