// What a page's workers need, when it is fetched, and what of it this browser keeps.

import type { Resource } from "./download.ts";
import { InflatedParts } from "./inflated-parts.ts";
import {
  bestSnapshot,
  openSnapshot,
  type PackageSnapshot,
  wheelsNamed,
} from "./package-snapshots.ts";
import {
  type BootData,
  bytecodeOf,
  DATA_FEEDBACK,
  LIBRARY,
  type OpenedSnapshot,
} from "./protocol.ts";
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
  /** For quicker imports: the bytecode of wheels, and the files of `packageSnapshots`. */
  prepared: Resource[];
  packageSnapshots: PackageSnapshot[];
  packages: BootData["packages"];
  distribution: string | null;
  catalogue: Record<string, string>;
}

/** What a job is waiting for. */
export type Wait = Download | { for: "start" } | { for: "install"; names: string[] };

const HEAD_START_PATIENCE_MILLISECONDS = 3_000;
const SAVE_DELAY_MILLISECONDS = 200;
const KEPT = "kept";

export class PythonFiles {
  readonly resources: Resources;
  #runtime: Runtime;
  #store: Store;
  #inflated: InflatedParts;
  #bootData?: Promise<BootData<Blob>>;
  #snapshotFailed = false;
  #hasNewSnapshot = false;
  /** Whether workers start from the shipped snapshot, which those of packages are made on. */
  #isShipped: boolean;
  #usable: PackageSnapshot[];
  #opening?: { snapshot: PackageSnapshot; opened: Promise<OpenedSnapshot<Blob> | undefined> };

  /** The last that was downloaded and opened. A worker that starts from it waits for nothing. */
  snapshotAtHand?: PackageSnapshot;

  /** Whether an earlier deployment's pages may be kept for use offline, and need their files. */
  olderPagesRemain = false;

  constructor(runtime: Runtime, root: URL, course: string) {
    this.#runtime = runtime;
    this.#store = new Store(course);
    this.#inflated = new InflatedParts(this.#store, [...runtime.wheels, ...runtime.prepared]);
    this.resources = new Resources(root, this.#store);
    this.#isShipped = FITS_SHIPPED_SNAPSHOT && Boolean(runtime.snapshot);
    this.#usable = this.#isShipped ? runtime.packageSnapshots : [];
  }

  /** Whether Python has been downloaded here before. */
  cached(): Promise<boolean> {
    return this.#store.has(this.#runtime.files[0]!.sha256);
  }

  /** The one to run this code on, if it imports packages. It keeps those of earlier jobs. */
  snapshotFor(sources: string[]): PackageSnapshot | undefined {
    const named = this.#usable.length ? wheelsNamed(sources, this.#runtime.packages) : [];
    if (!named.length) return;
    return bestSnapshot(this.#usable, new Set([...named, ...this.snapshotAtHand?.wheels ?? []]));
  }

  /** The best for these modules among those that need no download. */
  async storedSnapshotFor(modules: string[]): Promise<PackageSnapshot | undefined> {
    const named = new Set(wheelsNamed([`import ${modules}`], this.#runtime.packages));
    const stored = await Promise.all(this.#usable.map(async (each) => {
      const own = this.#prepared(each.files.slice(-1))[0]!;
      return bestSnapshot([each], named) && await this.#store.has(own.sha256) ? [each] : [];
    }));
    return bestSnapshot(stored.flat(), named);
  }

  isDownloading(snapshot: PackageSnapshot): boolean {
    return [...this.#wheelsNamed(snapshot.wheels), ...this.#prepared(snapshot.files)]
      .some((each) => this.resources.isDownloading(each));
  }

  /** If the snapshot cannot be had, the worker will load its packages the ordinary way. */
  async bootDataWith(snapshot: PackageSnapshot | undefined): Promise<BootData<Blob>> {
    const [bootData, opened] = await Promise.all([
      this.bootData(),
      snapshot && this.#open(snapshot),
    ]);
    return opened && this.#isShipped ? { ...bootData, packageSnapshot: opened } : bootData;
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
    return await this.#obtain(wanted, this.#prepared(names.map(bytecodeOf)), shown);
  }

  /** A lesson's data files. The service worker keeps those, so they are not stored here. */
  data(files: Resource[]): Promise<Record<string, Blob>> {
    const names = files.map((file) => file.name);
    return this.resources.batch(files, names, this.resources.all(files, false));
  }

  /** A worker has started, and has `made` a snapshot if it was given none. */
  async started(made: Blob | undefined): Promise<void> {
    const bootData = await this.bootData();
    const shipped = bootData.files[SHIPPED_SNAPSHOT], hadSnapshot = Boolean(bootData.snapshot);
    bootData.snapshot ??= made;
    await saveDelay();
    if (shipped) bootData.snapshot ??= await decompressed(shipped).blob();
    if (bootData.snapshot && !hadSnapshot) await this.#keepSnapshot(bootData.snapshot);
    await this.#keepPython().catch(() => {}); // A job that needs the library will try again.
  }

  /** After a start from this snapshot has failed. */
  doWithoutPackageSnapshot(failed: PackageSnapshot): void {
    this.#usable = this.#usable.filter((each) => each !== failed);
    this.snapshotAtHand = this.#opening = undefined;
    this.#inflated.forget();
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
    await this.#obtain([], this.#prepared(this.#usable.flatMap((each) => each.files)), []);
    return await this.resources.save() && this.#store.set(KEPT, new Blob());
  }

  /** Stores them, in the place of earlier deployments' files if nothing needs those. */
  async keepDownloads(): Promise<void> {
    // An old tab gets nothing new, and must leave the live deployment's files alone.
    const isLive = this.resources.hasDownloaded || this.#hasNewSnapshot;
    if (isLive && !this.olderPagesRemain) await this.#dropOutdated();
    await this.resources.save();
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
    const stored = this.#snapshotFailed ? undefined : this.#storedSnapshot();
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
    if (!snapshot) this.#isShipped = SHIPPED_SNAPSHOT in files;
    if (!this.#isShipped) this.#usable = [];
    if (!snapshot && !files[SHIPPED_SNAPSHOT] && !files[LIBRARY]) await this.wheels([LIBRARY]);
    Promise.resolve(this.#opening?.opened).then(() => resources.one(library))
      .then((blob) => files[LIBRARY] = blob, () => {});
    return {
      files,
      snapshot,
      packages,
      distribution: distribution ?? undefined,
      catalogue: JSON.stringify(catalogue),
    };
  }

  /** Without the `optional` ones that cannot be had. They are reported as one download. */
  async #obtain(needed: Resource[], optional: Resource[], shown: string[] | null) {
    const { resources } = this;
    const obtaining = optional.map((each) =>
      resources.one(each, true, HEAD_START_PATIENCE_MILLISECONDS)
        .then((blob) => ({ [each.name]: blob }), () => ({}))
    );
    const all = Promise.all([resources.all(needed), ...obtaining]);
    const parts = await resources.batch([...needed, ...optional], shown, all);
    saveDelay().then(() => this.keepDownloads());
    return Object.assign({}, ...parts) as Record<string, Blob>;
  }

  #open(snapshot: PackageSnapshot): Promise<OpenedSnapshot<Blob> | undefined> {
    if (this.#opening?.snapshot === snapshot) return this.#opening.opened;
    const { files, wheels } = snapshot, bytecode = this.#prepared(wheels.map(bytecodeOf));
    const opened = Promise.all([
      this.#obtain(this.#wheelsNamed(wheels), this.#prepared(files), packageNames(wheels)),
      this.resources.stored(bytecode),
    ])
      .then(([own, more]) => openSnapshot(snapshot, { ...own, ...more }, this.#inflated.inflate))
      .then((done) => (this.snapshotAtHand = snapshot, done), () => this.#opening = undefined);
    this.#opening = { snapshot, opened };
    opened.then((done) => done && this.#afterOpening(done, bytecode)).catch(() => {});
    return opened;
  }

  /** The bytecode is for modules that the snapshot lacks, and no worker waits for it. */
  async #afterOpening({ wheels }: OpenedSnapshot<Blob>, bytecode: Resource[]): Promise<void> {
    await this.file(LIBRARY);
    Object.assign(wheels, await this.resources.all(bytecode).catch(() => ({})));
    await saveDelay();
    await this.keepDownloads();
    await this.#inflated.save(); // Last, so that it takes no room that a download needs.
  }

  #wheelsNamed(names: string[]): Resource[] {
    return this.#runtime.wheels.filter((each) => names.includes(each.name));
  }

  #prepared(names: string[]): Resource[] {
    return this.#runtime.prepared.filter((each) => names.includes(each.name));
  }

  async #storedSnapshot(): Promise<Blob | undefined> {
    const shipped = this.#isShipped && await this.#store.get(this.#snapshotName(true));
    const stored = shipped || await this.#store.get(this.#snapshotName(false));
    if (stored) this.#isShipped = Boolean(shipped);
    return stored;
  }

  async #keepPython(): Promise<void> {
    await this.bootData();
    await this.file(LIBRARY);
    await this.resources.all(this.#wheelsNamed([DATA_FEEDBACK])); // Or a check could fail offline.
    await this.resources.save();
  }

  async #keepSnapshot(snapshot: Blob): Promise<void> {
    this.#hasNewSnapshot = true;
    await this.keepDownloads();
    await this.#store.set(this.#snapshotName(this.#isShipped), snapshot);
  }

  async #dropOutdated(): Promise<void> {
    const { files, wheels, prepared, startup, snapshot: shipped } = this.#runtime;
    const hashes = [...files, ...wheels, ...prepared, startup, shipped].map((file) => file?.sha256);
    const current = [this.#snapshotName(this.#isShipped), KEPT, ...hashes];
    await this.#store.keepOnly((stored) => current.includes(stored) || this.#inflated.owns(stored));
  }

  /** A snapshot is good only for the files that made it, and in an engine like that one. */
  #snapshotName(isShipped: boolean): string {
    const hashes = this.#runtime.files.map((file) => file.sha256.slice(0, 16));
    const maker = isShipped ? this.#runtime.snapshot!.sha256 : navigator.userAgent;
    return ["snapshot", ...hashes, maker].join(" ");
  }

  #named(name: string): Resource {
    return this.#runtime.files.find((file) => file.name === name)!;
  }
}

/** Writing to disk waits, so that it slows neither the start nor the first job. */
function saveDelay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SAVE_DELAY_MILLISECONDS));
}

export function packageNames(wheels: string[]): string[] {
  return wheels.map((wheel) => wheel.split(/-|\.zip/)[0]!);
}
