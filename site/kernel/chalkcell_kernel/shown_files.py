"""Shows a learner the files that a run has written, before they are cleared away."""

import contextlib
import gc
import io
import os

from chalkcell_grader.feedback.file_text import file_listings
from chalkcell_grader.running.reset import SavedFolder
from chalkcell_grader.running.written_files import WrittenFiles
from chalkcell_grader.words import Block, Words


class ShownFiles:
    """Make it before the run."""

    def __init__(self) -> None:
        self._written = WrittenFiles(SavedFolder(os.getcwd()))

    def blocks(self, words: Words) -> list[Block]:
        # Python would write out the files that are still open, as it ended.
        for each in gc.get_objects():
            if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
                with contextlib.suppress(Exception):
                    if each.fileno() > 2:
                        each.flush()
        return file_listings(self._written.contents(), words)
