"""How changed programs are made, and kept from doing harm."""

import ast
import builtins
import math
import random

import pytest
import yaml

from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.running.answer_forms import Form
from chalkcell_locating.edits import edit_queue
from chalkcell_locating.programs.blocks import Blocks
from chalkcell_locating.programs.program_rows import as_written, rows_of
from chalkcell_locating.programs.splices import RepairStep, after_steps
from chalkcell_locating.rewrites import rewrite_rules
from chalkcell_locating.rewrites.rewrite_rules import Rewrites
from chalkcell_locating.running.case_scores import ENDLESS
from chalkcell_locating.running.quick_runner import QuickRunner
from chalkcell_locating.running.step_limit import StepLimit
from chalkcell_locating.running.switched_program import compile_edits, compile_rows
from chalkcell_locating.searching.branch import Branch
from chalkcell_locating.searching.case_sets import CaseSets
from chalkcell_locating.searching.edit_pairs import EditPairs, Half
from chalkcell_locating.searching.open_branch import OpenBranch
from chalkcell_locating.searching.revisions import Rivals
from support.courses import ROOT
from support.locating import compiled, locate

TASKS = yaml.safe_load((ROOT / "tests/data/located_faults.yaml").read_bytes())
DOUBLE = {"solution": "def f(n):\n    return 2 * n\n", "examples": ["f(3)", "f(10)", "f(-4)"]}


def quick_runner(code, key, rules):
    key = Key.loads(key)
    return QuickRunner(code, rules, key, Form(), StepLimit().fitted(key), None)


def score_of(body):
    code = f"def f(n):\n    {body}\n"
    runner = quick_runner(code, *compiled(**DOUBLE))
    return runner.in_charge_of(lambda: runner.run(compile_rows(rows_of(code)), 0, 1000))


@pytest.mark.parametrize("file", sorted(ROOT.glob("benchmarks/wrong_answers/seen/*.yaml")), ids=str)
def test_rows_written_out_again_are_the_same_program(file):
    for code in (each["code"] for each in yaml.safe_load(file.read_bytes())["wrong"]):
        assert ast.dump(ast.parse(as_written(rows_of(code)))) == ast.dump(ast.parse(code))


def test_statements_that_share_a_line_are_rows_of_their_own():
    code = "if (lambda: 1)(): a = {1: 2}; b: int = 3\nelse: c = [\n  4]\n"
    assert [row[:3] for row in rows_of(code)] == [
        (0, "if (lambda: 1)():", 1),
        (1, "a = {1: 2}", 1),
        (1, "b: int = 3", 1),
        (0, "else:", 2),
        (1, "c = [\n  4]", 2),
    ]


@pytest.mark.parametrize("task", TASKS)
def test_edits_compiled_together_do_what_each_does_alone(task, monkeypatch):
    monkeypatch.setattr(edit_queue, "_FROM_VALUES", ())  # A fault in listing edits must show.
    rng, exercise = random.Random(task), TASKS[task]["exercise"]
    code = exercise["solution"]
    for old, new in rng.choice(list(TASKS[task]["faults"].values()))[0].items():
        code = code.replace(old, new)
    runner, program = quick_runner(code, *compiled(**exercise)), rows_of(code)
    cases = CaseSets(runner.cases, [], [])

    def scores(changed, indexes):
        return {index: runner.run(changed, index, 300) for index in indexes}

    def behaviour(changed):
        found = scores(changed, cases.usual[-3:]).values()
        return [(each.points, each.outcome.ending, repr(each.outcome.value)) for each in found]

    def compare():
        branch = Branch((), program, scores(compile_rows(program), cases.usual))
        edits = OpenBranch(branch, runner, cases, Rivals()).queue.take(10_000, 100)
        sample = rng.sample(edits, min(len(edits), 100))
        together = list(compile_edits(Blocks(program), sample))
        assert len(together) > 0.95 * len(sample)
        for edit, switched in together:
            alone = compile_rows(after_steps(program, [RepairStep.of(program, edit)]))
            assert behaviour(switched) == behaviour(alone), edit
        pairs = EditPairs(Blocks(program))
        pairs.halves += [Half(edit.cost, edit, set()) for edit in sample]
        taken = list(pairs.take(40, math.inf))
        assert len(taken) > 20
        for one, other, switched in taken:
            steps = [RepairStep.of(program, half.edit) for half in (one, other)]
            alone = compile_rows(after_steps(program, steps))
            assert behaviour(switched) == behaviour(alone), (one.edit, other.edit)

    runner.in_charge_of(compare)


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "for _ in iter(int, 1): pass",
        "while True:\n        try:\n            while True: pass\n        except: pass",
        "return f(n - 1) + f(n - 1) if n > -99 else 0",
        "xs = [1]\n    for x in xs: xs.append(x)",
        "s = 'ab'\n    for _ in range(200): s += s",
        "for _ in range(200): n = n * n",
        "return n ** (10 ** 10)",
        "return sum(range(10 ** 15))",
        "return [0] * 10 ** 10",
        "return 10 ** 10 * 'ab'",
    ],
)
def test_a_program_that_loops_or_grows_without_end_is_ended(body):
    assert score_of(body) is ENDLESS


@pytest.mark.parametrize(
    "body",
    [
        "return len('a*b' * 2 + '**x' * 0) * n ** (n - 3)",
        "return 12 // 2 * 5000 // 10000 * 2",
        "return sum([*range(n), *[n]]) * max(*[1], 1, **{})",
        "for at in range(10 ** 15):\n        if at == 2 * n: return at",
    ],
)
def test_the_limits_change_no_ordinary_result(body):
    assert score_of(body).points == 1


@pytest.mark.parametrize("forbid", [[], ["sorted"]])
def test_no_time_is_spent_on_edits_that_use_what_is_forbidden(forbid):
    code, solution = "def f(xs):\n    return xs\n", "def f(xs):\n    return xs[::-1]\n"
    runner = quick_runner(code, *compiled(solution=solution, examples="f([2, 1])", forbid=forbid))

    def edits():
        branch = Branch((), rows_of(code), {0: runner.run(compile_rows(rows_of(code)), 0, 300)})
        return OpenBranch(branch, runner, CaseSets(runner.cases, [], [0]), Rivals()).queue.take(
            10_000, 100
        )

    assert ("sorted(" in repr(runner.in_charge_of(edits))) == (not forbid)


def test_every_rule_can_be_read_and_has_its_placeholders_filled():
    rules = {rule for each in Rewrites(0, math.inf)._rules.values() for rule in each}
    known = {*rewrite_rules._SORTS, "LIMIT", "WORD", "ERROR"}
    assert len(rules) > 400
    for template in (template for rule in rules for template in rule.templates):
        assert {name.rstrip("0123456789") for name in template.free} <= known, template.rows


def test_nothing_that_changed_programs_do_outlasts_the_search(tmp_path, monkeypatch, capfd):
    exercise = compiled(**DOUBLE)
    (tmp_path / "data.txt").write_text("kept")
    monkeypatch.chdir(tmp_path)
    code = """
        import builtins, math, sys
        def f(n):
            print("seen", n, file=sys.stderr)
            math.tau = builtins.left_over = n
            open("data.txt", "w").write("lost")
            open("new.txt", "w").write("x")
            return 3 * n
    """
    assert locate(code, *exercise, folder=str(tmp_path)).lines == [7]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"data.txt": "kept"}
    assert math.tau == 2 * math.pi
    assert not hasattr(builtins, "left_over")
    assert capfd.readouterr() == ("", "")
