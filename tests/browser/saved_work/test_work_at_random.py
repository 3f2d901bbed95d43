"""Learners act at random, and a model says what their browsers must then hold.

Each thing that is typed is a word of its own, such as `w12`, so the model can follow every one.
CHALKCELL_RANDOM_RUNS sets how many seeds are played.
"""

import contextlib
import copy
import os
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from support.browsing import CodePanel, MyWork, Question, another_tab
from support.courses import DOUBLE, build, make_course

SEEDS = range(int(os.environ.get("CHALKCELL_RANDOM_RUNS", "1")))
EXAM = "title: Exam\nfeedback: none\nquestions:\n  word: {{ask: {}, accept: [rain]}}\n"
# An editor is known by the name that its starter begins with.
STEADY, EDITED, DELETED = "steady = 1", "edited = [1, 2, 3, 4]", "deleted = 'soon'"
MENDED, ADDED = EDITED.replace("4", "5"), "added = True"
EDITIONS = [
    ([EDITED, DELETED, STEADY], DOUBLE, "What falls"),
    ([ADDED, MENDED, DELETED, STEADY], DOUBLE.replace("...", "pass"), "What falls"),
    ([ADDED, MENDED, STEADY], DOUBLE.replace("Write", "Define"), "What is falling"),
]
# Work in the other cells may be set aside, so the model asks only that it can be found.
FIXED = ("steady", "double")
READ_PAGE = """() => ({
  editors: [...document.querySelectorAll(".cell, .bench")].map((box) => ({
    code: box.querySelector(".cm-content, .editor code").textContent,
    history: [...box.querySelectorAll(".versions pre")].map((pre) => pre.textContent).join(" "),
  })),
  aside: [...document.querySelectorAll(".set-aside pre")].map((pre) => pre.textContent).join(" "),
  field: document.querySelector(".question input").value,
})"""


def words(text):
    return set(re.findall(r"w\d+", text))


@dataclass
class Work:
    """The model of one browser's work, or of a file's."""

    person: int
    signed: bool = False
    code: dict = field(default_factory=lambda: defaultdict(set))  # What each editor shows.
    typed: dict = field(default_factory=lambda: defaultdict(set))  # All that each has ever had.
    draft: str = ""
    answer: str = ""

    def is_empty(self):
        return not (self.signed or self.draft or any(self.typed.values()))

    def differs_from(self, other):
        pairs = [(self.code[name], other.code[name]) for name in FIXED]
        pairs += [(self.draft, other.draft), (self.answer, other.answer)]
        return any(one and two and one != two for one, two in pairs)

    def join(self, file, use_file):
        chosen, other = (file, self) if use_file else (self, file)
        for name in list(file.typed):
            self.typed[name] |= file.typed[name]
            self.code[name] = set(chosen.code[name] or other.code[name])
        self.draft, self.answer = chosen.draft or other.draft, chosen.answer or other.answer
        self.person, self.signed = file.person, self.signed or file.signed

    def fault_in(self, shown, names):
        """What is wrong with a lesson's page whose editors have these names."""
        aside = words(shown["aside"])
        found = set(aside)
        for name, editor in zip(names, shown["editors"], strict=True):
            here = words(f"{editor['code']} {editor['history']}")
            found |= here
            if here - self.typed[name]:
                return f"mixed: {name} has {here - self.typed[name]}"
            if name in FIXED and words(editor["code"]) != self.code[name]:
                return f"lost: {name} shows {editor['code']!r}, not {self.code[name]}"
        everything = set().union(*self.typed.values())
        if aside - everything:
            return f"mixed: {aside - everything} is set aside"
        if everything - found:
            return f"lost: {everything - found}"
        if shown["field"] != self.draft:
            return f"lost: the question shows {shown['field']!r}, not {self.draft!r}"
        return None


class Browser:
    """Two tabs on the lesson, each of which may be of an old edition, and one on "My work"."""

    def __init__(self, page, world):
        self.world, self.model = world, Work(world.random.randrange(2))
        self.work, self.tabs = MyWork(page), [another_tab(page) for _ in range(2)]
        page.goto(world.url("work.html"))
        for tab in self.tabs:
            self.reload(tab)

    def names(self, tab):
        cells = EDITIONS[int(re.search(r"/(\d)/en/", tab.url)[1])][0]
        return [*(code.split()[0] for code in cells), "double"]

    def pick_editor(self, tab):
        at, name = self.world.random.choice(list(enumerate(self.names(tab))))
        return name, CodePanel(tab.locator(".cell, .bench").nth(at))

    def reload(self, tab):
        tab.goto(self.world.url("one/index.html"))

    def type(self, tab):
        (name, panel), word = self.pick_editor(tab), self.world.new_word()
        panel.editor.press("ControlOrMeta+End")
        tab.keyboard.insert_text(f" # {word}")
        self.model.code[name].add(word)
        self.model.typed[name].add(word)

    def reset(self, tab):
        name, panel = self.pick_editor(tab)
        panel.press("reset")
        if panel.button("Undo").count() and self.world.random.random() < 0.3:
            return panel.press("Undo")
        self.model.code[name] = set()

    def bring_back(self, tab):
        name, panel = self.pick_editor(tab)
        if panel.button("History").count():
            version = self.world.random.choice(panel.versions().all())
            self.model.code[name] = words(version.locator("pre").inner_text())
            version.get_by_role("button").click()

    def draft(self, tab):
        self.model.draft = self.world.new_word()
        Question(tab, "exam/word").enter(self.model.draft)

    def submit(self, tab):
        self.model.draft = self.model.answer = self.world.new_word()
        Question(tab, "exam/word").answer(self.model.answer)

    def sign(self, _):
        self.work.sign("", self.world.random.choice("sS") + str(self.model.person))
        self.model.signed = True

    def back_up(self, _):
        file, model = self.work.backup(), self.model
        answer = file["answers"].get("exam", {}).get("word", {}).get("value", "")
        code = words(file["answers"].get("double", {}).get("code", ""))
        assert (answer, code) == (model.answer, model.code["double"]), "lost from the file"
        assert file["learner"]["id"].lower() == (f"s{model.person}" if model.signed else "")
        self.world.files.append((file, copy.deepcopy(model)))

    def load(self, _):
        if not self.world.files:
            return
        file, brought = self.world.random.choice(self.world.files)
        work, model, use_file = self.work, self.model, self.world.random.random() < 0.5
        choice = "Use the file's" if use_file else "Keep this browser's"
        work.load(file)
        if not model.is_empty() and model.person != brought.person:
            assert "person" in self.question(), "mixed: it did not ask whose the work is"
            if not use_file:
                work.choose(choice)
                return expect(work.loaded).to_have_text("Nothing was changed.")
            with self.erasing():
                work.choose(choice)
                if "backup" in self.question():
                    work.choose("Erase without a backup")
        elif not model.is_empty() and not (model.signed and brought.signed):
            work.choose("Both are mine: join them")
        if "different work" in self.question():
            work.choose(choice)
        else:
            assert not self.model.differs_from(brought), "lost: it did not ask about a difference"
        expect(work.loaded).to_have_text("Your work is restored.")
        self.model.join(brought, use_file)

    def question(self):
        """What the page asks, or says once it has no more to ask."""
        said = self.work.page.locator("dialog[open], .restored:not(:empty)")
        return said.first.inner_text()

    def erase(self, _):
        with self.erasing():
            self.work.erase()

    @contextlib.contextmanager
    def erasing(self):
        with self.tabs[0].expect_event("load"), self.tabs[1].expect_event("load"):
            yield
        self.model = Work(self.world.random.randrange(2))

    def verify(self, seconds):
        deadline = time.monotonic() + seconds  # Other tabs hear of a change a moment later.
        for tab in self.tabs:
            expect(tab.locator("[data-until-ready]:disabled")).to_have_count(0)
            while fault := self.model.fault_in(tab.evaluate(READ_PAGE), self.names(tab)):
                assert time.monotonic() < deadline, fault


# Every run does each action this many times, in an order of its own.
ACTIONS = {
    Browser.type: 13,
    Browser.reset: 3,
    Browser.bring_back: 2,
    Browser.draft: 2,
    Browser.submit: 2,
    Browser.reload: 2,
    Browser.sign: 2,
    Browser.back_up: 4,
    Browser.load: 6,
    Browser.erase: 1,
}


class World:
    def __init__(self, site, seed):
        self.site, self.random = site, random.Random(seed)
        self.edition, self.count, self.files = 0, 0, []

    def url(self, path):
        return self.site.url(f"{self.edition}/en/{path}")

    def new_word(self):
        self.count += 1
        return f"w{self.count}"

    def shuffled_actions(self):
        counts = list(ACTIONS.values())
        return self.random.sample(list(ACTIONS), sum(counts), counts=counts)

    def play(self, pages, actions, patience=30):
        browsers = [Browser(page, self) for page in pages]
        for step, action in enumerate(actions):
            browser = self.random.choice(browsers)
            edition = step * len(EDITIONS) // len(actions)
            steps = [Browser.reload, action] if edition > self.edition else [action]
            self.edition = edition
            for act in steps:
                print(step, act.__name__, "in browser", browsers.index(browser))
                act(browser, self.random.choice(browser.tabs))
                browser.verify(patience)
        for browser in browsers:
            browser.back_up(None)


@pytest.fixture(scope="module")
def site(host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    for number, (cells, double, ask) in enumerate(EDITIONS):
        lesson = "# One\n\n" + "".join(f"```python run\n{code}\n```\n" for code in cells)
        course = make_course(folder / "course", lesson, double=double, exam=EXAM.format(ask))
        build(course, folder / f"sites/{number}")
    return host(folder / "sites")


@pytest.fixture
def pages(visitor):
    """Two browsers. Nothing here runs code, so they are spared Python."""
    made = [visitor(service_workers="block") for _ in range(2)]
    for page in made:
        page.context.route(re.compile("/python/"), lambda route: route.abort())
    return made


@pytest.mark.parametrize("seed", SEEDS)
def test_no_sequence_of_actions_loses_or_mixes_work(site, pages, seed):
    world = World(site, seed)
    world.play(pages, world.shuffled_actions())


@pytest.mark.parametrize(
    ("fault", "planted"),
    [
        ("lost", 'method == "setItem" && key.includes("/history/") ? "nowhere" : key'),
        ("mixed", 'key.replace(/cell.one.*/, "shared")'),
    ],
    ids=["history is dropped", "cells share a key"],
)
@pytest.mark.exhaustive
def test_the_model_finds_a_planted_fault(site, pages, fault, planted):
    pages[0].context.add_init_script(f"""for (const method of ["getItem", "setItem"]) {{
      const real = Storage.prototype[method];
      Storage.prototype[method] = function (key, text) {{
        return real.call(this, {planted}, text);
      }};
    }}""")
    actions = [Browser.type] * 4 + [Browser.reset] * 4
    with pytest.raises(AssertionError, match=f"^{fault}"):
        World(site, 0).play(pages[:1], actions, patience=2)
