// Time limits with no shared memory, and so with no special headers. Python polls for signals
// as it runs; here, polling looks at the clock.

import type { Adapter } from "../pyodide/adapter.ts";

const SIGALRM = 14;
const POLLS_PER_LOOK = 64;
/** Most work is over sooner, and so never needs an exact reading. */
const FIRST_LOOK_MILLISECONDS = 50;

/** Milliseconds. In the sandbox, the first `exact` reading is slow. */
export type Now = (exact: boolean) => number;

export class Clock {
  #now: Now;
  #deadline = Infinity;
  #nextLook = Infinity;

  /** `tick` is called often while Python runs, when no timer could fire. */
  constructor(pyodide: Adapter, now: Now, tick: () => void) {
    this.#now = now;
    let polls = 0;
    pyodide.pollSignals(() => {
      if (++polls % POLLS_PER_LOOK) return 0;
      tick();
      return this.#expired() ? SIGALRM : 0;
    });
  }

  /** Work that ends in C is not interrupted, so it can be `late` and still have a result. */
  async within<T>(seconds: number, work: () => Promise<T>): Promise<{ result: T; late: boolean }> {
    this.#deadline = this.#now(false) + seconds * 1000;
    this.#nextLook = performance.now() + FIRST_LOOK_MILLISECONDS;
    try {
      return { result: await work(), late: this.#expired() };
    } finally {
      this.#nextLook = Infinity;
    }
  }

  #expired(): boolean {
    if (performance.now() < this.#nextLook) return false;
    const left = this.#deadline - this.#now(true);
    this.#nextLook = performance.now() + left;
    return left <= 0;
  }
}
