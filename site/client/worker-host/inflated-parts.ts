// The parts of packages' snapshots, kept as they are used, so that a return visit inflates nothing.

import type { Resource } from "./download.ts";
import type { Inflate } from "./package-snapshots.ts";
import type { Store } from "./store.ts";

export class InflatedParts {
  #store: Store;
  #prefix: string;
  #unsaved = new Map<string, Blob>();

  /** `sources` are all the files that parts come from. */
  constructor(store: Store, sources: Resource[]) {
    this.#store = store;
    this.#prefix = `inflated ${sources.map((each) => each.sha256.slice(0, 12)).join("")} `;
  }

  readonly inflate: Inflate = async (name, work) => {
    const stored = await this.#store.get(this.#prefix + name);
    if (stored) return stored;
    const made = await work();
    this.#unsaved.set(name, made);
    return made;
  };

  /** A part that cannot be stored is only inflated again. */
  async save(): Promise<void> {
    const parts = [...this.#unsaved];
    this.#unsaved.clear();
    for (const [name, blob] of parts) await this.#store.set(this.#prefix + name, blob);
  }

  owns(stored: string): boolean {
    return stored.startsWith(this.#prefix);
  }

  forget(): Promise<void> {
    return this.#store.keepOnly((stored) => !this.owns(stored));
  }
}
