// The snapshot that comes with Chalkcell. It is made under Deno.

import { IS_WEBKIT } from "../worker-host/webkit.ts";

export const SHIPPED_SNAPSHOT = "snapshot.bin";

/**
 * Python's memory records whether its engine has stack switching and WebAssembly's garbage
 * collection, which is the older of the two. No WebKit that has both has been tried.
 */
export const FITS_SHIPPED_SNAPSHOT = "Suspending" in (globalThis.WebAssembly ?? {}) && !IS_WEBKIT;

export function decompressed(shipped: Blob): Response {
  return new Response(shipped.stream().pipeThrough(new DecompressionStream("gzip")));
}
