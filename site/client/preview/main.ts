// `chalkcell serve` adds this to each page. It reloads the page when that has changed.
// The browser keeps the scroll position over a reload, and typed work is already saved.

import { showMissing, showProblems, showStopped, showWarnings } from "./overlay.ts";

/** `chalkcell.preview.server` sends this at once, and again after each build. */
interface BuildState {
  /** Of this page; empty if the site has no such page. */
  version: string;
  problems: string[];
  /** What does not stop a build, such as a dead link. Those of this page's lesson are first. */
  warnings: string[];
}

const own = new URL(import.meta.url).searchParams;
let changes: EventSource | undefined;
let hasStopped = false;

function follow({ version, problems, warnings }: BuildState): void {
  hasStopped = false;
  if (version && version !== own.get("version")) {
    changes?.close();
    location.reload();
  } else if (problems.length) showProblems(problems);
  else if (!version) showMissing();
  else showWarnings(warnings);
}

/** A browser has only six connections to a server, so a hidden tab gives its own up. */
function listenWhileVisible(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource(`/.preview/changes?page=${encodeURIComponent(own.get("page")!)}`);
  changes.onmessage = (event) => follow(JSON.parse(event.data));
  // It goes on trying, so the page follows again once `serve` is back.
  changes.onerror = () => {
    if (!hasStopped) showStopped();
    hasStopped = true;
  };
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
