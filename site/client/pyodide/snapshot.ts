// A started interpreter's memory, as its difference from what was there before: from a new
// instance, or from the snapshots that this one was made on top of. The stack and the unused end of
// the heap are left out.
//
// A snapshot is a list of 32-bit words, then Pyodide's own part, then the words of each range, then
// the JSON of its `Linking`. The list has the `Header`, and each range's gap and length in words.

import type { Module, Pyodide } from "./internals.ts";
import type { Libraries, Linking } from "./libraries.ts";

enum Header {
  Traits,
  OwnBytes,
  LinkingBytes,
  HeapEnd,
  Ranges,
  Length,
}

/** Copying this many unchanged words costs less than one more range. */
const MAX_GAP_WORDS = 4;
const MAX_WORDS_BY_LOOP = 32;

/** What a snapshot is the difference from. */
export interface Origin {
  memory: Int32Array;
  traits: number;
}

/** To be called before any of the instance's code has run. */
export function staticData({ exports }: WebAssembly.Instance): Int32Array {
  const { buffer } = exports.memory as WebAssembly.Memory;
  return new Int32Array(buffer.slice(0, (exports.__stack_low as WebAssembly.Global).value));
}

export function memoryInUse(module: Module): Int32Array {
  return new Int32Array(module.HEAPU8.buffer.slice(0, module._sbrk(0)));
}

/** Memory holds indices into the table of functions, which has one more in some engines. */
export function traitsOf(module: Module): number {
  return 2 * module.wasmTable.length + Number(module.jspiSupported);
}

export function takeSnapshot(pyodide: Pyodide, origin: Origin, linking: Linking): Blob {
  const module = pyodide._module, heapEnd = module._sbrk(0);
  const whole = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  const own = whole.subarray(0, -module.HEAPU8.length);
  const memory = new Int32Array(whole.buffer, own.length), before = origin.memory;
  const heapAt = module._emscripten_stack_get_base() / 4, known = Math.max(heapAt, before.length);
  const ranges = [
    ...changedRanges(before, memory, 0, module._emscripten_stack_get_end() / 4),
    ...changedRanges(before, memory, heapAt, known),
    [known, Math.max(known, heapEnd / 4)] as const,
  ];
  const contents = new Int32Array(ranges.reduce((sum, [from, to]) => sum + to - from, 0));
  const json = new TextEncoder().encode(JSON.stringify(linking));
  const words = [origin.traits, own.length, json.length, heapEnd, ranges.length];
  let end = 0, filled = 0;
  for (const [from, to] of ranges) {
    words.push(from - end, to - from);
    contents.set(memory.subarray(from, end = to), filled);
    filled += to - from;
  }
  return new Blob([Uint32Array.from(words), own, contents, json]);
}

/** For Pyodide to load, after `restoreSnapshots`. */
export function pyodidePart(snapshot: ArrayBuffer): Uint8Array {
  const header = headerOf(snapshot), words = Header.Length + 2 * header[Header.Ranges]!;
  return new Uint8Array(snapshot, 4 * words, header[Header.OwnBytes]);
}

/** Each snapshot was made on top of the one before it. `compiled` are the last one's libraries. */
export function restoreSnapshots(
  snapshots: ArrayBuffer[],
  module: Module,
  libraries: Libraries,
  compiled: WebAssembly.Module[],
): void {
  const last = snapshots.at(-1)!, header = headerOf(last);
  if (header[Header.Traits] !== traitsOf(module)) {
    throw new Error("The snapshot is from another kind of engine");
  }
  const size = Math.max(...snapshots.map((each) => headerOf(each)[Header.HeapEnd]!));
  if (size > module.HEAPU8.length) module.growMemory(size);
  // First, since a library writes its initial data into memory as it is instantiated.
  libraries.relink(linkingOf(last), compiled);
  for (const snapshot of snapshots) writeRanges(snapshot, new Int32Array(module.HEAPU8.buffer));
}

export function linkingOf(snapshot: ArrayBuffer): Linking {
  const json = snapshot.slice(-headerOf(snapshot)[Header.LinkingBytes]!);
  return JSON.parse(new TextDecoder().decode(json));
}

function headerOf(snapshot: ArrayBuffer): Uint32Array {
  return new Uint32Array(snapshot, 0, Header.Length);
}

function writeRanges(snapshot: ArrayBuffer, memory: Int32Array): void {
  const own = pyodidePart(snapshot), words = new Int32Array(snapshot, 0, snapshot.byteLength >>> 2);
  let from = (own.byteOffset + own.length) / 4, to = 0;
  for (let range = Header.Length as number; range < own.byteOffset / 4; range += 2) {
    const end = from + words[range + 1]!;
    to += words[range]!;
    if (end - from > MAX_WORDS_BY_LOOP) {
      memory.set(words.subarray(from, end), to);
      to += end - from;
      from = end;
    } else while (from < end) memory[to++] = words[from++]!;
  }
}

function changedRanges(before: Int32Array, after: Int32Array, from: number, to: number) {
  const ranges: [from: number, to: number][] = [];
  for (let at = from; at < to; at++) {
    if (before[at] === after[at]) continue;
    const last = ranges.at(-1);
    if (last && at - last[1] <= MAX_GAP_WORDS) last[1] = at + 1;
    else ranges.push([at, at + 1]);
  }
  return ranges;
}
