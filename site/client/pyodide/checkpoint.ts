// Puts the interpreter back exactly as it was, by copying its memory. That takes a millisecond or
// two, where a new interpreter takes hundreds. What Python holds outside its memory cannot be
// copied back, so a job that changes any of that costs the worker instead.

import { describeFiles, emptyScratchFolders } from "./files.ts";
import type { Pyodide } from "./internals.ts";

/** WebAssembly memory never shrinks; only a new worker gives it back. */
const MAX_GROWTH = 128 * 2 ** 20;

export class Checkpoint {
  #pyodide: Pyodide;
  #spare: Uint8Array;
  #references = new Set<unknown>();
  #regions: [offset: number, bytes: Uint8Array][] = [];
  #outside = "";
  #size = 0;

  /** Copying into `spare` memory is many times as fast as copying into new memory. */
  constructor(pyodide: Pyodide, spare = new ArrayBuffer(0)) {
    this.#pyodide = pyodide;
    this.#spare = new Uint8Array(spare);
    // Counts JavaScript's pointers into Python. The real registry would follow them at any time.
    pyodide._module.finalizationRegistry = {
      register: (_target, _held, token) => void this.#references.add(token),
      unregister: (token) => this.#references.delete(token),
    };
  }

  save(): void {
    const module = this.#pyodide._module;
    const memory = module.HEAPU8;
    // The stack lies between the static data and the heap, and is empty between jobs.
    const heapAt = module._emscripten_stack_get_base(), heapEnd = module._sbrk(0);
    const split = Math.min(heapAt + this.#spare.length, heapEnd);
    this.#spare.set(memory.subarray(heapAt, split));
    this.#regions = [
      [0, memory.slice(0, module._emscripten_stack_get_end())],
      [heapAt, this.#spare.subarray(0, split - heapAt)],
      [split, memory.slice(split, heapEnd)],
    ];
    this.#size = module.HEAPU8.length;
    this.#outside = this.#describeOutside();
  }

  /** Whether the interpreter is now as it was when saved. If not, nothing was changed. */
  restore(): boolean {
    const memory = this.#pyodide._module.HEAPU8;
    if (memory.length > this.#size + MAX_GROWTH) return false;
    if (this.#describeOutside() !== this.#outside) return false;
    emptyScratchFolders(this.#pyodide);
    for (const [offset, bytes] of this.#regions) memory.set(bytes, offset);
    return true;
  }

  #describeOutside(): string {
    const module = this.#pyodide._module;
    return [
      this.#references.size,
      module._hiwire_num_refs(),
      Object.keys(module.LDSO.loadedLibsByName).length,
      describeFiles(this.#pyodide),
    ].join();
  }
}
