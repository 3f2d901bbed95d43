// Pyodide uses WebAssembly's garbage collection (GC) wherever it compiles. On iOS 18 it does
// compile, and then crashes the tab: https://bugs.webkit.org/show_bug.cgi?id=293113

import { IS_WEBKIT } from "../worker-host/webkit.ts";

/** In a worker of this name, the patched Pyodide takes its ways for engines that have no GC. */
export const WITHOUT_WASM_GC = "python-without-wasm-gc";

/** Only the page can decide: to a worker, an iPad looks just like a Mac. */
export function workerName(): string {
  const isIos = IS_WEBKIT && navigator.maxTouchPoints > 1;
  // Stack switching came to iOS after the fault was mended, and cannot work without GC.
  return isIos && !("Suspending" in WebAssembly) ? WITHOUT_WASM_GC : "python";
}
