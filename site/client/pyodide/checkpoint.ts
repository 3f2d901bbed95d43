// Puts the interpreter back exactly as it was, by copying its memory. That takes a millisecond or
// two, where a new interpreter takes hundreds. What Python holds outside its memory cannot be
// copied back, so a job that changes any of that costs the worker instead.

import { describeFiles, emptyScratchFolders } from "./files.ts";
import type { Pyodide } from "./internals.ts";
import type { Libraries } from "./libraries.ts";
import { copyMemory, type MemoryCopy, writeMemory } from "./memory-copy.ts";
import { copyScratch, type ScratchCopy, writeScratch } from "./scratch-copy.ts";

/** WebAssembly memory never shrinks; only a new worker gives it back. */
const MAX_GROWTH = 128 * 2 ** 20;

/** The interpreter as some code left it, which a later job can go on from. */
export interface State {
  memory: MemoryCopy;
  files: ScratchCopy;
  pointers: string;
  /** All that takes up room. One state may share some with another. */
  blocks: ArrayBufferView[];
}

export class Checkpoint {
  #pyodide: Pyodide;
  #libraries: Libraries;
  #libraryCount = 0;
  #spare: Uint8Array[];
  #references = new Set<unknown>();
  #regions: [offset: number, bytes: Uint8Array][] = [];
  #outside = "";
  #size = 0;

  /** Copying into `spare` memory is many times as fast as copying into new memory. */
  constructor(pyodide: Pyodide, libraries: Libraries, spare: Uint8Array[]) {
    this.#libraries = libraries;
    this.#pyodide = pyodide;
    this.#spare = spare;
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
    const heapEnd = module._sbrk(0);
    let at = module._emscripten_stack_get_base();
    this.#regions = [[0, memory.slice(0, module._emscripten_stack_get_end())]];
    for (const spare of this.#spare) {
      const part = memory.subarray(at, Math.min(at + spare.length, heapEnd));
      spare.set(part);
      this.#regions.push([at, spare.subarray(0, part.length)]);
      at += part.length;
    }
    this.#regions.push([at, memory.slice(at, heapEnd)]);
    this.#libraryCount = this.#libraries.count;
    this.#size = module.HEAPU8.length;
    this.#outside = this.#describeOutside();
  }

  /**
   * Whether the interpreter is now as it was when saved. If not, nothing was changed. Memory may
   * have grown by `needed` bytes more than is otherwise allowed.
   */
  restore(needed = 0): boolean {
    const memory = this.#pyodide._module.HEAPU8;
    if (memory.length > this.#size + MAX_GROWTH + 2 * needed) return false;
    if (this.#describeOutside() !== this.#outside) return false;
    this.#libraries.keepOnly(this.#libraryCount);
    emptyScratchFolders(this.#pyodide);
    for (const [offset, bytes] of this.#regions) memory.set(bytes, offset);
    return true;
  }

  /** Nothing if it cannot be copied, or not in `room` bytes. It shares what it can with `like`. */
  capture(room: number, like?: State): State | undefined {
    const module = this.#pyodide._module, left = room - module._sbrk(0);
    if (left < 0 || this.#describeOutside() !== this.#outside) return;
    if (this.#libraries.count !== this.#libraryCount) return;
    try {
      const files = copyScratch(this.#pyodide, left, like?.files);
      if (!files) return;
      const memory = copyMemory(module, like?.memory);
      const contents = [...files.entries.values()].flatMap((entry) => entry.bytes ?? []);
      const blocks = [...memory.values(), ...contents];
      return { memory, files, pointers: this.#describePointers(), blocks };
    } catch {
      return; // The device is short of memory, or the code has locked a folder.
    }
  }

  /** Whether the state still fits what is outside Python's memory. If not, nothing was changed. */
  resume(state: State): boolean {
    if (state.pointers !== this.#describePointers()) return false;
    writeScratch(this.#pyodide, state.files);
    writeMemory(this.#pyodide._module, state.memory);
    return true;
  }

  #describeOutside(): string {
    return `${this.#describeReferences()},${describeFiles(this.#pyodide)}`;
  }

  #describePointers(): string {
    return `${this.#describeReferences()},${this.#libraries.count}`;
  }

  #describeReferences(): string {
    return `${this.#references.size},${this.#pyodide._module._hiwire_num_refs()}`;
  }
}
