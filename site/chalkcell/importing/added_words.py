"""The words that an import adds to a lesson, such as "Figure 1", in the course's language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class AddedWords:
    catalogue: Mapping[str, str] = field(default_factory=dict)

    def say(self, english: str, /, **values: object) -> str:
        """It gives Markdown, so backticks stay."""
        template = self.catalogue.get(english, english)
        return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), template)

    def lines_from_above(self) -> str:
        """The comment over the lines that a cell repeats."""
        return "# " + self.say("From the cells above:")
