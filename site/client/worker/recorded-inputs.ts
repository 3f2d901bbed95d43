// The time and the random bytes that a part of a chain is given: first what an earlier run of it
// was given, and from there on new ones, which are noted.

import type { OutsideInputs } from "../pyodide/adapter.ts";
import type { PartRun } from "../worker-host/chain.ts";

/** After each such number of readings a clock ticks a quarter as often, which bounds the record. */
const READINGS_PER_RESOLUTION = 10_000;
const FINEST_MILLISECONDS = 0.001;

export class RecordedInputs implements OutsideInputs {
  /** Whether random bytes were taken. */
  drew = false;
  recordsTime = true;
  #state: Int32Array;
  #tapes: Tape[];
  #steadyOffset: number;

  /** New readings are added to the run's `times`. */
  constructor({ seed, times }: PartRun, timeOrigin = performance.timeOrigin) {
    this.#state = Int32Array.from(seed);
    this.#tapes = times.map((readings) => new Tape(readings));
    this.#steadyOffset = performance.timeOrigin - timeOrigin;
    for (let round = 0; round < 16; round++) this.#nextWord();
  }

  time(isSteady: boolean): number {
    const now = isSteady ? performance.now() + this.#steadyOffset : Date.now();
    return this.recordsTime ? this.#tapes[Number(isSteady)]!.read(now) : now;
  }

  fillRandomly(bytes: Uint8Array): void {
    this.drew = true;
    for (let at = 0; at < bytes.length; at++) bytes[at] = this.#nextWord() >>> 24;
  }

  /** The generator known as sfc32. */
  #nextWord(): number {
    const state = this.#state, a = state[0]!, b = state[1]!, c = state[2]!;
    const word = (a + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    return word;
  }
}

class Tape {
  /** A reading, how often it was read, and so on. */
  #readings: number[];
  #at = 0;
  #used = 0;

  constructor(readings: number[]) {
    this.#readings = readings;
  }

  read(now: number): number {
    const readings = this.#readings;
    if (this.#used === readings[this.#at + 1] && this.#at + 2 < readings.length) {
      this.#at += 2;
      this.#used = 0;
    }
    if (!readings.length) readings.push(now, 1);
    else if (this.#used === readings[this.#at + 1]) {
      const steps = Math.floor(readings.length / 2 / READINGS_PER_RESOLUTION);
      if (Math.abs(now - readings[this.#at]!) >= FINEST_MILLISECONDS * 4 ** steps) {
        readings.push(now, 0);
        this.#at += 2;
        this.#used = 0;
      }
      readings[this.#at + 1]!++;
    }
    this.#used++;
    return readings[this.#at]!;
  }
}
