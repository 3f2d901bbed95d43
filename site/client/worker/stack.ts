// Calls that pass through C, as in `sum(f(x) for x in xs)`, use the engine's own stack. Its size
// differs between engines, and overflowing it kills Python. Such calls also use a stack in Python's
// memory, by the same amount everywhere. A limit on that one gives the same RecursionError in all.

import type { Pyodide } from "./boot.ts";

/** About 500 levels. Chromium's stack, the smallest, overflows at 1.2 times this. */
const STACK_BYTES = 240_000;

export function limitStack({ _module: module }: Pyodide): void {
  const start = module._emscripten_stack_get_base() - STACK_BYTES;
  module._PyUnstable_ThreadState_SetStackProtection(
    module._PyThreadState_Get(),
    start,
    STACK_BYTES,
  );
}
