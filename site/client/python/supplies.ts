// Gathers what a worker needs: from this browser's store if it is there, else by download.

import { download, type Resource } from "./download.ts";
import type { Kit } from "./protocol.ts";
import { Store } from "./store.ts";

/** `chalkcell.render.runtime` writes this into each page. */
export interface Runtime {
  files: Resource[];
  /** Bytecode for a quicker first start. Python works without it. */
  startup: Resource | null;
  wheels: Resource[];
  packages: Kit["packages"];
  distribution: string | null;
  catalogue: Record<string, string>;
}

export interface Download {
  for: "download";
  /** Null for Python itself. */
  names: string[] | null;
  done: number;
  total: number;
}

/** What a job is waiting for. */
export type Wait = Download | { for: "start" } | { for: "install"; names: string[] };

const STARTUP_PATIENCE_MILLISECONDS = 3_000;
const KEPT = "kept";

export class Supplies {
  #runtime: Runtime;
  #root: URL;
  #store: Store;
  #blobs = new Map<Resource, Promise<Blob>>();
  /** The bytes so far of each file that this page has had to download. */
  #received = new Map<Resource, number>();
  #batches = new Set<{ resources: Resource[]; names: string[] | null }>();
  #unsaved = new Map<string, Blob>();
  #kit?: Promise<Kit>;

  /** Told when `downloading` changes. */
  readonly listeners = new Set<() => void>();

  constructor(runtime: Runtime, root: URL, course: string) {
    this.#runtime = runtime;
    this.#root = root;
    this.#store = new Store(course);
  }

  /** The earliest of the downloads under way. */
  get downloading(): Download | undefined {
    for (const { resources, names } of this.#batches) {
      const fetched = resources.filter((each) => this.#received.has(each));
      const done = fetched.reduce((sum, each) => sum + this.#received.get(each)!, 0);
      const total = fetched.reduce((sum, each) => sum + each.size, 0);
      if (done < total) return { for: "download", names, done, total };
    }
    return undefined;
  }

  /** Whether Python has been downloaded here before. */
  cached(): Promise<boolean> {
    return this.#store.has(this.#runtime.files[0]!.sha256);
  }

  kit(): Promise<Kit> {
    return this.#kit ??= this.#gather().catch((error) => {
      this.#kit = undefined;
      throw error;
    });
  }

  /** One of the runtime's files, as soon as it is here. */
  file(name: string): Promise<Blob> {
    return this.#obtain(this.#runtime.files.find((file) => file.name === name)!);
  }

  async wheels(names: string[]): Promise<Record<string, Blob>> {
    const wheels = this.#runtime.wheels.filter((wheel) => names.includes(wheel.name));
    const blobs = await this.#batch(wheels, packageNames(names), this.#all(wheels));
    this.save();
    return blobs;
  }

  /** A lesson's data files. The service worker keeps those, so they are not stored here. */
  data(files: Resource[]): Promise<Record<string, Blob>> {
    return this.#batch(files, files.map((file) => file.name), this.#all(files, false));
  }

  async saveSnapshot(snapshot: Blob): Promise<void> {
    const name = this.#snapshotName("startup.bin" in (await this.kit()).files);
    const { files, startup, wheels } = this.#runtime;
    const current = [name, KEPT, startup?.sha256, ...[...files, ...wheels].map((f) => f.sha256)];
    await this.#store.keepOnly((stored) => current.includes(stored));
    await this.save();
    await this.#store.set(name, snapshot);
  }

  /** Store what has been downloaded. Returns whether all of it could be. */
  async save(): Promise<boolean> {
    await Promise.all([...this.#unsaved].map(async ([name, blob]) => {
      if (await this.#store.set(name, blob)) this.#unsaved.delete(name);
    }));
    return !this.#unsaved.size;
  }

  /** Fetch all that the course could need, for use offline. Returns whether it could be kept. */
  async keepAll(): Promise<boolean> {
    await this.kit();
    const { wheels } = this.#runtime;
    await this.#batch(wheels, packageNames(wheels.map((each) => each.name)), this.#all(wheels));
    return await this.save() && this.#store.set(KEPT, new Blob());
  }

  /** What worked offline goes on doing so when a deployment changes Python or the packages. */
  async keepUpToDate(): Promise<void> {
    if (await this.#store.has(KEPT)) await this.keepAll();
    else if (await this.cached()) await this.kit().then(() => this.save());
  }

  /** After a stored copy has failed to start. */
  async forget(): Promise<void> {
    this.#kit = undefined;
    this.#blobs.clear();
    await this.#store.keepOnly((name) => name === KEPT);
  }

  async #gather(): Promise<Kit> {
    const { files: required, startup, packages, distribution, catalogue } = this.#runtime;
    const all = Promise.all([
      this.#all(required),
      startup && this.#obtain(startup, true, STARTUP_PATIENCE_MILLISECONDS).catch(() => null),
      // Asked for now, to be read meanwhile; it is the right one unless the bytecode fails to come.
      this.#store.get(this.#snapshotName(Boolean(startup))),
    ]);
    const resources = [...required, ...startup ? [startup] : []];
    const [files, bytecode, hoped] = await this.#batch(resources, null, all);
    if (bytecode) files["startup.bin"] = bytecode;
    return {
      files,
      snapshot: startup && !bytecode ? await this.#store.get(this.#snapshotName(false)) : hoped,
      packages,
      distribution: distribution ?? undefined,
      catalogue: JSON.stringify(catalogue),
    };
  }

  /** A snapshot is good only for the files, and the very browser, that made it. */
  #snapshotName(withBytecode: boolean): string {
    const hashes = this.#runtime.files.map((file) => file.sha256.slice(0, 16));
    const bytecode = withBytecode && this.#runtime.startup?.sha256;
    return ["snapshot", ...hashes, bytecode, navigator.userAgent].join(" ");
  }

  /** Until `work` is over, downloads of these resources are reported as one. */
  #batch<T>(resources: Resource[], names: string[] | null, work: Promise<T>): Promise<T> {
    const batch = { resources, names };
    this.#batches.add(batch);
    return work.finally(() => {
      this.#batches.delete(batch);
      for (const listener of this.listeners) listener();
    });
  }

  async #all(resources: Resource[], keep = true): Promise<Record<string, Blob>> {
    const named = resources.map(async (each) => [each.name, await this.#obtain(each, keep)]);
    return Object.fromEntries(await Promise.all(named));
  }

  #obtain(resource: Resource, keep = true, patience?: number): Promise<Blob> {
    const progress = (bytes: number) => {
      this.#received.set(resource, bytes);
      for (const listener of this.listeners) listener();
    };
    const obtain = async () => {
      const stored = keep ? await this.#store.get(resource.sha256) : undefined;
      if (stored?.size === resource.size) return stored;
      progress(0);
      const blob = await download(resource, this.#root, progress, patience);
      if (keep) this.#unsaved.set(resource.sha256, blob);
      return blob;
    };
    if (!this.#blobs.has(resource)) {
      this.#blobs.set(resource, obtain());
      this.#blobs.get(resource)!.catch(() => {
        this.#blobs.delete(resource);
        this.#received.delete(resource);
      });
    }
    return this.#blobs.get(resource)!;
  }
}

export function packageNames(wheels: string[]): string[] {
  const names = wheels.map((wheel) => wheel.split("-")[0]!);
  return names.length > 1 ? names.filter((name) => name !== "micropip") : names;
}
