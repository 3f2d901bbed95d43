// A link to something in a fold or a tab opens what holds it.

import { elementNamed } from "./dom.ts";
import { TabSet } from "./tabs.ts";

export function revealTargets(): void {
  addEventListener("hashchange", () => reveal()?.scrollIntoView());
  // A link to the address that the page already has changes no hash.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) reveal();
  });
  // After a reload or a step back, the browser returns to where the reader was.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const target = reveal();
  if (arrival?.type === "navigate") target?.scrollIntoView();
}

/** Returns the target, unless nothing in the page can have hidden or moved it. */
function reveal(): Element | null {
  const target = elementNamed(location.hash.slice(1));
  let moved = Boolean(document.querySelector("tab-set"));
  for (let part = target; part; part = part.parentElement) {
    if (part instanceof HTMLDetailsElement && !part.open) moved = part.open = true;
    if (part.parentElement instanceof TabSet) part.parentElement.show(part);
  }
  return moved ? target : null;
}
