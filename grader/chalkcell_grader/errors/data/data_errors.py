"""Asks each finder of this folder in turn."""

import contextlib

from chalkcell_grader.errors.causes import Cause, ErrorContext

from . import label_errors, member_errors, shape_errors, truth_errors


def find(context: ErrorContext) -> Cause | None:
    for finder in (member_errors.find, truth_errors.find, label_errors.find, shape_errors.find):
        # They read a library's objects, which differ between its versions and can be subclassed.
        with contextlib.suppress(Exception):
            if found := finder(context):
                return found
    return None
