"""What the teacher should see to before giving out marks: the notices by topic, gravest first."""

from collections.abc import Iterable
from typing import NamedTuple

from chalkcell.gradebook.hand_ins.hand_in import NOT_A_HAND_IN
from chalkcell.gradebook.notices import Notice
from chalkcell_grader.words import message


class Topic(NamedTuple):
    id: str
    heading: str
    kinds: tuple[str, ...] = ()  # Of notices. The report adds its own lists to some topics.
    is_grave: bool = True  # Whether a mark may be wrong or missing. Other topics start folded.


OTHER = Topic("other", message("Other notices"))
STRAY = Topic("stray", message("Files that are not hand-ins"), is_grave=False)
TOPICS = [
    Topic("awaiting", message("Answers awaiting marking")),
    Topic("decisions", message("Your decisions that need another look"), ("decision",)),
    Topic("import", message("Import files that leave learners out"), ("import",)),
    Topic("missing", message("Missing learners"), ("missing",)),
    Topic(
        "identities",
        message("Names and ids that disagree"),
        ("sender", "other-name", "unknown"),
    ),
    Topic("unreadable", message("Files that could not be graded"), ("unreadable", "other-course")),
    Topic("duplicates", message("Learners with several hand-ins"), ("duplicate",)),
    Topic("variants", message("Answers to somebody else's variant"), ("variant",)),
    Topic(
        "changed",
        message("Answers that do not fit the course"),
        ("changed", "gone", "malformed", "unanswered"),
    ),
    Topic("roster", message("The class list"), ("roster",)),
    OTHER,
    Topic("clock", message("Times of handing in that are in doubt"), ("clock",)),
    Topic("late", message("Late hand-ins"), ("late",), is_grave=False),
    Topic("lab", message("Lab parts marked with your earlier solutions"), ("lab",), is_grave=False),
    Topic("alike", message("Answers that look alike"), is_grave=False),
    STRAY,
]
_BY_KIND = {kind: topic for topic in TOPICS for kind in topic.kinds}


def by_topic(notices: Iterable[Notice]) -> dict[Topic, list[Notice]]:
    found: dict[Topic, list[Notice]] = {topic: [] for topic in TOPICS}
    for notice in notices:
        is_stray = notice.template == NOT_A_HAND_IN
        found[STRAY if is_stray else _BY_KIND.get(notice.kind, OTHER)].append(notice)
    return found
