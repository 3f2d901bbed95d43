// The one owner of a page's workers: which runs what, and keeping a spare ready for after a Stop.

import { DownloadError } from "./download.ts";
import { deferred, Interpreter } from "./interpreter.ts";
import type { Ending, Job, Progress } from "./protocol.ts";
import { packageNames, type Supplies, type Wait } from "./supplies.ts";

export interface Watcher {
  signal: AbortSignal;
  waiting(wait: Wait): void;
  progress?(report: Progress, interpreter: Interpreter): void;
}

/** A job that runs longer than this no longer keeps the next one waiting. */
const TURN_MILLISECONDS = 300;
const MAX_BUSY = 3;
const SNAPSHOT_START_MILLISECONDS = 20_000;
const GRACE_MILLISECONDS = 1_500;
const MAX_IDLE = ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) >= 4 ? 2 : 1;

export class Workers {
  #supplies: Supplies;
  #idle: Promise<Interpreter>[] = [];
  #busy = new Set<Interpreter>();
  #turn: Promise<unknown> = Promise.resolve();
  #module?: Promise<WebAssembly.Module>;
  #watchers = new Set<Watcher>();
  #wait: Wait = { for: "start" };

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    supplies.onWait = (wait) => this.#tell(wait);
  }

  /** Get Python ready ahead of need. A failure is left for the first job to meet and report. */
  warm(): void {
    if (!this.#idle.length && !this.#busy.size) this.#addIdle();
  }

  async run(job: Job, watcher: Watcher): Promise<Ending> {
    const { signal } = watcher;
    const stopped = new Promise<undefined>((resolve) => {
      signal.aborted
        ? resolve(undefined)
        : signal.addEventListener("abort", () => resolve(undefined));
    });
    const before = this.#turn, turn = deferred<void>();
    this.#turn = before.then(() => turn.promise);
    this.#watchers.add(watcher);
    watcher.waiting(this.#wait);
    try {
      await Promise.race([before, stopped]);
      const interpreter = signal.aborted ? undefined : await this.#take(stopped);
      if (interpreter) return await this.#runOn(interpreter, job, watcher, turn.resolve);
      turn.resolve();
      return { type: "stopped" };
    } catch (error) {
      turn.resolve();
      throw error;
    } finally {
      this.#watchers.delete(watcher);
    }
  }

  async #take(stopped: Promise<undefined>): Promise<Interpreter | undefined> {
    if (this.#busy.size >= MAX_BUSY) [...this.#busy][0]!.stop();
    const first = this.#idle[0] ?? this.#addIdle();
    const interpreter = await Promise.race([first, stopped]);
    if (interpreter) this.#idle = this.#idle.filter((each) => each !== first);
    return interpreter;
  }

  #runOn(interpreter: Interpreter, job: Job, watcher: Watcher, yieldTurn: () => void) {
    const stop = () => interpreter.stop();
    let long: ReturnType<typeof setTimeout> | undefined;
    watcher.signal.addEventListener("abort", stop);
    this.#busy.add(interpreter);
    const ending = interpreter.run(job, {
      patience: job.op === "cell" ? undefined : job.seconds * 1000 + GRACE_MILLISECONDS,
      wheels: async (names) => {
        const wheels = await this.#supplies.wheels(names);
        this.#tell({ for: "install", names: packageNames(names) });
        return wheels;
      },
      progress: (report) => {
        if (report.type === "working") {
          this.#watchers.delete(watcher);
          this.#wait = { for: "start" };
          long ??= setTimeout(() => {
            this.#addSpare();
            yieldTurn();
          }, TURN_MILLISECONDS);
        }
        watcher.progress?.(report, interpreter);
      },
    });
    interpreter.clean.then((clean) => {
      clearTimeout(long);
      this.#busy.delete(interpreter);
      // It goes first, since it may have packages installed that a spare lacks.
      if (clean) this.#idle.unshift(Promise.resolve(interpreter));
      for (const extra of this.#idle.splice(MAX_IDLE)) extra.then((it) => it.stop(), () => {});
      yieldTurn();
      this.#idle.length ? setTimeout(() => this.#addSpare(), TURN_MILLISECONDS) : this.#addIdle();
    });
    return ending.finally(() => watcher.signal.removeEventListener("abort", stop));
  }

  #addSpare(): void {
    if (this.#idle.length + Math.min(this.#busy.size, 1) < MAX_IDLE) this.#addIdle();
  }

  #addIdle(): Promise<Interpreter> {
    const starting = this.#start();
    this.#idle.push(starting);
    starting.catch(() => this.#idle = this.#idle.filter((each) => each !== starting));
    return starting;
  }

  async #start(): Promise<Interpreter> {
    const supplies = this.#supplies;
    const kit = supplies.kit();
    kit.then(() => this.#wait.for === "download" && this.#tell({ for: "start" }), () => {});
    try {
      // Compiled once for all workers, and while the other files are still coming.
      const module = this.#module ??= supplies.file("pyodide.asm.wasm")
        .then(async (wasm) => WebAssembly.compile(await wasm.arrayBuffer()));
      module.catch(() => this.#module = undefined);
      const source = await (await supplies.file("worker.js")).text();
      const interpreter = new Interpreter(source, kit, module);
      interpreter.ready.catch(() => {}); // The kit's own error is the one to report.
      const ready = (await kit).snapshot
        ? inTime(interpreter.ready, SNAPSHOT_START_MILLISECONDS)
        : interpreter.ready;
      const snapshot = await ready.catch((error) => {
        interpreter.stop();
        throw error;
      });
      if (snapshot) supplies.saveSnapshot(snapshot);
      return interpreter;
    } catch (error) {
      const gathered = error instanceof DownloadError
        ? undefined
        : await kit.catch(() => undefined);
      if (gathered?.snapshot) {
        gathered.snapshot = undefined;
        return this.#start();
      }
      if (!(error instanceof DownloadError)) await supplies.forget();
      throw error;
    }
  }

  #tell(wait: Wait): void {
    this.#wait = wait;
    for (const watcher of this.#watchers) watcher.waiting(wait);
  }
}

function inTime<T>(promise: Promise<T>, milliseconds: number): Promise<T> {
  const late = new Promise<never>((_, reject) => setTimeout(reject, milliseconds, new Error()));
  return Promise.race([promise, late]);
}
