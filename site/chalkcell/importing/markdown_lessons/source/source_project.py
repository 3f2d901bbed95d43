"""The project that a source belongs to. Nothing outside its folder is ever read."""

import functools
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from chalkcell.course.attachments import as_on_disk, real_path

from .source_dialect import SourceDialect
from .source_settings import ToolSettings, read_settings

MARKDOWN_SUFFIXES = (".md", ".qmd", ".rmd", ".markdown", ".myst")
PAGE_SUFFIXES = (*MARKDOWN_SUFFIXES, ".ipynb")
EPISODE_FOLDERS = ("episodes", "_episodes", "_episodes_rmd")

_CONFIGS = {
    "myst.yml": SourceDialect.MYST,
    "_toc.yml": SourceDialect.MYST,
    "_quarto.yml": SourceDialect.QUARTO,
    "_quarto.yaml": SourceDialect.QUARTO,
    "mkdocs.yml": SourceDialect.MKDOCS,
    "mkdocs.yaml": SourceDialect.MKDOCS,
    "zensical.toml": SourceDialect.MKDOCS,
    "zensical.yml": SourceDialect.MKDOCS,
    "conf.py": SourceDialect.MYST,
    "config.yaml": SourceDialect.CARPENTRIES,
    "_config.yml": SourceDialect.CARPENTRIES,
}
# Other programs have files of these names too.
_SPHINXS_KEYS = {
    "conf.py": {"extensions", "project"},
    "_config.yml": {"sphinx", "parse", "execute"},
}


@dataclass(frozen=True)
class SourceProject:
    root: Path
    dialect: SourceDialect | None
    settings: ToolSettings
    config: Path | None = None
    around: Path | None = None  # The folder that the author named, if the project lies in that.

    @property
    def boundary(self) -> Path:
        return self.around or self.root

    @property
    def pages(self) -> Path:
        """The folder that addresses with a leading slash start from."""
        if self.dialect is SourceDialect.MKDOCS:
            return self.root / (self.settings.text("docs_dir") or "docs")
        return self.root

    def holds(self, path: Path) -> bool:
        """Not through a link that leads out, and not among hidden files such as `.env`."""
        real, root = real_path(path), real_path(self.boundary)
        return real.is_relative_to(root) and not any(
            part.startswith(".") for part in real.relative_to(root).parts
        )

    def paths_for(self, name: str, folders: Iterable[Path]) -> Iterator[Path]:
        for folder in [self.pages] if name.startswith("/") else folders:
            yield Path(os.path.normpath(as_on_disk(folder, name.lstrip("/"))))

    def find(self, name: str, folders: Iterable[Path]) -> Path | None:
        paths = self.paths_for(name, folders)
        return next((path for path in paths if self.holds(path) and os.path.isfile(path)), None)


class FolderProjects:
    """The project of each page in a folder, which may hold its book in `docs`, or several."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._read = folder, functools.cache(_project_at)
        self.outer = project_of(folder, self._read)

    def of(self, page: Path) -> SourceProject:
        nearest = project_of(page.parent, self._read)
        root = real_path(nearest.root)
        if not nearest.dialect or root == real_path(self.outer.root):
            return self.outer
        is_inside = root.is_relative_to(real_path(self._folder))
        return replace(nearest, around=self._folder) if is_inside else nearest


def project_of(
    folder: Path, read: Callable[[Path], SourceProject | None] | None = None
) -> SourceProject:
    """The nearest that this folder is in. With none, the folder is a project of its own."""
    whole = Path(os.path.abspath(folder))
    for steps, above in enumerate([whole, *whole.parents]):
        root = Path(os.path.normpath(folder.joinpath(*[".."] * steps)))
        project = (read or _project_at)(root)
        if project and (not steps or whole.is_relative_to(os.path.abspath(project.pages))):
            return project
        if (above / ".git").exists() or above == Path.home():
            break
    if whole.name in EPISODE_FOLDERS:
        root = Path(os.path.normpath(folder / ".."))
        return SourceProject(root, SourceDialect.CARPENTRIES, ToolSettings())
    return SourceProject(folder, None, ToolSettings())


def _project_at(root: Path) -> SourceProject | None:
    has_episodes = any(os.path.isdir(root / name) for name in EPISODE_FOLDERS)
    for name, dialect in _CONFIGS.items():
        is_lesson = dialect is SourceDialect.CARPENTRIES and has_episodes
        if not os.path.isfile(root / name) or (name == "config.yaml" and not is_lesson):
            continue
        settings = read_settings(root / name)
        if name in _SPHINXS_KEYS and not is_lesson:
            if _SPHINXS_KEYS[name].isdisjoint(settings.names()):
                continue
            dialect = SourceDialect.MYST
        if dialect is SourceDialect.MYST:
            book = read_settings(root / "_config.yml")
            for more in (settings.under("project"), book.under("sphinx", "config"), book):
                settings = settings.over(more)
            settings = settings.over(book.under("parse")).over(read_settings(root / "conf.py"))
        return SourceProject(root, dialect, settings, root / name)
    return None
