"""Links to a part of a lesson."""

import difflib
from collections.abc import Iterator
from urllib.parse import unquote

from chalkcell.course.model import Course, Lesson
from chalkcell.problems import Problem


def dead_anchors(course: Course, lesson: Lesson) -> Iterator[Problem]:
    lessons = {each.name: each for each in course.lessons}
    for language, page in lesson.pages.items():
        for line, address in page.anchors:
            path, _, anchor = map(unquote, address.partition("#"))
            target = lessons.get(path.split("/")[1]) if path else lesson
            if target is None:  # It could not be read, which is reported.
                continue
            there = target.pages[language]
            unread = [p.path.stem for p in course.problems if p.path.parent == target.folder]
            known = [*(each.anchor for each in there.sections), *target.items, *unread]
            known += there.notation.numbers
            if anchor not in known:
                close = difflib.get_close_matches(anchor, known, 1, 0.4)
                advice = f"did you mean `#{close[0]}`?" if close else "link to one of its headings"
                name = f"{target.folder.name}/{there.path.name}"
                yield Problem(page.path, line, f"`{name}` has no `#{anchor}`; {advice}", "warning")
