"""`chalkcell try`, for an exercise of tests."""

from collections.abc import Callable

from chalkcell.course.markdown.prose import Text
from chalkcell.items.environment import BUILD_SEED
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.feedback.verdict_text import Feedback
from chalkcell_grader.learner_tests.catch_text import fault_of, tests_feedback
from chalkcell_grader.words import Words

from .compiled_tests import CompiledTests, program_set
from .tests_runner import SuiteRunner
from .tests_spec import WritingTests


def trying_tests(
    item: WritingTests, sandbox: Sandbox, words: Words
) -> tuple[Callable[[str], tuple[Feedback, list[str]]], dict[str, Text]]:
    """On the page's wrong programs, or on all of an exam's."""
    spec = item.spec
    programs = program_set(item, sandbox, spec.wrong(withheld=spec.exam), BUILD_SEED)
    files = item.all_data if spec.exam else item.data

    def judge(tests: str) -> tuple[Feedback, list[str]]:
        with sandbox.session() as session:
            verdict = SuiteRunner(spec, session, programs, files).verdict(tests, strict=False)
        missed = [id for id, run in zip(programs.wrong, verdict.catches, strict=True) if not run]
        fault = fault_of(verdict)
        return tests_feedback(verdict, words), [fault] if fault else missed

    return judge, CompiledTests(item, programs).authored()
