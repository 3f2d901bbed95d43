// Stands in for `site/client/pyodide/adapter.ts`, with Pyodide as it is published. It has no
// snapshot and undoes nothing, so a job that needs a clean Python must be given a new worker.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Adapter } from "../../site/client/pyodide/adapter.ts";
import { type BootData, HOME, LIBRARY, PACKAGE_FOLDER } from "../../site/client/worker-host/protocol.ts";
import { compiled } from "../../site/client/worker/channel.ts";

export async function startPyodide({ files }: BootData<Blob>): Promise<Adapter> {
  // The sandbox has no network, and hands its workers these two files.
  globalThis.fetch = async () => new Response(await files[LIBRARY]!.arrayBuffer());
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled(files["pyodide.asm.wasm"]!);
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    packageBaseUrl: "https://pyodide.invalid/",
    createPyodideModule,
    lockFileContents: files["pyodide-lock.json"]!.text(),
    env: { HOME, LANG: "en_US.UTF-8", PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" },
  });
  pyodide.FS.writeFile("/lib/kernel.zip", new Uint8Array(await files["kernel.zip"]!.arrayBuffer()));
  pyodide.runPython("import sys; sys.path.insert(1, '/lib/kernel.zip')");
  pyodide.runPython(`sys.path.append("${PACKAGE_FOLDER}")`);
  const nothing = () => undefined;
  return {
    api: pyodide,
    switchesStacks: false,
    checkpoint: { save: nothing, restore: () => true, capture: nothing, resume: () => false },
    supplyInputs: nothing,
    finish: (coroutine) => coroutine,
    emptyScratchFolders: nothing,
    addPackage: (archive) =>
      Promise.resolve(pyodide.unpackArchive(archive, "zip", { extractDir: PACKAGE_FOLDER })),
    hasLibrary: () => true,
    fetchLibrary: nothing,
    pollSignals: nothing,
    standardise: nothing,
    endJob: nothing,
  };
}
