// Python's files, kept in the browser. Storage that is blocked or full only costs a download.

import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";

/** Some browsers never answer when storage is blocked. */
const MAX_WAIT_MILLISECONDS = 3_000;

export class Store {
  #prefix: string;
  #store?: UseStore;

  constructor(course: string) {
    this.#prefix = `${encodeURIComponent(course)}/`;
  }

  get(name: string): Promise<Blob | undefined> {
    const late = new Promise<undefined>((resolve) => setTimeout(resolve, MAX_WAIT_MILLISECONDS));
    return Promise.race([this.#use((store) => get<Blob>(this.#prefix + name, store)), late]);
  }

  /** Whether it was kept. */
  async set(name: string, blob: Blob): Promise<boolean> {
    return await this.#use((store) => set(this.#prefix + name, blob, store).then(() => true)) ??
      false;
  }

  async keepOnly(wanted: (name: string) => boolean): Promise<void> {
    await this.#use(async (store) => {
      const own = (await keys<string>(store)).filter((key) => key.startsWith(this.#prefix));
      await delMany(own.filter((key) => !wanted(key.slice(this.#prefix.length))), store);
    });
  }

  async #use<T>(action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
    try {
      return await action(this.#store ??= createStore("chalkcell-python", "files"));
    } catch {
      return undefined;
    }
  }
}
