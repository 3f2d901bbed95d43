// Elements are made from text and other elements, never from markup.

type Tags = HTMLElementTagNameMap;
export type Child = Node | string | false | null | undefined;

export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, label);
}

export function controls(...content: Child[]): HTMLElement {
  return element("div", { className: "controls" }, ...content);
}

export function find<T extends HTMLElement = HTMLElement>(within: ParentNode, selector: string): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function findAll<T extends HTMLElement = HTMLElement>(
  within: ParentNode,
  selector: string,
): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

/** By the part of an address that follows `#`. */
export function elementNamed(fragment: string): Element | null {
  try {
    return document.getElementById(decodeURIComponent(fragment));
  } catch {
    return null; // A stray `%`.
  }
}

/** The one exception: HTML that the build made from the author's Markdown. */
export function authored(html: string): DocumentFragment {
  return element("template", { innerHTML: html }).content;
}

/** A box that scrolls sideways rather than widen the page, and that the keyboard can reach. */
export function scrolling(table: HTMLTableElement): HTMLElement {
  return element("div", { className: "table", tabIndex: 0 }, table);
}

/** Code in a box that the keyboard can scroll. */
export function listing(code: Child): HTMLElement {
  return element("pre", { className: "listing", tabIndex: 0 }, element("code", {}, code));
}

/** Skips a call that would draw the same again, which would lose the focus and the scrolling. */
export function whenChanged<T>(draw: (value: T) => void): (value: T) => void {
  let drawn = "";
  return (value) => {
    if (JSON.stringify(value) === drawn) return;
    drawn = JSON.stringify(value);
    draw(value);
  };
}

export function isInView(target: HTMLElement): boolean {
  const { top, bottom } = target.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Scroll no further than needed. Of something taller than the window, the start is shown. */
export function bringIntoView(target: HTMLElement): void {
  target.scrollIntoView({ block: target.offsetHeight > innerHeight * 0.7 ? "start" : "nearest" });
}

/** The Enter that finishes a word in an input method must not also submit it. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  // Safari ends the composition first, and leaves only this key code as a sign.
  const composing = event.isComposing || event.keyCode === 229;
  if (composing && event.key === "Enter" && event.target instanceof HTMLInputElement) {
    event.preventDefault();
  }
}
