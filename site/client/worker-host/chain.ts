// A cell with all that runs before it. What a part leaves follows from its code, the parts before
// it and its `PartRun`, so a worker may use a kept state or run the part again, to the same effect.

/** All that one run of a part took from outside. */
export interface PartRun {
  /** Four 32-bit words. */
  seed: number[];
  typed: string[];
  /** For the calendar's clock and the steady one: a reading, how often it was read, and so on. */
  times: [number[], number[]];
  /** Whether the seed made a difference. It is known only once the run has ended. */
  drew?: boolean;
}

export interface Part {
  code: string;
  /** JSON of the learner's answers that this code uses. A change in it counts as one in the code. */
  uses?: string;
  /** The worker keeps one state for each such name. Only the last part may lack one, or all. */
  keptAs?: string;
  /** With none, the part has a fixed seed and the real clock, and any kept run of it will do. */
  run?: PartRun;
}

export interface Chain {
  parts: Part[];
  /** An exercise's own, which runs just before the last part and as a piece of it. */
  setup?: string;
  /** An exercise's. With `files`, the result lists those that the last part wrote. */
  rules?: { files?: string[] };
  /** When the steady clock began, so that it is the same clock in every worker. */
  timeOrigin?: number;
  /** Nobody is there to type a line. */
  cannotWait?: boolean;
}

export const hasEnded = (run: PartRun) => run.drew !== undefined;

/** Two runs of the same code from the same state leave the same state if this is the same. */
export function runKey({ seed, typed, times, drew = true }: PartRun): string {
  // No two runs read the clock over just the same stretch of time.
  const stretches = times.map((readings) => [readings[0], ...readings.slice(-2), readings.length]);
  return JSON.stringify([drew && seed, typed, stretches]);
}

export function earlierCode({ parts }: Chain): string[] {
  return parts.slice(0, -1).map((part) => part.code);
}
