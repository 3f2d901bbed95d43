// The Python that is made ready ahead of time: bytecode, and a snapshot of a started interpreter.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";
import { Interpreter } from "../../worker-host/interpreter.ts";
import { SHIPPED_SNAPSHOT } from "../shipped-snapshot.ts";

/** With no clock and no chance, the same sources give the same snapshot, and so the same address. */
const REPEATABLE = "Date.now=performance.now=()=>0;crypto.getRandomValues=(bytes)=>bytes.fill(1);";

const WHEELS = "../.wheels";

/** It takes seconds, so it is kept beside the wheels that `hatch_build.py` has downloaded. */
async function pytestArchive(): Promise<Uint8Array> {
  const script = fs.readFileSync("pyodide/bundling/pytest_archive.py", "utf8");
  const wheels = fs.readdirSync(WHEELS).filter((name) => name.endsWith(".whl")).sort();
  const hash = createHash("sha256").update([version, script, ...wheels].join()).digest("hex");
  const kept = `${WHEELS}/${hash.slice(0, 16)}.zip`;
  if (!fs.existsSync(kept)) {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.FS.mkdirTree("/wheels");
    for (const name of wheels) {
      pyodide.FS.writeFile(`/wheels/${name}`, fs.readFileSync(`${WHEELS}/${name}`));
    }
    pyodide.runPython(script);
    fs.writeFileSync(kept, pyodide.FS.readFile("/tmp/pytest.zip"));
  }
  return fs.readFileSync(kept);
}

/** Bytecode must come from the very Python that will load it. */
export async function writeBytecode(runtime: string): Promise<void> {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const folder of ["../../grader", "../kernel", "pyodide"]) {
    for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (!name.endsWith(".py") || name.startsWith("bundling")) continue;
      const inside = `/kernel/${name.replaceAll(path.sep, "/")}`;
      pyodide.FS.mkdirTree(path.posix.dirname(inside));
      pyodide.FS.writeFile(inside, fs.readFileSync(path.join(folder, name)));
    }
  }
  pyodide.FS.mkdirTree("/made");
  pyodide.FS.writeFile("/made/pytest-bytecode.zip", await pytestArchive());
  pyodide.runPython("import sys; sys.path.append('/kernel')");
  pyodide.runPython(fs.readFileSync("pyodide/bundling/precompile.py", "utf8"));
  for (const name of pyodide.FS.readdir("/made").filter((it: string) => !it.startsWith("."))) {
    fs.writeFileSync(`${runtime}/${name}`, pyodide.FS.readFile(`/made/${name}`));
  }
}

/** The worker makes it, just as it does in a browser that starts without one. */
export async function writeSnapshot(runtime: string): Promise<void> {
  const read = (name: string) => fs.readFileSync(`${runtime}/${name}`);
  const names = fs.readdirSync(runtime).filter((name) => name !== SHIPPED_SNAPSHOT);
  const files = Object.fromEntries(names.map((name) => [name, new Blob([read(name)])]));
  const script = new Blob([REPEATABLE, read("worker.js")], { type: "text/javascript" });
  const interpreter = new Interpreter(
    new Worker(URL.createObjectURL(script), { type: "module" }),
    Promise.resolve({ files, packages: {}, catalogue: "{}" }),
    WebAssembly.compile(read("pyodide.asm.wasm")),
  );
  const snapshot = await (await interpreter.ready)!.bytes();
  interpreter.stop();
  fs.writeFileSync(`${runtime}/${SHIPPED_SNAPSHOT}`, gzipSync(snapshot, { level: 9 }));
}
