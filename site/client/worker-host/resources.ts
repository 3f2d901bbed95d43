// Files by their hash: from this browser's store if they are there, else by download.

import { download, type Resource } from "./download.ts";
import type { Store } from "./store.ts";

export interface Download {
  for: "download";
  /** Null for Python itself. */
  names: string[] | null;
  done: number;
  total: number;
}

export class Resources {
  #root: URL;
  #store: Store;
  #blobs = new Map<Resource, Promise<Blob>>();
  /** The bytes so far of each file that this page has had to download. */
  #received = new Map<Resource, number>();
  #batches = new Set<{ resources: Resource[]; names: string[] | null }>();
  #unsaved = new Map<string, Blob>();
  #saving = Promise.resolve(true);

  /** Whether this page has fetched any file for the store. */
  hasDownloaded = false;
  /** Told when `downloading` changes. */
  readonly listeners = new Set<() => void>();

  constructor(root: URL, store: Store) {
    this.#root = root;
    this.#store = store;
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

  isDownloading(resource: Resource): boolean {
    return (this.#received.get(resource) ?? Infinity) < resource.size;
  }

  /** Until `work` is over, downloads of these resources are reported as one. */
  batch<T>(resources: Resource[], names: string[] | null, work: Promise<T>): Promise<T> {
    const batch = { resources, names };
    this.#batches.add(batch);
    return work.finally(() => {
      this.#batches.delete(batch);
      for (const listener of this.listeners) listener();
    });
  }

  /** By name. */
  async all(resources: Resource[], keep = true): Promise<Record<string, Blob>> {
    const named = resources.map(async (each) => [each.name, await this.one(each, keep)]);
    return Object.fromEntries(await Promise.all(named));
  }

  /** Only those that need no download. */
  async stored(resources: Resource[]): Promise<Record<string, Blob>> {
    const areStored = await Promise.all(resources.map((each) => this.#store.has(each.sha256)));
    return this.all(resources.filter((_, at) => areStored[at]));
  }

  one(resource: Resource, keep = true, patience?: number): Promise<Blob> {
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
      this.hasDownloaded ||= keep;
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

  /** Store what has been downloaded. Returns whether all of it could be. */
  save(): Promise<boolean> {
    // In turn, or calls that overlap would each write the same megabytes.
    return this.#saving = this.#saving.then(async () => {
      await Promise.all([...this.#unsaved].map(async ([name, blob]) => {
        if (await this.#store.set(name, blob)) this.#unsaved.delete(name);
      }));
      return !this.#unsaved.size;
    });
  }

  forget(): void {
    this.#blobs.clear();
  }
}
