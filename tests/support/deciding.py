"""A small class that is graded again and again, while its teacher decides on answers."""

from chalkcell.course.course_folder import read_course
from chalkcell.gradebook.decisions.decision_book import DecisionBook
from chalkcell.gradebook.grade_class import reopen
from chalkcell.items.column import Place
from support.courses import chalkcell, make_course, write
from support.handing_in import grade, hand_in

TIDES = """\
title: Tides
questions:
  count: {ask: How many high tides has a day?, number: 2, points: 2}
  why:
    ask: Why are there tides?
    rubric:
      moon: {text: Names the Moon, points: 2}
      sun: {text: Names the Sun, points: 1}
"""
COUNT, WHY = Place("quiz", "count"), Place("quiz", "why")
HEADER = "id,item,points,comment\n"


def answers(count="2", why="The Moon pulls."):
    return {"quiz": {"count": count, "why": why}}


class SmallClass:
    """`a` has the number right, and `b` has it wrong. Both await a mark for their words."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"
        self.file = self.out / "adjustments.csv"
        self.course = make_course(folder / "course", quiz=TIDES)
        self.hands_in("a")
        self.hands_in("b", count="4", why="Wind.")

    def hands_in(self, id, file=None, name=None, **given):
        write(self.folder, {f"in/{file or id}.json": hand_in(id, answers(**given), name)})

    def change_quiz(self, old, new):
        assert old in TIDES
        make_course(self.course, quiz=TIDES.replace(old, new))

    def roster(self, *ids):
        rows = "".join(f"{id},Example {id}\n" for id in ids)
        return "--roster", write(self.folder, {"roster.csv": f"id,name\n{rows}"}) / "roster.csv"

    def types(self, text):
        write(self.out, {"adjustments.csv": text})

    def grade(self, *options):
        return grade(self.course, self.folder / "in", *options, out=self.out)

    def refusal(self, *options):
        result = chalkcell("grade", self.course, self.folder / "in", *options, "--out", self.out)
        assert result.returncode == 1, result.stdout + result.stderr
        return result.stderr

    def book(self):
        if not (self.out / "results.json").exists():
            self.grade()
        return DecisionBook(reopen(read_course(self.course), self.out)[0], self.out)
