"""A course with small packages of its own, each with one habit that matters to a snapshot."""

import io
import zipfile

from support.courses import make_course, write
from support.loopback_cdn import wheel

DICE = """\
import importlib, random
loose, fixed = random.Random(), random.Random(7)
def later(name):
    return importlib.import_module(name)
"""
# Each of these is a module of `dice`, and only `later` or a solution imports it.
PARTS = {
    "slow": "import time\nbegan = time.monotonic()\nwhile time.monotonic() < began + 0.6: pass",
    "secret_method": "def double(n):\n    return 2 * n",
}
PACKAGES = {
    "dice": DICE,
    "diary": "import time\nOPENED = time.time()",
    "seeds": "KIND = 'poppy'",
    "planter": "try:\n    from seeds import KIND\nexcept ImportError:\n    KIND = 'nothing'",
}
LESSON = """\
# One

```python run
print("plain")
```

```python run
import dice
print(dice.loose.random(), dice.fixed.random())
```
"""
DOUBLE = """\
title: Double
prompt: Write `double(n)`.
seconds: 0.3
solution: |
  from dice.secret_method import double as twice
  def double(n):
      return twice(n)
examples: [double(1), double(2), double(5)]
"""
# Its second case is the first to need a package, and one that the answer does not name.
LATE_ANSWER = """\
import dice
def double(n):
    return 2 * n if n < 2 or dice.later("se" + "eds").KIND == "poppy" else 0
"""


def garden_course(folder, settings=""):
    wheels = {}
    for name, code in PACKAGES.items():
        buffer = io.BytesIO(wheel(name, "1.0", code))
        with zipfile.ZipFile(buffer, "a") as archive:
            for part, text in PARTS.items() if name == "dice" else ():
                archive.writestr(zipfile.ZipInfo(f"dice/{part}.py"), text)
        wheels[f"wheels/{name}-1.0-py3-none-any.whl"] = buffer.getvalue()
    settings += f"\npackages: [{', '.join(wheels)}]"
    return write(make_course(folder, LESSON, settings, double=DOUBLE), wheels)
