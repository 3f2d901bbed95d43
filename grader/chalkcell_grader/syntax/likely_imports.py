"""The modules that some code will import, with those that a package imports on its behalf."""

import re
from collections.abc import Sequence

from .syntax_tree import imported_modules

# If code imports the first and has the pattern, it will need the module. An import that is not
# foreseen still works, but the job may have to start again.
_IMPLIED = [
    ("numpy", r"\.random", "numpy.random"),  # Imported when first used, too late to seed it.
    ("pandas", r"\.(plot|hist|boxplot)\b", "pandas.plotting._matplotlib"),
    ("pandas", r"\.(plot|hist|boxplot)\b", "matplotlib.pyplot"),
    ("sklearn", r"Display\b|plot_tree", "matplotlib.pyplot"),
]


def likely_imports(sources: Sequence[str]) -> list[str]:
    names = [name for code in sources for name in imported_modules(code)]
    packages = {name.partition(".")[0] for name in names}
    for package, pattern, module in _IMPLIED:
        if package in packages and any(re.search(pattern, code) for code in sources):
            names.append(module)
    return list(dict.fromkeys(names))
