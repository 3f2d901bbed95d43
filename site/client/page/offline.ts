// What this browser keeps: Python in its store, and pages in the service worker's cache.

import type { Keep, Kept } from "../offline/protocol.ts";
import { Supplies } from "../python/supplies.ts";
import { page, root } from "./data.ts";

/** Keeping waits, so that it never slows the page or Python's start. */
const DELAY_MILLISECONDS = 1_000;

export const supplies = new Supplies(page.runtime, root, page.course);
export const canKeep = page.offline && "serviceWorker" in navigator;
const asked = new Set<boolean>();
let pythonStarted: Promise<void> | undefined;

/** Resolves to whether all was kept. */
export async function keep(wish: Keep, progress?: (share: number) => void): Promise<boolean> {
  try {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", root));
    await registration.update().catch(() => {});
    const worker = await settled(registration);
    if (!worker) return false;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(wish, [port2]);
    return await new Promise((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Kept>) =>
        "finished" in data ? resolve(data.finished) : progress?.(data.done / data.total);
    });
  } catch {
    return false; // Private windows and blocked storage have no service workers.
  }
}

/** The worker of the newest deployment, once it has taken over; null if it failed to. */
async function settled(registration: ServiceWorkerRegistration): Promise<ServiceWorker | null> {
  const coming = registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return coming?.state === "redundant" ? null : registration.active;
}

/** Keep this page for reading, or for running too once Python has `started`. */
export async function keepPage(running: boolean, started?: Promise<void>): Promise<void> {
  if (!canKeep || asked.has(running)) return;
  asked.add(running);
  pythonStarted = started ?? pythonStarted;
  await started;
  await new Promise((resolve) => setTimeout(resolve, DELAY_MILLISECONDS));
  await pythonStarted;
  // Python goes first: a new deployment's pages are no use offline without their own kernel.
  const kept = await supplies.keepUpToDate().then(
    () => keep({ page: location.href.replace(/[?#].*/, ""), running }),
    () => false,
  );
  if (kept) document.documentElement.dataset[running ? "runsOffline" : "readsOffline"] = "";
  else asked.delete(running); // The next run tries again.
}
