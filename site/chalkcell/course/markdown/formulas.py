"""Math between dollar signs, told apart from prices."""

import itertools
import re

import math_core
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.dollarmath.index import math_inline_dollar

MATH_TOKENS = ("math_inline", "math_inline_double", "math_block")
MAX_FORMULA_CHARACTERS = 2_000
MAX_BRACES = 50

# What lies between a price and the next dollar sign: code, or an amount and then prose.
_NOT_MATH = re.compile(
    r"\$(?:[^$`]*`"
    r"|\d[^$\\]*?(?:[\u3000-\u9fff\uff00-\uffef]|[a-z]{2} +[a-z(\d]|\*\*|(?: \(|US|HK|[/“])\$))"
)
_MATH = math_core.LatexToMathML(fancy_error=False)
# With spaces or digits allowed beside a dollar sign, two prices would become a formula.
_dollars = math_inline_dollar(allow_space=False, allow_digits=False, allow_double=True)


def formulas_plugin(parser: MarkdownIt) -> None:
    parser.use(dollarmath_plugin, allow_labels=False)
    parser.inline.ruler.at("math_inline", _formula)


def _formula(state: StateInline, silent: bool) -> bool:
    start = state.pos
    return (
        state.src[start] == "$"
        and not _NOT_MATH.match(state.src, start)
        and _dollars(state, silent)
    )


def to_mathml(token: Token) -> str:
    """Raises `ValueError`."""
    latex, display = token.content.strip(), token.type != "math_inline"
    # The converter recurses, and past the end of its stack the whole process dies.
    if len(latex) > MAX_FORMULA_CHARACTERS:
        raise ValueError(f"it has more than {MAX_FORMULA_CHARACTERS:,} characters, the limit")
    depths = itertools.accumulate((each == "{") - (each == "}") for each in latex)
    if max(depths, default=0) > MAX_BRACES:
        raise ValueError(f"its braces are nested more than {MAX_BRACES} deep, the limit")
    # To LaTeX, `%` starts a comment, and the rest of the line would be lost.
    latex = re.sub(r"(?<=\d)%" if "\n" in latex else r"(?<!\\)%", r"\\%", latex)
    try:
        mathml = _MATH.convert_with_local_state(latex, displaystyle=display)
    except math_core.LatexError as error:
        raise ValueError(re.sub(r"^\d+: ", "", str(error)).rstrip(".")) from None
    return f'<span class="formula" tabindex="0">{mathml}</span>' if display else mathml
