// Calls that pass through C, as in `sum(f(x) for x in xs)`, use the engine's own stack. Its size
// differs between engines, and overflowing it kills Python. Such calls also use a stack in Python's
// memory, by the same amount everywhere. A limit on that one gives the same RecursionError in all.

import type { Module } from "./internals.ts";

/** About 500 levels. In Chromium, the engine's stack overflows at 1.2 times this. */
const STACK_BYTES = 240_000;
const TP_DEALLOC = 52;

/** A WebAssembly module whose `f(x)` calls the imported `f(x)` with 512 more bytes of `s` in use. */
// deno-fmt-ignore
const USING_STACK = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 5, 1, 96, 1, 127, 0, // The type (i32) -> ()
  2, 12, 2, 0, 1, 115, 3, 127, 1, 0, 1, 102, 0, 0, // Import the global s and the function f
  3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 1, // Declare and export one function
  10, 24, 1, 22, 0,
  35, 0, 65, 128, 4, 107, 36, 0, // s -= 512
  32, 0, 16, 0, // f(x)
  35, 0, 65, 128, 4, 106, 36, 0, 11, // s += 512
);

/** `containers` are the addresses of the types whose instances can form a long chain. */
export function limitStack(module: Module, containers: number[]): void {
  const state = module._PyThreadState_Get(), top = module._emscripten_stack_get_base();
  module._PyUnstable_ThreadState_SetStackProtection(state, top - STACK_BYTES, STACK_BYTES);
  // Python frees a long chain in parts once its stack runs low. Freeing uses none of that stack, so
  // a linked list of a few thousand nodes would overflow the engine's first.
  const wrapper = new WebAssembly.Module(USING_STACK), table = module.wasmTable;
  for (const slot of containers.map((type) => module._PyType_GetSlot(type, TP_DEALLOC))) {
    const imports = { "": { s: module.___stack_pointer, f: table.get(slot)! } };
    table.set(slot, new WebAssembly.Instance(wrapper, imports).exports.f as CallableFunction);
  }
}
