"""The lists of exercises and answers in `tests/data/verdicts`, as courses and hand-ins."""

import yaml

from support.courses import ROOT, make_course, refusal, write
from support.handing_in import grade, hand_in

SETTINGS = "pyodide: [site]\npackages: [numpy]"


class VerdictList:
    def __init__(self, name):
        entries = yaml.safe_load((ROOT / "tests/data/verdicts" / name).read_text("utf-8"))
        self.ids = {name: f"task-{at}" for at, name in enumerate(entries)}
        self.judged = {name: it for name, it in entries.items() if it["should"] in ("pass", "fail")}
        self.refused = {name: it for name, it in entries.items() if name not in self.judged}

    def course(self, folder, entries=None):
        items = {}
        for name, entry in (entries or self.judged).items():
            spec = {"title": "Task", "prompt": "Do it.", **entry["exercise"]}
            items[self.ids[name]] = yaml.safe_dump(spec, allow_unicode=True, width=1000)
        return make_course(folder, settings=SETTINGS, **items)

    def graded(self, course, folder):
        """`pass` or `fail`, by name."""
        answers = {self.ids[name]: {"code": it["answer"]} for name, it in self.judged.items()}
        write(folder, {"in/a.json": hand_in("a", answers)})
        items = grade(course, folder / "in", out=folder / "out").learner("a")["items"]
        return {name: "pass" if items[self.ids[name]]["passed"] else "fail" for name in self.judged}

    def refusals(self, folder):
        """The message for each exercise that must be refused, by name."""
        lines = refusal(self.course(folder, self.refused)).splitlines()
        return {
            name: "".join(line for line in lines if f"/{self.ids[name]}.yaml:" in line)
            for name in self.refused
        }
