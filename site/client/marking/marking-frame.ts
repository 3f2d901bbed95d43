// What every view shares: its address, the messages, and one line of requests.

import { type Child, element, find, whenChanged } from "../page/dom.ts";
import { Refusal } from "./marking-api.ts";
import { say } from "./marking-settings.ts";

export interface View {
  element: HTMLElement;
  /** The server's revision that it shows. */
  revision: number;
  focus(): void;
  /** Asks the server again, and keeps the teacher's position. */
  refresh(): Promise<void>;
}

export function addressOf(place?: string, at?: string): string {
  return `#${new URLSearchParams({ ...(place && { place }), ...(at && { at }) })}`;
}

export function announce(text: string): void {
  find(document, "#news").textContent = text;
}

/** It stays until the next one, or until it is called with nothing. */
export function warn(...content: Child[]): void {
  const box = content.length ? [element("p", { className: "notice bad" }, ...content)] : [];
  find(document, "#warning").replaceChildren(...box);
}

const drawFailure = whenChanged((problem: string) => {
  const box = problem ? [element("p", { className: "notice bad written" }, problem)] : [];
  find(document, "#failure").replaceChildren(...box);
});

/** Without `problem`, the last one stays. */
export function showFiles(upToDate: boolean, problem?: string): void {
  if (problem !== undefined) drawFailure(problem);
  const hasFailed = find(document, "#failure").hasChildNodes();
  const behind = hasFailed ? say("The result files are out of date") : say("Updating the files…");
  find(document, "#files").textContent = upToDate ? say("The result files are up to date") : behind;
}

let line = Promise.resolve();

/** Requests go one at a time, so that an older reply never replaces a newer one. */
export function inTurn(task: () => Promise<void>): Promise<void> {
  line = line.then(task).catch((error) => {
    if (error instanceof Refusal) warn(error.message);
    else reportError(error);
  });
  return line;
}
