// Python's files, kept in the browser. Storage that is blocked or full only costs a download.

import { createStore, delMany, get, keys, promisifyRequest, set, type UseStore } from "idb-keyval";
import { IS_WEBKIT } from "./webkit.ts";

/** Some browsers never answer when storage is blocked. A slow disk must not be taken for that. */
const MAX_WAIT_MILLISECONDS = 15_000;

export class Store {
  #prefix: string;
  #store?: UseStore;

  constructor(course: string) {
    this.#prefix = `${encodeURIComponent(course)}/`;
  }

  async has(name: string): Promise<boolean> {
    const count = (files: IDBObjectStore) => promisifyRequest(files.count(this.#prefix + name));
    return Boolean(await this.#read((store) => store("readonly", count)));
  }

  async get(name: string): Promise<Blob | undefined> {
    const stored = await this.#read((store) => get<Blob | ArrayBuffer>(this.#prefix + name, store));
    return stored instanceof ArrayBuffer ? new Blob([stored]) : stored;
  }

  /** Whether it was kept. */
  async set(name: string, blob: Blob): Promise<boolean> {
    return await this.#use(async (store) => {
      // WebKit stores no blobs in a private window.
      await set(this.#prefix + name, IS_WEBKIT ? await blob.arrayBuffer() : blob, store);
      return true;
    }) ?? false;
  }

  async keepOnly(wanted: (name: string) => boolean): Promise<void> {
    await this.#use(async (store) => {
      const own = (await keys<string>(store)).filter((key) => key.startsWith(this.#prefix));
      await delMany(own.filter((key) => !wanted(key.slice(this.#prefix.length))), store);
    });
  }

  #read<T>(action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
    const late = new Promise<undefined>((resolve) => setTimeout(resolve, MAX_WAIT_MILLISECONDS));
    return Promise.race([this.#use(action), late]);
  }

  async #use<T>(action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
    try {
      return await action(this.#store ??= createStore("chalkcell-python", "files"));
    } catch {
      return undefined;
    }
  }
}
