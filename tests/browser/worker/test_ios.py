"""Chromium, posing as iOS and with the fault that iOS 18 has in WebAssembly's GC."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import cell, exercise
from support.courses import DOUBLE, build, make_course

# Pyodide's two small modules that use GC are known by what they export.
FAULTY_GC = """
  const refuse = (module) => {
    if (/trampoline_call|JsvError_Check/.test(
      WebAssembly.Module.exports(module).slice(0, 2).map((each) => each.name)
    )) throw new Error("The tab has crashed");
    return module;
  };
  const { Instance, instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, imports) => instantiate(refuse(module), imports);
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, [module, imports]) => new Instance(refuse(module), imports),
  });
"""
NO_STACK_SWITCHING = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
CELLS = [
    "print(sorted('ba'))",
    "def f(n): return sum(f(m) for m in [n])\nf(1)",
    "print('busy')\nsum(range(10**12))",
    "from pyodide.ffi import run_sync\nimport asyncio\nrun_sync(asyncio.sleep(0, 6 * 7))",
]


def posing_as_ipad(engine):
    """`engine` is run first, in the page and in each worker. The user agent does not tell."""
    return f"""
      Object.defineProperty(navigator, "vendor", {{ value: "Apple Computer, Inc." }});
      Object.defineProperty(navigator, "maxTouchPoints", {{ value: 5 }});
      {{ {engine} }}
      window.Worker = class extends Worker {{
        constructor(url, options) {{
          const first = encodeURIComponent({json.dumps("{" + engine + "}")});
          super(url.replace(",", "," + first), options);
        }}
      }};
    """


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("ios")
    lesson = "# One\n" + "".join(f"\n```python run\n{code}\n```\n" for code in CELLS)
    course = make_course(folder / "course", lesson, "pyodide: [site]", double=DOUBLE)
    return host(build(course, folder / "site").folder)


def test_python_does_without_gc_on_ios_18_also_when_it_starts_from_its_own_snapshot(page, site):
    page.add_init_script(posing_as_ipad(NO_STACK_SWITCHING + FAULTY_GC))
    page.goto(site.url())
    sorting, recursing, busy = (cell(page, at) for at in range(3))
    assert sorting.run() == "['a', 'b']"
    # Without GC, each call through C also takes a frame of JavaScript.
    assert "RecursionError" in recursing.run()

    busy.start()
    expect(busy.log).to_contain_text("busy")
    busy.press("stop")
    double = exercise(page, "double")
    double.editor.fill("def double(n): return sum([n, n])")
    assert "Passed" in double.check()


def test_a_later_ios_keeps_gc_so_that_python_can_pause(page, site):
    page.add_init_script(posing_as_ipad(""))
    page.goto(site.url())
    assert cell(page, 3).run() == "42"
