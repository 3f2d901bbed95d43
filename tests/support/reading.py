"""What `read_course` makes of a folder, with no sandbox."""

from pydantic import BaseModel

from chalkcell.course.course_folder import read_course
from chalkcell.course.markdown.prose import Text
from chalkcell.problems import Refused


def problems_in(root):
    """As `name:line: message`, whether or not the course can be read at all."""
    try:
        found = read_course(root).problems
    except Refused as refusal:
        found = refusal.problems
    return [f"{each.path.name}:{each.line}: {each.message}" for each in found]


def read_clean(root):
    course = read_course(root)
    assert [str(problem) for problem in course.problems] == []
    return course


def plain(value):
    """A spec as lists, maps and strings, to compare."""
    if isinstance(value, Text):
        return {language: text.strip() for language, text in value.versions.items()}
    if isinstance(value, BaseModel | dict):
        return {key: plain(part) for key, part in dict(value).items()}
    return [plain(part) for part in value] if isinstance(value, list) else value


def spec_in(root):
    """That of the course's only exercise or quiz."""
    [item] = read_clean(root).items()
    return item.spec


def page_in(root):
    return next(iter(read_clean(root).lessons[0].pages.values()))


def prose_in(root):
    return "".join(part for part in page_in(root).parts if isinstance(part, str))
