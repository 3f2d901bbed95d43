// Starts Pyodide from bytes that the host has already checked.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type BootData, HOME, LIBRARY, PACKAGE_FOLDER } from "../worker-host/protocol.ts";
import { compiled, crashed } from "../worker/channel.ts";
import { importForSnapshot, makeRepeatable } from "./importing-ahead.ts";
import type { Module, Pyodide } from "./internals.ts";
import { Libraries } from "./libraries.ts";
import { pythonGlobals } from "./network.ts";
import { withOutsideInputs } from "./outside-inputs.ts";
import { PackageFolder } from "./package-folder.ts";
import { decompressed, SHIPPED_SNAPSHOT } from "./shipped-snapshot.ts";
import {
  memoryInUse,
  type Origin,
  pyodidePart,
  restoreSnapshots,
  staticData,
  takeSnapshot,
  traitsOf,
} from "./snapshot.ts";
import { readTimeZone } from "./time-zone.ts";

const NOWHERE = "https://pyodide.invalid/";
const IMPORT_KERNEL = `
import sys
sys.path.insert(1, "/lib/kernel.zip")
sys.path.append("${PACKAGE_FOLDER}")
import chalkcell_kernel.jobs, chalkcell_pyodide
chalkcell_pyodide.prepare_for_snapshot()`;

/** `spare` is memory that has served its purpose. */
export async function boot(bootData: BootData<Blob>) {
  const { files, packageSnapshot, toSnapshot } = bootData, shipped = files[SHIPPED_SNAPSHOT];
  const base = bootData.snapshot ?? (shipped && decompressed(shipped));
  const snapshots = base && bytesOf([base, ...packageSnapshot?.memory ?? []]);
  const wheels = bytesOf(Object.values(packageSnapshot?.wheels ?? {}));
  const compiledLibraries = Promise.all(
    (packageSnapshot?.libraries ?? []).map(async (each) =>
      each instanceof WebAssembly.Module ? each : WebAssembly.compile(await each.arrayBuffer())
    ),
  );
  // Each `.bin` is an appendix that adds members to a zip file; see `precompile.py`.
  const stdlib = joined(files[LIBRARY], files["startup.bin"]);
  const kernel = joined(files["kernel.zip"], files["authoring.bin"]);
  let origin: Partial<Origin> = {}, libraries!: Libraries;
  const restore = serveLocally(stdlib, compiled(files["pyodide.asm.wasm"]!), (instance) => {
    if (!snapshots) origin = { memory: staticData(instance) };
  });
  if (toSnapshot) makeRepeatable(toSnapshot.time);
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: bootData.distribution ?? NOWHERE,
    createPyodideModule: async (settings) => {
      const created = await createPyodideModule(settings), module = created as unknown as Module;
      origin.traits = traitsOf(module);
      libraries = new Libraries(module);
      if (!snapshots) return created;
      restoreSnapshots(await snapshots, module, libraries, await compiledLibraries);
      if (toSnapshot) origin.memory = memoryInUse(module);
      readTimeZone(module); // The snapshot may be from another.
      return created;
    },
    lockFileContents: files["pyodide-lock.json"]!.text(),
    jsglobals: {},
    // A fixed hash seed makes a set print in the same order in the build and in the page.
    env: { HOME, LANG: "en_US.UTF-8", PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" },
    fsInit: async (fs) =>
      fs.writeFile("/lib/kernel.zip", new Uint8Array(await kernel), { canOwn: true }),
    _loadSnapshot: snapshots?.then((all) => pyodidePart(all.at(-1)!)),
    _makeSnapshot: !snapshots || Boolean(toSnapshot),
  }) as Pyodide;
  restore();
  // After a fatal error, the promise of the call that caused it never settles.
  pyodide._api.on_fatal = crashed;
  const packageFolder = new PackageFolder(pyodide._module);
  for (const wheel of await wheels) await packageFolder.add(wheel);
  const take = () => takeSnapshot(pyodide, origin as Origin, libraries.describe());
  let snapshot: Blob | undefined;
  if (toSnapshot) {
    importForSnapshot(pyodide, toSnapshot.modules);
    snapshot = take();
  } else if (!snapshots) {
    pyodide.runPython(IMPORT_KERNEL);
    try {
      snapshot = take();
    } catch { /* Short of memory: later starts are only slower. */ }
  }
  pyodide.registerJsModule("js", pythonGlobals()); // A snapshot cannot hold it.
  const spare = (await snapshots ?? []).map((bytes) => new Uint8Array(bytes));
  return { pyodide, libraries, packageFolder, snapshot, spare };
}

function bytesOf(files: Pick<Blob, "arrayBuffer">[]): Promise<ArrayBuffer[]> {
  return Promise.all(files.map((file) => file.arrayBuffer()));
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
