"""The whole site: the lessons, and the pages about the course as a whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from chalkcell.bundled import STATIC
from chalkcell.course.course_folder import COURSE_PAGES
from chalkcell.course.model import Course, Lesson, Passage
from chalkcell.course.translations import translations_of
from chalkcell.items.exercise.exercise_spec import is_exercise
from chalkcell.items.item import Compiled
from chalkcell.packages import Packages

from .lesson_pages import Neighbour, Position, RenderedLesson, render_lesson
from .page_frame import Frame
from .site_files import Files, Part


def render_site(course: Course, packages: Packages, compiled: Mapping[str, Compiled]) -> Files:
    locating = any(is_exercise(item) and item.spec.offers_locating for item in course.items())
    frame = Frame(
        course.spec,
        course.theme,
        translations_of(course),
        packages,
        offline=True,
        locating=locating,
    )
    rendered = [
        render_lesson(frame, with_drawn_files(lesson, compiled), position, compiled)
        for lesson, position in zip(course.lessons, positions(course.lessons), strict=True)
    ]
    return assemble_site(frame, course, rendered)


def with_drawn_files(lesson: Lesson, compiled: Mapping[str, Compiled]) -> Lesson:
    """Compiling an exercise adds the files that its drawn cases name."""
    groups = [lesson.data, *(compiled[id].item.data for id in lesson.items)]
    files = {file.name: file for group in groups for file in group}
    return replace(lesson, data=tuple(files.values()))


def assemble_site(frame: Frame, course: Course, rendered: Sequence[RenderedLesson]) -> Files:
    site = Part()
    for part in [frame.part, *(lesson.part for lesson in rendered)]:
        site.merge(part)
    for language in course.spec.languages:
        _add_course_pages(site, frame, language, course, rendered)
    if frame.offline:
        _add_service_worker(site, frame)
    site.files[".nojekyll"] = b""  # Or GitHub Pages would leave out names that start with `_`.
    return site.files


def taught(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Among numbered folders, one with no number and no tasks is reference, such as a glossary."""
    if not any(lesson.numbered for lesson in lessons):
        return list(lessons)
    return [lesson for lesson in lessons if lesson.numbered or lesson.items]


def positions(lessons: Sequence[Lesson]) -> Iterator[Position]:
    numbers = {lesson: number for number, lesson in enumerate(taught(lessons), 1)}
    links = [
        Neighbour(lesson.name, {language: page.title for language, page in lesson.pages.items()})
        for lesson in lessons
    ]
    for lesson, previous, next in zip(lessons, [None, *links], [*links[1:], None], strict=False):
        yield Position(numbers.get(lesson), previous, next)


def _add_course_pages(
    site: Part,
    frame: Frame,
    language: str,
    course: Course,
    rendered: Sequence[RenderedLesson],
) -> None:
    outlines = [lesson.outlines[language] for lesson in rendered]
    main, text = taught(course.lessons), course.spec.description
    references = sorted(set(course.lessons) - set(main), key=course.lessons.index)
    entries = list(_search_entries(course.lessons, rendered, language))
    names = [lesson.name for lesson in references]
    index = site.add_json(f"{language}/search", {"entries": entries, "references": names})
    for kind in COURSE_PAGES:
        data = {"kind": kind, "lessons": outlines, "index": index}
        reading = [index] if kind == "search" else []
        frame.add_page(site, f"{kind}.html", language, f"{kind}.html", data, reading=reading)

    description = str(text.html(language)) if text else ""
    linked = text.prose.linked if text else {}
    pictures = {
        file.site_path: file.content for link, file in linked.items() if link in description
    }
    site.files |= pictures
    for at_root in (False, True) if language == frame.spec.languages[0] else (False,):
        # Its links were written for a lesson's page, which lies two folders down.
        root = "" if at_root else "../"
        local = description.replace('="../../', '="\0').replace('="../', f'="\0{language}/')
        frame.add_page(
            site,
            "home.html",
            language,
            "index.html",
            {"kind": "home", "lessons": outlines},
            at_root=at_root,
            reading=list(pictures),
            description=Markup(local.replace("\0", root)),
            lessons=main,
            references=references,
        )


def _search_entries(
    lessons: Sequence[Lesson], rendered: Sequence[RenderedLesson], language: str
) -> Iterator[tuple[str, str, str, Sequence[Passage]]]:
    for lesson, each in zip(lessons, rendered, strict=True):
        passages = {part.anchor: part.passages for part in lesson.pages[language].sections}
        for name, anchor, title, text in each.searchable[language]:
            yield name, anchor, title, passages.get(anchor, [Passage(anchor, "", text)])


def _add_service_worker(site: Part, frame: Frame) -> None:
    """It names an inventory of this deployment, so any change to the site also changes it."""
    client = sorted(path.name for path in (STATIC / "client").iterdir())
    # The chart library is large, and waits until the learner runs something.
    later = [name for name in client if name.startswith("chart-")]
    inventory = {
        "reading": [*frame.decor, *(f"assets/{name}" for name in client if name not in later)],
        "running": [f"assets/{name}" for name in later],
        "pages": site.pages,
    }
    name = site.add_json("assets/inventory", inventory)
    script = (STATIC / "service-worker.js").read_bytes()
    site.files["service-worker.js"] = f'const INVENTORY="{name}";'.encode() + script
