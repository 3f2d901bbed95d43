"""An exercise or a quiz as it is read, whatever its kind."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from pydantic import model_validator

from chalkcell.course.attachments import Attachment
from chalkcell.course.data_files import names_in_all
from chalkcell.course.fields import Context, KeyFault, Spec, TextField
from chalkcell.course.yaml_file import YamlFile
from chalkcell.problems import Problem


class ItemSpec(Spec):
    """The keys of an item's file."""

    kind: ClassVar[str]  # Its name in `kinds.KINDS`.
    family: ClassVar[str] = "exercise"  # What its schema and `results.json` call it.
    unused_keys: ClassVar[tuple[str, ...]] = ()  # Inherited ones, which its files may not have.
    telling_keys: ClassVar[tuple[str, ...]] = ()  # Any one, even misspelt, marks a file's kind.

    title: TextField
    """The name that learners see."""
    optional: bool = False
    """Whether the lesson counts as done without it. It must then be worth no points."""

    @model_validator(mode="after")
    def _costs_nothing_to_skip(self) -> Self:
        if self.optional and self.earns_points:
            advice = "set every `points` in this file to 0 (the default is 1), or remove `optional`"
            raise KeyFault("optional", f"a learner who skips this would lose points; {advice}")
        return self

    @property
    def earns_points(self) -> bool:
        """A kind that has no `points` of its own overrides this."""
        return bool(vars(self)["points"])

    @classmethod
    def own_keys(cls) -> set[str]:
        keys = {field.alias or name for name, field in cls.model_fields.items()}
        return keys.difference(cls.unused_keys)

    def code(self, *, withheld: bool) -> list[str]:
        """Every piece that may open a data file or import a package."""
        raise NotImplementedError

    def files_for_author(self) -> set[str]:
        """The names of the files that building and grading need."""
        return names_in_all(self.code(withheld=True))

    def files_for_learner(self, lesson_text: str) -> set[str]:
        """Those that go into the site."""
        return names_in_all(self.code(withheld=False))

    def faults(self, file: YamlFile) -> Iterator[Problem]:
        """Errors that no single key shows."""
        return iter(())


_S = TypeVar("_S", bound=ItemSpec, covariant=True)


@dataclass(frozen=True, eq=False)
class Item(Generic[_S]):
    id: str
    file: YamlFile
    spec: _S
    context: Context
    data: tuple[Attachment, ...]  # The files that it can open in the page.
    withheld_data: tuple[Attachment, ...]  # Those that only the author's side uses.
    uses: "tuple[AnyItem, ...]" = ()  # Also those that they use, in the course's order.

    @property
    def all_data(self) -> tuple[Attachment, ...]:
        return *self.data, *self.withheld_data


AnyItem = Item[ItemSpec]


class Compiled(Protocol):
    """An item with its right answers worked out."""

    @property
    def item(self) -> AnyItem: ...
