// The snapshots that a site ships: of a started Python, and of packages. They are made under Deno.

import { IS_WEBKIT } from "../worker-host/webkit.ts";
import { linkingOf } from "./snapshot.ts";

export const SHIPPED_SNAPSHOT = "snapshot.bin";

/**
 * Python's memory records whether its engine has stack switching and WebAssembly's garbage
 * collection, which is the older of the two. No WebKit that has both has been tried.
 */
export const FITS_SHIPPED_SNAPSHOT = "Suspending" in (globalThis.WebAssembly ?? {}) && !IS_WEBKIT;

export function decompressed(shipped: Blob, format: CompressionFormat = "gzip"): Response {
  return new Response(shipped.stream().pipeThrough(new DecompressionStream(format)));
}

export function compressed(snapshot: Blob): Response {
  return new Response(snapshot.stream().pipeThrough(new CompressionStream("gzip")));
}

/** The paths of those that a worker must be given with this snapshot. */
export function librariesIn(snapshot: ArrayBuffer): string[] {
  return linkingOf(snapshot).libraries.map((library) => library.path);
}
