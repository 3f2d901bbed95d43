// Gets from the host what a job's imports need: wheels, and a standard library that came late.

import { type BootData, type Job, LIBRARY } from "../worker-host/protocol.ts";
import type { Pyodide } from "./boot.ts";
import { next, report } from "./channel.ts";
import { writeFiles } from "./files.ts";

const LIBRARY_PATH = "/lib/python314.zip";

export class Installer {
  hasLibrary: boolean;
  #pyodide: Pyodide;
  #packages: BootData["packages"];
  #libraryComing?: Promise<void>;
  #fetched = new Set<string>();

  constructor(pyodide: Pyodide, bootData: BootData) {
    this.#pyodide = pyodide;
    this.#packages = bootData.packages;
    this.hasLibrary = LIBRARY in bootData.files;
  }

  /** Nothing if it is here. Several of a cell's tasks may wait for it at once. */
  fetchLibrary(): Promise<void> | undefined {
    if (this.hasLibrary) return undefined;
    return this.#libraryComing ??= askFor([LIBRARY]).then(async (files) => {
      this.#pyodide.FS.writeFile(LIBRARY_PATH, new Uint8Array(await files[LIBRARY]!.arrayBuffer()));
      this.hasLibrary = true;
    });
  }

  /** Puts in `/tmp` those that `modules` need and no earlier job did, and returns their names. */
  async fetchWheels(modules: string[]): Promise<string[]> {
    const needed = modules.flatMap((name) => this.wheelsFor(name));
    const names = [...new Set(needed)].filter((name) => !this.#fetched.has(name));
    if (names.length) await writeFiles(this.#pyodide, "/tmp", await askFor(names));
    for (const name of names) this.#fetched.add(name);
    return names;
  }

  get hasInstalled(): boolean {
    return this.#fetched.size > 0;
  }

  /** The modules that are installed only because of an earlier job. */
  unasked(modules: string[]): string[] {
    const needed = new Set(modules.flatMap((name) => this.wheelsFor(name)));
    return Object.entries(this.#packages)
      .filter(([, wheels]) => wheels.every((name) => this.#fetched.has(name)))
      .filter(([, wheels]) => !wheels.every((name) => needed.has(name)))
      .map(([module]) => module);
  }

  wheelsFor(module: string): string[] {
    const name = module.split(".")[0]!;
    return Object.hasOwn(this.#packages, name) ? this.#packages[name]! : [];
  }
}

async function askFor(names: string[]): Promise<Record<string, Blob>> {
  report({ type: "wheels", names });
  return (await next("wheels")).wheels;
}

/** The job's own code, and that of each Python file among its files which that code names. */
export async function withLocalModules(job: Job): Promise<string[]> {
  const sources = [...job.sources];
  const unread = new Set(Object.keys(job.files).filter((path) => path.endsWith(".py")));
  for (const code of unread.size ? sources : []) {
    const words = new Set(code.split(/[^\p{L}\p{N}_]+/u));
    for (const path of unread) {
      if (!words.has(path.split(/[./]/)[0]!)) continue;
      unread.delete(path);
      sources.push(await job.files[path]!.text());
    }
  }
  return sources;
}
