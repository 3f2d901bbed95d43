// Makes a worker look the same in a browser and under Deno, with nothing in reach that leads out.
// The real walls are elsewhere: an origin of its own in a browser, no permissions under Deno.

import type { Now } from "./clock.ts";
import { threadTime } from "./thread-time.ts";

const REMOVED = [
  ...["Deno", "process", "setImmediate"], // By these, Pyodide would take itself to be in Node.
  ...["Worker", "SharedWorker", "BroadcastChannel", "postMessage"], // These reach other threads.
  ...["caches", "indexedDB", "localStorage", "sessionStorage"], // These outlast the worker.
  ...["alert", "confirm", "prompt"], // Under Deno, these use the sandbox's line to its host.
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
