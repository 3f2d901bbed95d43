"""What a learner was asked and what they gave, also where their answer has no mark."""

from chalkcell.items.column import Answers, Place

from .corrections.following import read_shown
from .personal import lot
from .quiz_column import QuizColumn
from .quiz_spec import QuizSpec
from .responses import QuestionResult, read_response


def variant_asked(column: QuizColumn, place: Place, answers: Answers) -> int | None:
    """None if the page drew one at random, and the hand-in does not say which."""
    count = len(column.questions[place].variants)
    if isinstance(result := answers.results.get(place), QuestionResult):
        return result.variant
    if count == 1 or (isinstance(spec := column.item.spec, QuizSpec) and spec.personal):
        return lot(answers.learner, str(place)) % count
    return None


def words_given(column: QuizColumn, place: Place, quiz_answers: object) -> list[str]:
    """What was typed, or the words that the picked options had then, if the file has those."""
    answer = quiz_answers.get(place.question) if isinstance(quiz_answers, dict) else None
    if (response := read_response(answer)) is None:
        return []
    options = shown.options if (shown := read_shown(answer)) else ()
    words = {name: each.words for each in options for name in (each.id, each.token)}
    if options or column.questions[place].spec.options:
        return [words[id] for id in response.ids if id in words]
    return [typed for typed in response.ids if typed.strip()]
