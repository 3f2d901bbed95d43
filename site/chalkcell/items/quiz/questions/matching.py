"""Pair each term with its meaning. An answer has each term's id, then that of its meaning."""

import functools
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from chalkcell.course.fields import ById, KeyFault, Spec
from chalkcell.course.key_roles import EntryExample
from chalkcell.course.markdown.prose import Text
from chalkcell.items.quiz.options import OptionsQuestion, OptionText
from chalkcell.items.quiz.question_spec import Value


class PairSpec(Spec):
    term: OptionText
    """What is to be matched."""
    meaning: OptionText
    """What it goes with. Several terms may have the same meaning."""


class MatchingQuestion(OptionsQuestion):
    key, kind = "pairs", "matching"

    pairs: Annotated[ById[PairSpec], EntryExample("`cat: {term: Cat, meaning: Mammal}`")] = Field(
        min_length=2, max_length=26
    )
    """Each term with its meaning, by id."""
    partial: bool = False
    """Whether each right pair earns its share."""

    @model_validator(mode="after")
    def _can_be_matched(self) -> Self:
        for id, term in zip(self.pairs, self.terms, strict=True):
            if id != term:
                raise KeyFault("pairs", f"`{term}` and `{id}` have the same term; reword one")
        if len(set(self.meanings)) < 2:
            raise KeyFault("pairs", "every term has the same meaning, so there is nothing to pick")
        return self

    @functools.cached_property
    def _by_text(self) -> dict[str, tuple[str, Text]]:
        """Texts that read the same are one option, since a learner cannot tell them apart."""
        terms = [(id, pair.term) for id, pair in self.pairs.items()]
        meanings = [(f"{id}/meaning", pair.meaning) for id, pair in self.pairs.items()]
        return {text.original: (id, text) for id, text in reversed([*terms, *meanings])}

    @property
    def terms(self) -> list[str]:
        return [self._by_text[pair.term.original][0] for pair in self.pairs.values()]

    @property
    def meanings(self) -> list[str]:
        return [self._by_text[pair.meaning.original][0] for pair in self.pairs.values()]

    @property
    def options(self) -> dict[str, Text]:
        return dict(reversed(self._by_text.values()))

    @property
    def right_ids(self) -> list[list[str]]:
        return [[id for pair in zip(self.terms, self.meanings, strict=True) for id in pair]]

    def ids_as_shown(self, tokens: Mapping[str, str]) -> list[str]:
        return sorted(self.options, key=tokens.__getitem__)

    def for_script(self) -> dict[str, Any]:
        return {"partial": self.partial}

    def share(self, value: list[str], right: Any) -> float:
        pairs = zip(value[1::2], self.meanings, strict=True)
        share = sum(picked == meaning for picked, meaning in pairs) / len(self.pairs)
        return share if self.partial else share == 1

    def taken(self, value: Value) -> Value | None:
        picked = dict(zip(value[::2], value[1::2], strict=False))
        is_whole = len(value) == 2 * len(self.pairs) and picked.keys() == self.pairs.keys()
        if not is_whole or not set(self.meanings).issuperset(picked.values()):
            return None
        return [id for term in self.pairs for id in (term, picked[term])]
