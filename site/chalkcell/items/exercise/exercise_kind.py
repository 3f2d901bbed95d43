"""What each stage does with an exercise."""

from chalkcell.items.kind import ItemKind

from .compiled_exercise import compile_exercise
from .exercise_column import ExerciseColumn
from .exercise_spec import ExerciseSpec
from .exercise_view import exercise_view
from .proofs.exercise_proofs import exercise_problems, exercise_proofs

EXERCISE = ItemKind(
    ExerciseSpec,
    compile_exercise,
    exercise_problems,
    exercise_proofs,
    exercise_view,
    ExerciseColumn,
)
