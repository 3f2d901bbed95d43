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

/** As in the sandbox. Past it, Python raises `MemoryError`; a phone would close the whole tab. */
const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 65_536;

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
  limitMemory();
  if (!clock) return () => performance.now();
  // The console is the sandbox's line to its host.
  scope.console = new Proxy({}, { get: () => () => {} });
  return clock;
}

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** All that `import js` offers: what micropip and `pyodide.http` need. */
export function pythonGlobals(): object {
  // Deno loads each of these when it is first named.
  return {
    Object,
    get Request() {
      return Request;
    },
    get AbortController() {
      return AbortController;
    },
    get AbortSignal() {
      return AbortSignal;
    },
    get fetch() {
      return fetch.bind(globalThis);
    },
  };
}
