"""Who sent a file, from the name that Moodle or Canvas gives it in a download."""

import os
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Literal, TypeVar

from chalkcell.gradebook.people.same_person import are_alike, identity, name_parts

# A folder, or the start of a file's name. A group may have no number.
_MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z0-9]+(?P<rest>_.*)?")
_CANVAS = re.compile(
    r"(?:(?P<name>(?:[^\WA-Z]|-)*?)_)??(?P<late>LATE_|late_)?(?P<id>[1-9]\d*|anon_[^\W_]{5})"
    r"_(?P<file>[1-9]\d*)_.+"
)
_DATE = re.compile(r"20\d\d_\d\d?_")
MAX_IDS_TYPED = 2  # By one sender, unless their name shows that they are one.

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Sender:
    platform: Literal["moodle", "canvas"]
    id: str  # Moodle's participant or group, or Canvas's user.
    name: str  # Empty in anonymous marking. Canvas runs its parts together, surname first.
    prefix: str  # What the platform put before the file's own name. Its upload needs it back.
    is_late: bool = False  # Canvas's mark.

    @property
    def key(self) -> str:
        return f"{self.platform}-{self.id or identity(self.name)}"


@dataclass(frozen=True)
class SenderSignature:
    """What a learner typed."""

    id: str = ""
    name: str = ""


@dataclass(frozen=True)
class _Upload:
    """A part of a path that is named as Canvas names an upload."""

    sender: Sender
    file_id: str
    within: tuple[str, ...]
    is_folder: bool
    signature: SenderSignature

    @property
    def is_evident(self) -> bool:
        sender = self.sender
        is_anonymous = sender.id.startswith("anon")
        return sender.is_late or is_anonymous or are_alike(sender.name, self.signature.name)


def find_senders(files: Mapping[str, SenderSignature]) -> dict[str, Sender]:
    """By path. The outermost name counts, since learners choose those within it."""
    candidates = {path: list(_candidates(path, signature)) for path, signature in files.items()}
    believed = _from_canvas([e for f in candidates.values() for e in f if isinstance(e, _Upload)])
    senders: dict[str, Sender] = {}
    for path, found in candidates.items():
        for each in found:
            if isinstance(each, Sender) or each in believed:
                senders[path] = each if isinstance(each, Sender) else each.sender
                break
    return _without_stand_in_names(senders)


def _candidates(path: str, signature: SenderSignature) -> Iterator[Sender | _Upload]:
    # Unpacking a download on macOS can part accents from their letters.
    parts = PureWindowsPath(unicodedata.normalize("NFC", os.path.abspath(path))).parts
    for at, part in enumerate(parts):
        is_last = at == len(parts) - 1
        is_file = is_last or part.lower().endswith(".zip")
        if (found := _CANVAS.fullmatch(part)) and not _DATE.match(part, found.start("id")):
            prefix = part[: found.end("file") + 1]
            sender = Sender("canvas", found["id"], found["name"] or "", prefix, bool(found["late"]))
            yield _Upload(sender, found["file"], parts[:at], not is_file, signature)
        if found := _MOODLE.fullmatch(part):
            # Moodle's upload takes what follows the first underscore for the number.
            id, name = found["id"] or "", found["name"].replace("_", " ")
            # Before version 4.1, its folders end with an underscore, and must.
            end = "_" if is_file else "_/" if found["rest"] else "/"
            yield Sender("moodle", id, name, f"{name}{id and '_'}{id}_assignsubmission_file{end}")


def _from_canvas(uploads: list[_Upload]) -> set[_Upload]:
    """People name files so too, as in `week_1_1001_ann.json`, so the names must fit together."""
    believed: set[_Upload] = set()
    for within, siblings in _grouped(uploads, lambda each: each.within).items():
        by_file = _grouped(siblings, lambda each: each.file_id)
        shared = {id for id, all in by_file.items() if len({e.sender.id for e in all}) > 1}
        has_several_names = len({each.sender.name for each in siblings}) > 1
        is_zipped = any(part.lower().endswith(".zip") for part in within)
        is_download = has_several_names or (is_zipped and len(_ids_typed(siblings)) < 2)
        for own in _grouped(siblings, lambda each: each.sender.id).values():
            is_likely = (
                is_download
                and len(_ids_typed(own)) <= MAX_IDS_TYPED
                and all(e.sender.name and not e.is_folder and e.file_id not in shared for e in own)
            )
            has_one_name = len({each.sender.name for each in own}) == 1
            is_evident = any(e.is_evident and e.file_id not in shared for e in own)
            believed.update(own if has_one_name and (is_likely or is_evident) else ())
    return believed


def _ids_typed(uploads: Iterable[_Upload]) -> set[str]:
    return {identity(each.signature.id) for each in uploads if each.signature.id}


def _grouped(uploads: Iterable[_Upload], key: Callable[[_Upload], Key]) -> dict[Key, list[_Upload]]:
    groups: dict[Key, list[_Upload]] = {}
    for each in uploads:
        groups.setdefault(key(each), []).append(each)
    return groups


def _without_stand_in_names(senders: dict[str, Sender]) -> dict[str, Sender]:
    """In anonymous marking Moodle calls everybody "Participant", in the teacher's language."""
    names = {each.key: each.name for each in senders.values()}
    all_share_one = len(names) > 2 and len(set(names.values())) == 1
    return {
        path: replace(each, name="")
        if all_share_one or name_parts(each.name) == ["participant"]
        else each
        for path, each in senders.items()
    }
