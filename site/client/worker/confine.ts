// Makes a worker look the same in a browser and under Deno, with nothing in reach that leads out.
// The real walls are elsewhere: an origin of its own in a browser, no permissions under Deno.

import type { Now } from "./clock.ts";
import { threadTime } from "./thread-time.ts";

const REMOVED = [
  "Deno",
  "process",
  "setImmediate",
  "Worker",
  "SharedWorker",
  "BroadcastChannel",
  "caches",
  "indexedDB",
  "localStorage",
  "sessionStorage",
  "postMessage",
  "alert",
  "confirm",
  "prompt",
];

export const IN_SANDBOX = "Deno" in globalThis;
/** The clock for time limits. */
export const now = confine();

function confine(): Now {
  const scope = globalThis as Record<string, unknown>;
  const clock = IN_SANDBOX ? threadTime() : undefined;
  for (const name of REMOVED) {
    for (let owner = scope; owner; owner = Object.getPrototypeOf(owner)) {
      Reflect.deleteProperty(owner, name);
    }
  }
  if (!clock) return () => performance.now();
  // The console is the sandbox's line to its host.
  scope.console = new Proxy({}, { get: () => () => {} });
  return clock;
}

/** All that `import js` offers: what micropip and `pyodide.http` need. */
export function pythonGlobals(): object {
  const globals = {
    Object,
    get fetch() {
      return fetch.bind(globalThis);
    },
  };
  // Deno loads each of these when it is first named.
  for (const name of ["Request", "AbortController", "AbortSignal"] as const) {
    Object.defineProperty(globals, name, { get: () => globalThis[name], enumerable: true });
  }
  return globals;
}
