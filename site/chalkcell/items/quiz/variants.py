"""A question as one learner meets it, with any values from `vary` filled in."""

import functools
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import BaseModel

from chalkcell.cache import digest
from chalkcell.course.fields import ANY_LANGUAGE
from chalkcell.course.markdown.prose import PLACEHOLDER, Text
from chalkcell.problems import Refused

from .options import OptionsQuestion, is_indented
from .question_code import QuestionCode
from .question_spec import QuestionSpec

VARIANTS = 20
MAX_OPTION_CHARACTERS = 200


class Option(NamedTuple):
    """An option as a saved answer records it."""

    id: str
    token: str
    words: str


@dataclass(frozen=True)
class Variant:
    spec: QuestionSpec
    right: Any  # Whatever its kind has had to work out, such as a program's output.
    exam: bool
    personal: bool
    values: str = ""  # A fingerprint of the values that it shows, however it is worded.

    @functools.cached_property
    def ask_version(self) -> str:
        """A fingerprint of all that it asks, apart from its options."""
        return digest(self.spec.key, self.spec.ask.original, *self.spec.also_asks)[:8]

    @functools.cached_property
    def tokens(self) -> dict[str, str]:
        """For each option, a name that depends on its text alone."""
        tokens = {id: digest(text.original)[:8] for id, text in self.spec.options.items()}
        uses = Counter(tokens.values())
        # Two lines of code may differ in nothing but their indent.
        for id, text in self.spec.options.items():
            if uses[tokens[id]] > 1 and is_indented(source := text.source(ANY_LANGUAGE)):
                tokens[id] = digest(source)[:8]
        return tokens

    @functools.cached_property
    def right_ids(self) -> list[list[str]]:
        return self.spec.right_ids if isinstance(self.spec, OptionsQuestion) else []

    @functools.cached_property
    def ids_by_token(self) -> dict[str, str]:
        """Of two options with one text, a right one is meant."""
        right = {id for ids in self.right_ids for id in ids}
        return {self.tokens[id]: id for id in sorted(self.tokens, key=right.__contains__)}

    @functools.cached_property
    def options(self) -> list[Option]:
        """By the author's ids. The words are plain, since Markdown may hold a comment."""
        return [
            Option(id, self.tokens[id], text.plain(ANY_LANGUAGE)[:MAX_OPTION_CHARACTERS])
            for id, text in self.spec.options.items()
        ]

    @property
    def keeps_authors_order(self) -> bool:
        """Otherwise an exam hides that order, or "the second" would be right for everybody."""
        is_ordered = isinstance(self.spec, OptionsQuestion) and self.spec.in_authors_order
        return is_ordered and not self.personal and self.spec.vary is None

    @functools.cached_property
    def ids_as_shown(self) -> list[str]:
        if not isinstance(self.spec, OptionsQuestion):
            return []
        if self.exam and not self.keeps_authors_order:
            return sorted(self.tokens, key=self.tokens.__getitem__)
        return self.spec.ids_as_shown(self.tokens)

    @property
    def shown_options(self) -> list[tuple[str, Text]]:
        texts = self.spec.options
        return [(self.public_id(id), texts[id]) for id in self.ids_as_shown]

    def public_id(self, id: str) -> str:
        """An exam hides its author's ids, since `right` or `1` would give the answer away."""
        return self.tokens[id] if self.exam else id


def variants_of(
    spec: QuestionSpec, code: QuestionCode, *, exam: bool, personal: bool
) -> list[Variant]:
    if spec.vary is None:
        return [Variant(spec, spec.solve(code), exam, personal)]
    variants: dict[str, Variant] = {}
    for values, worked_out in code.draw(spec.vary, spec.expression, 3 * VARIANTS):
        filled = _filled_spec(spec, values, code)
        # With 2 and 2, the sum and the product would be one choice twice.
        if _distinct_options(filled) < _distinct_options(spec):
            continue
        try:
            right = filled.solve(code, worked_out)
        except Refused as refusal:
            [fault] = refusal.problems
            raise Refused(replace(fault, message=f"with {values}, {fault.message}")) from None
        variant = Variant(filled, right, exam, personal, _shown_values(spec, values))
        first = variants.setdefault(digest(_shown(filled)), variant)
        if first.spec.answer_key(first.right) != filled.answer_key(right):
            message = "two variants read the same but differ in their answer; show each value"
            raise Refused(code.problem("ask", message))
    if not variants:
        message = "with every draw of `values`, two of the options read the same"
        raise Refused(code.problem("vary", message))
    return list(variants.values())[:VARIANTS]


def _filled_spec(spec: QuestionSpec, values: Mapping[str, str], code: QuestionCode) -> QuestionSpec:
    filled = {}
    for key, part in spec:
        try:
            filled[key] = part if key == "vary" else _filled(part, values)
        except KeyError as missing:
            message = f"`values` gives no `{missing.args[0]}`; it gives {', '.join(values)}"
            raise Refused(code.problem(key, message)) from None
    return spec.model_construct(**filled)


def _filled(part: Any, values: Mapping[str, str]) -> Any:
    match part:
        case str():
            return PLACEHOLDER.sub(lambda name: values[name[1]], part)
        case Text():
            return replace(part, versions=_filled(part.versions, values))
        case list():
            return [_filled(each, values) for each in part]
        case dict():
            return {key: _filled(each, values) for key, each in part.items()}
        case BaseModel():
            return part.model_construct(**_filled({k: v for k, v in part}, values))  # noqa: C416
    return part


def _distinct_options(spec: QuestionSpec) -> int:
    return len({text.source(ANY_LANGUAGE).rstrip() for text in spec.options.values()})


def _shown(spec: QuestionSpec) -> list[Any]:
    return [spec.ask.versions, spec.also_asks, [text.versions for text in spec.options.values()]]


def _shown_values(spec: QuestionSpec, values: Mapping[str, str]) -> str:
    """Without the names that only options use, since `right` would give an exam's answer away."""
    asked = {name: values[name] for name in PLACEHOLDER.findall(spec.ask.original)}
    others = {*PLACEHOLDER.findall(str(_shown(spec)[1:]))} - asked.keys()
    return digest(asked, *sorted(values[name] for name in others))[:8]
