"""A quiz as a class sat it, the same quiz after a teacher's corrections, and the marks that follow.

In every question Ann gives the answer that is right in the end, and Bob a wrong one.
"""

import json
from dataclasses import dataclass

from support.courses import make_course

RIVERS = {"a": "The Nile", "b": "The Amazon", "c": "The Danube", "d": "The Volga"}
STEPS = {"1": "Water evaporates", "2": "Clouds form", "3": "Rain falls"}
CHOICES = {"choices": RIVERS, "answer": "a"}
PICKED = "The Nile", "The Amazon"
ORDERED = [*STEPS.values()], [*reversed(STEPS.values())]
VARY = "def values(rng):\n    return {'n': rng.randint(%d, %d)}"


@dataclass(frozen=True)
class Correction:
    before: dict
    after: dict  # The keys that differ.
    answers: tuple  # Ann's and Bob's. Choices and items are given by their words.
    # What becomes of Ann's answer: `same` earns the point, `noted` earns it with a notice, `ask`
    # earns it with `--accept-changed`, and `told` never does, with a notice.
    outcome: str
    released_exam: str = ""  # Where an answer that has only a fingerprint fares otherwise.
    released_practice: str = ""


def rivers(**changes):
    return {"choices": {id: text for id, text in (RIVERS | changes).items() if text}}


def lettered(*texts, answer):
    return {"choices": dict(zip("abcde", texts, strict=False)), "answer": answer}


CORRECTIONS = {
    "untouched": Correction(CHOICES, {}, PICKED, "same"),
    "key": Correction(CHOICES | {"answer": "b"}, {"answer": "a"}, PICKED, "same"),
    "also-right": Correction(CHOICES | {"answer": "c"}, {"also_right": ["a"]}, PICKED, "same"),
    "explained": Correction(CHOICES, {"why": "It flows north."}, PICKED, "same"),
    "reordered": Correction(CHOICES, {"choices": dict(reversed(RIVERS.items()))}, PICKED, "same"),
    "relettered": Correction(
        CHOICES, lettered(*reversed(RIVERS.values()), answer="d"), PICKED, "same"
    ),
    "added": Correction(CHOICES, rivers(e="The Rhine"), PICKED, "noted"),
    "added-first": Correction(
        CHOICES, lettered("The Rhine", *RIVERS.values(), answer="b"), PICKED, "noted"
    ),
    "removed": Correction(CHOICES, rivers(b=None), PICKED, "noted", released_practice="ask"),
    "wrong-reworded": Correction(
        CHOICES, rivers(b="Amazonas"), PICKED, "noted", released_practice="ask"
    ),
    "right-reworded": Correction(CHOICES, rivers(a="Egypt's river"), PICKED, "ask"),
    "typo": Correction(CHOICES, {"ask": "Which river is it?"}, PICKED, "ask"),
    "typo-and-right": Correction(
        CHOICES, {"ask": "Which one?", **rivers(a="Egypt's river")}, PICKED, "ask", "told"
    ),
    "typo-and-right-of-two": Correction(
        CHOICES | rivers(c=None, d=None),
        {"ask": "Which of two?", **rivers(a="Egypt's river", c=None, d=None)},
        PICKED,
        "ask",
    ),
    "all-reworded": Correction(
        CHOICES, lettered("Nil", "Amazonas", "Donau", "Wolga", answer="a"), PICKED, "ask", "told"
    ),
    "all-reworded-and-moved": Correction(
        CHOICES,
        {"choices": {id: f"{text}." for id, text in reversed(RIVERS.items())}},
        PICKED,
        "ask",
        "told",
    ),
    "right-reworded-and-added": Correction(
        CHOICES, rivers(a="Egypt's river", e="The Rhine"), PICKED, "ask", "told"
    ),
    "relettered-and-reworded": Correction(
        CHOICES,
        lettered("The Amazon", "The Danube", "Egypt's river", "The Volga", answer="c"),
        PICKED,
        "ask",
        released_practice="told",
    ),
    "opposites-reworded": Correction(
        {"choices": {"a": "It increases", "b": "It decreases"}, "answer": "b"},
        {"choices": {"a": "It rises", "b": "It falls"}},
        ("It decreases", "It increases"),
        "ask",
        "told",
    ),
    "now-several": Correction(CHOICES, {"answer": ["a", "c"]}, PICKED, "told"),
    "several-reworded": Correction(
        CHOICES | {"answer": ["a", "c"]},
        rivers(c="The Danube river"),
        (["The Nile", "The Danube"], ["The Nile"]),
        "ask",
    ),
    "order-key": Correction(
        {"order": dict(reversed(STEPS.items()))}, {"order": STEPS}, ORDERED, "same"
    ),
    "order-renumbered": Correction(
        {"order": dict(zip("123", ORDERED[1], strict=True))}, {"order": STEPS}, ORDERED, "same"
    ),
    "order-also-right": Correction(
        {"order": {id: STEPS[id] for id in "213"}}, {"also_right": [[*"123"]]}, ORDERED, "same"
    ),
    "item-reworded": Correction({"order": STEPS}, {"order": STEPS | {"2": "Fog"}}, ORDERED, "ask"),
    "items-reworded": Correction(
        {"order": STEPS},
        {"order": {id: f"{text}." for id, text in STEPS.items()}},
        ORDERED,
        "ask",
        "told",
    ),
    "item-added": Correction({"order": STEPS}, {"order": STEPS | {"4": "Run"}}, ORDERED, "told"),
    "accepted": Correction(
        {"accept": ["delta"]}, {"accept": ["delta", "mouth"]}, ("Mouth.", "source"), "same"
    ),
    "number-key": Correction({"number": "7"}, {"number": "6"}, ("6", "7"), "same"),
    "number-typo": Correction({"number": "6"}, {"ask": "How many?"}, ("6", "7"), "ask"),
    "varied-typo": Correction(
        {"ask": "Copy <<n>>", "number": "n", "vary": VARY % (100, 999)},
        {"ask": "Please copy <<n>>"},
        (None, "1"),
        "ask",
    ),
    "other-values": Correction(
        {"ask": "Type <<n>>", "number": "n", "vary": VARY % (100, 999)},
        {"vary": VARY % (1000, 9999)},
        (None, "1"),
        "told",
    ),
}


def course_with(folder, corrected, **feedback):
    """Each keyword is a quiz's id, with its `feedback`."""
    questions = {
        id: {"ask": f"Question {id}?"} | each.before | (each.after if corrected else {})
        for id, each in CORRECTIONS.items()
    }
    quizzes = {
        id: json.dumps({"title": id, "feedback": kind, "questions": questions}, indent=1)
        for id, kind in feedback.items()
    }
    return make_course(folder, **quizzes)


def outcomes(strict, lenient, quiz, learner="ann"):
    """From a run without `--accept-changed` and a run with it."""

    def fate(grades, id):
        given = grades.learner(learner)["items"][quiz]["questions"].get(id, {})
        notices = (each for each in grades.notices("changed") if learner in each["learners"])
        return given.get("right", False), any(f"`{quiz}/{id}`" in x["message"] for x in notices)

    names = {
        ((True, False), (True, False)): "same",
        ((True, True), (True, True)): "noted",
        ((False, True), (True, True)): "ask",
        ((False, True), (False, True)): "told",
    }
    fates = {id: (fate(strict, id), fate(lenient, id)) for id in CORRECTIONS}
    return {id: names.get(each, each) for id, each in fates.items()}


# Works each question's own controls, in one call, since a click for each would take a minute.
_ANSWER_ALL = """answers => {
  for (const form of document.querySelectorAll("form.question")) {
    const answer = answers[form.dataset.id.split("/")[1]];
    const named = (selector, words) => [...form.querySelectorAll(selector)]
      .find((each) => each.querySelector("span").textContent === words);
    if (form.dataset.kind === "choices") {
      for (const words of [answer].flat()) named(".choice", words).click();
    } else if (form.dataset.kind === "order") {
      for (const words of answer) {
        for (const _ of answer) named("li", words).querySelector("[data-move=down]").click();
      }
    } else {
      const asked = form.querySelector(".ask > div:not([hidden])").textContent;
      form.elements.answer.value = answer ?? asked.match(/\\d+/)[0];
    }
    form.querySelector(".controls button").click();
  }
}"""


def sit(page, site, learner):
    """Answers every quiz as `ann` or `bob`, and returns the hand-in file."""
    page.goto(site.url())
    page.locator("fieldset:enabled").first.wait_for()
    at = ("ann", "bob").index(learner)
    page.evaluate(_ANSWER_ALL, {id: each.answers[at] for id, each in CORRECTIONS.items()})
    page.goto(site.url("en/work.html"))
    page.locator("[name=name]").fill(learner.title())
    page.locator("[name=learner-id]").fill(learner)
    with page.expect_download() as download:
        page.locator(".hand-in button.primary").click()
    return download.value.path().read_bytes()
