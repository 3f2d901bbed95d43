"""An exercise's right and wrong programs, as the bytecode that tests are run on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chalkcell.cache import digest, remembered
from chalkcell.course.attachments import Attachment
from chalkcell.course.markdown.prose import Text
from chalkcell.items.environment import BUILD_SEED, environment
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Sandbox

from .tests_spec import WritingTests

RIGHT_FORMS = 3


@dataclass(frozen=True)
class ProgramSet:
    right: list[str]  # In several forms that behave the same.
    wrong: dict[str, str]  # By id.
    names: list[str]  # Those that tests can use without importing them.
    imports: list[str]  # Of any of the programs, so that every run starts with the same modules.
    stateless: bool  # Whether none of them could leave anything behind for the next.


@dataclass(frozen=True, eq=False)
class CompiledTests:
    item: WritingTests
    site: ProgramSet

    @property
    def version(self) -> str:
        """A fingerprint of what was asked. The programs can change under it."""
        return digest(self.item.spec.prompt.original, self.item.spec.setup)

    def authored(self) -> dict[str, Text]:
        """What feedback says of the site's wrong programs, which it knows only by number."""
        mistakes = self.item.spec.mistakes
        return {f"missed:{at}": mistakes[id].says for at, id in enumerate(self.site.wrong, 1)}


def compile_tests(item: WritingTests, sandbox: Sandbox) -> CompiledTests:
    # The withheld ones too, so that a fault in one shows now, and not on the day of grading.
    program_set(item, sandbox, item.spec.wrong(withheld=True), BUILD_SEED)
    site = program_set(item, sandbox, item.spec.wrong(withheld=False), BUILD_SEED)
    return CompiledTests(item, site)


def importing(modules: Sequence[str]) -> str:
    """Code that has the worker fetch the runner of tests, and import the modules ahead of a job."""
    names = (name for name in modules if all(map(str.isidentifier, name.split("."))))
    return "import " + ", ".join(["chalkcell_pytest", *names])


def program_set(
    item: WritingTests, sandbox: Sandbox, wrong: Mapping[str, str], salt: str
) -> ProgramSet:
    spec = item.spec
    codes = [*[spec.subject] * RIGHT_FORMS, *wrong.values()]
    files: Sequence[Attachment] = item.all_data

    def prepare() -> object:
        request = {
            "code": importing(()),
            "setup": spec.setup,
            "subject": spec.subject,
            "programs": [(code, f"{salt} {at}") for at, code in enumerate(codes)],
        }
        with sandbox.session() as session:
            reply = session.call(
                "chalkcell_pytest.entry_points.prepare_programs",
                request,
                files,
                sources=[spec.setup, *codes],
            )
        if "error" in reply:
            raise Refused(
                item.file.problem(("subject",), f"loading the programs: {reply['error']}")
            )
        if "fault" in reply:
            at = len(reply["programs"]) - RIGHT_FORMS
            raise _refusal(item, list(wrong)[at] if at >= 0 else None, reply)
        if not reply["names"]:
            message = "this defines no function or class for tests to call"
            raise Refused(item.file.problem(("subject",), message))
        return reply

    name = digest(environment(files, sandbox), spec.setup, codes, salt)
    reply = remembered("tested-programs", name, prepare)
    right, rest = reply["programs"][:RIGHT_FORMS], reply["programs"][RIGHT_FORMS:]
    by_id = dict(zip(wrong, rest, strict=True))
    return ProgramSet(right, by_id, reply["names"], reply["imports"], reply["stateless"])


def _refusal(item: WritingTests, id: str | None, reply: Mapping[str, object]) -> Refused:
    if id is not None and not reply["in_setup"]:
        message = f"this program cannot be loaded, so any test would catch it: {reply['fault']}"
        return Refused(item.file.problem(("mistakes", id), message))
    key, line = "setup" if reply["in_setup"] else "subject", reply["line"]
    message = f"`{key}` cannot be loaded: {reply['fault']}"
    return Refused(item.file.code_problem((key,), line if isinstance(line, int) else 1, message))
