"""The little of IPython that lessons use, for courses that do not have the package itself."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

version_info = (9, 0, 0, "")  # matplotlib asks this of any module that has the name.


def get_ipython() -> None:
    """There is no shell, as when a script imports IPython."""


_here = os.path.dirname(os.path.abspath(__path__[0]))
_elsewhere = [path for path in sys.path if os.path.abspath(path) != _here]
if (_real := PathFinder.find_spec(__name__, _elsewhere)) and _real.loader:
    sys.modules[__name__] = module_from_spec(_real)
    _real.loader.exec_module(sys.modules[__name__])
else:
    from . import display as display
