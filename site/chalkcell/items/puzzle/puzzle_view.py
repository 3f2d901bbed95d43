"""A puzzle as a page shows it."""

import itertools
from dataclasses import dataclass

from chalkcell.cache import digest
from chalkcell.course.course_spec import CourseSpec
from chalkcell.items.exercise.exercise_view import ExerciseView, exercise_view
from chalkcell.render.site_files import Part

from .compiled_puzzle import CompiledPuzzle
from .pieces import PuzzlePiece
from .puzzle_spec import MAX_DEPTH, PuzzleSpec


@dataclass(frozen=True, kw_only=True)
class PuzzleView(ExerciseView):
    pieces: list[PuzzlePiece]
    max_depth: int = MAX_DEPTH


def puzzle_view(compiled: CompiledPuzzle, course: CourseSpec, part: Part) -> PuzzleView:
    view, spec = exercise_view(compiled, course, part), compiled.spec
    # An answer that passed must be checked again if one of its lines may be gone.
    checks = {name: digest(view.fingerprints[name], spec.all_lines) for name in ("checks", "cases")}
    shown = {**vars(view), "fingerprints": view.fingerprints | checks}
    return PuzzleView(**shown, pieces=_shuffled(spec))


def _shuffled(spec: PuzzleSpec) -> list[PuzzlePiece]:
    """The lines alone decide the order, but for one that happens to be the solution's."""
    right = [row.piece for row in spec.rows]
    for attempt in itertools.count():
        places = [digest(spec.all_lines, attempt, at) for at in range(len(spec.pieces))]
        order = [spec.pieces[places.index(place)] for place in sorted(places)]
        is_solved = len(set(right)) > 1 and [each for each in order if each in right] == right
        if not is_solved:
            break
    return order
