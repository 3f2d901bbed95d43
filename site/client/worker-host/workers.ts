// The one owner of a page's workers: which runs what, and keeping a spare ready for after a Stop.

import { deferred, Interpreter } from "./interpreter.ts";
import { startWorker } from "./launch.ts";
import type { PackageSnapshot } from "./package-snapshots.ts";
import { withLocalModules } from "./local-modules.ts";
import { type Ending, type Job, LIBRARY, type Progress, withLearnt } from "./protocol.ts";
import { SHIPPED_SNAPSHOT } from "../pyodide/shipped-snapshot.ts";
import { packageNames, type PythonFiles, type Wait } from "./python-files.ts";

export interface Watcher {
  signal: AbortSignal;
  waiting(wait: Wait): void;
  progress?(report: Progress, interpreter: Interpreter): void;
}

interface Keeper {
  /** Its entry among the idle workers, while it is one. */
  idle: Promise<Interpreter>;
  /** Set once its job has ended. It is idle a moment later, when it has saved that job's state. */
  settled?: Promise<unknown>;
}

/** A job that runs longer than this no longer keeps the next one waiting. */
const TURN_MILLISECONDS = 300;
const MAX_BUSY = 3;
const SNAPSHOT_START_MILLISECONDS = 20_000;
const GRACE_MILLISECONDS = 1_500;
const MAX_IDLE = ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) >= 4 ? 2 : 1;

export class Workers {
  #pythonFiles: PythonFiles;
  #idle: Promise<Interpreter>[] = [];
  /** The one that the next job is waiting for. */
  #taking?: Promise<Interpreter>;
  /** For each chain, by the id of its first part, the worker that has what its parts left. */
  #keepers = new Map<string, Keeper>();
  #busy = new Set<Interpreter>();
  #entries = new WeakMap<Interpreter, Promise<Interpreter>>();
  /** The snapshot of packages that each worker starts from. */
  #snapshots = new WeakMap<Promise<Interpreter>, PackageSnapshot | undefined>();
  #turn: Promise<unknown> = Promise.resolve();
  #module?: Promise<WebAssembly.Module>;
  /** The jobs that have not begun to work, and what each waits for besides downloads. */
  #waiting = new Map<Watcher, Wait>();

  constructor(pythonFiles: PythonFiles) {
    this.#pythonFiles = pythonFiles;
    pythonFiles.resources.listeners.add(() => this.#tellWaiting());
  }

  /** Get Python ready ahead of need. A failure is left for the first job to meet and report. */
  async warm(snapshot?: PackageSnapshot): Promise<void> {
    const inUse = [...this.#busy].map((each) => this.#entry(each)).concat(this.#taking ?? []);
    if (![...this.#idle, ...inUse].some((each) => this.#serves(each, snapshot))) {
      this.#addIdle(this.#start(snapshot));
    }
    await (this.#taking ?? this.#idle[0])?.catch(() => {});
  }

  async atRest(): Promise<void> {
    await (this.#taking ?? this.#idle[0])?.catch(() => {});
    await this.#turn;
  }

  async run(coming: Promise<Job>, watcher: Watcher): Promise<Ending> {
    const { signal } = watcher;
    const stopped = new Promise<undefined>((resolve) => {
      signal.aborted
        ? resolve(undefined)
        : signal.addEventListener("abort", () => resolve(undefined));
    });
    const before = this.#turn, turn = deferred<void>();
    this.#turn = before.then(() => turn.promise);
    this.#waiting.set(watcher, { for: "start" });
    this.#tellWaiting();
    try {
      const [job] = await Promise.race([Promise.all([coming, before]), stopped]) ?? [];
      if (job) await Promise.race([this.#preferKeeper(job), stopped]);
      const snapshot = job && this.#pythonFiles.snapshotFor(await withLocalModules(job));
      const interpreter = job && !signal.aborted && await this.#take(snapshot, stopped);
      if (!interpreter) {
        turn.resolve();
        return { type: "stopped" };
      }
      const ending = await this.#runOn(interpreter, job, watcher, turn.resolve);
      if (ending.type !== "spoilt") return ending;
      return await this.run(Promise.resolve(withLearnt(job, ending)), watcher);
    } catch (error) {
      turn.resolve();
      throw error;
    } finally {
      this.#waiting.delete(watcher);
    }
  }

  async #preferKeeper(job: Job): Promise<void> {
    const keeper = this.#keepers.get(chainName(job) ?? "");
    await keeper?.settled;
    const at = keeper ? this.#idle.indexOf(keeper.idle) : -1;
    if (at > 0) this.#idle.unshift(...this.#idle.splice(at, 1));
  }

  #serves(worker: Promise<Interpreter>, snapshot: PackageSnapshot | undefined): boolean {
    const own = this.#snapshots.get(worker);
    // A job does not wait for packages that were wanted by another, which may have been stopped.
    if (own && own !== snapshot && this.#pythonFiles.isDownloading(own)) return false;
    return snapshot?.wheels.every((wheel) => own?.wheels.includes(wheel)) ?? true;
  }

  async #take(
    snapshot: PackageSnapshot | undefined,
    stopped: Promise<undefined>,
  ): Promise<Interpreter | undefined> {
    if (this.#busy.size >= MAX_BUSY) [...this.#busy][0]!.stop();
    for (const each of this.#idle) if (!this.#serves(each, snapshot)) dismiss(each);
    this.#idle = this.#idle.filter((each) => this.#serves(each, snapshot));
    if (!this.#idle.length) this.#addIdle(this.#start(snapshot));
    const first = this.#idle.shift()!;
    this.#taking = first;
    const interpreter = await Promise.race([first, stopped]).finally(() => {
      this.#taking = undefined;
    });
    if (!interpreter) this.#addIdle(first);
    else this.#entries.set(interpreter, first);
    return interpreter?.ended ? this.#take(snapshot, stopped) : interpreter;
  }

  #runOn(interpreter: Interpreter, job: Job, watcher: Watcher, yieldTurn: () => void) {
    const stop = () => interpreter.stop();
    let long: ReturnType<typeof setTimeout> | undefined;
    watcher.signal.addEventListener("abort", stop);
    this.#busy.add(interpreter);
    const name = chainName(job), keeper: Keeper = { idle: this.#entry(interpreter) };
    if (name) this.#keepers.set(name, keeper);
    const ending = interpreter.run(job, {
      patience: job.op === "cell" ? undefined : job.seconds * 1000 + GRACE_MILLISECONDS,
      wheels: async (names) => {
        const wheels = await this.#pythonFiles.wheels(names);
        if (this.#waiting.has(watcher) && !names.includes(LIBRARY)) {
          this.#waiting.set(watcher, { for: "install", names: packageNames(names) });
          this.#tellWaiting();
        }
        return wheels;
      },
      progress: (report) => {
        if (report.type === "again") this.#waiting.set(watcher, { for: "start" });
        if (report.type === "working") {
          this.#waiting.delete(watcher);
          long ??= setTimeout(() => {
            this.#addSpare();
            yieldTurn();
          }, TURN_MILLISECONDS);
        }
        watcher.progress?.(report, interpreter);
      },
    });
    const settled = interpreter.clean.then((clean) => {
      clearTimeout(long);
      this.#busy.delete(interpreter);
      // It goes first, since it may have packages installed that a spare lacks.
      if (clean) this.#idle.unshift(keeper.idle);
      this.#idle.splice(MAX_IDLE).forEach(dismiss);
      yieldTurn();
      this.warm();
      setTimeout(() => this.#addSpare(), TURN_MILLISECONDS);
    });
    return ending.finally(() => {
      keeper.settled = settled;
      watcher.signal.removeEventListener("abort", stop);
    });
  }

  /** The same each time, so that a worker can be found among the idle ones. */
  #entry(interpreter: Interpreter): Promise<Interpreter> {
    return this.#entries.get(interpreter)!;
  }

  #addSpare(): void {
    const inUse = this.#busy.size || this.#taking ? 1 : 0;
    if (this.#idle.length + inUse < MAX_IDLE) this.#addIdle();
  }

  #addIdle(starting = this.#start()): void {
    this.#idle.push(starting);
    starting.catch(() => this.#idle = this.#idle.filter((each) => each !== starting));
  }

  #start(snapshot = this.#pythonFiles.snapshotAtHand): Promise<Interpreter> {
    const starting = this.#startFrom(snapshot);
    this.#snapshots.set(starting, snapshot);
    return starting;
  }

  async #startFrom(snapshot?: PackageSnapshot): Promise<Interpreter> {
    const pythonFiles = this.#pythonFiles;
    const bootData = pythonFiles.bootDataWith(snapshot);
    // Compiled once for all workers, and while the other files are still coming.
    const module = this.#module ??= pythonFiles.file("pyodide.asm.wasm")
      .then(async (wasm) => WebAssembly.compile(await wasm.arrayBuffer()));
    module.catch(() => this.#module = undefined);
    const starting = startWorker(pythonFiles.file("worker.js"))
      .then((worker) => new Interpreter(worker, bootData, module));
    starting.then((interpreter) => interpreter.ready).catch(() => {}); // The boot data's error goes first.
    const gathered = await bootData,
      restores = gathered.snapshot ?? gathered.files[SHIPPED_SNAPSHOT];
    try {
      const interpreter = await starting, { ready } = interpreter;
      const made = await (restores ? inTime(ready, SNAPSHOT_START_MILLISECONDS) : ready);
      pythonFiles.started(made);
      return interpreter;
    } catch (error) {
      starting.then((interpreter) => interpreter.stop(), () => {});
      if (!restores) {
        await pythonFiles.forget();
        throw error;
      }
      if (snapshot && gathered.packageSnapshot) pythonFiles.doWithoutPackageSnapshot(snapshot);
      else pythonFiles.doWithoutSnapshot();
      return this.#startFrom();
    }
  }

  #tellWaiting(): void {
    const { downloading } = this.#pythonFiles.resources;
    for (const [watcher, wait] of this.#waiting) watcher.waiting(downloading ?? wait);
  }
}

function dismiss(worker: Promise<Interpreter>): void {
  worker.then((it) => it.stop(), () => {});
}

function chainName(job: Job): string | undefined {
  return job.op === "answer" ? undefined : job.chain?.parts[0]?.keptAs;
}

function inTime<T>(promise: Promise<T>, milliseconds: number): Promise<T> {
  const late = new Promise<never>((_, reject) => setTimeout(reject, milliseconds, new Error()));
  return Promise.race([promise, late]);
}
