"""'Where should I look?' in the page. The faults are found within a search's first few edits."""

import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import another_tab, exercise
from support.courses import build, make_course

WHERE, WHAT = "Where should I look?", "What is wrong there?"
FROST = """\
title: Frost
prompt: Write `is_frost(degrees)`, which is true below zero.
starter: |
  def is_frost(degrees):
      ...
solution: |
  def is_frost(degrees):
      return degrees < 0
forbid: [eval]
examples: [is_frost(-12.5), is_frost(4)]
hidden: [is_frost(0)]
"""
COUNT = """\
title: Frosts
prompt: Write `frosts(days)`, which counts the days of frost.
uses: [frost]
solution: |
  def frosts(days):
      return len([day for day in days if is_frost(day)])
examples:
  - frosts([-1, 5, -2])
  - frosts([0])
"""
RIGHT = "def is_frost(degrees):\n    return degrees < 0"
AT_ZERO = RIGHT.replace("<", "<=")
NEGATED = "def frosts(days):\n    return len([day for day in days if not is_frost(day)])"
QUIET = {
    "off": FROST + "locate: false\n",
    "exam": FROST + "feedback: none\n",
    "puzzle": "title: One\nkind: puzzle\nprompt: Arrange it.\n"
    "solution: |\n  def one():\n    return 1\nexamples: [one()]",
}
# Stands between the page and its workers, where a search would take as long as the machine likes.
HOLD_SEARCHES = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (command, ...rest) {
    const isHeld = window.holds && command?.job?.name?.endsWith(".locate");
    if (!isHeld) post.call(this, command, ...rest);
    else this.dispatchEvent(new MessageEvent("message", { data: { type: "working" } }));
    if (isHeld && window.holds === "dead") this.dispatchEvent(new ErrorEvent("error"));
  };
}"""


@pytest.fixture(scope="module")
def site(host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pointing")
    course = make_course(folder / "course", settings="languages: [en, zh]", frost=FROST, sum=COUNT)
    return host(build(course, folder / "site").folder)


class Pointing:
    def __init__(self, page, id="frost", language="en"):
        self.panel = exercise(page, id, language)
        self.button = self.panel.element.locator("[data-action=locate]")
        self.words = self.panel.element.locator(".pointing[aria-live=polite]")
        self.lines = self.panel.element.locator(".pointed-line")

    def ask(self):
        self.button.click()
        self.panel.wait()

    def expect_nothing(self):
        expect(self.button).to_be_hidden()
        expect(self.words).to_be_empty()
        expect(self.lines).to_have_count(0)


def test_the_line_comes_first_then_its_kind_and_both_stay_until_it_is_edited(visitor, site):
    page, fetched, received = visitor(viewport={"width": 360, "height": 500}), [], []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.expose_function("received", received.append)
    page.add_init_script("""Worker = class extends Worker { constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => received(data.json ?? data.result ?? ""));
    } }""")
    page.goto(site.url())
    frost, long = Pointing(page), AT_ZERO + "\n# A note.\n" * 20
    for unsearched in (None, "def is_frost(:", "def is_frost(d):\n    return eval('1')", RIGHT):
        frost.panel.check(unsearched)
        frost.expect_nothing()
    frost.panel.check(long)
    assert "locating.zip" not in fetched
    received.clear()

    frost.panel.press(WHERE)
    expect(frost.words).to_have_text("Look at line 2. A change there makes every case pass.")
    expect(frost.lines).to_have_text(["    return degrees <= 0"])
    expect(frost.lines).to_be_in_viewport()
    expect(frost.panel.button(WHAT)).to_be_focused()
    page.keyboard.press("Enter")
    expect(frost.words).to_contain_text("Line 2: Check the ")
    assert "is_frost(0)" not in frost.panel.element.inner_text()
    assert received and not any("def is_frost" in each for each in received)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert Axe().run(page, context="#frost").violations_count == 0

    frost.panel.run()
    expect(frost.lines).to_have_count(1)
    frost.panel.editor.press("ControlOrMeta+Home")
    page.keyboard.press("Enter")
    expect(frost.words).to_contain_text("This was found before your changes.")
    expect(frost.lines).to_have_text(["    return degrees <= 0"])
    expect(frost.button).to_be_hidden()
    for key in ("ArrowDown", "End", "1"):
        page.keyboard.press(key)
    frost.expect_nothing()
    frost.panel.type(long)
    frost.ask()
    expect(frost.lines).to_have_count(1)
    frost.panel.press("reset")
    frost.expect_nothing()


@pytest.mark.exhaustive
def test_it_is_offered_again_in_the_other_language_until_another_tab_edits(page, site):
    page.goto(site.url("en/one/frost.html"))
    Pointing(page).panel.check(AT_ZERO)
    page.goto(site.url("zh/one/frost.html"))
    frost = Pointing(page, language="zh")
    expect(frost.button).to_have_text("我该看哪里？")
    expect(frost.words).to_be_empty()
    frost.ask()
    expect(frost.words).to_contain_text("第 2 行")
    other = another_tab(page)
    other.goto(site.url())
    exercise(other, "frost").type(RIGHT)
    frost.expect_nothing()


@pytest.mark.exhaustive
def test_a_part_of_a_lab_is_searched_only_while_the_earlier_part_is_solved(page, site):
    page.goto(site.url())
    frost, count = exercise(page, "frost"), Pointing(page, "sum")
    frost.check(AT_ZERO)
    count.panel.check(NEGATED.replace("not ", ""))
    assert count.panel.state == "failed"
    count.expect_nothing()
    frost.check(RIGHT)
    count.expect_nothing()
    count.panel.check(NEGATED)
    count.ask()
    expect(count.words).to_contain_text("Look at line 2.")
    count.panel.editor.press("ControlOrMeta+Home")
    page.keyboard.press("Enter")
    expect(count.lines).to_have_count(1)
    count.panel.check()
    expect(count.lines).to_have_count(0)
    expect(count.words).to_be_empty()
    expect(count.button).to_have_text(WHERE)
    expect(count.button).to_be_visible()
    frost.type(AT_ZERO)
    count.expect_nothing()


def test_stop_or_an_edit_ends_a_search_and_a_fruitless_one_offers_step(page, site):
    page.add_init_script(HOLD_SEARCHES)
    page.goto(site.url())
    frost = Pointing(page)
    frost.panel.check("def is_frost(degrees):\n    import no_such_thermometer")
    frost.ask()
    expect(frost.words).to_contain_text("No small change was found")
    frost.words.get_by_role("button", name="Step through this case").click()
    expect(frost.panel.element.locator(".stepper")).to_contain_text("is_frost(4)")

    page.evaluate("window.holds = true")
    frost.button.click()
    expect(frost.panel.element.locator(".activity")).to_have_text("Looking for the faulty line…")
    frost.panel.press("stop")
    expect(frost.words).to_have_text("Stopped.")
    frost.button.click()
    frost.panel.type(RIGHT)
    frost.panel.wait()
    frost.expect_nothing()

    page.evaluate("window.holds = 'dead'")
    frost.panel.check("def is_frost(degrees):\n    return 1")
    frost.ask()
    expect(frost.words.get_by_role("button", name="Step through this case")).to_be_visible()
    frost.panel.check(AT_ZERO)
    frost.ask()
    expect(frost.words).to_contain_text("run your code on unusual inputs of your own")
    expect(frost.words.get_by_role("button")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_course_that_is_kept_can_search_offline(page, site):
    page.goto(site.url("en/index.html"))
    page.locator("[data-action=keep]").click()
    expect(page.locator(".keeping")).to_contain_text("now works offline")
    page.context.set_offline(True)
    page.goto(site.url())
    frost = Pointing(page)
    frost.panel.check(AT_ZERO)
    frost.ask()
    expect(frost.words).to_contain_text("Look at line 2.")


def test_a_site_that_offers_no_search_has_neither_the_button_nor_the_archive(tmp_path):
    quiet = build(make_course(tmp_path / "course", **QUIET), tmp_path / "site")
    assert 'data-action="locate"' not in quiet.page()
    assert not [name for name in quiet.names() if "locating" in name]


def test_no_archive_of_a_site_has_the_mutation_code_and_only_one_has_the_search(site):
    files = [path for path in site.folder.rglob("*") if path.is_file()]
    inside = {
        path.name: " ".join(zipfile.ZipFile(path).namelist())
        for path in filter(zipfile.is_zipfile, files)
    }
    assert "chalkcell_kernel/jobs" in inside["kernel.zip"]
    assert [name for name in inside if "locating/" in inside[name]] == ["locating.zip"]
    assert not [name for name in inside if "/mutation/" in inside[name]]
    assert not [path for path in files if "authoring" in path.name]
