// Starts Pyodide from bytes that the host has already checked.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Kit } from "../python/protocol.ts";
import { crashed, next } from "./channel.ts";
import { readSnapshot, takeSnapshot } from "./snapshot.ts";

export const HOME = "/home/pyodide";
const NOWHERE = "https://pyodide.invalid/";

/** The private parts that are relied on. Pyodide is pinned, and the tests use each of them. */
export type Pyodide = PyodideAPI & {
  _api: { on_fatal: (error: unknown) => void };
  _module: {
    HEAPU8: Uint8Array;
    LDSO: { loadedLibsByName: object };
    finalizationRegistry: Pick<FinalizationRegistry<unknown>, "register" | "unregister">;
    _sbrk(bytes: number): number;
    _hiwire_num_refs(): number;
    _emscripten_stack_get_end(): number;
    _emscripten_stack_get_base(): number;
  };
};

export async function boot(kit: Kit): Promise<{ pyodide: Pyodide; snapshot?: Blob }> {
  const file = (name: string) => kit.files[name]!;
  const script = (name: string) =>
    kit.scripts ? import(kit.scripts[name]!) : importScript(file(name));
  // The precompiled modules are an appendix to the standard library's zip file.
  const stdlib = joined(file("python_stdlib.zip"), kit.files["startup.bin"]);
  const snapshot = kit.snapshot && readSnapshot(kit.snapshot);
  const kernel = file("kernel.zip").arrayBuffer();
  const restore = serveLocally(stdlib, compiled(file("pyodide.asm.wasm")));
  const [loader, emscripten] = Reflect.get(globalThis, "pyodideScripts") ??
    await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: NOWHERE,
    packageBaseUrl: kit.distribution ?? NOWHERE,
    createPyodideModule: async (settings) => {
      const module = await emscripten.default(settings);
      (await snapshot)?.restoreHeap(module);
      return module;
    },
    lockFileContents: file("pyodide-lock.json").text(),
    jsglobals: {},
    // A fixed hash seed makes a set print in the same order in the build and in the page.
    env: { HOME, PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" },
    fsInit: async (fs) => fs.writeFile("/lib/kernel.zip", new Uint8Array(await kernel)),
    ...(snapshot ? { _loadSnapshot: snapshot.then((it) => it.start) } : { _makeSnapshot: true }),
  }) as Pyodide;
  restore();
  if (snapshot) return { pyodide };
  pyodide.runPython("import sys; sys.path.append('/lib/kernel.zip'); import chalkcell_kernel.jobs");
  try {
    return { pyodide, snapshot: takeSnapshot(pyodide) };
  } catch {
    return { pyodide }; // Short of memory: later starts are only slower.
  }
}

async function joined(first: Blob, second?: Blob): Promise<ArrayBuffer> {
  const [start, end] = await Promise.all([first.arrayBuffer(), second?.arrayBuffer()]);
  if (!end) return start;
  const whole = new Uint8Array(start.byteLength + end.byteLength);
  whole.set(new Uint8Array(start));
  whole.set(new Uint8Array(end), start.byteLength);
  return whole.buffer;
}

async function compiled(wasm: Blob): Promise<WebAssembly.Module> {
  return (await next("module")).module ?? WebAssembly.compile(await wasm.arrayBuffer());
}

async function importScript(source: Blob) {
  const url = URL.createObjectURL(source.slice(0, source.size, "text/javascript"));
  const module = await import(url);
  URL.revokeObjectURL(url);
  return module;
}

/** Pyodide's loader insists on fetching two of its files, so it is answered from memory. */
function serveLocally(stdlib: Promise<ArrayBuffer>, wasm: Promise<WebAssembly.Module>) {
  const { fetch } = globalThis, { instantiateStreaming } = WebAssembly;
  globalThis.fetch = () => Promise.resolve({ ok: true, arrayBuffer: () => stdlib } as Response);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await wasm;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      crashed(error); // The loader would only log it, and then wait for ever.
      throw error;
    }
  };
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
