// Starts Pyodide from bytes that the host has already checked.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type BootData, HOME, LIBRARY } from "../worker-host/protocol.ts";
import { compiled, crashed } from "../worker/channel.ts";
import type { Pyodide } from "./internals.ts";
import { pythonGlobals } from "./network.ts";
import { withOutsideInputs } from "./outside-inputs.ts";
import { decompressed, SHIPPED_SNAPSHOT } from "./shipped-snapshot.ts";
import { pyodidePart, restoreMemory, staticData, takeSnapshot } from "./snapshot.ts";

const NOWHERE = "https://pyodide.invalid/";
const IMPORT_KERNEL = `
import sys
sys.path.insert(1, "/lib/kernel.zip")
import chalkcell_kernel.jobs, chalkcell_pyodide
chalkcell_pyodide.prepare_for_snapshot()`;

/** `spare` is memory that has served its purpose. */
export async function boot(bootData: BootData<Blob>) {
  const { files } = bootData, shipped = files[SHIPPED_SNAPSHOT];
  const snapshot = (bootData.snapshot ?? (shipped && decompressed(shipped)))?.arrayBuffer();
  // Each `.bin` is an appendix that adds members to a zip file; see `precompile.py`.
  const stdlib = joined(files[LIBRARY], files["startup.bin"]);
  const kernel = joined(files["kernel.zip"], files["authoring.bin"]);
  let pristine: Uint8Array | undefined;
  const restore = serveLocally(stdlib, compiled(files["pyodide.asm.wasm"]!), (instance) => {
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
    lockFileContents: files["pyodide-lock.json"]!.text(),
    jsglobals: {},
    // A fixed hash seed makes a set print in the same order in the build and in the page.
    env: { HOME, LANG: "en_US.UTF-8", PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" },
    fsInit: async (fs) =>
      fs.writeFile("/lib/kernel.zip", new Uint8Array(await kernel), { canOwn: true }),
    ...(snapshot ? { _loadSnapshot: snapshot.then(pyodidePart) } : { _makeSnapshot: true }),
  }) as Pyodide;
  restore();
  // After a fatal error, the promise of the call that caused it never settles.
  pyodide._api.on_fatal = crashed;
  if (!snapshot) pyodide.runPython(IMPORT_KERNEL);
  let made: Blob | undefined;
  try {
    made = pristine && takeSnapshot(pyodide, pristine);
  } catch { /* Short of memory: later starts are only slower. */ }
  pyodide.registerJsModule("js", pythonGlobals()); // A snapshot cannot hold it.
  return { pyodide, snapshot: made, spare: await snapshot };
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
      const module = await wasm, memory = () => instance.exports.memory as WebAssembly.Memory;
      const instance: WebAssembly.Instance = await WebAssembly.instantiate(
        module,
        withOutsideInputs(imports!, memory),
      );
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
