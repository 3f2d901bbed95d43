// Runs a cell after the parts that it builds on, from the latest state of theirs that is kept.

import type { Adapter } from "../pyodide/adapter.ts";
import { type Chain, earlierCode, hasEnded, type PartRun } from "../worker-host/chain.ts";
import { next, report } from "./channel.ts";
import { KeptStates } from "./kept-states.ts";
import { OutputBatches } from "./output-batches.ts";
import { RecordedInputs } from "./recorded-inputs.ts";

export interface CellEntries {
  begin_cell(request: string): void;
  run_part(request: string): Promise<string>;
}

export class ChainRunner {
  readonly kept: KeptStates;
  /** Only a cell's output is shown; a check captures its own. */
  output?: OutputBatches;
  #pyodide: Adapter;
  #entries: CellEntries;
  #inputs?: RecordedInputs;
  /** The part that is running, unless it only repeats a run that has ended. */
  #recording?: { at: number; run: PartRun };
  /** How often this job has asked for a line that it could not wait for. */
  #unanswered = 0;
  /** The job will start again, so nothing more of this attempt counts. */
  #isAbandoned = false;
  /** A chain whose last part has finished, and whose state is yet to be kept. */
  #finished?: Chain;

  constructor(pyodide: Adapter, entries: CellEntries) {
    this.#pyodide = pyodide;
    this.#entries = entries;
    this.kept = new KeptStates(pyodide.checkpoint);
  }

  /**
   * Returns the result of the last part, or of the first that does not finish. `catchUp` readies a
   * kept state for this job, and says whether that is worth keeping. `inPlaceOfLast` is for Step.
   */
  async run(chain: Chain, catchUp: () => boolean, inPlaceOfLast?: () => Promise<string>) {
    const { parts } = chain, last = parts.length - 1, own = parts[last]!;
    const resumed = this.kept.resume(parts.slice(0, last));
    if (resumed && catchUp()) this.kept.keep(parts.slice(0, resumed));
    this.#unanswered = 0;
    this.#isAbandoned = false;
    this.#entries.begin_cell(JSON.stringify({
      code: own.code,
      earlier: earlierCode(chain),
      setup: chain.setup,
      rules: chain.rules,
      is_continued: Boolean(own.keptAs),
      can_wait: !chain.cannotWait,
    }));
    for (let at = resumed; at < last; at++) {
      const result = await this.#runPart(chain, at);
      if (JSON.parse(result).ending !== "finished") return result;
      this.kept.keep(parts.slice(0, at + 1));
    }
    if (inPlaceOfLast) return this.#asPart(chain, last, own.run, inPlaceOfLast);
    const result = await this.#runPart(chain, last);
    if (own.keptAs && JSON.parse(result).ending === "finished") this.#finished = chain;
    return result;
  }

  /** Comes after the result has been sent, so that the learner does not wait for the copying. */
  endJob(): void {
    if (this.#finished) this.kept.keep(this.#finished.parts);
    this.#finished = undefined;
  }

  abandon(): void {
    this.#isAbandoned = true;
    this.output = this.#recording = undefined;
  }

  recordTime(isOn: boolean): void {
    if (this.#inputs) this.#inputs.recordsTime = isOn;
  }

  ask(waits: boolean): Promise<string> | void {
    if (this.#isAbandoned) return;
    if (!waits && this.#unanswered++) return this.#unanswered === 2 ? giveUp() : undefined;
    const recording = this.#recording;
    this.output?.beforeInput();
    if (recording) report({ type: "ran", ...recording });
    report({ type: "input", waits });
    if (waits) return next("line").then(({ text }) => (recording?.run.typed.push(text), text));
    this.output = undefined; // The cell will be run again with the answer.
  }

  async #runPart(chain: Chain, at: number): Promise<string> {
    const { run } = chain.parts[at]!, isReplay = Boolean(run && hasEnded(run));
    const seed = run?.seed[0] ?? at, typed = run?.typed ?? [];
    const uses = JSON.parse(chain.parts[at]!.uses ?? "[]");
    const isLast = at === chain.parts.length - 1,
      shows_files = isLast && Boolean(chain.rules?.files);
    const request = JSON.stringify({ at, seed, typed, uses, is_replay: isReplay, shows_files });
    this.output = new OutputBatches(!isLast);
    this.#recording = run && !isReplay ? { at, run } : undefined;
    const work = () => this.#pyodide.finish(this.#entries.run_part(request));
    const result = await this.#asPart(chain, at, isReplay ? structuredClone(run) : run, work);
    this.output?.flush();
    const { drew } = JSON.parse(result);
    if (this.#recording && drew !== undefined && !this.#unanswered) {
      this.#recording.run.drew = drew || this.#inputs!.drew;
      report({ type: "ran", ...this.#recording });
    }
    this.output = this.#recording = undefined;
    // Code that caught what should have ended it has gone on without its line.
    return this.#unanswered || this.#isAbandoned ? NEEDS_INPUT : result;
  }

  async #asPart(chain: Chain, at: number, run: PartRun | undefined, work: () => Promise<string>) {
    report({ type: "part", at, last: at === chain.parts.length - 1 });
    this.#inputs = run && new RecordedInputs(run, chain.timeOrigin);
    this.#pyodide.supplyInputs(this.#inputs);
    try {
      return await work();
    } finally {
      this.#pyodide.supplyInputs();
    }
  }
}

const NEEDS_INPUT = JSON.stringify({ ending: "input" });

/** A bare `except` has caught what should have ended the run, and would ask for ever. */
function giveUp(): void {
  report({ type: "done", result: NEEDS_INPUT });
  report({ type: "idle", clean: false });
}
