// A started interpreter's memory, less what a new one has anyway: the stack, the unused end of the
// heap, and the static data that has not changed. Those are two thirds of it.
//
// A snapshot is a list of 32-bit words, then Pyodide's own part, then the bytes of each range. The
// words are the engine's traits, the length of Pyodide's part, the number of ranges, and where
// each range starts and ends in memory.

import type { Module, Pyodide } from "./internals.ts";
import { readTimeZone } from "./time-zone.ts";

const FIXED_WORDS = 3;
const BLOCK_BYTES = 1024;

/** To be called before any of the instance's code has run. */
export function staticData({ exports }: WebAssembly.Instance): Uint8Array {
  const { buffer } = exports.memory as WebAssembly.Memory;
  return new Uint8Array(buffer.slice(0, (exports.__stack_low as WebAssembly.Global).value));
}

export function takeSnapshot(pyodide: Pyodide, pristine: Uint8Array): Blob {
  const module = pyodide._module;
  const whole = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  const own = whole.subarray(0, -module.HEAPU8.length), memory = whole.subarray(own.length);
  const ranges = changedRanges(pristine, memory);
  ranges.push([module._emscripten_stack_get_base(), module._sbrk(0)]);
  const words = Uint32Array.of(traits(module), own.length, ranges.length, ...ranges.flat());
  return new Blob([words, own, ...ranges.map((range) => memory.subarray(...range))]);
}

/** For Pyodide to load, after `restoreMemory`. */
export function pyodidePart(snapshot: ArrayBuffer): Uint8Array {
  const [, length, count] = new Uint32Array(snapshot, 0, FIXED_WORDS);
  return new Uint8Array(snapshot, 4 * (FIXED_WORDS + 2 * count!), length);
}

export function restoreMemory(snapshot: ArrayBuffer, module: Module): void {
  const own = pyodidePart(snapshot), words = new Uint32Array(snapshot, 0, own.byteOffset / 4);
  if (words[0] !== traits(module)) throw new Error("The snapshot is from another kind of engine");
  let at = own.byteOffset + own.length;
  for (let word = FIXED_WORDS; word < words.length; word += 2) {
    const length = words[word + 1]! - words[word]!;
    module.HEAPU8.set(new Uint8Array(snapshot, at, length), words[word]);
    at += length;
  }
  readTimeZone(module); // The snapshot may be from another.
}

/** Memory holds indices into the table of functions, which has one more in some engines. */
function traits(module: Module): number {
  return 2 * module.wasmTable.length + Number(module.jspiSupported);
}

function changedRanges(before: Uint8Array, after: Uint8Array): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  for (let from = 0; from < before.length; from += BLOCK_BYTES) {
    const to = Math.min(from + BLOCK_BYTES, before.length), last = ranges.at(-1);
    let at = from;
    while (at < to && before[at] === after[at]) at++;
    if (at === to) continue;
    if (last?.[1] === from) last[1] = to;
    else ranges.push([from, to]);
  }
  return ranges;
}
