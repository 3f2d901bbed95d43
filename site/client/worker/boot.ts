// Starts Pyodide from bytes that the host has already checked.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type BootData, LIBRARY } from "../worker-host/protocol.ts";
import { decompressed, SHIPPED_SNAPSHOT } from "../worker-host/shipped.ts";
import { crashed, next } from "./channel.ts";
import { pyodidePart, restoreMemory, staticData, takeSnapshot } from "./snapshot.ts";

export const HOME = "/home/pyodide";
const NOWHERE = "https://pyodide.invalid/";
const IMPORT_KERNEL = `
import sys
sys.path.insert(1, "/lib/kernel.zip")
import chalkcell_kernel.jobs
chalkcell_kernel.snapshots.prepare()`;

/** The private parts that are relied on. Pyodide is pinned, and the tests use each of them. */
export type Pyodide = PyodideAPI & {
  _api: { on_fatal: (error: unknown) => void };
  _module: {
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    wasmTable: WebAssembly.Table;
    jspiSupported: boolean;
    _timezone: number;
    _daylight: number;
    _tzname: number;
    __tzset_js(timezone: number, daylight: number, standard: number, summer: number): void;
    LDSO: { loadedLibsByName: object };
    finalizationRegistry: Pick<FinalizationRegistry<unknown>, "register" | "unregister">;
    ___stack_pointer: WebAssembly.Global;
    _PyType_GetSlot(type: number, slot: number): number;
    _PyThreadState_Get(): number;
    _PyUnstable_ThreadState_SetStackProtection(state: number, start: number, bytes: number): number;
    _sbrk(bytes: number): number;
    _hiwire_num_refs(): number;
    _emscripten_stack_get_end(): number;
    _emscripten_stack_get_base(): number;
  };
};

export interface Booted {
  pyodide: Pyodide;
  /** A new one, after an ordinary start. */
  snapshot?: Blob;
  /** Memory that has served its purpose. */
  spare?: ArrayBuffer;
}

export async function boot(bootData: BootData<Blob>): Promise<Booted> {
  const file = (name: string) => bootData.files[name]!;
  const shipped = bootData.files[SHIPPED_SNAPSHOT];
  const snapshot = (bootData.snapshot ?? (shipped && decompressed(shipped)))?.arrayBuffer();
  // The precompiled modules are an appendix to the standard library's zip file.
  const stdlib = joined(bootData.files[LIBRARY], bootData.files["startup.bin"]);
  const kernel = file("kernel.zip").arrayBuffer();
  let pristine: Uint8Array | undefined;
  const restore = serveLocally(stdlib, compiled(file("pyodide.asm.wasm")), (instance) => {
    if (!snapshot) pristine = staticData(instance);
  });
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: bootData.distribution ?? NOWHERE,
    createPyodideModule: async (settings) => {
      const module = await createPyodideModule(settings);
      if (snapshot) restoreMemory(await snapshot, module);
      return module;
    },
    lockFileContents: file("pyodide-lock.json").text(),
    jsglobals: {},
    // A fixed hash seed makes a set print in the same order in the build and in the page.
    env: { HOME, LANG: "en_US.UTF-8", PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" },
    fsInit: async (fs) => fs.writeFile("/lib/kernel.zip", new Uint8Array(await kernel)),
    ...(snapshot ? { _loadSnapshot: snapshot.then(pyodidePart) } : { _makeSnapshot: true }),
  }) as Pyodide;
  restore();
  if (snapshot) return { pyodide, spare: await snapshot };
  pyodide.runPython(IMPORT_KERNEL);
  try {
    return { pyodide, snapshot: takeSnapshot(pyodide, pristine!) };
  } catch {
    return { pyodide }; // Short of memory: later starts are only slower.
  }
}

async function joined(first?: Blob, second?: Blob): Promise<ArrayBuffer> {
  const [start = new ArrayBuffer(0), end] = await Promise.all(
    [first, second].map((part) => part?.arrayBuffer()),
  );
  if (!end) return start;
  const whole = new Uint8Array(start.byteLength + end.byteLength);
  whole.set(new Uint8Array(start));
  whole.set(new Uint8Array(end), start.byteLength);
  return whole.buffer;
}

async function compiled(wasm: Blob): Promise<WebAssembly.Module> {
  return (await next("module")).module ?? WebAssembly.compile(await wasm.arrayBuffer());
}

/** Pyodide's loader insists on fetching two of its files, so it is answered from memory. */
function serveLocally(
  stdlib: Promise<ArrayBuffer>,
  wasm: Promise<WebAssembly.Module>,
  instantiated: (instance: WebAssembly.Instance) => void,
): () => void {
  const { fetch } = globalThis, { instantiateStreaming } = WebAssembly;
  globalThis.fetch = () => Promise.resolve({ ok: true, arrayBuffer: () => stdlib } as Response);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await wasm, instance = await WebAssembly.instantiate(module, imports);
      instantiated(instance);
      return { module, instance };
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
