// The sandbox's clock: this thread's processor time, of which neither a busy machine nor V8's
// compiler threads take any.

import type { Now } from "./clock.ts";

type Usage = () => { user: number; system: number };

function milliseconds(usage: Usage): number {
  const { user, system } = usage();
  return (user + system) / 1000;
}

/**
 * To be called while the globals are still Deno's. Only `process` has a thread's time, and loading
 * it is a tenth of a worker's start. Until then, the whole process's time stands in.
 */
export function threadTime(): Now {
  const deno = Deno as unknown as { cpuUsage: Usage };
  const loadProcess = Object.getOwnPropertyDescriptor(globalThis, "process")!.get!;
  let thread: Usage | undefined, offset = 0, lastReading = 0, lastReadAt = 0;
  return (exact) => {
    if (thread) return offset + milliseconds(thread);
    const reading = milliseconds(deno.cpuUsage), readAt = performance.now();
    if (!exact) {
      [lastReading, lastReadAt] = [reading, readAt];
      return reading;
    }
    Reflect.set(globalThis, "Deno", deno); // Loading needs it.
    thread = loadProcess().threadCpuUsage as Usage;
    Reflect.deleteProperty(globalThis, "Deno");
    // One thread cannot have used more time than has passed.
    const now = Math.min(reading, lastReading + readAt - lastReadAt);
    offset = now - milliseconds(thread);
    return now;
  };
}
