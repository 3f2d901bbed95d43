// Snapshots of packages, inflated and compiled once for all the workers of a sandbox process.

import { openSnapshot, type PackageSnapshot } from "../worker-host/package-snapshots.ts";
import { bytecodeOf, type OpenedSnapshot } from "../worker-host/protocol.ts";

type AskFor = (names: string[]) => Record<string, Blob>;

/** Each may take a hundred megabytes. */
const MAX_OPEN = 3;

export class OpenSnapshots {
  #open = new Map<string, OpenedSnapshot<ArrayBuffer>>();

  async copyOf(snapshot: PackageSnapshot, askFor: AskFor): Promise<OpenedSnapshot<ArrayBuffer>> {
    const key = JSON.stringify(snapshot),
      open = this.#open.get(key) ?? await read(snapshot, askFor);
    this.#open.delete(key);
    this.#open.set(key, open);
    if (this.#open.size > MAX_OPEN) this.#open.delete(this.#open.keys().next().value!);
    const wheels = Object.entries(open.wheels).map(([name, bytes]) => [name, bytes.slice()]);
    const memory = open.memory.map((bytes) => bytes.slice());
    return { memory, libraries: open.libraries, wheels: Object.fromEntries(wheels) };
  }
}

async function read(snapshot: PackageSnapshot, askFor: AskFor) {
  const files = askFor([...snapshot.files, ...snapshot.wheels, ...snapshot.wheels.map(bytecodeOf)]);
  const { memory, libraries, wheels: archives } = await openSnapshot(snapshot, files);
  const wheels = Object.entries(archives)
    .map(async ([name, file]) => [name, await file.arrayBuffer()] as const);
  const compile = async (library: Blob) => WebAssembly.compile(await library.arrayBuffer());
  return {
    memory: await Promise.all(memory.map((blob) => blob.arrayBuffer())),
    libraries: await Promise.all((libraries as Blob[]).map(compile)),
    wheels: Object.fromEntries(await Promise.all(wheels)),
  };
}
