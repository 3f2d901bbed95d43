"""The feedback pages, under the names by which a platform's bulk upload gives them out."""

import io
import re
import zipfile
from collections.abc import Mapping

from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.results import Results

# Canvas shows an uploaded file under the name of the learner's own.
_RENAME = b"<!-- To read this page, make the file's name end in .html, and open it again. -->\n"


def feedback_zip(results: Results, feedback: Mapping[str, bytes]) -> bytes | None:
    """The same pages give the same bytes. A group has one folder, and so one page."""
    senders = [row.learner.sender for row in results.rows if row.learner.sender]
    if not senders:
        return None
    # In a group's assignment, Moodle would take a participant's number for a group's.
    by_participant = not any(row.learner.in_group for row in results.rows)
    pages: dict[str, bytes] = {}
    for learner, _ in results.graded:
        sender = learner.sender
        if prefix := sender.prefix if sender else by_participant and _moodle_folder(learner):
            start = _RENAME if sender and sender.platform == "canvas" else b""
            pages.setdefault(f"{prefix}feedback.html", start + feedback[learner.id])
    if not pages:
        return None
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(pages):
            entry = zipfile.ZipInfo(name.encode(errors="replace").decode())
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # A plain file, on Unix.
            archive.writestr(entry, pages[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _moodle_folder(learner: Learner) -> str:
    """For someone in the worksheet whose file came by another way."""
    row = learner.member and learner.member.worksheet_row
    name = re.sub(r"[\W_]+", " ", learner.name).strip()[:50] or "Participant"
    return f"{name}_{row.participant}_assignsubmission_file_/" if row else ""
