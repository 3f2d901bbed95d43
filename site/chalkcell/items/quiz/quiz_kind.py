"""What each stage does with a quiz."""

from chalkcell.items.kind import ItemKind

from .compiled_quiz import compile_quiz
from .quiz_column import QuizColumn
from .quiz_proofs import quiz_problems, quiz_proofs
from .quiz_spec import QuizSpec
from .quiz_view import quiz_view

QUIZ = ItemKind(QuizSpec, compile_quiz, quiz_problems, quiz_proofs, quiz_view, QuizColumn)
