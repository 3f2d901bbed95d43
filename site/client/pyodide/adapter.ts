// Pyodide as the worker sees it. Only this folder patches Pyodide or reads its private parts;
// docs/upgrading-pyodide.md lists what it relies on.

import type { PyodideAPI } from "pyodide";
import { type BootData, LIBRARY } from "../worker-host/protocol.ts";
import { askFor } from "../worker/channel.ts";
import { boot } from "./boot.ts";
import { Checkpoint } from "./checkpoint.ts";
import { emptyScratchFolders } from "./files.ts";
import { allowNetwork } from "./network.ts";
import { type OutsideInputs, supplyInputs } from "./outside-inputs.ts";
import { limitStack } from "./stack.ts";
import { useLocalTime, useUtc } from "./time-zone.ts";

export type { OutsideInputs };
export type { State } from "./checkpoint.ts";

export interface Adapter {
  api: Pick<PyodideAPI, "FS" | "pyimport" | "setStdin" | "setStdout" | "setStderr">;
  /** A new one, after a start that had none or that was to make one. */
  snapshot?: Blob;
  /** Whether this engine can pause Python, as `callPromising` needs. */
  switchesStacks: boolean;
  checkpoint: Pick<Checkpoint, "save" | "restore" | "capture" | "resume">;
  /** Python takes the time and its random bytes from these. With none, it has the real ones. */
  supplyInputs(inputs?: OutsideInputs): void;
  /** A coroutine's result, once Pyodide has let go of it, as the checkpoint needs. */
  finish<T>(coroutine: Promise<T>): Promise<T>;
  emptyScratchFolders(): void;
  /** Lets Python import from a wheel, or from an archive of a wheel's bytecode. */
  addPackage(archive: ArrayBuffer): Promise<void>;
  /** On a first visit, cells run while the standard library is still being downloaded. */
  hasLibrary(): boolean;
  /** Nothing if it is here. Several of a cell's tasks may wait for it at once. */
  fetchLibrary(): Promise<void> | undefined;
  /** Python calls `poll` often as it runs, and raises the signal that it returns, if not 0. */
  pollSignals(poll: () => number): void;
  /** Takes out what differs between one learner's browser and another's, until `endJob`. */
  standardise(): void;
  endJob(): void;
}

/** Pyodide frees a coroutine's last step a few turns of the microtask queue after its result. */
async function waitForRelease(): Promise<void> {
  for (let turn = 0; turn < 10; turn++) await null;
}

export async function startPyodide(bootData: BootData<Blob>): Promise<Adapter> {
  const { pyodide, libraries, packageFolder, snapshot, spare } = await boot(bootData);
  // It must count every pointer into Python, so it comes before the first is made.
  const checkpoint = new Checkpoint(pyodide, libraries, spare);
  const { LIBRARY: libraryPath, resume, standardise } = pyodide.pyimport("chalkcell_pyodide");
  let hasLibrary = LIBRARY in bootData.files, libraryComing: Promise<void> | undefined;
  const downloadLibrary = async () => {
    const library = (await askFor([LIBRARY]))[LIBRARY]!;
    pyodide.FS.writeFile(libraryPath, new Uint8Array(await library.arrayBuffer()));
    hasLibrary = true;
  };
  const adapter: Adapter = {
    api: pyodide,
    snapshot,
    switchesStacks: pyodide._module.jspiSupported,
    checkpoint,
    supplyInputs,
    finish: (coroutine) => coroutine.finally(waitForRelease),
    emptyScratchFolders: () => emptyScratchFolders(pyodide),
    addPackage: (archive) => packageFolder.add(archive),
    hasLibrary: () => hasLibrary,
    fetchLibrary: () => hasLibrary ? undefined : libraryComing ??= downloadLibrary(),
    // Pyodide expects shared memory here, but only ever reads and clears the first element.
    pollSignals: (get) =>
      pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }) as Int32Array),
    standardise() {
      useUtc(pyodide._module);
      allowNetwork(false);
      standardise();
    },
    endJob() {
      useLocalTime();
      allowNetwork(true);
    },
  };
  limitStack(pyodide._module, JSON.parse(resume(adapter)));
  return adapter;
}
