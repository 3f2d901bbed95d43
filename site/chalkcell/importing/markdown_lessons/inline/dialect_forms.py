"""Which markup is read in the running text of each dialect."""

import functools

from markdown_it import MarkdownIt

from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect

from .common_forms import COMMON_FORMS
from .inline_syntax import inline_parser
from .mkdocs_forms import COMMENTS, MKDOCS_FORMS
from .myst_roles import MENTION, MYST_FORMS, SPACED_FORMULA
from .quarto_forms import DASHES, PANDOC_FORMS, SHORTCODES

_OWN_FORMS = {
    SourceDialect.MYST: [SPACED_FORMULA, MENTION, *DASHES],
    SourceDialect.MKDOCS: MKDOCS_FORMS,
    SourceDialect.QUARTO: [*PANDOC_FORMS, MENTION],
    SourceDialect.CARPENTRIES: PANDOC_FORMS,
}


@functools.cache
def text_parser(dialect: SourceDialect) -> MarkdownIt:
    own = _OWN_FORMS.get(dialect, [])
    return inline_parser([*COMMENTS, *SHORTCODES, *MYST_FORMS, *own, *COMMON_FORMS])
