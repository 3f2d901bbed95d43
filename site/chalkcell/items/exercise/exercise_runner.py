"""Runs programs on an exercise's cases in the sandbox, and judges them outside it."""

import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from chalkcell.course.attachments import Attachment
from chalkcell.course.data_files import files_reached, names_in_all
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import AUTHOR_SECONDS, Answer, Call, Sandbox
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.case_marks import CompareResult, Mark, compare_arguments, mark
from chalkcell_grader.judging.judge import Verdict, best_of, judge
from chalkcell_grader.running.interface import Interface
from chalkcell_grader.running.outcomes import Attempt, Precheck
from chalkcell_grader.running.rules import Rules, code_of_parts
from chalkcell_grader.values import to_wire

from .exercise_spec import CaseSpec, Exercise, ExerciseSpec, is_exercise

_DRAWS = re.compile(r"matplotlib|chalkplot|seaborn|\.(plot|hist|boxplot)\b")


def calls(cases: Sequence[Case | CaseSpec]) -> list[Call]:
    return [(case.call, case.input) for case in cases]


def files_of(cases: Sequence[Case | CaseSpec]) -> list[str]:
    return sorted({name for case in cases for name in case.files})


def learner_rules(spec: ExerciseSpec, interface: Interface, key: Key, *earlier: Key) -> Rules:
    """For the cases of `key` and `earlier`. A name that only a withheld case uses is left out."""
    named = interface.named_in([spec.setup, *(each.all_calls for each in (key, *earlier))])
    told = interface.named_in([spec.starter, *spec.prompt.versions.values()])
    return Rules(
        spec.setup,
        spec.starter,
        spec.forbid,
        spec.seconds,
        spec.exact_types,
        files=files_of(key.cases),
        has_calls=any(case.call for case in key.cases),
        shared=named.shared,
        worked_on=named.worked_on,
        attributes=key.attributes,
        tuple_fields=named.tuple_fields | told.tuple_fields,
        tolerances=spec.strictness[:2],
        whole_arrays=bool(spec.compare),
        large_arrays=key.has_large_arrays,
        draws=key.has_figures,
    )


def in_best_form(answer: Answer, verdict_on: Callable[[Answer], Verdict]) -> Verdict:
    return best_of(verdict_on(replace(answer, form=form)) for form in itertools.count())


@dataclass(frozen=True)
class ExerciseRunner:
    exercise: Exercise
    sandbox: Sandbox
    interface: Interface = field(default_factory=Interface)
    uses: Sequence[Mapping[str, Any]] = field(default=(), kw_only=True)  # The author's own parts.
    takes_any_answer: bool = field(default=False, kw_only=True)

    @property
    def may_draw(self) -> bool:
        spec = self.exercise.spec
        code = [spec.setup, spec.solution, *code_of_parts(self.uses)]
        return any(map(_DRAWS.search, code)) or any(case.draws for case in spec.written_cases())

    def as_learner(self, code: str, key: Key, *earlier: Key) -> Answer:
        exercise = self.exercise
        rules = replace(learner_rules(exercise.spec, self.interface, key, *earlier), uses=self.uses)
        in_site = not exercise.spec.exam or all(case.group == "example" for case in key.cases)
        return Answer(code, rules, exercise.data if in_site else self.files_for_grading(key))

    def files_for_grading(self, key: Key) -> tuple[Attachment, ...]:
        """Without the modules that only the author's code imports, which may do the whole task."""
        exercise = self.exercise
        earlier = [part.spec.solution for part in exercise.uses if is_exercise(part)]
        names = names_in_all([*earlier, *(case.call for case in key.cases)])
        needed = files_reached(names, {file.name: file for file in exercise.all_data}.get)
        modules = {file.name for file in exercise.withheld_data if file.name.endswith(".py")}
        kept_back = modules - needed.keys()
        return tuple(file for file in exercise.all_data if file.name not in kept_back)

    def as_solution(self, code: str, cases: Sequence[Case | CaseSpec] = ()) -> Answer:
        """The files of `cases` are read back."""
        spec, attributes = self.exercise.spec, self.interface.attributes
        rules = Rules(spec.setup, seconds=spec.seconds, exact_types=spec.exact_types)
        rules = replace(rules, attributes=attributes, files=files_of(cases), uses=self.uses)
        rules = replace(rules, tolerances=spec.strictness[:2], whole_arrays=bool(spec.compare))
        return Answer(code, replace(rules, draws=self.may_draw), self.exercise.all_data)

    def call(
        self, name: str, request: Mapping[str, Any], seconds: float = AUTHOR_SECONDS
    ) -> dict[str, Any]:
        with self.sandbox.session() as session:
            return session.call(name, request, self.exercise.all_data, seconds)

    def attempt(self, answer: Answer, cases: Sequence[Call]) -> Attempt:
        with self.sandbox.session() as session:
            return session.attempt(answer, cases)

    def verdict(self, code: str, key: Key) -> Verdict:
        """What a page with that key would find."""
        if refusal := self.refusal(code, key):
            return refusal
        answer, cases = self.as_learner(code, key), calls(key.cases)
        return in_best_form(answer, lambda form: self.judge(key, self.attempt(form, cases)))

    def refusal(self, code: str, key: Key) -> Verdict | None:
        if self.takes_any_answer or not (objection := self.exercise.spec.objection_to(code)):
            return None
        return Verdict(Attempt(code, Precheck(), []), mark(key, []), [], [objection])

    def judge(self, key: Key, attempt: Attempt) -> Verdict:
        return judge(key, attempt, self._compare_results(key, attempt))

    def marks(self, code: str, key: Key, seconds: float | None = None) -> list[Mark]:
        """How a program of the author's does on each case, in its first form."""
        answer = replace(self.as_learner(code, key), files=self.exercise.all_data)
        answer = answer.under(starter=None, forbid=(), seconds=seconds or answer.rules.seconds)
        attempt = self.attempt(answer, calls(key.cases))
        return mark(key, attempt.outcomes, self._compare_results(key, attempt))

    def _compare_results(self, key: Key, attempt: Attempt) -> list[CompareResult]:
        if not key.compare:
            return []
        arguments = [
            compare_arguments(*pair) for pair in zip(key.cases, attempt.outcomes, strict=False)
        ]
        wires = [each and [to_wire(part) for part in each] for each in arguments]
        # It sees expected values, so it never runs in a worker that a learner's code has had.
        reply = self.call("author_code.compare", {"code": key.compare, "calls": wires})
        if reply.get("line"):
            message = f"`compare` failed: {reply['error']}"
            raise Refused(self.exercise.file.code_problem(("compare",), reply["line"], message))
        return list(reply.get("compared", []))
