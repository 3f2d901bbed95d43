"""Follows a quiz answer through what its author has corrected since it was given."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace

from chalkcell.items.column import Change
from chalkcell.items.quiz.compiled_quiz import Question
from chalkcell.items.quiz.options import OptionsQuestion
from chalkcell.items.quiz.responses import Response
from chalkcell.items.quiz.variants import MAX_OPTION_CHARACTERS, Option, Variant

from .fingerprints import are_tokens, proved_options
from .rewording import Pairs, pair_options

MAX_OPTIONS = 500


@dataclass(frozen=True)
class Shown:
    """What the page showed, as `attempts.ts` records it with an answer."""

    ask: str
    values: str
    options: tuple[Option, ...]


def read_shown(answer: object) -> Shown | None:
    match answer:
        case {"shown": {"ask": str(ask), "values": str(values), "options": list(given)}}:
            options = []
            for each in given[:MAX_OPTIONS]:
                match each:
                    case [str(id), str(token), str(words)]:
                        options.append(Option(id, token, words[:MAX_OPTION_CHARACTERS]))
                    case _:
                        return None
            return Shown(ask, values, tuple(dict.fromkeys(options)))
    return None


class Corrections:
    """Of one question. A class's answers mostly share one earlier form, which is traced once."""

    def __init__(self, question: Question, seen: Mapping[str, Set[str]]) -> None:
        """`seen` has the ids in the class's answers, by the fingerprint that they came with."""
        self.question = question
        # Whether a quiz is an exam is no part of what it asks.
        self.versions = {question.practice_version, question.exam_version}
        spec = question.spec
        self._several = spec.several if isinstance(spec, OptionsQuestion) else None
        self._seen = seen
        self._traced: dict[tuple[str, Shown | None], tuple[list[Option], Pairs, bool]] = {}

    def follow(self, response: Response, shown: Shown | None) -> tuple[Response, Change | None]:
        """The answer in the question's present terms, and the change that it has met, if any."""
        first, change = self.question.variants[0], None
        could_pick_one = isinstance(response.value, str)
        if could_pick_one and self._several and len(first.right_ids[0]) > 1:
            return response, Change("several")
        if response.version is None:
            return response, None
        if response.version not in self.versions:
            trace = self._follow_options if first.options else self._follow_variant
            response, change = trace(response, shown)
        if self._several is False and len(response.ids) > 1:
            change = change if change and change.kind != "marked" else Change("reworded")
        return response, change

    def _follow_variant(
        self, response: Response, shown: Shown | None
    ) -> tuple[Response, Change | None]:
        question = self.question
        if not shown:
            return response, Change("reworded", assumed=bool(question.variants[0].values))
        for at, variant in enumerate(question.variants):
            if variant.ask_version == shown.ask:
                return replace(response, variant=at), None
        for at, variant in enumerate(question.variants):
            if variant.values == shown.values and not shown.options:
                return replace(response, variant=at), Change("reworded")
        if question.spec.by_hand and not shown.options:  # Its reader can allow for other values.
            return replace(response, variant=response.variant % len(question.variants)), Change(
                "reworded"
            )
        return response, Change("lost")

    def _follow_options(
        self, response: Response, shown: Shown | None
    ) -> tuple[Response, Change | None]:
        values = [variant.values for variant in self.question.variants]
        if (before := shown.values if shown else "") not in values:
            return response, Change("lost")
        response = replace(response, variant=values.index(before))
        variant = self.question.variants[response.variant]
        if (key := (response.version or "", shown)) not in self._traced:
            earlier, same_ask = self._earlier(*key, variant)
            self._traced[key] = earlier, pair_options(earlier, variant), same_ask
        earlier, pairs, same_ask = self._traced[key]
        by_id = {option.id: option for option in earlier}
        given = [by_id.get(id) for id in response.ids]
        kept = {old: pairs[old] for old in given if old in pairs}
        # With every present option accounted for, one that is missing was removed.
        is_complete = set(pairs.values()) == set(variant.options)
        is_in_doubt = None in given or (len(kept) < len(set(given)) and not is_complete)
        if not kept or is_in_doubt:
            return response, Change("lost")
        followed = replace(response, value=[pairs[old].id for old in given if old in pairs])
        if self._several is None and len(followed.value) < len(variant.right_ids[0]):
            return response, Change("lost")
        unchanged = {new.id for old, new in pairs.items() if old.token == new.token}
        if same_ask and len(unchanged) == len(earlier) == len(variant.options):
            return followed, None
        # The learner picked what still reads the same, and was offered a right answer.
        could_be_right = any(unchanged >= set(ids) for ids in variant.right_ids)
        is_untouched = len(kept) == len(set(given)) and unchanged >= set(followed.value)
        if same_ask and could_be_right and is_untouched:
            return followed, Change("marked")
        words = tuple((old.words, new.words) for old, new in kept.items() if old.token != new.token)
        by_ids_alone = not (shown or same_ask) and any(old.id != old.token for old in kept)
        return followed, Change("reworded", words, by_ids_alone)

    def _earlier(
        self, version: str, shown: Shown | None, variant: Variant
    ) -> tuple[list[Option], bool]:
        """The options of the time, and whether all else is known to be as it was."""
        question, seen = self.question, self._seen[version]
        if shown:
            return list(shown.options), shown.ask == variant.ask_version
        if len(seen) > MAX_OPTIONS:
            return [], False
        if proved := proved_options(question, version, seen):
            return proved, True
        if are_tokens(question, seen):
            return [Option(token, token, "") for token in sorted(seen)], False
        return [option._replace(words="") for option in variant.options], False
