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
}

/** What a job is waiting for. */
export type Wait =
  | { for: "download"; names: string[] | null; done: number; total: number }
  | { for: "start" }
  | { for: "install"; names: string[] };

const STARTUP_PATIENCE_MILLISECONDS = 3_000;
const KEPT = "kept";

export class Supplies {
  #runtime: Runtime;
  #root: URL;
  #store: Store;
  #blobs = new Map<string, Promise<Blob>>();
  #writes: Promise<boolean>[] = [];
  #kit?: Promise<Kit>;

  /** Told of each download's progress. */
  onWait: (wait: Wait) => void = () => {};

  constructor(runtime: Runtime, root: URL, course: string) {
    this.#runtime = runtime;
    this.#root = root;
    this.#store = new Store(course);
  }

  /** Whether Python has been downloaded here before. */
  async cached(): Promise<boolean> {
    return Boolean(await this.#store.get(this.#runtime.files[0]!.sha256));
  }

  kit(): Promise<Kit> {
    return this.#kit ??= this.#gather().catch((error) => {
      this.#kit = undefined;
      throw error;
    });
  }

  /** One of the runtime's files, as soon as it is here. Call `kit` first. */
  file(name: string): Promise<Blob> {
    return this.#blobs.get(this.#runtime.files.find((file) => file.name === name)!.sha256)!;
  }

  wheels(names: string[]): Promise<Record<string, Blob>> {
    const wheels = this.#runtime.wheels.filter((wheel) => names.includes(wheel.name));
    return this.#all(wheels, packageNames(names));
  }

  /** A lesson's data files. The service worker keeps those, so they are not stored here. */
  data(files: Resource[]): Promise<Record<string, Blob>> {
    return this.#all(files, files.map((file) => file.name), false);
  }

  async saveSnapshot(snapshot: Blob): Promise<void> {
    const kit = await this.kit();
    kit.snapshot = snapshot;
    const name = this.#snapshotName(kit.files);
    await this.#store.set(name, snapshot);
    const { files, startup, wheels } = this.#runtime;
    const current = [name, KEPT, startup?.sha256, ...[...files, ...wheels].map((f) => f.sha256)];
    await this.#store.keepOnly((stored) => current.includes(stored));
  }

  /** Fetch all that the course could need, for use offline. Returns whether it could be kept. */
  async keepAll(): Promise<boolean> {
    await this.kit();
    await this.wheels(this.#runtime.wheels.map((wheel) => wheel.name));
    const written = await Promise.all([...this.#writes, this.#store.set(KEPT, new Blob())]);
    return written.every(Boolean);
  }

  async keptAll(): Promise<boolean> {
    return Boolean(await this.#store.get(KEPT));
  }

  /** After a stored copy has failed to start. */
  async forget(): Promise<void> {
    this.#kit = undefined;
    this.#blobs.clear();
    await this.#store.keepOnly((name) => name === KEPT);
  }

  async #gather(): Promise<Kit> {
    const { files: required, startup, packages, distribution } = this.#runtime;
    const tally = this.#tally([...required, ...startup ? [startup] : []], null);
    const fetched = this.#all(required, null, true, tally);
    const extra = startup && this.#obtain(startup, true, tally, STARTUP_PATIENCE_MILLISECONDS);
    // Asked for now, to be read meanwhile; it is right unless the bytecode fails to come.
    const hoped = this.#store.get(this.#snapshotName(startup ? { [startup.name]: true } : {}));
    const bytecode = extra?.catch(() => undefined);
    const files = await fetched, appendix = await bytecode;
    if (appendix) files["startup.bin"] = appendix;
    return {
      files,
      snapshot: await (startup && !appendix ? this.#store.get(this.#snapshotName({})) : hoped),
      packages,
      distribution: distribution ?? undefined,
      catalogue: await files["catalogue.json"]!.text(),
    };
  }

  /** A snapshot is good only for the files, and the very browser, that made it. */
  #snapshotName(files: object): string {
    const parts = this.#runtime.files.filter((file) => file.name !== "catalogue.json");
    const hashes = parts.map((file) => file.sha256.slice(0, 16));
    const bytecode = "startup.bin" in files && this.#runtime.startup?.sha256;
    return ["snapshot", ...hashes, bytecode, navigator.userAgent].join(" ");
  }

  async #all(
    resources: Resource[],
    names: string[] | null,
    keep = true,
    tally = this.#tally(resources, names),
  ): Promise<Record<string, Blob>> {
    const named = resources.map(async (each) => [each.name, await this.#obtain(each, keep, tally)]);
    return Object.fromEntries(await Promise.all(named));
  }

  #tally(resources: Resource[], names: string[] | null) {
    const received = new Map<Resource, number>();
    const total = resources.reduce((sum, each) => sum + each.size, 0);
    return (resource: Resource, bytes: number, downloading: boolean) => {
      received.set(resource, bytes);
      const done = [...received.values()].reduce((sum, each) => sum + each);
      if (downloading) this.onWait({ for: "download", names, done, total });
    };
  }

  #obtain(
    resource: Resource,
    keep: boolean,
    tally: (resource: Resource, bytes: number, downloading: boolean) => void,
    patience?: number,
  ): Promise<Blob> {
    const { sha256 } = resource;
    const obtain = async () => {
      const stored = keep ? await this.#store.get(sha256) : undefined;
      tally(resource, stored?.size ?? 0, !stored);
      if (stored) return stored;
      const blob = await download(resource, this.#root, (n) => tally(resource, n, true), patience);
      if (keep) this.#writes.push(this.#store.set(sha256, blob));
      return blob;
    };
    if (!this.#blobs.has(sha256)) {
      this.#blobs.set(sha256, obtain());
      this.#blobs.get(sha256)!.catch(() => this.#blobs.delete(sha256));
    }
    return this.#blobs.get(sha256)!;
  }
}

export function packageNames(wheels: string[]): string[] {
  const names = wheels.map((wheel) => wheel.split("-")[0]!);
  return names.length > 1 ? names.filter((name) => name !== "micropip") : names;
}
