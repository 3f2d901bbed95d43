"""What Moodle and Canvas let a teacher download, and what their uploads make of a file."""

import csv
import io
import re
import zipfile
from dataclasses import dataclass
from datetime import datetime

from babel.dates import format_datetime

from support.handing_in import zipped


@dataclass(frozen=True)
class Student:
    id: str  # The student number.
    name: str
    number: int  # Moodle's participant, or Canvas's user.

    @property
    def email(self):
        return f"u{self.number}@example.org"

    @property
    def surname_first(self):
        *given, family = self.name.split()
        return f"{family}, {' '.join(given)}" if given else family


def moodle_files(sent, layout="{name}_{number}_assignsubmission_file/{file}"):
    """`sent` has each student's file, or their files by name."""
    return {
        layout.format(name=each.name, number=each.number, file=name): content
        for each, files in sent.items()
        for name, content in _by_name(files).items()
    }


def moodle_zip(sent):
    return zipped(moodle_files(sent))


def canvas_files(sent, late=(), first_file_id=9000):
    files = {}
    for each, own in sent.items():
        start = re.sub(r"\W", "", each.surname_first.lower()) + ("_LATE" if each in late else "")
        for name, content in _by_name(own).items():
            files[f"{start}_{each.number}_{first_file_id + len(files)}_{name}"] = content
    return files


def canvas_zip(sent, **options):
    return zipped(canvas_files(sent, **options))


def _by_name(files):
    return files if isinstance(files, dict) else {"hand-in.json": files}


@dataclass(frozen=True)
class MoodleLanguage:
    titles: str
    participant: str
    time: str
    extension: str
    decimal: str = "."


# English is as Moodle has it. The others follow its language packs in order and form only.
MOODLE_LANGUAGES = {
    "en": MoodleLanguage(
        "Identifier|Full name|ID number|Email address|Status|Grade|Maximum Grade|"
        "Grade can be changed|Last modified (submission)|Last modified (grade)|Feedback comments",
        "Participant ",
        "EEEE, d MMMM y, h:mm a",
        "Extension granted until: ",
    ),
    "de": MoodleLanguage(
        "ID|Vollständiger Name|ID-Nummer|E-Mail-Adresse|Status|Bewertung|Bestwertung|"
        "Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Zuletzt geändert (Bewertung)|"
        "Feedback als Kommentar",
        "Teilnehmer/in",
        "EEEE, d. MMMM y, HH:mm",
        "Abgabeende verlängert bis: ",
        ",",
    ),
    "fr": MoodleLanguage(
        "Identifiant|Nom complet|Numéro d’identification|Adresse de courriel|Statut|Note|"
        "Note maximale|La note peut être modifiée|Dernière modification (travail remis)|"
        "Dernière modification (note)|Feedback par commentaires",
        "Participant",
        "EEEE d MMMM y, HH:mm",
        "Prolongation accordée jusqu’au : ",
        ",",
    ),
    "zh": MoodleLanguage(
        "标识符|全名|学号|电子邮件地址|状态|成绩|最高成绩|成绩可以修改|最后修改（学生）|最后修改（教师）|评语",
        "参与者",
        "y年MM月d日 EEEE HH:mm",
        "宽限至：",
    ),
    "ru": MoodleLanguage(
        "Идентификатор|Полное имя|Индивидуальный номер|Адрес электронной почты|Статус|Оценка|"
        "Максимальная оценка|Оценка может быть изменена|Последнее изменение (ответ)|"
        "Последнее изменение (оценка)|Отзыв",
        "Участник",
        "EEEE, d MMMM y, HH:mm",
        "Срок продлен до: ",
        ",",
    ),
}


def worksheet_rows(
    submitted, maximum=100, *, language="en", id_numbers=True, extensions=None, due_dates=None
):
    """`submitted` has each student's time, such as `2026-01-05 09:00`, or None."""
    words = MOODLE_LANGUAGES[language]

    def written(time):
        return format_datetime(datetime.fromisoformat(time), words.time, locale=language)

    most = maximum if isinstance(maximum, str) else f"{maximum:.2f}".replace(".", words.decimal)
    rows = [words.titles.split("|")]
    for each, time in submitted.items():
        status = "Submitted for grading" if time else "No submission"
        if each in (extensions or {}):
            status += f" - {words.extension}{written(extensions[each])}"
        person = [f"{words.participant}{each.number}", each.name, each.id, each.email]
        rows.append([*person, status, "", most, "Yes", written(time) if time else "-", "-", ""])
    if due_dates:
        rows[0][5:5] = ["Allow submissions from", "Due date", "Cut-off date"]
        for row, each in zip(rows[1:], submitted, strict=True):
            row[5:5] = ["", written(due_dates[each]), ""]
    return rows if id_numbers else [row[:2] + row[3:] for row in rows]


def worksheet(submitted, maximum=100, **options):
    return saved(worksheet_rows(submitted, maximum, **options))


def participants_list(students):
    rows = ([*each.name.rsplit(" ", 1), each.email, ""] for each in students)
    return saved([["First name", "Last name", "Email address", "Groups"], *rows])


def canvas_export(students, assignments=None):
    """`assignments` has the points of each, by a title such as `Week 1 (501)`."""
    assignments = assignments or {}
    titles = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *assignments]
    possible = [f"{points:.2f}" for points in assignments.values()]
    rows = [
        [*titles, "Final Score"],
        ["    Points Possible", "", "", "", "", *possible, "(read only)"],
    ]
    for each in [*students, Student("", "Test Student", 99999)]:
        ids = [each.number, each.id, f"u{each.number}", "One"]
        rows.append([each.surname_first, *ids, *[""] * (len(assignments) + 1)])
    return saved(rows)


def saved(rows, separator=",", encoding="utf-8-sig"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def _table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def moodle_takes(path, language="en"):
    """The grades that Moodle would take from a worksheet, by participant."""
    words, (header, *rows) = MOODLE_LANGUAGES[language], _table(path)
    titles = words.titles.split("|")
    identifier, grade, _ = (header.index(titles[at]) for at in (0, 5, 9))
    assert {len(row) for row in rows} == {len(header)}
    return {
        int(row[identifier][len(words.participant) :]): float(row[grade])
        for row in rows
        if row[grade]
    }


def canvas_takes(path):
    """The marks that Canvas would take, by assignment and then by its id of the user."""
    header, possible, *rows = _table(path)
    assert header[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert possible[0] == "Points Possible"
    return {
        title: {int(row[1]): float(row[at]) for row in rows}
        for at, title in enumerate(header)
        if at > 4 and not re.search("(Current|Final) (Score|Points|Grade)", title)
    }


def _pages(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def moodle_feedback(path):
    """The page that Moodle would give each participant."""
    pages = {}
    for name, page in _pages(path).items():
        _, number, subtype, plugin, *_ = name.split("/")[0].split("_")
        assert (subtype, plugin) == ("assignsubmission", "file")
        pages[int(number)] = page
    return pages


def canvas_feedback(path):
    """The page that Canvas would attach, by user and by the file that it answers."""
    return {
        tuple(int(part) for part in name.split("_") if part.isdigit())[:2]: page
        for name, page in _pages(path).items()
    }
