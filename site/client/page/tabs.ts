// Tabs. Without this script, they stand one under another with their titles, as they do on paper.

import { element } from "./dom.ts";

let lastId = 0;

/** A custom element, since an author's text may be put into the page at any time. */
export class TabSet extends HTMLElement {
  #tabs = new Map<Element, HTMLElement>();

  connectedCallback(): void {
    if (this.#tabs.size) return;
    const panels = [...this.querySelectorAll<HTMLElement>(":scope > .tab")];
    for (const panel of panels) this.#tabs.set(panel, this.#tabFor(panel));
    const list = element("div", { className: "tab-list", role: "tablist" }, ...this.#tabs.values());
    list.onkeydown = (event) => {
      const at = [...this.#tabs.values()].indexOf(event.target as HTMLElement);
      const step = document.dir === "rtl" ? -1 : 1;
      const to = { ArrowRight: at + step, ArrowLeft: at - step, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      const panel = panels.at(to % panels.length)!;
      this.show(panel);
      this.#tabs.get(panel)!.focus();
    };
    this.prepend(list);
    this.show(panels[0]!);
  }

  show(chosen: Element): void {
    for (const [panel, tab] of this.#tabs) {
      panel.classList.toggle("behind", panel !== chosen);
      tab.ariaSelected = String(panel === chosen);
      tab.tabIndex = panel === chosen ? 0 : -1;
    }
  }

  /** Not a button, which would be disabled along with the fields of a question. */
  #tabFor(panel: HTMLElement): HTMLElement {
    const tab = element("span", { role: "tab", id: `tab:${++lastId}` });
    tab.append(...panel.firstElementChild!.cloneNode(true).childNodes);
    for (const link of tab.querySelectorAll("a")) link.replaceWith(...link.childNodes);
    tab.onclick = (event) => {
      event.preventDefault(); // In the text of a choice, it would pick that choice.
      this.show(panel);
    };
    Object.assign(panel, { role: "tabpanel", tabIndex: 0, id: panel.id || `panel:${lastId}` });
    panel.setAttribute("aria-labelledby", tab.id);
    tab.setAttribute("aria-controls", panel.id);
    return tab;
  }
}
