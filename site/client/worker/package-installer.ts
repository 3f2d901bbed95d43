// Installs and imports ahead of a job, and notes what running code imports that nobody foresaw.

import type { Adapter } from "../pyodide/adapter.ts";
import type { BootData, Job } from "../worker-host/protocol.ts";
import { askFor } from "./channel.ts";
import { writeFiles } from "./job-files.ts";

export interface ImportEntries {
  unprepared(sources: string, inChain: boolean, noted: string): string;
  archives_for(modules: string): string;
  preload(modules: string): void;
  make_way_for(local: string): void;
}

export class PackageInstaller {
  /** Whether the code that last ran asked for a package that is not installed. */
  lacked = false;
  /** Told before Python's packages change. */
  onInstall = () => {};
  #pyodide: Adapter;
  #entries: ImportEntries;
  #packages: BootData["packages"];
  #installed: Set<string>;
  /** The packages' modules that running code has imported. Later jobs have them ahead. */
  #noted = new Set<string>();
  #notedWhenPrepared = 0;
  #isPreloading = false;

  constructor(pyodide: Adapter, entries: ImportEntries, bootData: BootData) {
    this.#pyodide = pyodide;
    this.#entries = entries;
    this.#packages = bootData.packages;
    this.#installed = new Set(Object.keys(bootData.packageSnapshot?.wheels ?? {}));
  }

  /** Whether running code has imported more since the last `prepare`. */
  get isBehind(): boolean {
    return this.#noted.size > this.#notedWhenPrepared;
  }

  get noted(): string[] {
    return [...this.#noted];
  }

  /** Python is about to import this module of a package or an archive. Returns whether it can. */
  noteImport(name: string, archive?: string): boolean {
    const isHere = archive ? this.#installed.has(archive) : this.#has(name);
    if (!isHere || !this.#isPreloading) this.#noted.add(name);
    this.lacked ||= !isHere;
    return isHere;
  }

  /** Python must be as at its checkpoint, which then moves on. `preload` is the entry point. */
  async prepare(job: Job, sources: string[], preload: (modules: string) => Promise<unknown>) {
    const pyodide = this.#pyodide;
    for (const name of job.noted ?? []) this.#noted.add(name);
    while (true) {
      const modules = this.#unprepared(job, sources);
      this.lacked = false;
      this.#notedWhenPrepared = this.#noted.size;
      // Only a cell can pause to wait for the library, should it turn out to need it.
      if (!modules.length && (pyodide.hasLibrary() || job.op === "cell")) return;
      await pyodide.fetchLibrary();
      await this.#install(modules);
      this.#isPreloading = true;
      await preload(JSON.stringify(modules));
      this.#isPreloading = false;
      if (!this.lacked) break;
      // One package may use another if it is there, and must find the same whatever ran before.
      pyodide.checkpoint.restore();
    }
    pyodide.emptyScratchFolders();
    pyodide.checkpoint.save();
  }

  /** Comes after `prepare`, so that the checkpoint still has the packages. */
  makeWayForLocalModules(job: Job): void {
    const local = Object.keys(job.files).map((path) => path.split(/[./]/)[0]!)
      .filter((name) => this.#wheelsFor(name).length && isLocal(name, job));
    if (local.length) this.#entries.make_way_for(JSON.stringify(local));
  }

  /** Imports into a kept state what the clean one has gained. Returns whether there was any. */
  catchUp(job: Job, sources: string[]): boolean {
    const modules = this.#unprepared(job, sources);
    if (modules.length) this.#entries.preload(JSON.stringify(modules));
    return modules.length > 0;
  }

  async #install(modules: string[]): Promise<void> {
    const archives: string[] = JSON.parse(this.#entries.archives_for(JSON.stringify(modules)));
    const needed = new Set([...archives, ...modules.flatMap((name) => this.#wheelsFor(name))]);
    const names = [...needed].filter((name) => !this.#installed.has(name));
    if (!names.length) return;
    this.onInstall();
    // With each wheel comes its bytecode, if the host has that.
    for (const [name, file] of Object.entries(await askFor(names))) {
      if (archives.includes(name)) await writeFiles(this.#pyodide, "/lib", { [name]: file });
      else await this.#pyodide.addPackage(await file.arrayBuffer());
    }
    for (const name of names) this.#installed.add(name);
    this.#pyodide.checkpoint.save();
  }

  #unprepared(job: Job, sources: string[]): string[] {
    const inChain = job.op !== "answer" && Boolean(job.chain?.parts[0]?.keptAs);
    const noted = JSON.stringify(this.noted);
    // Another package may need one whose name the lesson uses too.
    const isLacked = (name: string) => this.#noted.has(name) && !this.#has(name);
    return JSON.parse(this.#entries.unprepared(JSON.stringify(sources), inChain, noted))
      .filter((name: string) => !isLocal(name, job) || isLacked(name));
  }

  #has(module: string): boolean {
    return this.#wheelsFor(module).every((file) => this.#installed.has(file));
  }

  #wheelsFor(module: string): string[] {
    const top = module.split(".")[0]!;
    return Object.hasOwn(this.#packages, top) ? this.#packages[top]! : [];
  }
}

function isLocal(module: string, { files }: Job): boolean {
  const top = module.split(".")[0]!;
  return `${top}.py` in files || `${top}/__init__.py` in files;
}
