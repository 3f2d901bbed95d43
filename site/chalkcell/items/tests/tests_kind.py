"""What each stage does with an exercise in which the learner writes tests."""

from chalkcell.items.kind import ItemKind

from .compiled_tests import compile_tests
from .tests_column import WritingTestsColumn
from .tests_proofs import tests_proofs
from .tests_spec import WritingTestsSpec
from .tests_view import tests_view

TESTS = ItemKind(
    WritingTestsSpec, compile_tests, lambda _: (), tests_proofs, tests_view, WritingTestsColumn
)
