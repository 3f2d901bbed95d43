"""What the other tools call their boxes."""

from chalkcell.course.markdown.box_kinds import BOX_KINDS
from chalkcell.importing.markdown_lessons.blocks import Block, BoxBlock
from chalkcell.importing.notes import SourcePlace
from chalkcell_grader.words import message

from .source_reading import SourceReading

# For each kind here, the names whose boxes are of that kind and show the name as their title.
_TITLED_BY_NAME = {
    "note": [message("Info"), message("Objectives")],
    "tip": [message("Success"), message("Check"), message("Done")],
    "warning": [message("Attention")],
    "caution": [
        message("Danger"),
        message("Error"),
        message("Failure"),
        message("Fail"),
        message("Missing"),
        message("Bug"),
    ],
    "question": [message("Questions"), message("Help"), message("Faq"), message("Discussion")],
    "exercise": [message("Challenge")],
    "summary": [message("Abstract"), message("Checklist")],
    "example": [
        message("Quote"),
        message("Cite"),
        message("Testimonial"),
        message("Theorem"),
        message("Lemma"),
        message("Corollary"),
        message("Proposition"),
        message("Conjecture"),
        message("Definition"),
        message("Proof"),
        message("Remark"),
        message("Algorithm"),
        message("Axiom"),
        message("Property"),
        message("Assumption"),
    ],
}
_NAMES = {
    **{kind: (kind, "") for kind, its in BOX_KINDS.items() if its.title},
    **{name.lower(): (kind, name) for kind, names in _TITLED_BY_NAME.items() for name in names},
    **dict.fromkeys(("admonition", "callout", "aside", "column-margin"), ("note", "")),
    "spoiler": ("details", ""),
    "seealso": ("note", message("See also")),
    "tldr": ("summary", ""),
    "keypoints": ("summary", message("Key points")),
    "prereq": ("important", message("Prerequisites")),
    "versionadded": ("note", message("Added in version")),
    "versionchanged": ("note", message("Changed in version")),
    "deprecated": ("warning", message("Deprecated since version")),
}


def kind_and_title(name: str) -> tuple[str, str] | None:
    """The title is in English."""
    return _NAMES.get(name.lower().removeprefix("callout-"))


def named_box(
    reading: SourceReading,
    place: SourcePlace,
    name: str,
    title: str,
    children: list[Block],
    folded: bool,
) -> BoxBlock:
    """For a tool in which any word can name a box, and a hint shows at once unless it is folded."""
    kind, own_title = kind_and_title(name) or ("note", name.capitalize())
    if kind == "hint" and not folded:
        kind, own_title = "tip", "Hint"
    return BoxBlock(place, children, kind, title or reading.words.say(own_title), folded)
