// The pieces of code that a cell builds on, and which run of each counts. The page alone decides
// that. What a worker has kept only saves time.

import { type Chain, hasEnded, type Part, type PartRun, runKey } from "../../worker-host/chain.ts";
import { deferred } from "../../worker-host/interpreter.ts";
import type { ActivityWatcher } from "./activity.ts";

/** The code, and the JSON of the answers that it uses. */
type Source = Pick<Part, "code" | "uses">;

/** One run of a piece, which may not have ended, or even begun. */
export interface Run extends Source {
  taken: PartRun;
  /** The run of the piece before it. */
  above?: Run;
  /** While a job is to carry it out. It resolves when that is over. */
  underWay?: ReturnType<typeof deferred<void>>;
}

const changes = new EventTarget();
let count = 0;

/** After another run of some piece has come to count. */
export function onRunsChange(listener: () => void): void {
  changes.addEventListener("change", listener);
}

/** It has one place in one chain: the same pieces come before it in every run. */
export class Piece {
  /** As it now stands. */
  readonly source: () => Source;
  readonly keptAs?: string;
  /** The last that the learner asked for. */
  #shown?: Run;
  /** One that a later piece needed, when the shown one did not fit. */
  #unseen?: Run;

  constructor(source: () => Source, isContinued: boolean) {
    this.source = source;
    if (isContinued) this.keptAs = String(++count);
  }

  /** The run that counts for the present code, if there is one. */
  runAfter(above?: Run): Run | undefined {
    const source = this.source();
    return [this.#shown, this.#unseen].find((run) => isOf(run, source) && same(run!.above, above));
  }

  /** It draws anew, unless a later piece has seen a draw that the learner has not. */
  showRunAfter(above?: Run): Run {
    const counting = this.runAfter(above);
    const seed = counting && counting === this.#unseen ? counting.taken.seed : newSeed();
    this.#unseen = undefined;
    return this.#shown = this.#newRun(above, seed, []);
  }

  /** It keeps the last run's seed, and its input if the code is the same or `isStepped`. */
  unseenRunAfter(above: Run | undefined, isStepped: boolean): Run {
    const runs = [this.#unseen, this.#shown], { code } = this.source();
    const answered = runs.find((run) => run && (isStepped || run.code === code));
    const seed = runs.find(Boolean)?.taken.seed ?? newSeed();
    return this.#unseen = this.#newRun(above, seed, [...answered?.taken.typed ?? []]);
  }

  #newRun(above: Run | undefined, seed: number[], typed: string[]): Run {
    return { ...this.source(), above, taken: { seed, typed, times: [[], []] } };
  }
}

/** Whether a run of the last of these pieces still follows from their code and their runs. */
export function standing(run: Run, pieces: Piece[]): "current" | "edited" | "run again" {
  let each: Run | undefined = run;
  for (const piece of pieces.toReversed()) {
    if (!isOf(each, piece.source())) return "edited";
    each = each!.above;
  }
  const counting = countingRuns(pieces.slice(0, -1));
  const follows = counting.length === pieces.length - 1 && same(run.above, counting.at(-1));
  return follows ? "current" : "run again";
}

/** The runs that one press of Run or Step needs. */
export class Plan {
  readonly runs: Run[];
  #pieces: Piece[];
  #claimed = new Map<Run, ReturnType<typeof deferred<void>>>();

  /**
   * Makes a plan, once no other cell is running the `earlier` pieces, and does `work` with it.
   * `own` is run `anew`, or `again` as it last was.
   */
  static async follow(
    earlier: Piece[],
    own: Piece,
    how: "anew" | "again",
    { signal, waiting }: ActivityWatcher,
    work: (plan: Plan) => Promise<void>,
  ): Promise<void> {
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    for (
      let other;
      !signal.aborted && (other = countingRuns(earlier).find((run) => run.underWay));
    ) {
      waiting({ for: "another" });
      await Promise.race([other.underWay!.promise, stopped]);
    }
    if (signal.aborted) return;
    const plan = new Plan(earlier, own, how);
    try {
      await work(plan);
    } finally {
      for (const run of plan.#claimed.keys()) plan.#release(run);
      changes.dispatchEvent(new Event("change"));
    }
  }

  private constructor(earlier: Piece[], own: Piece, how: "anew" | "again") {
    this.#pieces = [...earlier, own];
    let above: Run | undefined;
    this.runs = this.#pieces.map((piece) => {
      above = piece === own && how === "anew"
        ? piece.showRunAfter(above)
        : piece.runAfter(above) ?? piece.unseenRunAfter(above, piece === own);
      const isCarriedOut = !hasEnded(above.taken) && (piece !== own || how === "anew");
      if (isCarriedOut) this.#claimed.set(above, above.underWay = deferred());
      return above;
    });
  }

  get own(): Run {
    return this.runs.at(-1)!;
  }

  chain(setup: string): Chain {
    const parts = this.runs.map(({ code, uses, taken }, at) => (
      { code, uses, run: taken, keptAs: this.#pieces[at]!.keptAs }
    ));
    return { parts, setup, timeOrigin: performance.timeOrigin };
  }

  /** What the worker says that a part has taken so far. */
  note(at: number, taken: PartRun): void {
    const run = this.runs[at];
    if (!run || !this.#claimed.has(run)) return;
    run.taken = taken;
    if (hasEnded(taken) && run !== this.own) this.#release(run);
  }

  #release(run: Run): void {
    this.#claimed.get(run)!.resolve();
    this.#claimed.delete(run);
    run.underWay = undefined;
  }
}

/** They end at the first piece that has none. */
function countingRuns(pieces: Piece[]): Run[] {
  const runs: Run[] = [];
  for (const piece of pieces) {
    const run = piece.runAfter(runs.at(-1));
    if (!run) break;
    runs.push(run);
  }
  return runs;
}

/** Whether two runs leave the same state, as those of code that neither draws nor asks do. */
function same(one?: Run, other?: Run): boolean {
  for (; one !== other; one = one.above, other = other.above) {
    if (!one || !other || !isOf(one, other)) return false;
    if (runKey(one.taken) !== runKey(other.taken)) return false;
  }
  return true;
}

function isOf(run: Run | undefined, { code, uses }: Source): boolean {
  return run?.code === code && run.uses === uses;
}

function newSeed(): number[] {
  return [...crypto.getRandomValues(new Uint32Array(4))];
}
