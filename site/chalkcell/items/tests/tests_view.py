"""An exercise of tests as a page shows it. What is not taken here is not in the site."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from chalkcell.bundled import bundle
from chalkcell.cache import digest
from chalkcell.course.course_spec import CourseSpec
from chalkcell.course.data_files import files_reached
from chalkcell.course.markdown.dialect import highlight
from chalkcell.render.site_files import Part

from .compiled_tests import CompiledTests
from .tests_spec import WritingTestsSpec


@dataclass(frozen=True)
class WritingTestsView:
    id: str
    spec: WritingTestsSpec
    starter: str
    names: list[str]
    wrong_programs: int
    checks_path: str
    solution_path: str | None
    fingerprints: dict[str, str]
    examples: tuple[()] = ()
    uses: tuple[()] = ()

    def outline(self, language: str) -> dict[str, Any]:
        return {"runsPython": True, "exam": self.spec.exam, **self.fingerprints}

    def searchable(self, language: str) -> str:
        return self.spec.prompt.plain(language)


def tests_view(compiled: CompiledTests, course: CourseSpec, part: Part) -> WritingTestsView:
    id, spec, programs = compiled.item.id, compiled.item.spec, compiled.site
    archive = bundle().pytest
    path = f"python/{archive.sha256[:12]}/{archive.name}"
    part.files[path] = archive.path
    checks = {
        **vars(programs),
        "wrong": list(programs.wrong.values()),  # An id would say what is wrong with it.
        "starter": spec.starter,
        "forbid": spec.forbid,
        "seconds": spec.seconds,
        "texts": {
            language: {name: text.inline(language) for name, text in compiled.authored().items()}
            for language in course.languages
        },
        "pytest": {
            "name": archive.name,
            "size": archive.size,
            "sha256": archive.sha256,
            "urls": [quote(path)],
        },
    }
    solution_path = None
    if course.solutions != "never" and not spec.exam:
        shown = {"html": highlight(spec.solution.rstrip())}
        solution_path = part.add_json(f"solutions/{id}", shown)
    wrong = sorted(spec.wrong(withheld=False).values())
    data = {file.name: file for file in compiled.item.data}
    used = [file.sha256 for file in files_reached(spec.files_for_author(), data.get).values()]
    fingerprint = digest(spec.setup, spec.subject, wrong, spec.forbid, spec.seconds, used)
    return WritingTestsView(
        id,
        spec,
        spec.starter.removesuffix("\n"),
        programs.names,
        len(wrong),
        part.add_json(f"exercises/{id}", checks),
        solution_path,
        {"version": compiled.version, "checks": fingerprint},
    )
