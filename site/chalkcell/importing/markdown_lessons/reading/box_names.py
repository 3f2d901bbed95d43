"""What the other tools call their boxes."""

from chalkcell.course.markdown.box_kinds import BOX_KINDS
from chalkcell.importing.markdown_lessons.blocks import Block, BoxBlock
from chalkcell.importing.notes import Place

# For each kind here, the names whose boxes are of that kind and show the name as their title.
_TITLED_BY_NAME = {
    "note": "info objectives",
    "tip": "success check done",
    "warning": "attention",
    "caution": "danger error failure fail missing bug",
    "question": "questions help faq discussion",
    "exercise": "challenge",
    "summary": "abstract checklist",
    "example": "quote cite testimonial theorem lemma corollary proposition conjecture definition"
    " proof remark algorithm",
}
_NAMES = {
    **{kind: (kind, "") for kind, its in BOX_KINDS.items() if its.title},
    **{
        name: (kind, name.capitalize())
        for kind, names in _TITLED_BY_NAME.items()
        for name in names.split()
    },
    **dict.fromkeys(("admonition", "callout", "aside", "column-margin"), ("note", "")),
    "spoiler": ("details", ""),
    "seealso": ("note", "See also"),
    "tldr": ("summary", ""),
    "keypoints": ("summary", "Key points"),
    "prereq": ("important", "Prerequisites"),
    "versionadded": ("note", "Added in version"),
    "versionchanged": ("note", "Changed in version"),
    "deprecated": ("warning", "Deprecated since version"),
}


def kind_and_title(name: str) -> tuple[str, str] | None:
    return _NAMES.get(name.lower().removeprefix("callout-"))


def named_box(place: Place, name: str, title: str, children: list[Block], folded: bool) -> BoxBlock:
    """For a tool in which any word can name a box, and a hint shows at once unless it is folded."""
    kind, own_title = kind_and_title(name) or ("note", name.capitalize())
    if kind == "hint" and not folded:
        kind, own_title = "tip", "Hint"
    return BoxBlock(place, children, kind, title or own_title, folded)
