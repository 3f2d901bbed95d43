// Runs jobs on one interpreter, each from the same clean state.

import type { Adapter } from "../pyodide/adapter.ts";
import { type BootData, HOME, type Job, type Stream } from "../worker-host/protocol.ts";
import { askFor, next, report } from "./channel.ts";
import { Clock, type Now } from "./clock.ts";
import { IN_SANDBOX } from "./confine.ts";
import { withLocalModules, writeFiles } from "./job-files.ts";
import { OutputBatches } from "./output-batches.ts";

type EntryPoint<T extends unknown[]> =
  & ((...texts: T) => string)
  & { callPromising(...texts: T): Promise<string> };

/** `chalkcell_kernel.jobs`. Only text crosses, so JavaScript keeps no pointer into Python. */
interface Entries {
  attach(host: object, catalogue: string, packages: string): void;
  unprepared(sources: string): string;
  prepare(modules: string): Promise<void>;
  cell(request: string): Promise<string>;
  hide_packages(sources: string): void;
  leaves_state(sources: string): boolean;
  begin_answer: EntryPoint<[request: string]>;
  is_finished(): boolean;
  run_case: EntryPoint<[call: string, input?: string]>;
  call: EntryPoint<[name: string, request: string]>;
}

const BATCH_MILLISECONDS = 20;
const MAX_REPLY_CHARACTERS = 32_000_000;
const MAX_WRITE_BYTES = 1_000_000;
/** The modules that lead into JavaScript, whose state no checkpoint holds. */
const INTO_JAVASCRIPT = /\b(js|pyodide|pyodide_js)\b/;

export class Kernel {
  #pyodide: Adapter;
  #entries: Entries;
  #clock: Clock;
  #hasInstalled = false;
  /** Only a cell's output is shown; a check captures its own. */
  #output?: OutputBatches;
  /** How often this cell has asked for a line that it could not wait for. */
  #unanswered = 0;

  constructor(pyodide: Adapter, bootData: BootData, now: Now) {
    this.#pyodide = pyodide;
    this.#clock = new Clock(pyodide, now, () => this.#output?.tick());
    pyodide.api.setStdout(this.#writer("stdout"));
    pyodide.api.setStderr(this.#writer("stderr"));
    pyodide.api.setStdin({ error: true });
    // Each is a pointer into Python, so all are taken before the checkpoint.
    const jobs = pyodide.api.pyimport("chalkcell_kernel.jobs");
    const names: string[] = jobs.ENTRY_POINTS.split(" ");
    this.#entries = Object.fromEntries(names.map((name) => [name, jobs[name]])) as Entries;
    this.#entries.attach(this.#host(), bootData.catalogue, JSON.stringify(bootData.packages));
    pyodide.checkpoint.save();
  }

  async run(job: Job): Promise<void> {
    const sources = await withLocalModules(job);
    await this.#prepare(job, sources);
    await this.#layOut(job, sources);
    report({ type: "working" });
    const result = await this.#perform(job, sources);
    this.#pyodide.endJob();
    report({ type: "done", result });
    report({ type: "idle", clean: this.#rollBack(sources) });
  }

  /** Whether the interpreter is now as it was before `sources` ran. */
  #rollBack(sources: string[]): boolean {
    const leadsOut = sources.some((code) => INTO_JAVASCRIPT.test(code));
    return !leadsOut && this.#pyodide.checkpoint.restore();
  }

  async #layOut(job: Job, sources: string[]): Promise<void> {
    await writeFiles(this.#pyodide, HOME, job.files);
    if (this.#hasInstalled) this.#entries.hide_packages(JSON.stringify(sources));
  }

  /** A browser's worker has half the stack that Deno's has, but one that it switches to has all. */
  #enter<T extends unknown[]>(entry: EntryPoint<T>, ...texts: T): Promise<string> {
    const switches = this.#pyodide.switchesStacks && !IN_SANDBOX;
    return switches ? entry.callPromising(...texts) : Promise.resolve(entry(...texts));
  }

  async #perform(job: Job, sources: string[]): Promise<string> {
    const entries = this.#entries;
    if (job.op === "call") {
      const call = () => this.#enter(entries.call, job.name, job.request);
      return (await this.#clock.within(job.seconds, call)).result;
    }
    if (job.op === "answer") return this.#answer(job, sources);
    this.#output = new OutputBatches();
    this.#unanswered = 0;
    const result = await this.#pyodide.finish(entries.cell(job.request));
    this.#output?.flush();
    this.#output = undefined;
    return result;
  }

  async #answer(job: Extract<Job, { op: "answer" }>, sources: string[]): Promise<string> {
    const entries = this.#entries, begin = () => this.#enter(entries.begin_answer, job.request);
    const rollsBack = entries.leaves_state(JSON.stringify(sources));
    const unsent = [await begin()];
    let due = 0, room = MAX_REPLY_CHARACTERS;
    const send = () => {
      report({ type: "reply", json: unsent.splice(0).join("\n") });
      if (job.batched) due = performance.now() + BATCH_MILLISECONDS;
    };
    // Python gets one case at a time, so an answer cannot look ahead at the hidden ones.
    for (const [at, [call, input]] of job.cases.entries()) {
      if (entries.is_finished()) break;
      if (performance.now() >= due) send();
      if (at && rollsBack && this.#rollBack(sources)) {
        await this.#layOut(job, sources);
        await begin();
      }
      const run = () => this.#enter(entries.run_case, call, input ?? undefined);
      const { result, late } = await this.#clock.within(job.seconds, run);
      const isOver = (late && !entries.is_finished()) || (room -= result.length) < 0;
      unsent.push(isOver ? JSON.stringify({ ending: room < 0 ? "large" : "timeout" }) : result);
      if (isOver) break;
    }
    if (unsent.length) send();
    return "";
  }

  /** Installs and imports what the job will, and keeps that for later jobs. */
  async #prepare(job: Job, sources: string[]): Promise<void> {
    const modules: string[] = JSON.parse(this.#entries.unprepared(JSON.stringify(sources)))
      .filter((name: string) => !(`${name.split(".")[0]}.py` in job.files));
    // Only a cell can pause to wait for the library, should it turn out to need it.
    if (!modules.length && (this.#pyodide.hasLibrary() || job.op === "cell")) return;
    await this.#pyodide.fetchLibrary();
    await this.#pyodide.finish(this.#entries.prepare(JSON.stringify(modules)));
    this.#pyodide.emptyScratchFolders();
    this.#pyodide.checkpoint.save();
  }

  #writer(stream: Stream) {
    const decoder = new TextDecoder();
    return {
      write: (bytes: Uint8Array) => {
        // The middle of a huge write is past the cut, and before any prompt.
        const end = Math.max(MAX_WRITE_BYTES, bytes.length - MAX_WRITE_BYTES);
        for (const part of [bytes.subarray(0, MAX_WRITE_BYTES), bytes.subarray(end)]) {
          if (part.length) this.#output?.write(stream, decoder.decode(part, { stream: true }));
        }
        return bytes.length;
      },
    };
  }

  /** `chalkcell_kernel.host.Host`. */
  #host(): object {
    return {
      write: (stream: Stream, text: string) => this.#output?.write(stream, text),
      display: (json: string) => this.#output?.display(json),
      fetch_wheels: async (names: string, folder: string) => {
        this.#hasInstalled = true;
        await writeFiles(this.#pyodide, folder, await askFor(JSON.parse(names)));
      },
      standardise: () => this.#pyodide.standardise(),
      ask: (waits: boolean) => {
        if (!waits && this.#unanswered++) return this.#unanswered === 2 && giveUp();
        this.#output?.beforeInput();
        report({ type: "input", waits });
        if (waits) return next("line").then((line) => line.text);
        this.#output = undefined; // The cell will be run again with the answer.
      },
    };
  }
}

/** A bare `except` has caught what should have ended the run, and would ask for ever. */
function giveUp(): void {
  report({ type: "done", result: JSON.stringify({ ending: "input" }) });
  report({ type: "idle", clean: false });
}
