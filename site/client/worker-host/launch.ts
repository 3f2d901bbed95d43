// Starts a page's worker. It has a `data:` address, and so no origin, and so no way to the storage
// where work is saved.

import { workerName } from "../pyodide/wasm-gc.ts";
import { IS_WEBKIT } from "./webkit.ts";

/** Imports the script that it is sent first, then passes on the events that came meanwhile. */
const RECEIVER = `const held = [];
onmessage = onmessageerror = (event) => {
  if (held.push(event) > 1) return;
  import(URL.createObjectURL(new Blob([event.data], { type: "text/javascript" }))).then(() => {
    onmessage = onmessageerror = null;
    for (const { type, data } of held.splice(1)) dispatchEvent(new MessageEvent(type, { data }));
  }, reportError);
};`;

/** A long address is slow to start from, but WebKit lets such a worker import no blob. */
export async function startWorker(script: Promise<Blob>): Promise<Worker> {
  const options = { type: "module", name: workerName() } as const;
  const start = (source: string) =>
    new Worker(`data:text/javascript,${encodeURIComponent(source)}`, options);
  if (IS_WEBKIT) return start(await (await script).text());
  const worker = start(RECEIVER);
  try {
    worker.postMessage(await script);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}
