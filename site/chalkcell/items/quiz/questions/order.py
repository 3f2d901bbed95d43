"""Put items in order."""

import itertools
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, ValidationInfo, field_validator

from chalkcell.course.fields import ById
from chalkcell.course.key_roles import EntryExample, Role
from chalkcell.course.markdown.prose import Text
from chalkcell.items.quiz.options import OptionsQuestion, OptionText, id_meant


class OrderQuestion(OptionsQuestion):
    key = kind = "order"

    order: Annotated[ById[OptionText], EntryExample("`open: Open the file`")] = Field(min_length=2)
    """Items by id, in the right order."""
    also_right: Annotated[list[list[str]], Role.NAMES] = Field(default_factory=list)
    """Other right orders, as lists of ids."""

    @field_validator("also_right", mode="before")
    @classmethod
    def _are_orders(cls, value: Any, info: ValidationInfo) -> list[list[str]]:
        if not value or not (items := info.data.get("order")):
            return []
        is_several = isinstance(value, list) and all(isinstance(ids, list) for ids in value)
        orders = [
            [id_meant(str(id), items) for id in ids] for ids in (value if is_several else [value])
        ]
        if isinstance(value, dict | str) or any(sorted(ids) != sorted(items) for ids in orders):
            every = ", ".join(items)
            raise ValueError(
                f"each order in `also_right` must have every id once, as in `[{every}]`"
            )
        return orders

    @property
    def options(self) -> dict[str, Text]:
        return self.order

    @property
    def right_ids(self) -> list[list[str]]:
        return [list(ids) for ids in dict.fromkeys(map(tuple, [self.order, *self.also_right]))]

    def ids_as_shown(self, tokens: Mapping[str, str]) -> list[str]:
        ids = sorted(self.order, key=tokens.__getitem__)
        # Where a press of Check would show it, the items must not start in a right order.
        right = self.right_ids
        orders = itertools.chain([ids, ids[1:] + ids[:1]], map(list, itertools.permutations(ids)))
        return next((order for order in orders if order not in right), ids)
