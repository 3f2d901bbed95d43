"""What each stage does with a puzzle."""

from chalkcell.items.kind import ItemKind

from .compiled_puzzle import compile_puzzle
from .puzzle_column import PuzzleColumn
from .puzzle_proofs import puzzle_problems, puzzle_proofs
from .puzzle_spec import PuzzleSpec
from .puzzle_view import puzzle_view

PUZZLE = ItemKind(
    PuzzleSpec, compile_puzzle, puzzle_problems, puzzle_proofs, puzzle_view, PuzzleColumn
)
