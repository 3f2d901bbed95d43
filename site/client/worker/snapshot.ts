// Pyodide's memory snapshot, less the stack and the unused end of the heap. Those are over half of
// it, and would be stored, read and copied at every start.

import type { Pyodide } from "./boot.ts";

type Module = Pyodide["_module"];

/** Where the heap starts in memory, and the length of each of the two parts that follow. */
const HEADER_BYTES = 12;

export function takeSnapshot(pyodide: Pyodide): Blob {
  const module = pyodide._module;
  const whole = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  const memoryAt = whole.length - module.HEAPU8.length;
  const heapAt = module._emscripten_stack_get_base();
  const start = whole.subarray(0, memoryAt + module._emscripten_stack_get_end());
  const heap = whole.subarray(memoryAt + heapAt, memoryAt + module._sbrk(0));
  return new Blob([Uint32Array.of(heapAt, start.length, heap.length), start, heap]);
}

export interface Snapshot {
  /** For Pyodide to load: its own header, and the static data. */
  start: Uint8Array;
  /** To be called before it does. */
  restoreHeap(module: Module): void;
}

export async function readSnapshot(blob: Blob): Promise<Snapshot> {
  const bytes = await blob.arrayBuffer();
  const [heapAt, startLength, heapLength] = new Uint32Array(bytes, 0, HEADER_BYTES / 4);
  const heap = new Uint8Array(bytes, HEADER_BYTES + startLength!, heapLength);
  return {
    start: new Uint8Array(bytes, HEADER_BYTES, startLength),
    restoreHeap: (module) => module.HEAPU8.set(heap, heapAt),
  };
}
