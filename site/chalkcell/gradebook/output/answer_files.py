"""Each learner's code as files, for tools that compare programs."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from chalkcell.gradebook.results import Results


def answer_files(results: Results, feedback_paths: Mapping[str, str]) -> dict[str, bytes]:
    """A learner's folder has the name of their feedback page, which is safe and theirs alone."""
    return {
        f"answers/{folder}/{item}.py": answer.text.encode(errors="replace")
        for learner, marked in results.graded
        for folder in [PurePosixPath(feedback_paths[learner.id]).stem]
        for item, answer in marked.answers.code.items()
        if answer.text.strip()
    }
