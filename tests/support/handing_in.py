"""Hand-in files in, and what `chalkcell grade` makes of them out."""

import csv
import html
import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path

from support.courses import chalkcell

QUIZ = """\
title: Quiz
questions:
  sum: {ask: What is 2 + 2?, number: 4}
  pick: {ask: Pick the fruit., choices: {apple: Apple, stone: Stone}, answer: apple}
"""
ALL_RIGHT = {"quiz": {"sum": "4", "pick": "apple"}}
HALF_RIGHT = {"quiz": {"sum": "5", "pick": "apple"}}


def hand_in(id, answers=ALL_RIGHT, name=None, **more):
    learner = {"id": id, "name": f"Example {id}" if name is None else name}
    file = {"format": 1, "course": "test", "learner": learner, "answers": answers, **more}
    return json.dumps(file, ensure_ascii=False).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@dataclass(frozen=True)
class Grades:
    folder: Path
    said: str

    def table(self, name="grades.csv"):
        with (self.folder / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def column(self, name="total"):
        return {row["id"]: row[name] for row in self.table()}

    @property
    def results(self):
        return json.loads((self.folder / "results.json").read_bytes())

    def learner(self, id):
        return next(each for each in self.results["learners"] if each["id"] == id)

    def notices(self, kind):
        return [each for each in self.results["notices"] if each["kind"] == kind]

    def page(self, name="report.html"):
        return (self.folder / name).read_text("utf-8")

    def feedback(self, id):
        return html.unescape(self.page(self.learner(id)["feedback"]))


def grade(course, *arguments, out):
    result = chalkcell("grade", course, *arguments, "--out", out)
    assert result.returncode == 0, result.stderr
    return Grades(out, result.stdout + result.stderr)
