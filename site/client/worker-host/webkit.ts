// In WebKit, a worker with no origin cannot read a blob. So its files are sent as bytes.

import type { Command } from "./protocol.ts";

export const IS_WEBKIT = navigator.vendor === "Apple Computer, Inc.";

export async function pack(order: Command): Promise<unknown> {
  const blobs: Blob[] = [];
  replaceAll(order, Blob, (blob) => blobs.push(blob));
  const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
  return replaceAll(order, Blob, () => buffers.shift());
}

/** Each file gets back the two methods of a blob that the worker reads it with. */
export function unpack(message: unknown): Command {
  return replaceAll(message, ArrayBuffer, (buffer) => ({
    arrayBuffer: () => Promise.resolve(buffer),
    text: () => Promise.resolve(new TextDecoder().decode(buffer)),
  })) as Command;
}

function replaceAll<T>(value: unknown, kind: new () => T, replace: (found: T) => unknown): unknown {
  if (value instanceof kind) return replace(value);
  if (Array.isArray(value)) return value.map((each) => replaceAll(each, kind, replace));
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([key, each]) => [key, replaceAll(each, kind, replace)]));
}
