// Runs jobs on one interpreter, each from the same clean state.

import type { Job, Kit, Stream } from "../python/protocol.ts";
import { HOME, type Pyodide } from "./boot.ts";
import { next, report } from "./channel.ts";
import { Checkpoint } from "./checkpoint.ts";
import { Clock, type Now } from "./clock.ts";
import { emptyScratchFolders, writeFiles } from "./files.ts";
import { Installer, withLocalModules } from "./installer.ts";
import { Output } from "./output.ts";

type Coroutine = Promise<string> & { destroy(): void };

/** `chalkcell_kernel.jobs`. Only text crosses, so JavaScript keeps no pointer into Python. */
interface Entries {
  attach(host: object, catalogue: string, hasLibrary: boolean): void;
  unprepared(sources: string): string;
  prepare(modules: string, wheels: string): Coroutine;
  cell(request: string): Coroutine;
  begin_answer(request: string): string;
  run_case(call: string, input?: string): string | undefined;
  call(name: string, request: string): string;
}

const BATCH_MILLISECONDS = 20;
const MAX_WRITE_BYTES = 1_000_000;
/** The modules that lead into JavaScript, whose state no checkpoint holds. */
const INTO_JAVASCRIPT = /\b(js|pyodide|pyodide_js)\b/;

export class Kernel {
  #pyodide: Pyodide;
  #installer: Installer;
  #entries: Entries;
  #checkpoint: Checkpoint;
  #clock: Clock;
  /** Only a cell's output is shown; a check captures its own. */
  #output?: Output;
  /** How often this cell has asked for a line that it could not wait for. */
  #unanswered = 0;

  constructor(pyodide: Pyodide, kit: Kit, now: Now, spare?: ArrayBuffer) {
    this.#pyodide = pyodide;
    this.#installer = new Installer(pyodide, kit);
    this.#checkpoint = new Checkpoint(pyodide, spare);
    this.#clock = new Clock(pyodide, now, () => this.#output?.tick());
    pyodide.setStdout(this.#writer("stdout"));
    pyodide.setStderr(this.#writer("stderr"));
    pyodide.setStdin({ error: true });
    const jobs = pyodide.pyimport("chalkcell_kernel.jobs");
    const { attach, unprepared, prepare, cell, begin_answer, run_case, call } = jobs;
    this.#entries = { attach, unprepared, prepare, cell, begin_answer, run_case, call };
    this.#entries.attach(this.#host(), kit.catalogue, this.#installer.hasLibrary);
    this.#checkpoint.save();
  }

  async run(job: Job): Promise<void> {
    const sources = await withLocalModules(job);
    await this.#prepare(job, sources);
    await writeFiles(this.#pyodide, HOME, job.files);
    report({ type: "working" });
    const result = await this.#perform(job);
    report({ type: "done", result });
    const contained = !sources.some((code) => INTO_JAVASCRIPT.test(code));
    report({ type: "idle", clean: contained && this.#checkpoint.restore() });
  }

  async #perform(job: Job): Promise<string> {
    const entries = this.#entries;
    if (job.op === "call") {
      return this.#clock.within(job.seconds, () => entries.call(job.name, job.request));
    }
    if (job.op === "answer") return this.#answer(job);
    this.#output = new Output();
    this.#unanswered = 0;
    const result = await finish(entries.cell(job.request));
    this.#output?.flush();
    this.#output = undefined;
    return result;
  }

  #answer(job: Extract<Job, { op: "answer" }>): string {
    const unsent = [this.#entries.begin_answer(job.request)];
    let due = 0;
    const send = () => {
      report({ type: "reply", json: unsent.splice(0).join("\n") });
      if (job.batched) due = performance.now() + BATCH_MILLISECONDS;
    };
    // Python gets one case at a time, so an answer cannot look ahead at the hidden ones.
    for (const [call, input] of job.cases) {
      if (performance.now() >= due) send();
      const run = () => this.#entries.run_case(call, input ?? undefined);
      const json = this.#clock.within(job.seconds, run);
      if (json === undefined) break;
      unsent.push(json);
    }
    if (unsent.length) send();
    return "";
  }

  /** Installs and imports what the job will, and keeps that for later jobs. */
  async #prepare(job: Job, sources: string[]): Promise<void> {
    const modules: string[] = JSON.parse(this.#entries.unprepared(JSON.stringify(sources)))
      .filter((name: string) => !(`${name.split(".")[0]}.py` in job.files));
    // Only a cell can pause to wait for the library, should it turn out to need it.
    if (!modules.length && (this.#installer.hasLibrary || job.op === "cell")) return;
    await this.#installer.fetchLibrary();
    const names = await this.#installer.fetchWheels(modules);
    await finish(this.#entries.prepare(JSON.stringify(modules), JSON.stringify(names)));
    emptyScratchFolders(this.#pyodide);
    this.#checkpoint.save();
  }

  #writer(stream: Stream) {
    const decoder = new TextDecoder();
    return {
      write: (bytes: Uint8Array) => {
        if (this.#output && !this.#output.full) {
          const start = bytes.subarray(0, MAX_WRITE_BYTES);
          this.#output.write(stream, decoder.decode(start, { stream: true }));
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
      provides: (module: string) => this.#installer.wheelsFor(module).length > 0,
      library: () => this.#installer.fetchLibrary(),
      ask: (waits: boolean) => {
        if (!waits && this.#unanswered++) return this.#unanswered === 2 && giveUp();
        this.#output?.flush();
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

async function finish(coroutine: Coroutine): Promise<string> {
  const result = await coroutine;
  coroutine.destroy();
  return result;
}
