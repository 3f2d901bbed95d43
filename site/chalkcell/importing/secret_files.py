"""Files beside a source that learners should not get, known by their names and their marks."""

import os
import re
from pathlib import Path, PurePosixPath

from chalkcell.course.attachments import PICTURE_SUFFIXES, real_path

from .markdown_lessons.source.source_project import PAGE_SUFFIXES
from .notebooks.notebook import SECRET_REGIONS, has_marks

_SOLUTIONS = r"solutions?|solns?|solved|answer keys?|答案|解答|题解|教师版"
_SOLUTIONS += r"|(?<=\d )(?:sols?|key)(?= ipynb$| q?md$|$)"
_OF_A_PAGE = re.compile(
    rf"(?<![a-z])(?:{_SOLUTIONS}|sols?|answers?|instructors?|teachers?|private|drafts?|exams?"
    r"|midterms?|rubrics?|submitted|autograded|autograder)(?![a-z])"
    r"|教师|教案|助教|试卷|考试|期中|期末|评分标准|草稿"
)
_OF_ANY_FILE = re.compile(rf"(?<![a-z])(?:{_SOLUTIONS})(?![a-z])")
_OF_A_FOLDER = re.compile(r"(?:instructor|teacher|solution|soln)s?|教师|(?:参考)?答案")
# A table of `solutions` may well be a chemist's.
DATA_SUFFIXES = (".csv", ".tsv", ".xlsx", ".npy", ".npz", ".dat", *PICTURE_SUFFIXES)
_OTTERS_SECRETS = re.compile(r"# ?SOLUTION\b|(?m:^OK_FORMAT *=)")


def is_page_for_teachers(name: str) -> bool:
    return bool(_OF_A_PAGE.search(_as_words(name)))


def is_file_for_teachers(name: str) -> bool:
    """Fewer names count than for a page, since `exam_scores.csv` may be what a lesson studies."""
    path = PurePosixPath(name)
    if any(_OF_A_FOLDER.fullmatch(each.lower()) for each in path.parts[:-1]):
        return True
    is_data = path.suffix.lower() in DATA_SUFFIXES
    return not is_data and bool(_OF_ANY_FILE.search(_as_words(path.stem)))


def _as_words(name: str) -> str:
    """`Lab2Solutions` and `lab2_solutions` both end in ` solutions`."""
    between = r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?=[A-Za-z])|[-_. ]+|(?<=[!-~])(?=[^ -~])"
    return re.sub(rf"{between}|(?<=[^ -~])(?=[!-~])", " ", name).lower()


def may_hold_solutions(name: str, content: bytes) -> bool:
    is_code = name.lower().endswith((".py", ".md", ".html", ".txt"))
    text = content.decode(errors="replace") if is_code else ""
    marked = has_marks(text, *SECRET_REGIONS) or bool(_OTTERS_SECRETS.search(text))
    return marked or name.lower().endswith(".ipynb")


def may_be_secret(file: Path, content: bytes, source: Path, *, takes_pages: bool = False) -> bool:
    """Of one that `source` would publish. A page has whatever its own import would leave out."""
    real = real_path(file)
    name = Path(os.path.relpath(real, real_path(source).parent)).as_posix()
    if real.suffix.lower() in PAGE_SUFFIXES and (is_page_for_teachers(name) or not takes_pages):
        return True
    return is_file_for_teachers(name) or may_hold_solutions(name, content)
