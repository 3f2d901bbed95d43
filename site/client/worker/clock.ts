// Time limits with no shared memory, and so with no special headers. Python polls a buffer for
// signals; here, reading that buffer looks at the clock.

import type { Pyodide } from "./boot.ts";

const SIGALRM = 14;
const POLLS_PER_LOOK = 64;
/** Most work is over sooner, and so never reads `now`, which in the sandbox is slow to load. */
const FREE_MILLISECONDS = 50;

export class Clock {
  #now: () => number;
  #allowed = 0;
  #deadline?: number;
  #nextLook = Infinity;

  /** `tick` is called often while Python runs, when no timer could fire. */
  constructor(pyodide: Pyodide, now: () => number, tick: () => void) {
    this.#now = now;
    let polls = 0;
    const poll = () => {
      if (++polls % POLLS_PER_LOOK) return 0;
      tick();
      return this.#expired() ? SIGALRM : 0;
    };
    const buffer = Object.defineProperty({}, 0, { get: poll, set() {} });
    pyodide.setInterruptBuffer(buffer as Int32Array);
  }

  within<T>(seconds: number, work: () => T): T {
    this.#allowed = seconds * 1000;
    this.#deadline = undefined;
    this.#nextLook = performance.now() + FREE_MILLISECONDS;
    try {
      return work();
    } finally {
      this.#nextLook = Infinity;
    }
  }

  #expired(): boolean {
    if (performance.now() < this.#nextLook) return false;
    const now = this.#now(), left = (this.#deadline ??= now + this.#allowed) - now;
    this.#nextLook = performance.now() + left;
    return left <= 0;
  }
}
