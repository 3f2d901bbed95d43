// Imports packages into an interpreter that is about to become a snapshot.

import { describeFiles, STANDARD_STREAMS } from "./files.ts";
import type { FileStream, Pyodide } from "./internals.ts";

/** With a fixed clock and no chance, the same packages give the same bytes, and so one address. */
export function makeRepeatable(time: number): void {
  let ticks = 0;
  Date.now = () => time + ticks++;
  performance.now = () => ticks++;
  crypto.getRandomValues = (bytes) => (bytes as unknown as Uint8Array).fill(1) as never;
}

/** Throws if the imports leave anything that a snapshot cannot hold. */
export function importForSnapshot(pyodide: Pyodide, modules: string[]): void {
  const files = describeFiles(pyodide);
  const code = `__import__("chalkcell_pyodide").import_ahead(${JSON.stringify(modules)})`;
  const obstacle: string = pyodide.runPython(code);
  if (obstacle) throw new Error(obstacle);
  const open: FileStream | undefined = pyodide.FS.streams.slice(STANDARD_STREAMS).find(Boolean);
  if (open) throw new Error(`A package keeps ${open.path} open from when it is imported`);
  if (describeFiles(pyodide) !== files) throw new Error("A package writes files when imported");
}
