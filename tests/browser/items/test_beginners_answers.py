"""CPython, the sandbox and Chromium give each untidy answer the verdict of its label.

A model wrote and labelled the answers, and marked which statements are only trials. CPython runs
each answer without those; Chalkcell gets it as it was left.
"""

import ast
import json
import shutil
import subprocess
import sys

import pytest
import yaml

from support.browsing import exercise
from support.courses import ROOT, build, write
from support.handing_in import grade, hand_in

COURSE = ROOT / "tests/data/verdicts/beginners"
LESSON = COURSE / "01-exercises"
ANSWERS = {
    path.stem: yaml.safe_load(path.read_text("utf-8"))
    for path in sorted((ROOT / "tests/data/verdicts/beginners_answers").glob("*.yaml"))
}
CLASSES = {"Room": ["name", "width", "length", "area"]}
# Typing and clicking through Playwright would take most of the time.
CHECK_EACH = """async (host, answers) => {
  const editor = host.querySelector("[role=textbox]"), states = [];
  for (const code of answers) {
    const clipboardData = new DataTransfer(), sent = { bubbles: true, cancelable: true };
    clipboardData.setData("text/plain", code);
    const mac = navigator.platform.startsWith("Mac");
    const all = { key: "a", keyCode: 65, ctrlKey: !mac, metaKey: mac };
    editor.dispatchEvent(new KeyboardEvent("keydown", { ...all, ...sent }));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, ...sent }));
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!host.hasAttribute("data-busy")) resolve(), observer.disconnect();
      });
      observer.observe(host, { attributeFilter: ["data-busy"] });
      host.querySelector("[data-action=check]").click();
    });
    states.push(host.dataset.state);
  }
  return states;
}"""


def without_trials(answer):
    body = ast.parse(answer["code"]).body
    kept = [node for node in body if node.lineno not in answer.get("trials", ())]
    return ast.unparse(ast.Module(kept, []))


def top_level_names(code):
    body = ast.parse(code).body
    defined = {node.name for node in body if hasattr(node, "name")}
    parts = (part for node in body if not hasattr(node, "name") for part in ast.walk(node))
    return defined, {
        part.id for part in parts if isinstance(part, ast.Name) and type(part.ctx) is ast.Store
    }


def on_cpython(cpython, spec, code, folder):
    """What the code gives and prints on each case, until the caller has seen enough."""
    functions, variables = top_level_names(spec["solution"])
    # A script's cases may also look at what it did to the set-up's variables.
    asked = variables | (functions or top_level_names(spec.get("setup", ""))[1])
    for case in (*spec["examples"], *spec["hidden"]):
        case = {"call": case} if isinstance(case, str) else case
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(LESSON, folder, ignore=shutil.ignore_patterns("*.yaml"))
        call, typed = case.get("call", ""), case.get("input", [])
        lines = [typed] if isinstance(typed, str) else typed
        job = {"setup": spec.get("setup", ""), "asked": sorted(asked), "classes": CLASSES}
        if call.startswith("open("):  # The program ends first, which closes its files.
            run_once(cpython, {**job, "code": code, "call": ""}, [], folder)
            yield run_once(cpython, {**job, "code": "", "call": call}, [], folder)
        else:
            yield run_once(cpython, {**job, "code": code, "call": call}, lines, folder)


def run_once(cpython, job, lines, folder):
    (folder / ".job").write_text(json.dumps(job))
    for enter in ([], [""]):  # A person would press Enter at a last prompt.
        (folder / ".stdin").write_text("".join(f"{line}\n" for line in [*lines, *enter]), "utf-8")
        cpython.stdin.write(bytes(folder) + b"\n")
        status = int(cpython.stdout.readline())
        stdout, stderr = ((folder / name).read_text("utf-8") for name in (".stdout", ".stderr"))
        if "EOFError" not in stderr or job["call"]:
            break
    printed = [line.rstrip() for line in stdout.rpartition("\0\n")[2].rstrip().splitlines()]
    if not job["call"]:
        return "Traceback" not in stderr and status >= 0, printed
    result = folder / ".result"
    return result.read_text() if result.exists() else stderr, printed


def right_on_cpython(cpython, spec, answers, folder):
    expected = list(on_cpython(cpython, spec, spec["solution"], folder))
    assert "Traceback" not in str(expected)

    def matches(got, wanted):
        """Output counts for a program, and where the solution only prints."""
        if wanted[0] == "None" and wanted[1]:
            return got[1] == wanted[1] and "Traceback" not in got[0]
        return got == wanted if wanted[0] is True else got[0] == wanted[0]

    return [
        all(map(matches, on_cpython(cpython, spec, without_trials(answer), folder), expected))
        for answer in answers
    ]


@pytest.fixture(scope="module")
def cpython():
    command = [sys.executable, "-I", "-S", "-X", "utf8", ROOT / "tests/support/plain_python.py"]
    with subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process


@pytest.fixture(scope="module")
def lesson(chromium, host, tmp_path_factory):
    site = build(COURSE, tmp_path_factory.mktemp("beginners"))
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(host(site.folder).url("en/exercises/index.html"))
        yield page


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """The first learner hands in the first answer to every exercise, and so on."""
    folder, course = (
        tmp_path_factory.mktemp("class"),
        yaml.safe_load((COURSE / "course.yaml").read_text()),
    )
    for at, answers in enumerate(zip(*ANSWERS.values(), strict=True)):
        codes = {id: {"code": each["code"]} for id, each in zip(ANSWERS, answers, strict=True)}
        write(folder, {f"in/{at}.json": hand_in(str(at), codes, course=course["id"])})
    return grade(COURSE, folder / "in", out=folder / "out")


def test_there_are_enough_answers_of_both_kinds():
    labels = [answer["right"] for answers in ANSWERS.values() for answer in answers]
    assert labels.count(True) >= 180 and labels.count(False) >= 120


@pytest.mark.not_on("windows", reason="the CPython that it compares with forks for each case")
@pytest.mark.parametrize("id", ANSWERS)
@pytest.mark.exhaustive
def test_no_verdict_differs(id, cpython, lesson, graded, tmp_path):
    answers, path = ANSWERS[id], LESSON / f"{id}.yaml"
    codes = [answer["code"] for answer in answers]
    panel = exercise(lesson, id)
    panel.type("")
    verdicts = zip(
        right_on_cpython(
            cpython, yaml.safe_load(path.read_text("utf-8")), answers, tmp_path / "cpython"
        ),
        (graded.learner(str(at))["items"][id]["passed"] for at in range(len(codes))),
        (state == "passed" for state in panel.element.evaluate(CHECK_EACH, codes)),
        strict=True,
    )
    differing = {
        f"{at}: {answer['note']}": dict(zip(("CPython", "sandbox", "Chromium"), found, strict=True))
        for at, (answer, found) in enumerate(zip(answers, verdicts, strict=True))
        if set(found) != {answer["right"]}
    }
    assert differing == {}
