// The Python that is made ready ahead of time: bytecode, and a snapshot of a started interpreter.

import * as fs from "node:fs";
import * as path from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { Interpreter } from "../../worker-host/interpreter.ts";
import { SHIPPED_SNAPSHOT } from "../shipped-snapshot.ts";

/** With no clock and no chance, the same sources give the same snapshot, and so the same address. */
const REPEATABLE = "Date.now=performance.now=()=>0;crypto.getRandomValues=(bytes)=>bytes.fill(1);";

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
  pyodide.runPython("import sys; sys.path.append('/kernel')");
  pyodide.runPython(fs.readFileSync("pyodide/bundling/precompile.py", "utf8"));
  for (const name of ["kernel.zip", "authoring.bin", "startup.bin"]) {
    fs.writeFileSync(`${runtime}/${name}`, pyodide.FS.readFile(`/tmp/${name}`));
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
