// What the author is told over the page. Like the command line, it is in English.

import { type Child, element } from "../page/dom.ts";

const MAX_PROBLEMS = 50;
const CLOSED = "chalkcell preview: closed";
// It lives in a shadow root, since the page may have no styles, or an author's broken ones.
const STYLE = `
  :host { all: initial; }
  section {
    position: fixed; inset: auto 1rem 1rem; z-index: 2147483647; box-sizing: border-box;
    max-width: 60rem; max-height: 70vh; margin: auto; padding: 1rem; overflow: auto;
    border-top: 4px solid #ff8a75; border-radius: 8px; box-shadow: 0 4px 32px #0008;
    background: #23201f; color: #f5f1ee; font: 1rem/1.5 system-ui, sans-serif;
  }
  section[role=status] { max-height: 35vh; border-color: #f2c94c; }
  pre { margin: 1rem 0 0; font-size: 0.875rem; white-space: pre-wrap; overflow-wrap: anywhere; }
  @media print { section { display: none; } }
  a { color: #9fd0ff; }
  button { float: right; margin-left: 1rem; font: inherit; }
`;

const host = element("div");
const shadow = host.attachShadow({ mode: "open" });

function show(role: string, headline: string, ...content: Child[]): HTMLElement {
  const close = element("button", { onclick: () => host.remove() }, "Close");
  const parts = [close, element("strong", {}, headline), " ", ...content];
  const panel = element("section", { role, lang: "en", dir: "ltr", tabIndex: 0 }, ...parts);
  shadow.replaceChildren(element("style", {}, STYLE), panel);
  document.body.append(host);
  return close;
}

function listed(problems: string[]): Child[] {
  const rest = problems.length - MAX_PROBLEMS;
  return [
    ...problems.slice(0, MAX_PROBLEMS).map((problem) => element("pre", {}, problem)),
    rest > 0 && element("p", {}, `The terminal lists ${rest} more.`),
  ];
}

export function showProblems(problems: string[]): void {
  const advice = "Mend this and save, and the page will follow.";
  show("alert", "The course cannot be built.", advice, ...listed(problems));
}

/** Once closed, they stay so in this tab until there is a new one. */
export function showWarnings(warnings: string[]): void {
  // Without its line, which every edit above it changes.
  const names = warnings.map((warning) => warning.split("\n")[0]!.replace(/:\d+: /, ": "));
  const closed: string[] = JSON.parse(sessionStorage.getItem(CLOSED) ?? "[]");
  if (names.every((name) => closed.includes(name))) return host.remove();
  const close = show("status", "The course builds, but has things to mend.", ...listed(warnings));
  close.addEventListener("click", () => sessionStorage.setItem(CLOSED, JSON.stringify(names)));
}

export function showMissing(): void {
  const home = element("a", { href: "/" }, "Go to the home page.");
  show("alert", "The course has no page at this address.", home);
}

export function showStopped(): void {
  const advice = "This page no longer follows your changes. Run `chalkcell serve` again.";
  show("alert", "The preview has stopped.", advice);
}
