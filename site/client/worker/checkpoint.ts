// Puts the interpreter back exactly as it was, by copying its memory. That takes a millisecond or
// two, where a new interpreter takes hundreds. What Python holds outside its memory cannot be
// copied back, so a job that changes any of that costs the worker instead.

import type { Pyodide } from "./boot.ts";
import { describeFiles, emptyScratchFolders } from "./files.ts";

/** WebAssembly memory never shrinks; only a new worker gives it back. */
const MAX_GROWTH = 128 * 2 ** 20;

export class Checkpoint {
  #pyodide: Pyodide;
  #references = new Set<unknown>();
  #regions: [offset: number, bytes: Uint8Array][] = [];
  #outside = "";
  #size = 0;

  constructor(pyodide: Pyodide) {
    this.#pyodide = pyodide;
    // Counts JavaScript's pointers into Python. The real registry would follow them at any time.
    pyodide._module.finalizationRegistry = {
      register: (_target, _held, token) => void this.#references.add(token),
      unregister: (token) => this.#references.delete(token),
    };
  }

  save(): void {
    const module = this.#pyodide._module;
    const copy = (from: number, to: number): [number, Uint8Array] => [
      from,
      module.HEAPU8.slice(from, to),
    ];
    // The stack lies between the static data and the heap, and is empty between jobs.
    this.#regions = [
      copy(0, module._emscripten_stack_get_end()),
      copy(module._emscripten_stack_get_base(), module._sbrk(0)),
    ];
    this.#size = module.HEAPU8.length;
    this.#outside = this.#describeOutside();
  }

  /** Whether the interpreter is now as it was when saved. */
  restore(): boolean {
    const memory = this.#pyodide._module.HEAPU8;
    emptyScratchFolders(this.#pyodide);
    if (memory.length > this.#size + MAX_GROWTH) return false;
    if (this.#describeOutside() !== this.#outside) return false;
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
