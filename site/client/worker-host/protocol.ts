// What a worker and its host say to each other. The host is a lesson page or the sandbox.

import type { Chain, PartRun } from "./chain.ts";

export const LIBRARY = "python_stdlib.zip";
/** The grader's modules on tables, figures and large arrays. */
export const DATA_FEEDBACK = "feedback-on-data.zip";
/** The folder in which a job runs, and finds its files. */
export const HOME = "/home/pyodide";
export const PACKAGE_FOLDER = "/lib/course/site-packages";

export const bytecodeOf = (wheel: string) => wheel.replace(/\.whl$/, "") + ".bytecode.zip";

/** Packages that are already imported, on top of the snapshot that comes with Chalkcell. */
export interface OpenedSnapshot<File> {
  memory: File[];
  libraries: (File | WebAssembly.Module)[];
  /** And perhaps their bytecode, by name. */
  wheels: Record<string, File>;
}

/** All that a worker needs to start. It fetches nothing itself. */
export interface BootData<File = Blob | ArrayBuffer> {
  /**
   * Pyodide's files and `kernel.zip`, and perhaps the `.bin` files, by name. Beside a snapshot,
   * `LIBRARY` may be missing; the worker then asks for it as for a wheel.
   */
  files: Record<string, File>;
  /** Ready to load, unlike `snapshot.bin`, which is compressed. */
  snapshot?: File;
  packageSnapshot?: OpenedSnapshot<File>;
  /** Has the worker import these from `packageSnapshot`'s wheels, and make a snapshot of that. */
  toSnapshot?: { modules: string[]; time: number };
  /** For each name that code may import, the wheels to install first. */
  packages: Record<string, string[]>;
  /** Where `micropip.install` finds the packages that Pyodide itself builds. */
  distribution?: string;
  catalogue: string;
}

export type Case = [call: string, input: string | null];

interface Common {
  /** Every piece of code in the job, so that its imports can be installed first. */
  sources: string[];
  files: Record<string, Blob>;
  /** The modules that it turned out to import, in a worker that then handed it back. */
  noted?: string[];
}

export type Job =
  | Common & { op: "cell"; chain: Chain }
  | Common & { op: "answer"; request: string; cases: Case[]; seconds: number; batched?: boolean }
  | Common & { op: "call"; name: string; request: string; seconds: number } & {
    /** The function is then called in place of the last part. */
    chain?: Chain;
    /** It is meant to run until its time is up, so that is no reason to start it again. */
    usesAllTime?: boolean;
  };

export type Command =
  | { type: "boot"; bootData: BootData }
  | { type: "module"; module: WebAssembly.Module | null }
  | { type: "job"; job: Job }
  | { type: "wheels"; wheels: Record<string, Blob> }
  | { type: "line"; text: string };

export type Stream = "stdout" | "stderr" | "value" | "typed";

/** What a job reports as it runs. Learner code can forge these, so they are only ever data. */
export type Progress =
  | { type: "working" }
  /** The job starts again, with a package that it turned out to need. Forget what it has sent. */
  | { type: "again" }
  | { type: "output"; stream: Stream; text: string }
  /** A part of the chain begins. Only the `last` one's output is shown. */
  | { type: "part"; at: number; last: boolean }
  /** What a part has taken from outside, when it ends and before it asks for a line. */
  | { type: "ran"; at: number; run: PartRun }
  | { type: "cut" }
  | { type: "display"; json: string }
  | { type: "input"; waits: boolean }
  /** A `batched` answer's quick cases share one, a line each. */
  | { type: "reply"; json: string };

export type Report =
  | Progress
  | { type: "ready"; snapshot?: Blob }
  | { type: "wheels"; names: string[] }
  | { type: "idle"; clean: boolean }
  | Spoilt
  | Extract<Ending, { type: "done" | "crashed" }>;

/** The job must start again, and this worker cannot undo the first attempt. */
export interface Spoilt {
  type: "spoilt";
  /** The `chain` has what its parts have taken from outside so far. */
  learnt: { noted: string[]; chain?: Chain };
}

/** For the worker that takes it over. */
export function withLearnt(job: Job, { learnt: { noted, chain } }: Spoilt): Job {
  return job.op === "answer" || !chain ? { ...job, noted } : { ...job, noted, chain };
}

export type Ending =
  | { type: "done"; result: string }
  | { type: "crashed"; reason: string }
  | { type: "timeout" }
  | { type: "stopped" };
