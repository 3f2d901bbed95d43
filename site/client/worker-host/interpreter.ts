// One worker with Python in it, as its host sees it.

import type { BootData, Command, Ending, Job, Progress, Report, Spoilt } from "./protocol.ts";
import { IS_WEBKIT, pack } from "./webkit.ts";

export interface Listener {
  progress(report: Progress): void;
  wheels(names: string[]): Promise<Record<string, Blob>>;
  /** Milliseconds of silence after which the job is ended: a loop in C cannot be interrupted. */
  patience?: number;
}

export class Interpreter {
  /** Resolves with a new snapshot if the boot data had none. */
  readonly ready: Promise<Blob | undefined>;
  /** Whether the next job would find it as good as new. */
  clean = Promise.resolve(true);
  /** Whether its worker is gone. */
  ended = false;
  #worker: Worker;
  #receive: (report: Report) => void = () => {};
  #end: (ending: Ending | Spoilt) => void = () => {};

  /** The boot data's `ArrayBuffer`s are given away to the worker. */
  constructor(worker: Worker, bootData: Promise<BootData>, module: Promise<WebAssembly.Module>) {
    this.#worker = worker;
    this.#worker.onmessage = (event: MessageEvent<Report>) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#receive({ type: "crashed", reason: event.message });
    };
    this.ready = new Promise((resolve, reject) => {
      this.#receive = (report) => {
        if (report.type === "ready") return resolve(report.snapshot);
        this.#terminate();
        reject(new Error(report.type === "crashed" ? report.reason : report.type));
      };
      this.#boot(bootData, module).catch((error) => {
        this.#receive({ type: "crashed", reason: String(error) });
      });
    });
  }

  async #boot(bootData: Promise<BootData>, module: Promise<WebAssembly.Module>): Promise<void> {
    const { files, snapshot, packageSnapshot: more } = await bootData;
    const packages = more ? [...more.memory, ...Object.values(more.wheels)] : [];
    const buffers = [...Object.values(files), snapshot, ...packages]
      .filter((it) => it instanceof ArrayBuffer);
    this.send({ type: "boot", bootData: await bootData }, buffers);
    const compiled = await module;
    try {
      this.send({ type: "module", module: compiled });
    } catch {
      // This browser keeps compiled code within an origin; the worker compiles its own.
      this.send({ type: "module", module: null });
    }
  }

  /** Rejects only if the listener cannot supply wheels. */
  run(job: Job, listener: Listener): Promise<Ending | Spoilt> {
    const { promise, resolve, reject } = deferred<Ending | Spoilt>();
    const clean = deferred<boolean>();
    this.clean = clean.promise;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    // The code before a job's own has no time limit, just as when it is run for itself.
    let isTimed = true;
    this.#end = (ending) => {
      clearTimeout(watchdog);
      this.#receive = () => {};
      this.#terminate();
      this.clean = Promise.resolve(false);
      clean.resolve(false);
      resolve(ending);
    };
    this.#receive = (report) => {
      clearTimeout(watchdog);
      if (report.type === "crashed") this.#end(report);
      else if (report.type === "spoilt") {
        listener.progress({ type: "again" });
        this.#end(report);
      } else if (report.type === "done") resolve(report);
      else if (report.type === "idle") report.clean ? clean.resolve(true) : this.stop();
      else if (report.type === "wheels") {
        listener.wheels(report.names).then(
          (wheels) => this.send({ type: "wheels", wheels }),
          (error) => {
            reject(error);
            this.stop();
          },
        );
      } else if (report.type !== "ready") {
        if (report.type === "part") isTimed = report.last;
        if (listener.patience && isTimed && report.type !== "again") {
          watchdog = setTimeout(() => this.#end({ type: "timeout" }), listener.patience);
        }
        listener.progress(report);
      }
    };
    this.send({ type: "job", job });
    return promise;
  }

  send(order: Command, given: ArrayBuffer[] = []): void {
    if (!IS_WEBKIT || order.type === "module") return this.#worker.postMessage(order, given);
    // Orders may overtake each other, since the worker waits for each kind apart.
    pack(order).then((message) => this.#worker.postMessage(message))
      .catch((error) => this.#receive({ type: "crashed", reason: String(error) }));
  }

  stop(): void {
    this.#terminate();
    this.#end({ type: "stopped" });
  }

  #terminate(): void {
    this.ended = true;
    this.#worker.terminate();
  }
}

/** `Promise.withResolvers`, which Safari 16 lacks. */
export function deferred<T>() {
  let resolve!: (value: T) => void, reject!: (reason: unknown) => void;
  const promise = new Promise<T>((...both) => [resolve, reject] = both);
  return { promise, resolve, reject };
}
