// Runs jobs on one interpreter, each from the same clean state.

import type { Adapter } from "../pyodide/adapter.ts";
import { withLocalModules } from "../worker-host/local-modules.ts";
import { type BootData, HOME, type Job, type Stream } from "../worker-host/protocol.ts";
import { type CellEntries, ChainRunner } from "./chain-runner.ts";
import { report } from "./channel.ts";
import { Clock, type Now } from "./clock.ts";
import { IN_SANDBOX } from "./confine.ts";
import { writeFiles } from "./job-files.ts";
import { type ImportEntries, PackageInstaller } from "./package-installer.ts";

type EntryPoint<T extends unknown[]> =
  & ((...texts: T) => string)
  & { callPromising(...texts: T): Promise<string> };

/** `chalkcell_kernel.jobs`. Only text crosses, so JavaScript keeps no pointer into Python. */
interface Entries extends CellEntries, ImportEntries {
  attach(host: object, catalogue: string, modules: string): void;
  preload: EntryPoint<[modules: string]>;
  leaves_state(sources: string): boolean;
  begin_answer: EntryPoint<[request: string]>;
  is_finished(): boolean;
  run_case: EntryPoint<[call: string, input?: string]>;
  call: EntryPoint<[name: string, request: string]>;
}

const BATCH_MILLISECONDS = 20;
const MAX_REPLY_CHARACTERS = 32_000_000;
const MAX_WRITE_BYTES = 1_000_000;
/** How often a job that ran out of time starts again because it had more to import. */
const MAX_DELAYS = 3;
/** A cell that runs on for this long without its package has caught what should have ended it. */
const UNWINDING_MILLISECONDS = 300;
/** The modules that lead into JavaScript, whose state no checkpoint holds. */
const INTO_JAVASCRIPT = /\b(js|pyodide|pyodide_js)\b/;

export class Kernel {
  #pyodide: Adapter;
  #entries: Entries;
  #clock: Clock;
  #chains: ChainRunner;
  #installer: PackageInstaller;
  /** Whether the job ran out of time while it had something to import. */
  #wasDelayed = false;
  /** The cell that is running, and when it must be over if it has lacked a package. */
  #cell?: { job: Job; overBy?: number };

  constructor(pyodide: Adapter, bootData: BootData, now: Now) {
    this.#pyodide = pyodide;
    this.#clock = new Clock(pyodide, now, () => this.#tick());
    pyodide.api.setStdout(this.#writer("stdout"));
    pyodide.api.setStderr(this.#writer("stderr"));
    pyodide.api.setStdin({ error: true });
    // Each is a pointer into Python, so all are taken before the checkpoint.
    const jobs = pyodide.api.pyimport("chalkcell_kernel.jobs");
    const names: string[] = jobs.ENTRY_POINTS.split(" ");
    this.#entries = Object.fromEntries(names.map((name) => [name, jobs[name]])) as Entries;
    this.#chains = new ChainRunner(pyodide, this.#entries);
    this.#installer = new PackageInstaller(pyodide, this.#entries, bootData);
    this.#installer.onInstall = () => this.#chains.kept.clear(); // They would not see it.
    const modules = JSON.stringify(Object.keys(bootData.packages));
    this.#entries.attach(this.#host(), bootData.catalogue, modules);
    pyodide.checkpoint.save();
  }

  async run(job: Job): Promise<void> {
    const sources = await withLocalModules(job);
    let result = await this.#attempt(job, sources);
    let delaysLeft = job.op === "call" && job.usesAllTime ? 0 : MAX_DELAYS;
    while (this.#installer.lacked || (this.#wasDelayed && delaysLeft-- > 0)) {
      if (!this.#rollBack(sources)) return this.#handBack(job);
      report({ type: "again" });
      result = await this.#attempt(job, sources);
    }
    report({ type: "done", result });
    this.#chains.endJob();
    report({ type: "idle", clean: this.#rollBack(sources) });
  }

  /** The host ends this worker, and gives the job to another. */
  #handBack(job: Job): void {
    const chain = job.op === "answer" ? undefined : job.chain;
    report({ type: "spoilt", learnt: { noted: this.#installer.noted, chain } });
    this.#cell = undefined;
  }

  #tick(): void {
    this.#chains.output?.tick();
    if (!this.#cell || !this.#installer.lacked) return;
    this.#cell.overBy ??= performance.now() + UNWINDING_MILLISECONDS;
    if (performance.now() > this.#cell.overBy) this.#handBack(this.#cell.job);
  }

  async #attempt(job: Job, sources: string[]): Promise<string> {
    this.#wasDelayed = false;
    await this.#layOut(job, sources);
    report({ type: "working" });
    if (job.op === "cell") this.#cell = { job };
    const result = await this.#perform(job, sources).catch((error) => {
      if (this.#installer.lacked) return "";
      throw error;
    });
    this.#cell = undefined;
    this.#pyodide.endJob();
    return result;
  }

  /** Whether the interpreter is now as it was before `sources` ran. */
  #rollBack(sources: string[]): boolean {
    const leadsOut = sources.some((code) => INTO_JAVASCRIPT.test(code));
    return !leadsOut && this.#pyodide.checkpoint.restore(this.#chains.kept.bytes);
  }

  async #layOut(job: Job, sources: string[]): Promise<void> {
    const preload = (modules: string) => this.#enter(this.#entries.preload, modules);
    await this.#installer.prepare(job, sources, preload);
    this.#installer.makeWayForLocalModules(job);
    await writeFiles(this.#pyodide, HOME, job.files);
  }

  async #within(seconds: number, work: () => Promise<string>) {
    const timed = await this.#clock.within(seconds, work);
    this.#wasDelayed ||= timed.late && this.#installer.isBehind;
    return timed;
  }

  /** A browser's worker has half the stack that Deno's has, but one that it switches to has all. */
  #enter<T extends unknown[]>(entry: EntryPoint<T>, ...texts: T): Promise<string> {
    const switches = this.#pyodide.switchesStacks && !IN_SANDBOX;
    return switches ? entry.callPromising(...texts) : Promise.resolve(entry(...texts));
  }

  async #perform(job: Job, sources: string[]): Promise<string> {
    if (job.op === "answer") return await this.#answer(job, sources);
    const catchUp = () => this.#installer.catchUp(job, sources);
    if (job.op === "cell") return this.#chains.run(job.chain, catchUp);
    const enter = () => this.#enter(this.#entries.call, job.name, job.request);
    const call = async () => (await this.#within(job.seconds, enter)).result;
    return job.chain ? this.#chains.run(job.chain, catchUp, call) : call();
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
        const importsMore = this.#installer.isBehind;
        await this.#layOut(job, sources);
        if (importsMore) report({ type: "working" }); // The host's patience starts anew.
        await begin();
      }
      const run = () => this.#enter(entries.run_case, call, input ?? undefined);
      const { result, late } = await this.#within(job.seconds, run);
      if (this.#installer.lacked) return "";
      const isOver = (late && !entries.is_finished()) || (room -= result.length) < 0;
      unsent.push(isOver ? JSON.stringify({ ending: room < 0 ? "large" : "timeout" }) : result);
      if (isOver) break;
    }
    if (unsent.length) send();
    return "";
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
      note_import: (name: string, archive?: string) => {
        const isInstalled = this.#installer.noteImport(name, archive);
        if (!isInstalled) this.#chains.abandon();
        return isInstalled;
      },
      standardise: () => this.#pyodide.standardise(),
      record_time: (isOn: boolean) => this.#chains.recordTime(isOn),
      ask: (waits: boolean) => this.#chains.ask(waits),
    };
  }
}
