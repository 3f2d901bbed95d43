"""`try`, `grade` and a page in another time zone give each hard answer its right verdict."""

import pytest
import yaml
from click.testing import CliRunner

from browsing import exercise
from chalkcell.commands import main
from handing_in import grade, hand_in
from support import ROOT, build, make_course, refusal, write

ENTRIES = yaml.safe_load((ROOT / "tests/verdicts/hard_answers.yaml").read_text("utf-8"))
JUDGED = {name: each for name, each in ENTRIES.items() if each["should"] in ("pass", "fail")}
IDS = {name: f"task-{at}" for at, name in enumerate(JUDGED)}
SETTINGS = "pyodide: [site]\npackages: [numpy]"


def as_yaml(entry):
    spec = {"title": "Task", "prompt": "Do it.", **entry["exercise"]}
    return yaml.safe_dump(spec, allow_unicode=True, width=1000)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    items = {IDS[name]: as_yaml(entry) for name, entry in JUDGED.items()}
    return make_course(tmp_path_factory.mktemp("hard"), settings=SETTINGS, **items)


@pytest.fixture(scope="module")
def lesson(course, chromium, host, tmp_path_factory):
    site = build(course, tmp_path_factory.mktemp("site"))
    with chromium.new_context(timezone_id="Asia/Shanghai") as context:
        page = context.new_page()
        page.goto(host(site.folder).url())
        yield page


@pytest.fixture(scope="module")
def graded(course, tmp_path_factory):
    answers = {IDS[name]: {"code": entry["answer"]} for name, entry in JUDGED.items()}
    folder = write(tmp_path_factory.mktemp("class"), {"in/a.json": hand_in("a", answers)})
    return grade(course, folder / "in", out=folder / "out").learner("a")["items"]


@pytest.mark.parametrize("name", JUDGED)
def test_the_page_and_grade_give_the_right_verdict(name, lesson, graded):
    entry, bench = JUDGED[name], exercise(lesson, IDS[name])
    told = bench.check(entry["answer"])
    assert bench.state == f"{entry['should']}ed", told
    assert "started again" not in told
    assert graded[IDS[name]]["passed"] == (entry["should"] == "pass")


@pytest.mark.parametrize(
    "name", ["a trial changes the data from setup", "the answer replaces the author's measure"]
)
def test_so_does_try(name, course, tmp_path):
    write(tmp_path, {"answer.py": JUDGED[name]["answer"]})
    arguments = ["try", str(course / f"01-one/{IDS[name]}.yaml"), str(tmp_path / "answer.py")]
    assert CliRunner().invoke(main, arguments).exit_code == (JUDGED[name]["should"] == "fail")


def test_an_exercise_that_could_not_be_judged_is_refused_with_the_cause(tmp_path):
    refused = [entry for name, entry in ENTRIES.items() if name not in JUDGED]
    items = {f"task{at}": as_yaml(entry) for at, entry in enumerate(refused)}
    said = refusal(make_course(tmp_path, settings=SETTINGS, **items))
    for at, entry in enumerate(refused):
        assert entry["should"].replace("`task`", f"`task{at}`") in said
