"""A puzzle with its answer key."""

from dataclasses import fields
from typing import cast

from chalkcell.cache import digest
from chalkcell.items.exercise.compiled_exercise import CompiledExercise, compile_exercise
from chalkcell.items.item import Item
from chalkcell.sandbox.pool import Sandbox

from .puzzle_spec import PuzzleSpec


class CompiledPuzzle(CompiledExercise):
    @property
    def spec(self) -> PuzzleSpec:
        return cast(PuzzleSpec, self.item.spec)

    @property
    def version(self) -> str:
        """The lines are part of what is asked."""
        return digest(super().version, self.spec.all_lines)


def compile_puzzle(puzzle: Item[PuzzleSpec], sandbox: Sandbox) -> CompiledPuzzle:
    compiled = compile_exercise(puzzle, sandbox)
    return CompiledPuzzle(**{each.name: getattr(compiled, each.name) for each in fields(compiled)})
