// Time limits with no shared memory, and so with no special headers. Python polls a buffer for
// signals; here, reading that buffer looks at the clock.

import type { Pyodide } from "./boot.ts";

const SIGALRM = 14;
const POLLS_PER_LOOK = 64;

export class Clock {
  #now: () => number;
  #deadline = Infinity;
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
    this.#deadline = this.#now() + seconds * 1000;
    this.#nextLook = performance.now() + seconds * 1000;
    try {
      return work();
    } finally {
      this.#nextLook = Infinity;
    }
  }

  /** Time must have passed on the wall too, since `now` may count several threads at once. */
  #expired(): boolean {
    if (performance.now() < this.#nextLook) return false;
    const left = this.#deadline - this.#now();
    this.#nextLook = performance.now() + left;
    return left <= 0;
  }
}
