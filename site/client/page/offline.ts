// What this browser keeps: Python in its store, and pages in the service worker's cache.

import { type KeepRequest, type Kept, requestLogUrl, TAKE_OVER } from "../offline/requests.ts";
import { PythonFiles } from "../worker-host/python-files.ts";
import { page, root } from "./data.ts";
import { find } from "./dom.ts";
import { say } from "./words.ts";

/** Keeping waits, so that it never slows the page or Python's start. */
const DELAY_MILLISECONDS = 1_000;
const WHOLE_COURSE: KeepRequest = { page: null, running: true };

export const pythonFiles = new PythonFiles(page.runtime, root, page.course);
export const canKeep = page.offline && "serviceWorker" in navigator;
pythonFiles.olderPagesRemain = canKeep;
const asked = new Set<boolean>();
let pythonStarted: Promise<void> | undefined;

/** Resolves to whether all was kept. */
export async function keep(
  request: KeepRequest,
  progress?: (share: number) => void,
): Promise<boolean> {
  try {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", root));
    const isNewest = await registration.update().then(() => true, () => false);
    const worker = await settled(registration);
    if (!worker) return false;
    if (isNewest) pythonFiles.olderPagesRemain = false; // That worker has replaced them.
    await pythonFiles.keepDownloads();
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(request, [port2]);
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
    // Chromium leaves it waiting for minutes if a request wakes the old worker just as that stops.
    const remind = () => coming.state === "installed" && coming.postMessage(TAKE_OVER);
    const reminders = setInterval(remind, DELAY_MILLISECONDS);
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
    clearInterval(reminders);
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
  await pythonFiles.resources.save(); // On a slow device, a first download is not yet in the store.
  // Python goes first: a new deployment's pages are no use offline without their own kernel.
  const kept = await pythonFiles.keepUpToDate().then(
    () => keep({ page: location.href.replace(/[?#].*/, ""), running }),
    () => false,
  );
  if (kept) document.documentElement.dataset[running ? "runsOffline" : "readsOffline"] = "";
  else asked.delete(running); // The next run tries again.
}

/** The home page's button, and its word on whether the course is kept. */
export async function setUpKeeping(): Promise<void> {
  const button = find(document, "[data-action=keep]"), state = find(document, ".keeping");
  const kept = say("The whole course now works offline in this browser.");
  button.hidden = !canKeep;
  button.onclick = async () => {
    state.textContent = say("Downloading the course…");
    state.textContent = await keepCourse(find<HTMLProgressElement>(document, ".offline progress"))
      ? kept
      : say("The course could not be kept. Check your connection and free space, then try again.");
  };
  if (canKeep && await isCourseKept().catch(() => false)) state.textContent ||= kept;
}

/** Asked of the browser each time, since it may have cleared any part. */
async function isCourseKept(): Promise<boolean> {
  const parts = await Promise.all([
    navigator.serviceWorker.getRegistration(root),
    caches.match(requestLogUrl(root.href, WHOLE_COURSE)),
    pythonFiles.cached(),
  ]);
  return parts.every(Boolean);
}

async function keepCourse(bar: HTMLProgressElement): Promise<boolean> {
  bar.hidden = false;
  const showDownload = () => {
    const { downloading } = pythonFiles.resources;
    if (downloading) bar.value = downloading.done / downloading.total;
  };
  pythonFiles.resources.listeners.add(showDownload);
  // Or a browser that is short of space may drop it all again.
  navigator.storage?.persist?.().catch(() => {});
  const kept = await pythonFiles.keepAll().catch(() => false) &&
    await keep(WHOLE_COURSE, (share) => bar.value = share);
  pythonFiles.resources.listeners.delete(showDownload);
  bar.hidden = true;
  return kept;
}
