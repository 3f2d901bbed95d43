"""Why arrays, columns or the data of a plot do not fit together."""

from chalkcell_grader.errors.causes import Cause, ErrorContext

_SHAPE = r"\([\d, ]*\)"
_IN_A_PLOT = {
    "data-plot-lengths": r"^x and y must (?:have same first dimension|be the same size)"
    r"|^shape mismatch: objects cannot be broadcast",
}
_IN_A_CALCULATION = {
    "data-broadcast": r"^operands could not be broadcast together with shapes",
    "data-does-not-fit": rf"^could not broadcast input array from shape (?P<given>{_SHAPE}) "
    rf"into shape (?P<room>{_SHAPE})",
    "data-matrix-product": rf"^matmul: .* mismatch in its core|^shapes {_SHAPE} and .* not aligned",
    "data-column-length": r"^Length of values \((?P<given>\d+)\) does not match length of index "
    r"\((?P<rows>\d+)\)",
    "data-column-lengths": r"^All arrays must be of the same length",
}


def find(context: ErrorContext) -> Cause | None:
    """Deep in any other library, the arrays are not those that the learner sees."""
    libraries = set(context.libraries)
    if not isinstance(context.error, ValueError) or libraries - {"numpy", "pandas", "matplotlib"}:
        return None
    return context.match(_IN_A_PLOT if "matplotlib" in libraries else _IN_A_CALCULATION)
