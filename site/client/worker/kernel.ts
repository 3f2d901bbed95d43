// Runs jobs on one interpreter, each from the same clean state.

import type { Adapter } from "../pyodide/adapter.ts";
import { type BootData, HOME, type Job, type Stream } from "../worker-host/protocol.ts";
import { type CellEntries, ChainRunner } from "./chain-runner.ts";
import { askFor, report } from "./channel.ts";
import { Clock, type Now } from "./clock.ts";
import { IN_SANDBOX } from "./confine.ts";
import { withLocalModules, writeFiles } from "./job-files.ts";

type EntryPoint<T extends unknown[]> =
  & ((...texts: T) => string)
  & { callPromising(...texts: T): Promise<string> };

/** `chalkcell_kernel.jobs`. Only text crosses, so JavaScript keeps no pointer into Python. */
interface Entries extends CellEntries {
  attach(host: object, catalogue: string, packages: string): void;
  unprepared(sources: string, inChain: boolean): string;
  preload(modules: string): void;
  prepare(modules: string): Promise<void>;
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
  #chains: ChainRunner;

  constructor(pyodide: Adapter, bootData: BootData, now: Now) {
    this.#pyodide = pyodide;
    this.#clock = new Clock(pyodide, now, () => this.#chains.output?.tick());
    pyodide.api.setStdout(this.#writer("stdout"));
    pyodide.api.setStderr(this.#writer("stderr"));
    pyodide.api.setStdin({ error: true });
    // Each is a pointer into Python, so all are taken before the checkpoint.
    const jobs = pyodide.api.pyimport("chalkcell_kernel.jobs");
    const names: string[] = jobs.ENTRY_POINTS.split(" ");
    this.#entries = Object.fromEntries(names.map((name) => [name, jobs[name]])) as Entries;
    this.#chains = new ChainRunner(pyodide, this.#entries);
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
    this.#chains.endJob();
    report({ type: "idle", clean: this.#rollBack(sources) });
  }

  /** Whether the interpreter is now as it was before `sources` ran. */
  #rollBack(sources: string[]): boolean {
    const leadsOut = sources.some((code) => INTO_JAVASCRIPT.test(code));
    return !leadsOut && this.#pyodide.checkpoint.restore(this.#chains.kept.bytes);
  }

  async #layOut(job: Job, sources: string[]): Promise<void> {
    await writeFiles(this.#pyodide, HOME, job.files);
    this.#hidePackages(sources);
  }

  #hidePackages(sources: string[]): void {
    if (this.#hasInstalled) this.#entries.hide_packages(JSON.stringify(sources));
  }

  /** A browser's worker has half the stack that Deno's has, but one that it switches to has all. */
  #enter<T extends unknown[]>(entry: EntryPoint<T>, ...texts: T): Promise<string> {
    const switches = this.#pyodide.switchesStacks && !IN_SANDBOX;
    return switches ? entry.callPromising(...texts) : Promise.resolve(entry(...texts));
  }

  #perform(job: Job, sources: string[]): Promise<string> {
    if (job.op === "answer") return this.#answer(job, sources);
    const catchUp = () => this.#catchUp(job, sources);
    if (job.op === "cell") return this.#chains.run(job.chain, catchUp);
    const enter = () => this.#enter(this.#entries.call, job.name, job.request);
    const call = async () => (await this.#clock.within(job.seconds, enter)).result;
    return job.chain ? this.#chains.run(job.chain, catchUp, call) : call();
  }

  /** Prepares a kept state as the clean one was prepared. Returns whether that imported anything. */
  #catchUp(job: Job, sources: string[]): boolean {
    this.#hidePackages(sources);
    const modules = this.#unprepared(job, sources);
    if (modules.length) this.#entries.preload(JSON.stringify(modules));
    return modules.length > 0;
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
    const modules = this.#unprepared(job, sources);
    // Only a cell can pause to wait for the library, should it turn out to need it.
    if (!modules.length && (this.#pyodide.hasLibrary() || job.op === "cell")) return;
    await this.#pyodide.fetchLibrary();
    await this.#pyodide.finish(this.#entries.prepare(JSON.stringify(modules)));
    this.#pyodide.emptyScratchFolders();
    this.#pyodide.checkpoint.save();
  }

  #unprepared(job: Job, sources: string[]): string[] {
    const inChain = job.op !== "answer" && Boolean(job.chain?.parts[0]?.keptAs);
    return JSON.parse(this.#entries.unprepared(JSON.stringify(sources), inChain))
      .filter((name: string) => !(`${name.split(".")[0]}.py` in job.files));
  }

  #writer(stream: Stream) {
    const decoder = new TextDecoder();
    return {
      write: (bytes: Uint8Array) => {
        // The middle of a huge write is past the cut, and before any prompt.
        const end = Math.max(MAX_WRITE_BYTES, bytes.length - MAX_WRITE_BYTES);
        for (const part of [bytes.subarray(0, MAX_WRITE_BYTES), bytes.subarray(end)]) {
          if (!part.length) continue;
          this.#chains.output?.write(stream, decoder.decode(part, { stream: true }));
        }
        return bytes.length;
      },
    };
  }

  /** `chalkcell_kernel.host.Host`. */
  #host(): object {
    return {
      write: (stream: Stream, text: string) => this.#chains.output?.write(stream, text),
      display: (json: string) => this.#chains.output?.display(json),
      reply: (json: string) => report({ type: "reply", json }),
      fetch_wheels: async (names: string, folder: string) => {
        this.#hasInstalled = true;
        this.#chains.kept.clear(); // Their Python knows nothing of what is now installed.
        await writeFiles(this.#pyodide, folder, await askFor(JSON.parse(names)));
      },
      standardise: () => this.#pyodide.standardise(),
      record_time: (isOn: boolean) => this.#chains.recordTime(isOn),
      ask: (waits: boolean) => this.#chains.ask(waits),
    };
  }
}
