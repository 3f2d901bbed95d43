// Runs pytest inside Pyodide. Arguments: the bundled runtime, the project, site-packages, a
// folder for the report, what marks a request, then pytest's own.

import { pathToFileURL } from "node:url";

/** Writes a line to the process that started this one, and waits for a line of ASCII back. */
function ask(request: string): string {
  let bytes = new TextEncoder().encode(`\n${mark}${request}\n`);
  while (bytes.length) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
  const buffer = new Uint8Array(2 ** 16);
  let reply = "";
  while (!reply.endsWith("\n")) {
    const count = Deno.stdin.readSync(buffer) ?? Deno.exit(1);
    reply += new TextDecoder().decode(buffer.subarray(0, count));
  }
  return reply;
}

const [runtime, project, packages, reports, mark, ...options] = Deno.args;
const folder = `${project}/site/client/node_modules/pyodide`;
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ indexURL: folder, env });
for (const [inside, outside] of Object.entries({ project, packages, reports })) {
  pyodide.mountNodeFS(`/${inside}`, outside);
}
pyodide.registerJsModule("outside", { compile_text: ask });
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
