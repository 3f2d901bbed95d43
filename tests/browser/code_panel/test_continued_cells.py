"""A `continue` cell sees what the cells above it showed, in whatever order they are clicked."""

import os
import random

import pytest
from playwright.sync_api import expect

from support.browsing import WITHOUT_STACK_SWITCHING, cell, exercise
from support.courses import DOUBLE, build, make_course, mostly_exhaustive

CELLS = 4
LESSON = "# Dice\n\n```python run\n1\n```\n\n" + "".join(
    f"```python run{' continue' * (n < CELLS)}\n{n + 1}\n```\n\n" for n in range(1, CELLS + 1)
)
UNRELATED = CELLS
RUN_AGAIN = "A cell above has run again since this output."
# Counts the cells that workers really run.
COUNT_PARTS = """
  window.partsRun = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => window.partsRun += data.type === "part");
    }
  };
"""
EVERY_SOURCE = """\
import datetime, decimal, os, random, secrets, time, uuid
decimal.getcontext().prec = 3
start, spins = time.perf_counter(), 0
while time.perf_counter() < start + 0.02: spins += 1
time.sleep(0.01)
name = input("Name? ")
log = open("log.txt", "w+")
print(random.random(), file=log, flush=True)
seen = [name, spins, random.Random().random(), os.urandom(4).hex(), secrets.randbelow(10**9)]
seen += [uuid.uuid4(), time.time(), datetime.datetime.now(), decimal.Decimal(1) / 3]
print(*seen, open("log.txt").read())"""
SEEN_AGAIN = """\
assert time.perf_counter() > start and log.tell() and decimal.Decimal(1) / 3 == seen[-1]
log.seek(0)
print(*seen, log.read())"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("continued")
    course = make_course(folder / "course", LESSON, "pyodide: [site]", double=DOUBLE)
    return host(build(course, folder / "site").folder)


def open_lesson(chromium, site, script=""):
    errors = []
    with chromium.new_context() as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        page.add_init_script(COUNT_PARTS + script)
        page.goto(site.url())
        yield page
    assert errors == []


@pytest.fixture(scope="module")
def lesson(chromium, site):
    yield from open_lesson(chromium, site)


@pytest.fixture(scope="module")
def lesson_as_in_webkit(chromium, site):
    yield from open_lesson(chromium, site, WITHOUT_STACK_SWITCHING)


def chain(page, *codes):
    panels = [cell(page, at) for at in range(len(codes))]
    for panel, code in zip(panels, codes, strict=True):
        panel.type(code)
    return panels


def answer(panel, line):
    panel.log.get_by_role("textbox").fill(line)
    panel.log.get_by_role("textbox").press("Enter")
    panel.wait()
    return panel.log.inner_text().strip()


def lose_the_worker(page):
    """A task that is left pending cannot be rolled back."""
    cell(page, UNRELATED).run("import asyncio\nleft = asyncio.ensure_future(asyncio.sleep(999))")


def parts_run(page):
    return page.evaluate("() => { const count = partsRun; partsRun = 0; return count; }")


def remark(panel):
    return panel.element.locator(".out-of-date")


@pytest.mark.parametrize("browser", mostly_exhaustive(["lesson", "lesson_as_in_webkit"]))
def test_draws_input_files_and_time_are_the_same_when_kept_and_when_replayed(request, browser):
    page = request.getfixturevalue(browser)
    first, second = chain(page, EVERY_SOURCE, SEEN_AGAIN)
    first.start()
    shown = answer(first, "Ada").removeprefix("Name? Ada\n")
    parts_run(page)
    assert (second.run(), parts_run(page)) == (shown, 1)
    lose_the_worker(page)
    parts_run(page)
    assert (second.run(), parts_run(page)) == (shown, 2)


@pytest.mark.parametrize("browser", ["lesson", "lesson_as_in_webkit"])
def test_a_cell_above_that_has_not_run_asks_its_question_once(request, browser):
    page = request.getfixturevalue(browser)
    _, second = chain(page, "town = input('Town? ')", "print('In', town)")
    second.start()
    expect(second.log).to_contain_text("Town?")
    assert answer(second, "Oslo") == second.run() == "In Oslo"


def test_a_first_run_shows_the_draw_that_was_used_below_and_a_second_draws_anew(lesson):
    first, second = chain(lesson, "import random\nroll = random.random()\nroll", "roll")
    used = second.run()
    assert first.run() == used
    expect(remark(second)).to_be_hidden()
    anew = first.run()
    assert anew != used
    expect(remark(second)).to_have_text(RUN_AGAIN)
    expect(remark(second)).to_be_visible()
    assert second.run() == anew
    expect(remark(second)).to_be_hidden()


def test_running_a_cell_that_draws_nothing_again_leaves_those_below_as_they_are(lesson):
    code = "import random, time\ntime.sleep(0.01)\nlists = [[] for _ in range(10**5)]"
    first, second, third = chain(lesson, code, "roll = random.random()\nroll", "roll")
    first.run()
    rolls = second.run(), second.run()
    assert rolls[0] != rolls[1]
    first.run()
    expect(remark(second)).to_be_hidden()
    parts_run(lesson)
    assert (third.run(), parts_run(lesson)) == (rolls[1], 1)


def test_a_seed_that_a_cell_sets_holds_for_the_cells_below(lesson):
    _, second = chain(lesson, "from random import *\nseed(4)\nrandom()", "random()")
    script = random.Random(4)
    assert second.run() == second.run() == str([script.random(), script.random()][1])


def test_a_cell_waits_for_the_one_above_that_is_still_running(lesson):
    first, second = chain(lesson, "pet = input('Pet? ')", "print(pet)")
    first.start()
    second.start()
    expect(second.element).to_contain_text("Waiting for another cell to finish")
    parts_run(lesson)
    answer(first, "cat")
    expect(second.log).to_have_text("cat")
    assert parts_run(lesson) <= 2


def test_step_starts_from_what_the_cell_above_showed(lesson):
    first, second = chain(lesson, "import os\nkey = os.urandom(4).hex()\nprint(key)", "key")
    shown = first.run()
    second.press("Step")
    expect(second.element.locator(".stepper")).to_contain_text(shown)


def test_nothing_of_a_chain_reaches_a_check_or_an_unrelated_cell(lesson):
    first, second = chain(
        lesson, "import math\nmath.left = open('left.txt', 'w')", "math.left.name"
    )
    looks = "import math, os\nleft = hasattr(math, 'left') or os.path.exists('left.txt')\n"
    first.run()
    assert cell(lesson, UNRELATED).run(looks + "left") == "False"
    assert "Passed" in exercise(lesson, "double").check(looks + "double = lambda n: n * 2 + left")
    parts_run(lesson)
    assert (second.run(), parts_run(lesson)) == ("'left.txt'", 1)


class Model:
    """Each cell adds its edition and a draw to a list, and prints the list. A fresh run of a chain
    gives every cell the list of the cell above and one more entry, so no output that the page does
    not mark as out of date may say otherwise."""

    def __init__(self, page, seed):
        self.page, self.choose = page, random.Random(seed).choice
        self.editions = [0] * CELLS
        self.panels = chain(page, *map(self.code, range(CELLS)))

    def code(self, at):
        start = "" if at else "import os, random, time\nseen = []\nopen('seen', 'w').close()\n"
        draw = ["random.random()", "os.urandom(6).hex()", "0", "time.time()"][at]
        return (
            f"{start}seen.append(f'{self.editions[at]}:{{{draw}}}')\n"
            "with open('seen', 'a') as file: print(seen[-1], file=file)\n"
            "assert open('seen').read().split() == seen\nprint(*seen)"
        )

    def act(self):
        at = self.choose(range(CELLS))
        action = self.choose(["run"] * 7 + ["edit"] * 3 + ["race", "step", "check", "lose"])
        panel = self.panels[at]
        if action == "edit":
            self.editions[at] ^= 1
            panel.type(self.code(at))
        elif action == "lose":
            lose_the_worker(self.page)
        elif action == "check":
            exercise(self.page, "double").check()
        elif action == "step":
            panel.press("Step")
            panel.wait()
        elif action == "race":
            order = [self.choose(range(CELLS)) for _ in range(3)]
            click = "(all, order) => order.forEach((at) => all[at].click())"
            self.page.locator(".cell [data-action=run]").evaluate_all(click, order)
            expect(self.page.locator("[data-busy]")).to_have_count(0)
        else:
            before = self.current()
            panel.run()
            now = self.current()
            assert at in now
            assert all(now[above] == before[above] for above in before if above < at)
            assert at == 2 or now[at] != before.get(at)
        return action, at

    def current(self):
        shown = self.page.locator(".cell").evaluate_all("""(cells) => cells.map((it) =>
          it.querySelector(".out-of-date").hidden ? it.querySelector("[role=log]").innerText : "")
        """)
        return {at: text.split() for at, text in enumerate(shown[:CELLS]) if text.strip()}

    def verify(self, story):
        shown = self.current()
        longest = max(shown.values(), key=len, default=[])
        for at, seen in shown.items():
            assert [each.split(":")[0] for each in seen] == [*map(str, self.editions[: at + 1])]
            assert seen == longest[: at + 1], story


@pytest.mark.parametrize("seed", range(int(os.environ.get("CHALKCELL_RANDOM_RUNS", 1))))
def test_clicks_in_a_random_order_agree_with_a_fresh_run_of_the_chain(lesson, seed):
    model, story = Model(lesson, seed), []
    for _ in range(30):
        story.append(model.act())
        model.verify(story)
