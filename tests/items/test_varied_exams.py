"""An exam whose questions vary: what its site tells, and what survives a change to `vary`."""

import html
import json
import re

from support.courses import build, make_course, write
from support.handing_in import grade, hand_in

EXAM = """\
title: Cells
feedback: none
questions:
  divide:
    ask: <<n>> cells divide. How many are there?
    vary: &cells |
      def values(rng):
          n = rng.randint(3, 9)
          return {{"n": n, "right": 2 * n, "wrong": n + 1}}
    choices: {{a: <<{0}>>, b: <<{1}>>}}
    answer: {2}
  typed: {{ask: Twice <<n>>?, vary: *cells, accept: <<{0}>>}}
  sorted: {{ask: Sort <<n>>., vary: *cells, order: {{a: <<{0}>>, b: <<{1}>>}}}}
  paired:
    ask: Match <<n>>.
    vary: *cells
    pairs: {{a: {{term: Twice, meaning: <<{0}>>}}, b: {{term: Next, meaning: <<{1}>>}}}}
"""
PERSONAL = """\
title: Organs
feedback: none
personal: true
questions:
  pump: {{ask: Which one pumps?, choices: {{a: {0}, b: {1}}}, answer: {2}}}
"""
WRITTEN = """\
title: Essay
questions:
  why:
    ask: Why do <<n>> cells need oxygen?
    vary: "def values(rng): return {'n': rng.randint(2, 9)}"
    rubric: {cause: {text: Names respiration, points: 2}}
"""


def test_the_site_is_the_same_whichever_answers_are_right(tmp_path):
    def site(*keys):
        folder = tmp_path / keys[0]
        make_course(folder, exam=EXAM.format(*keys), personal=PERSONAL.format(*keys))
        return build(folder, folder / "_site")

    one, other = site("right", "wrong", "a"), site("wrong", "right", "a")
    assert one.everything() == other.everything()
    [index] = [name for name in one.names() if name.startswith("en/search-")]
    assert "cells divide" in one.page(index) and "pumps" not in one.page(index)


def test_a_written_answer_is_still_marked_after_its_values_have_changed(tmp_path):
    course = make_course(tmp_path / "course", essay=WRITTEN)
    page = build(course, tmp_path / "site").page()
    shown = json.loads(html.unescape(re.search("data-shown='(.*?)'", page)[1]))[5]
    version = re.search(r'"versions": ?\["(\w+)"', page)[1]
    answer = {"value": "To respire.", "variant": 5, "version": version, "shown": shown}
    write(course, {"01-one/essay.yaml": WRITTEN.replace("2, 9", "20, 21")})
    write(tmp_path, {"a1.json": hand_in("a1", {"essay": {"why": answer}})})
    grades = grade(course, tmp_path / "a1.json", out=tmp_path / "out")
    assert grades.learner("a1")["awaiting"] == 2
    assert grades.notices("changed")
