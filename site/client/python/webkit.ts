// In WebKit, a worker with no origin can neither read a blob nor import one. So its files are sent
// as bytes, and Pyodide's two scripts are made part of its own.

import type { Order } from "./protocol.ts";

export const IS_WEBKIT = navigator.vendor === "Apple Computer, Inc.";

/** `worker/boot.ts` looks for `pyodideScripts`. */
export function withScriptsInside(worker: string, loader: string, emscripten: string): string {
  const load = loader.replace(/export\{(\w+) as loadPyodide.*/s, "return {loadPyodide:$1}");
  const create = emscripten.replace(/export default (\w+)/, "return {default:$1}");
  // The name keeps the script's own long address out of every stack trace.
  return `globalThis.pyodideScripts=[(()=>{${load}\n})(),(()=>{${create}\n})()];
${worker}\n//# sourceURL=worker.js`;
}

export async function pack(order: Order): Promise<unknown> {
  const blobs: Blob[] = [];
  replaceAll(order, Blob, (blob) => blobs.push(blob));
  const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
  return replaceAll(order, Blob, () => buffers.shift());
}

/** Each file gets back the two methods of a blob that the worker reads it with. */
export function unpack(message: unknown): Order {
  return replaceAll(message, ArrayBuffer, (buffer) => ({
    arrayBuffer: () => Promise.resolve(buffer),
    text: () => Promise.resolve(new TextDecoder().decode(buffer)),
  })) as Order;
}

function replaceAll<T>(value: unknown, kind: new () => T, replace: (found: T) => unknown): unknown {
  if (value instanceof kind) return replace(value);
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([key, each]) => [key, replaceAll(each, kind, replace)]));
}
