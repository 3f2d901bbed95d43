"""Makes this computer's files behave as those of Windows or macOS do."""

import builtins
import io
import os
import unicodedata
from pathlib import Path

_TAKE_A_PATH = set("stat lstat mkdir rmdir unlink listdir utime chmod listxattr getxattr".split())


def windows_error(code, *paths):
    error = OSError(13, "Windows says no", *paths[:1])
    error.winerror = code
    if paths[1:]:
        error.filename2 = paths[1]
    return error


def ignore_spelling(monkeypatch, root):
    """Under `root`, as on macOS, any case or form of a name finds the file, which keeps its own."""

    def key(name):
        return unicodedata.normalize("NFD", name).lower()

    def found(path):
        if not (isinstance(path, str | Path) and Path(path).is_relative_to(root)):
            return path
        real = root
        for part in Path(path).relative_to(root).parts:
            try:
                real /= next((name for name in listdir(real) if key(name) == key(part)), part)
            except OSError:
                real /= part
        return real

    def finding(function):
        return lambda path, *rest, **options: function(found(path), *rest, **options)

    listdir, replace, rename = os.listdir, os.replace, os.rename
    for name in vars(os).keys() & _TAKE_A_PATH:
        monkeypatch.setattr(os, name, finding(getattr(os, name)))
    for module in (builtins, io):
        monkeypatch.setattr(module, "open", finding(module.open))
    monkeypatch.setattr(os, "replace", lambda old, new: replace(found(old), found(new)))
    monkeypatch.setattr(
        os, "rename", lambda old, new: rename(found(old), found(new.parent) / new.name)
    )
