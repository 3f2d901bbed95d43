// Python's memory in pages, so that copies which differ little take little room.

import type { Module } from "./internals.ts";

const PAGE_WORDS = 4096;

/** Each page, by the index of its first word. */
export type MemoryCopy = Map<number, Int32Array>;

export function copyMemory(module: Module, like?: MemoryCopy): MemoryCopy {
  const words = new Int32Array(module.HEAPU8.buffer), copy: MemoryCopy = new Map();
  const add = (fromByte: number, toByte: number) => {
    const end = Math.ceil(toByte / 4);
    for (let at = fromByte >>> 2; at < end; at += PAGE_WORDS) {
      const page = words.subarray(at, Math.min(at + PAGE_WORDS, end)), known = like?.get(at);
      copy.set(at, known && areEqual(known, page) ? known : page.slice());
    }
  };
  // The stack lies between the static data and the heap, and is empty between cells.
  add(0, module._emscripten_stack_get_end());
  add(module._emscripten_stack_get_base(), module._sbrk(0));
  return copy;
}

export function writeMemory(module: Module, copy: MemoryCopy): void {
  const words = new Int32Array(module.HEAPU8.buffer);
  for (const [at, page] of copy) words.set(page, at);
}

export function areEqual(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
