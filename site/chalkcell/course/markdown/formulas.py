"""Math between dollar signs, told apart from prices."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.amsmath import amsmath_block
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.dollarmath.index import math_inline_dollar

MATH_TOKENS = ("math_inline", "math_inline_double", "math_block", "amsmath")

# What lies between a price and the next dollar sign: code, or an amount and then prose.
_NOT_MATH = re.compile(
    r"\$(?:[^$`]*`"
    r"|\d[^$\\]*?(?:[\u3000-\u9fff\uff00-\uffef]|[a-z]{2} +[a-z(\d]|\*\*|(?: \(|US|HK|[/“])\$))"
)
_REFERENCE = re.compile(r"\\eqref\{[^{}]{1,100}\}")
# With spaces or digits allowed beside a dollar sign, two prices would become a formula.
_dollars = math_inline_dollar(allow_space=False, allow_digits=False, allow_double=True)


def formulas_plugin(parser: MarkdownIt) -> None:
    parser.use(dollarmath_plugin, allow_labels=False)
    parser.inline.ruler.at("math_inline", _formula)
    # It may not interrupt a paragraph, where it could stand between `$$`.
    parser.block.ruler.before("blockquote", "amsmath", amsmath_block)


def _formula(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if state.src[start] == "\\" and (bare := _REFERENCE.match(state.src, start, state.posMax)):
        if not silent:
            state.push("math_inline", "math", 0).content = bare[0]
        state.pos = bare.end()
        return True
    return (
        state.src[start] == "$"
        and not _NOT_MATH.match(state.src, start)
        and _dollars(state, silent)
    )
