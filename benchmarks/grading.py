"""How fast `chalkcell grade` is beside otter-grader and nbgrader, and how it grows with a class.

Every tool marks the same different answers to the bundled `evaluate` exercise, three in ten of them
wrong, on the same cases: the site's, the withheld ones and one draw. Each gets every core, and the
verdicts must agree. The time is that of the whole grading command, from start to exit. A machine's
speed drifts, so each peer is set against the mean of Chalkcell's runs before and after its own.

What a teacher does before the hand-ins come is not timed: building the course, `otter generate` and
`nbgrader generate_assignment`. Every tool has compiled bytecode, and marks one untimed answer
first. The peers run unconfined, with all cases in a single test, and as one long-lived process for
each core: `otter.api.grade_submission` in a loop, and `nbgrader autograde`. They are installed in
`--peers`.

With `--numpy`, the answers count with NumPy, in a course that lists it. They are set against
nbgrader on the same answers, and against Chalkcell's own time for the plain ones.

For growth, `grade` then marks a larger class of different answers. Memory is the peak of the
summed resident memory of its sandbox processes, sampled twenty times a second.
"""

import argparse
import contextlib
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from chalkcell.building import sandbox_for
from chalkcell.course.course_folder import read_course
from chalkcell.items.exercise.class_exercise import for_class
from chalkcell.items.exercise.compiled_exercise import compile_exercise
from chalkcell.items.exercise.exercise_spec import is_exercise
from chalkcell.sandbox.pool import core_count
from chalkcell_grader.judging.answer_key import Case
from grading_peers import Nbgrader, Otter, Peer, install

EVALUATE = Path(__file__).resolve().parent.parent / "exercises/01-beyond-accuracy/evaluate.yaml"
EXERCISE, SEED = "evaluate", "1"
TARGETS: dict[type[Peer], int] = {Otter: 10, Nbgrader: 4}
NUMPY_TARGETS: dict[type[Peer], int] = {Nbgrader: 3}
MAX_NUMPY_COST = 2
MAX_GROWTH = 1.15

ANSWER = """\
def {ratio}(part, whole):
    {division}


def evaluate(actual, predicted):
    if len(actual) != len(predicted):
        raise ValueError("the lists differ in length")
    {counting}
    return {{
        "tp": tp, "fp": fp, "fn": fn, "tn": tn,
        "accuracy": {ratio}(tp + tn, len(actual)),
        "precision": {ratio}(tp, tp + fp),
        "recall": {ratio}(tp, tp + fn),
    }}
"""
COUNTINGS = (
    "pairs = list(zip(actual, predicted))\n"
    "    tp, fp, fn, tn = map(pairs.count, [(1, 1), (0, 1), (1, 0), (0, 0)])",
    "tp = sum(a * p for a, p in zip(actual, predicted))\n"
    "    fp, fn = sum(predicted) - tp, sum(actual) - tp\n"
    "    tn = len(actual) - tp - fp - fn",
    "from collections import Counter\n"
    "    seen = Counter(zip(actual, predicted))\n"
    "    tp, fp, fn, tn = seen[1, 1], seen[0, 1], seen[1, 0], seen[0, 0]",
)
NUMPY_COUNTINGS = (
    "a, p = np.array(actual) == 1, np.array(predicted) == 1\n"
    "    tp, fp, fn, tn = (int(np.sum(m)) for m in (a & p, ~a & p, a & ~p, ~a & ~p))",
    "codes = 2 * np.asarray(actual, dtype=int) + np.asarray(predicted, dtype=int)\n"
    "    tn, fp, fn, tp = np.bincount(codes, minlength=4).tolist()",
    "table = np.zeros((2, 2), dtype=int)\n"
    "    np.add.at(table, (np.array(actual, dtype=int), np.array(predicted, dtype=int)), 1)\n"
    "    (tn, fp), (fn, tp) = table.tolist()",
)
DIVISIONS = (
    "return part / whole if whole else 0.0",
    "return part / max(whole, 1)",
    "return part / whole",
    "return whole and part / whole",
    "return 0.0 if whole == 0 else part / whole",
    "return round(part / whole, 2) if whole else 0.0",
    "return part / (whole or 1)",
    "return part / whole if whole > 0 else 0",
    "return part / whole if whole else 1.0",
    "return part and part / whole",
)


@dataclass(frozen=True)
class Measured:
    seconds: float
    passed: dict[str, bool]
    peak_bytes: int = 0


def answers(count: int, with_numpy: bool = False) -> dict[str, str]:
    text = "import numpy as np\n\n\n" * with_numpy + ANSWER
    countings = NUMPY_COUNTINGS if with_numpy else COUNTINGS
    forms = zip(range(count), itertools.cycle(countings), itertools.cycle(DIVISIONS))
    return {
        f"s{at}": text.format(ratio=f"ratio_{at}", counting=counting, division=division)
        for at, counting, division in forms
    }


def set_course(root: Path, with_numpy: bool) -> list[Case]:
    """Makes a course of the one exercise, as the peers have. Returns all of its cases."""
    (root / "01-one").mkdir(parents=True)
    packages = "packages: [numpy]\n" * with_numpy
    (root / "course.yaml").write_text(f"id: benchmark\ntitle: Benchmark\n{packages}")
    if with_numpy:
        shutil.copy(EVALUATE.parent.parent / "packages.lock", root)
    (root / "01-one/lesson.md").write_text("# One\n")
    shutil.copy(EVALUATE, root / "01-one")
    course = read_course(root)
    (exercise,) = course.items()
    assert is_exercise(exercise)
    with sandbox_for(course) as sandbox:
        compiled = compile_exercise(exercise, sandbox)
        return [*compiled.key.cases, *for_class(compiled, sandbox, SEED).secret.cases]


def measure_chalkcell(programs: Mapping[str, str], folder: Path) -> Measured:
    (folder / "in").mkdir(parents=True)
    for id, code in programs.items():
        learner, given = {"id": id, "name": id}, {EXERCISE: {"code": code}}
        file = {"format": 1, "course": "benchmark", "learner": learner, "answers": given}
        (folder / f"in/{id}.json").write_text(json.dumps(file))
    arguments = ["grade", "../course", "in", "--seed", SEED]
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder.parent / "pyc")}
    environment = os.environ | bytecode
    began = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        command = [sys.executable, "-m", "chalkcell", *arguments]
        run = psutil.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        peak = peak_of_children(run)
        seconds = time.perf_counter() - began
        log.seek(0)
        if run.returncode:
            raise SystemExit(log.read().decode(errors="replace"))
    learners = json.loads((folder / "_grades/results.json").read_bytes())["learners"]
    passed = {each["id"]: each["items"][EXERCISE]["passed"] for each in learners}
    return Measured(seconds, passed, peak)


def peak_of_children(run: psutil.Popen) -> int:
    """Waits for it to end. Finding its children is slow, so that is done only once a second."""
    peak = 0
    children: list[psutil.Process] = []
    for tick in itertools.count():
        if run.poll() is not None:
            break
        with contextlib.suppress(psutil.Error):  # One may have ended meanwhile.
            children = children if tick % 20 else run.children()
            peak = max(peak, sum(child.memory_info().rss for child in children))
        time.sleep(0.05)
    return peak


def measure_peer(peer: Peer, programs: Mapping[str, str]) -> Measured:
    pairs, cores = list(programs.items()), core_count()
    peer.prepare([dict(pairs[at::cores]) for at in range(min(cores, len(pairs)))])
    began = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        runs = [
            subprocess.Popen(command, cwd=folder, env=peer.environment, stdout=log, stderr=log)
            for command, folder in peer.commands()
        ]
        if any([run.wait() for run in runs]):  # noqa: C419  Each must be waited for.
            log.seek(0)
            raise SystemExit(f"{log.read().decode(errors='replace')}\n{peer.name} failed")
    return Measured(time.perf_counter() - began, peer.passed())


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def met(condition: bool) -> str:
    return "met" if condition else "**missed**"


def compare(
    ours: Measured,
    programs: Mapping[str, str],
    cases: Sequence[Case],
    peers: Path,
    folder: Path,
    targets: Mapping[type[Peer], int],
) -> None:
    installed = install(peers)
    print(f"{len(programs)} answers, {len(cases)} cases, {core_count()} cores\n")
    row("Peer", "Its time", "Chalkcell, before and after", "Throughput", "Target", "Result")
    row(*["---"] * 6)
    for kind, target in targets.items():
        measure_peer(kind(installed, folder / f"{kind.name}-first", cases), answers(1))
        theirs = measure_peer(kind(installed, folder / kind.name, cases), programs)
        before, ours = ours, measure_chalkcell(programs, folder / f"after-{kind.name}")
        if theirs.passed != ours.passed:
            raise SystemExit(f"{kind.name} and Chalkcell disagree on a verdict")
        ratio = theirs.seconds / statistics.mean([before.seconds, ours.seconds])
        times = [f"{theirs.seconds:.1f} s", f"{before.seconds:.1f} s, {ours.seconds:.1f} s"]
        row(kind.name, *times, f"{ratio:.1f}×", f"≥ {target}×", met(ratio >= target))
    print()


def cost_of_numpy(programs: Mapping[str, str], folder: Path) -> None:
    """Three rounds, taking turns."""
    set_course(folder / "plain/course", with_numpy=False)
    plain = answers(len(programs))
    measure_chalkcell(answers(1), folder / "plain/first")
    classes = [(plain, folder / "plain"), (programs, folder)]
    rounds = [
        [measure_chalkcell(each, place / f"round-{at}").seconds for each, place in classes]
        for at in range(3)
    ]
    without, with_numpy = map(statistics.median, zip(*rounds, strict=True))
    ratio = with_numpy / without
    row("Without NumPy", "With it", "Ratio", "Target", "Result")
    row(*["---"] * 5)
    times = [f"{without:.1f} s", f"{with_numpy:.1f} s"]
    row(*times, f"{ratio:.2f}", f"≤ {MAX_NUMPY_COST}", met(ratio <= MAX_NUMPY_COST))


def grow(small: Measured, large: Measured) -> None:
    sizes = [len(each.passed) for each in (small, large)]
    row("Measure", *(f"{size:,} hand-ins" for size in sizes), "Ratio", "Target", "Result")
    row(*["---"] * 6)
    for name, digits, (before, after) in (
        ("Seconds for each hand-in", 3, [m.seconds / len(m.passed) for m in (small, large)]),
        ("Peak memory of the sandboxes, MB", 0, [m.peak_bytes / 1e6 for m in (small, large)]),
    ):
        cells = [f"{before:.{digits}f}", f"{after:.{digits}f}", f"{after / before:.2f}"]
        row(name, *cells, f"≤ {MAX_GROWTH}", met(after / before <= MAX_GROWTH))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--answers", type=int, default=100, help="how many all tools mark")
    parser.add_argument("--large", type=int, default=1000, help="the larger class; 0 for none")
    parser.add_argument("--no-peers", action="store_true", help="measure Chalkcell alone")
    parser.add_argument("--numpy", action="store_true", help="with answers that import NumPy")
    default = Path(tempfile.gettempdir(), "chalkcell-grading-peers")
    parser.add_argument("--peers", type=Path, default=default, help="their virtual environment")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.setdefault("CHALKCELL_CACHE", str(folder / "cache"))
        cases = set_course(folder / "course", options.numpy)
        programs = answers(options.answers, options.numpy)
        measure_chalkcell(answers(1), folder / "first")
        ours = measure_chalkcell(programs, folder / "small")
        if options.no_peers:
            print(f"{len(programs)} answers in {ours.seconds:.1f} s\n", flush=True)
        else:
            targets = NUMPY_TARGETS if options.numpy else TARGETS
            compare(ours, programs, cases, options.peers, folder, targets)
        if options.numpy:
            cost_of_numpy(programs, folder)
        elif options.large:
            grow(ours, measure_chalkcell(answers(options.large), folder / "large"))


if __name__ == "__main__":
    main()
