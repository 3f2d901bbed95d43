// Runs pytest inside Pyodide. Arguments: the bundled runtime, the project, site-packages, a
// folder for the report, then pytest's own.

import { pathToFileURL } from "node:url";

const [runtime, project, packages, reports, ...options] = Deno.args;
const folder = `${project}/site/client/node_modules/pyodide`;
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL: folder, env });
for (const [inside, outside] of Object.entries({ project, packages, reports })) {
  pyodide.mountNodeFS(`/${inside}`, outside);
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
