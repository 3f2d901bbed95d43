// Runs pytest inside the bundled Pyodide. Arguments: its folder, the project, site-packages, a
// folder for the report, then pytest's own.

import { pathToFileURL } from "node:url";

const [runtime, project, packages, reports, ...options] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL: runtime, env });
for (const [inside, folder] of Object.entries({ project, packages, reports })) {
  pyodide.mountNodeFS(`/${inside}`, folder);
}
pyodide.globals.set("options", pyodide.toPy(options));
// The grader comes from the very archive that a browser loads.
pyodide.FS.writeFile("/kernel.zip", Deno.readFileSync(`${runtime}/kernel.zip`));
Deno.exit(pyodide.runPython(`
import os, sys
sys.path += ["/kernel.zip", "/packages"]
os.chdir("/project")
import pytest
int(pytest.main(options))
`));
