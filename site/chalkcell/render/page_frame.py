"""What every page shares: its templates, scripts, styles and security policy."""

import base64
import functools
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from chalkcell.bundled import STATIC, bundle
from chalkcell.catalogue import language_name, text_direction
from chalkcell.course.course_spec import CourseSpec
from chalkcell.course.markdown.default_titles import with_titles
from chalkcell.course.markdown.unique_ids import with_unique_ids
from chalkcell.course.theme import Theme
from chalkcell.course.translations import Translations
from chalkcell.packages import Packages
from chalkcell_grader.words import Words

from .colours import colour_rules
from .runtime import Runtime
from .site_files import Part
from .templates import BUILT_IN, Templates

# A module script cannot run from `file://`, nor before the first paint.
_EARLY_SCRIPT = (
    'document.documentElement.className=location.protocol=="file:"?"from-disk":"scripted"'
)
_STAMP = "stamp-to-come"


class Frame:
    def __init__(
        self,
        spec: CourseSpec,
        theme: Theme,
        translations: Translations,
        packages: Packages,
        *,
        offline: bool,
        locating: bool,
    ) -> None:
        self.spec = spec
        self.offline = offline
        self.part = Part()
        icon, styles = self._add_icon(theme), self._add_styles(theme)
        self.decor = list(self.part.files)  # What reading any page needs, beside the client.

        runtime = Runtime(spec.pyodide, packages, [bundle().locating] if locating else [])
        self._values = {code: self._values_in(code, translations) for code in spec.languages}
        self._data = {
            language: {
                "course": spec.id,
                "languages": list(spec.languages),
                "messages": translations.catalogue(language, "client"),
                "runtime": runtime.for_page(translations.catalogue(language, "feedback")),
            }
            for language in spec.languages
        }
        self.part.files |= runtime.files
        self.part.files |= {f"assets/{path.name}": path for path in (STATIC / "client").iterdir()}
        self.part.files["assets/NOTICES.txt"] = STATIC / "NOTICES.txt"
        shared = {
            "policy": _policy(runtime.connect_sources()),
            "early_script": Markup(_EARLY_SCRIPT),
            "icon": icon,
            "styles": [f"assets/{bundle().style}", *styles],
            "scripts": [f"assets/{name}" for name in bundle().scripts],
            "solutions": spec.solutions,
        }
        self._templates = Templates(theme.templates, shared)

    def add_page(
        self,
        part: Part,
        template: str,
        language: str,
        path: str,
        data: dict[str, Any],
        *,
        at_root: bool = False,
        keep_offline: bool = True,
        reading: Sequence[str] = (),
        running: Sequence[str] = (),
        **values: object,
    ) -> str:
        """Render the page at `path` within its language's folder, and return its HTML.

        `data` is for its script. `reading` and `running` are the files that it needs for each.
        """
        site_path = path if at_root else f"{language}/{path}"
        root = "../" * site_path.count("/") or "./"
        offline = self.offline and keep_offline
        html = self._templates.render(
            template,
            root=root,
            path=path,
            stamp=_STAMP,
            data={**self._data[language], "root": root, "offline": offline, **data},
            **self._values[language],
            **values,
        )
        html = with_unique_ids(with_titles(html, self._values[language]["_"]))
        # Tells the service worker which deployment a page is from, even if a host adds to it.
        stamp = hashlib.sha256(html.encode()).hexdigest()[:16]
        part.files[site_path] = html.replace(_STAMP, stamp, 1).encode()
        if offline:
            part.pages[site_path] = {"stamp": stamp, "reading": [*reading], "running": [*running]}
        return html

    def _values_in(self, language: str, translations: Translations) -> dict[str, Any]:
        others = [code for code in self.spec.languages if code != language]
        label = Words(translations.catalogue(language, "site")).label
        unfilled = functools.cache(label)  # Most labels are asked for thousands of times.
        return {
            "_": lambda text, /, **values: label(text, **values) if values else unfilled(text),
            "language": language,
            "direction": text_direction(language),
            "other_languages": [(code, language_name(code)) for code in others],
            "course_title": self.spec.title.plain(language),
        }

    def _add_icon(self, theme: Theme) -> str:
        if theme.logo:
            suffix = Path(theme.logo.name).suffix.lower()
            return self.part.add("assets/logo", suffix, theme.logo.content)
        return self.part.add("assets/icon", ".svg", (BUILT_IN / "icon.svg").read_bytes())

    def _add_styles(self, theme: Theme) -> list[str]:
        self.part.files |= {file.site_path: file.content for file in theme.linked}
        colours = [colour_rules(self.spec.colours)] if self.spec.colours else []
        sheets = [*colours, *theme.stylesheets]
        return [self.part.add("assets/course", ".css", sheet.encode()) for sheet in sheets]


def _policy(connect: list[str]) -> str:
    early = base64.b64encode(hashlib.sha256(_EARLY_SCRIPT.encode()).digest()).decode()
    rules = {
        "default-src": ["'self'"],
        # A worker imports Pyodide from the bytes that the page has checked.
        "script-src": ["'self'", "blob:", "'wasm-unsafe-eval'", f"'sha256-{early}'"],
        "worker-src": ["'self'", "data:", "blob:"],
        "connect-src": ["'self'", "blob:", *connect],
        "style-src": ["'self'", "'unsafe-inline'"],  # CodeMirror and MathML need it.
        "img-src": ["'self'", "data:", "https:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
    }
    return "; ".join(" ".join([name, *sources]) for name, sources in rules.items())
