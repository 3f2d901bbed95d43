// The one thing that a cell or exercise is doing: what it waits for, and how it is stopped.

import { DownloadError } from "../../worker-host/download.ts";
import type { Wait } from "../../worker-host/python-files.ts";
import type { Watcher } from "../../worker-host/workers.ts";
import { MissingFile } from "../data.ts";
import { button, element, find } from "../dom.ts";
import { say } from "../words.ts";

/** Most jobs are over sooner, and a message for them would only flicker. */
const QUIET_MILLISECONDS = 150;

/** `another` is a cell that is running what this one builds on. */
type AnyWait = Wait | { for: "another" };

export interface ActivityWatcher extends Watcher {
  waiting(wait: AnyWait): void;
}

export class Activity {
  #host: HTMLElement;
  #line: HTMLElement;
  #stop: HTMLButtonElement;
  #current?: AbortController;
  #doing = "";
  #text = element("span");
  #amount = element("span", { ariaHidden: "true" });
  #bar = element("progress", { ariaLabel: say("Progress") });

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#line = find(host, ".activity");
    this.#stop = find(host, "[data-action=stop]");
    this.#stop.onclick = () => this.stop();
  }

  get busy(): boolean {
    return Boolean(this.#current);
  }

  stop(): void {
    this.#current?.abort();
  }

  /**
   * Do `work` in place of whatever was being done. A failure to get Python offers a retry.
   * Resolves to whether it ran to its end, neither stopped nor replaced.
   * `doing` is shown once nothing more is waited for.
   */
  async start(
    work: (watcher: ActivityWatcher, isCurrent: () => boolean) => Promise<void>,
    doing = say("Running…"),
  ): Promise<boolean> {
    this.stop();
    this.#doing = doing;
    const own = this.#current = new AbortController();
    const isCurrent = () => this.#current === own;
    const isRetry = this.#line.contains(document.activeElement);
    this.#line.replaceChildren();
    this.#show(true);
    if (isRetry) this.#stop.focus(); // The button that had the focus is gone.
    this.#waiting(null);
    const slow = setTimeout(
      () => isCurrent() && this.#line.replaceChildren(this.#text, this.#amount, this.#bar),
      QUIET_MILLISECONDS,
    );
    let failure: (Node | string)[] = [];
    try {
      await work({
        signal: own.signal,
        waiting: (wait) => isCurrent() && this.#waiting(wait),
        progress: (report) => isCurrent() && report.type === "working" && this.#waiting(null),
      }, isCurrent);
    } catch (error) {
      const message = element("span", { className: "trouble" }, describeFailure(error));
      failure = [message, button(say("Try again"), () => this.start(work, doing))];
    }
    clearTimeout(slow);
    if (isCurrent()) {
      this.#current = undefined;
      this.#line.replaceChildren(...failure);
      this.#show(false);
    }
    return !own.signal.aborted;
  }

  #show(busy: boolean): void {
    if (!busy && document.activeElement === this.#stop) {
      find(this.#host, "[data-action=run]").focus();
    }
    this.#stop.disabled = !busy;
    this.#host.toggleAttribute("data-busy", busy);
  }

  #waiting(wait: AnyWait | null): void {
    const text = wait ? describe(wait) : this.#doing;
    if (this.#text.textContent !== text) this.#text.textContent = text;
    this.#bar.hidden = wait?.for !== "download";
    this.#amount.textContent = "";
    if (wait?.for !== "download") return;
    this.#bar.value = wait.done / wait.total;
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    this.#amount.textContent = `${megabytes(wait.done)} / ${megabytes(wait.total)} MB`;
  }
}

function describe(wait: AnyWait): string {
  if (wait.for === "another") return say("Waiting for another cell to finish…");
  if (wait.for === "start") return say("Starting Python…");
  if (!wait.names) return say("Downloading Python. This happens only once.");
  const names = wait.names.join(", ");
  return wait.for === "install"
    ? say("Installing {names}…", { names })
    : say("Downloading {names}…", { names });
}

export function describeFailure(error: unknown): string {
  if (error instanceof DownloadError) {
    return say("{file} could not be downloaded. Check your connection.", { file: error.message });
  }
  if (error instanceof MissingFile) {
    return say("Part of this page could not be loaded. Check your connection, or reload the page.");
  }
  console.error(error);
  return say("Python could not start. Close other tabs, or try a newer browser.");
}
