// Paper neither scrolls nor unfolds, so a page lays all of itself out before it is printed.

import { element, find, findAll } from "./dom.ts";

export function setUpPrinting(): void {
  let unfolded: HTMLDetailsElement[] = [];
  let typed: HTMLElement[] = [];
  addEventListener("beforeprint", () => {
    for (const copy of typed) copy.remove();
    typed = findAll<HTMLTextAreaElement>(document, ".question textarea").flatMap(copyForPaper);
    const folded = findAll<HTMLDetailsElement>(document, "main details:not([open], .output *)");
    for (const details of folded) details.open = true;
    unfolded.push(...folded);
    document.body.classList.add("printing"); // Shows every tab, so that it can be measured.
    findAll(document, ".table > table, main math:not(.table *)").forEach(noteLeastWidth);
  });
  addEventListener("afterprint", () => {
    for (const details of unfolded) details.open = false;
    unfolded = [];
    document.body.classList.remove("printing");
    for (const copy of typed) copy.remove();
  });
}

/** A text area is cut off at the end of its box, or of the sheet. */
function copyForPaper(field: HTMLTextAreaElement): HTMLElement[] {
  if (!field.value) return [];
  const tag = field.matches(".written") ? "div" : "pre";
  const copy = element(tag, { className: "on-paper", dir: "auto" }, field.value);
  field.after(copy);
  return [copy];
}

/** An editor draws the lines that are out of view only after the sheets have been counted. */
export function printAsListing(host: HTMLElement, text: () => string): void {
  const coloured = find(host, "code"), listing = element("pre", { className: "on-paper" });
  addEventListener("beforeprint", () => {
    const isOriginal = text() === coloured.textContent;
    listing.replaceChildren(isOriginal ? coloured.cloneNode(true) : element("code", {}, text()));
    host.append(listing);
  });
  addEventListener("afterprint", () => listing.remove());
}

/** `print.css` scales down what is wider than the paper. */
function noteLeastWidth(box: HTMLElement): void {
  box.style.width = "min-content";
  const width = Math.ceil(box.getBoundingClientRect().width);
  box.style.width = "";
  box.style.setProperty("--least-width", String(width || 1));
}
