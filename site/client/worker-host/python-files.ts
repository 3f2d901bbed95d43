// What a page's workers need, when it is fetched, and what of it this browser keeps.

import type { Resource } from "./download.ts";
import { type BootData, LIBRARY } from "./protocol.ts";
import { type Download, Resources } from "./resources.ts";
import {
  decompressed,
  FITS_SHIPPED_SNAPSHOT,
  SHIPPED_SNAPSHOT,
} from "../pyodide/shipped-snapshot.ts";
import { Store } from "./store.ts";

/** `chalkcell.render.runtime` writes this into each page. */
export interface Runtime {
  files: Resource[];
  /** For a quicker first start: a snapshot, or else bytecode. Python works without them. */
  snapshot: Resource | null;
  startup: Resource | null;
  wheels: Resource[];
  packages: BootData["packages"];
  distribution: string | null;
  catalogue: Record<string, string>;
}

/** What a job is waiting for. */
export type Wait = Download | { for: "start" } | { for: "install"; names: string[] };

const HEAD_START_PATIENCE_MILLISECONDS = 3_000;
/** Writing to disk waits, so that it slows neither the start nor the first job. */
const SAVE_DELAY_MILLISECONDS = 200;
const KEPT = "kept";

export class PythonFiles {
  readonly resources: Resources;
  #runtime: Runtime;
  #store: Store;
  #bootData?: Promise<BootData<Blob>>;
  #snapshotFailed = false;

  constructor(runtime: Runtime, root: URL, course: string) {
    this.#runtime = runtime;
    this.#store = new Store(course);
    this.resources = new Resources(root, this.#store);
  }

  /** Whether Python has been downloaded here before. */
  cached(): Promise<boolean> {
    return this.#store.has(this.#runtime.files[0]!.sha256);
  }

  bootData(): Promise<BootData<Blob>> {
    return this.#bootData ??= this.#gather().catch((error) => {
      this.#bootData = undefined;
      throw error;
    });
  }

  /** One of the runtime's files, as soon as it is here. */
  file(name: string): Promise<Blob> {
    return this.resources.one(this.#named(name));
  }

  /** Or the library, for a worker that started without it. */
  async wheels(names: string[]): Promise<Record<string, Blob>> {
    const { files, wheels } = this.#runtime;
    const wanted = [...files, ...wheels].filter((each) => names.includes(each.name));
    const shown = names.includes(LIBRARY) ? null : packageNames(names);
    const blobs = await this.resources.batch(wanted, shown, this.resources.all(wanted));
    this.resources.save();
    return blobs;
  }

  /** A lesson's data files. The service worker keeps those, so they are not stored here. */
  data(files: Resource[]): Promise<Record<string, Blob>> {
    const names = files.map((file) => file.name);
    return this.resources.batch(files, names, this.resources.all(files, false));
  }

  /** A worker has started from `bootData`, and has `made` a snapshot if that had none. */
  async started(bootData: BootData<Blob>, made: Blob | undefined): Promise<void> {
    const shipped = bootData.files[SHIPPED_SNAPSHOT], hadSnapshot = Boolean(bootData.snapshot);
    bootData.snapshot ??= made;
    await new Promise((resolve) => setTimeout(resolve, SAVE_DELAY_MILLISECONDS));
    if (shipped) bootData.snapshot ??= await decompressed(shipped).blob();
    if (bootData.snapshot && !hadSnapshot) await this.#keepSnapshot(bootData.snapshot);
    await this.#keepPython().catch(() => {}); // A job that needs the library will try again.
  }

  /** After a snapshot has failed to load. The next start is an ordinary one, and makes another. */
  doWithoutSnapshot(): void {
    this.#snapshotFailed = true;
    this.#bootData = undefined;
  }

  /** After stored files have failed to start. */
  async forget(): Promise<void> {
    this.#bootData = undefined;
    this.resources.forget();
    await this.#store.keepOnly((name) => name === KEPT);
  }

  /** Fetch all that the course could need, for use offline. Returns whether it could be kept. */
  async keepAll(): Promise<boolean> {
    await this.bootData();
    await this.wheels([LIBRARY]);
    await this.wheels(this.#runtime.wheels.map((each) => each.name));
    return await this.resources.save() && this.#store.set(KEPT, new Blob());
  }

  /** What worked offline goes on doing so when a deployment changes Python or the packages. */
  async keepUpToDate(): Promise<void> {
    if (await this.#store.has(KEPT)) await this.keepAll();
    else if (await this.cached()) await this.#keepPython();
  }

  async #gather(): Promise<BootData<Blob>> {
    const { resources } = this, { packages, distribution, catalogue } = this.#runtime;
    const shipped = FITS_SHIPPED_SNAPSHOT && !this.#snapshotFailed ? this.#runtime.snapshot : null;
    const headStart = shipped ?? this.#runtime.startup, library = this.#named(LIBRARY);
    const stored = this.#snapshotFailed ? undefined : this.#store.get(this.#snapshotName);
    const obtainHeadStart = async () => {
      if (!headStart || await stored) return {};
      const obtaining = resources.one(headStart, true, HEAD_START_PATIENCE_MILLISECONDS);
      return obtaining.then((blob) => ({ [headStart.name]: blob }), () => ({}));
    };
    // The library is a quarter of the download, and with a snapshot many a cell does without it.
    const obtainLibrary = async () =>
      resources.all(shipped && !await this.#store.has(library.sha256) ? [] : [library]);
    const others = this.#runtime.files.filter((file) => file !== library);
    const parts = await resources.batch(
      [...this.#runtime.files, ...headStart ? [headStart] : []],
      null,
      Promise.all([resources.all(others), obtainHeadStart(), obtainLibrary()]),
    );
    const files: Record<string, Blob> = Object.assign({}, ...parts), snapshot = await stored;
    if (!snapshot && !files[SHIPPED_SNAPSHOT] && !files[LIBRARY]) await this.wheels([LIBRARY]);
    resources.one(library).then((blob) => files[LIBRARY] = blob, () => {});
    return {
      files,
      snapshot,
      packages,
      distribution: distribution ?? undefined,
      catalogue: JSON.stringify(catalogue),
    };
  }

  async #keepPython(): Promise<void> {
    await this.bootData();
    await this.file(LIBRARY);
    await this.resources.save();
  }

  async #keepSnapshot(snapshot: Blob): Promise<void> {
    const { files, wheels, startup, snapshot: shipped } = this.#runtime;
    const hashes = [...files, ...wheels, startup, shipped].map((file) => file?.sha256);
    const current = [this.#snapshotName, KEPT, ...hashes];
    await this.#store.keepOnly((stored) => current.includes(stored));
    await this.resources.save();
    await this.#store.set(this.#snapshotName, snapshot);
  }

  /** A snapshot is good only for the files that made it, and in an engine like that one. */
  get #snapshotName(): string {
    const hashes = this.#runtime.files.map((file) => file.sha256.slice(0, 16));
    return ["snapshot", ...hashes, FITS_SHIPPED_SNAPSHOT || navigator.userAgent].join(" ");
  }

  #named(name: string): Resource {
    return this.#runtime.files.find((file) => file.name === name)!;
  }
}

export function packageNames(wheels: string[]): string[] {
  const names = wheels.map((wheel) => wheel.split("-")[0]!);
  return names.length > 1 ? names.filter((name) => name !== "micropip") : names;
}
