// A box of code. It works from the start; its editor is loaded after the page has been drawn.

import { element, find } from "./dom.ts";
import type { Editor, Mark } from "./editor.ts";

interface Listener {
  /** The learner changed the text. */
  edited(text: string): void;
  run(): void;
}

const waiting: (() => Promise<void>)[] = [];

/** One at a time, so that a click never waits for them all. */
export async function mountEditors(): Promise<void> {
  for (const mount of waiting.splice(0)) {
    await mount();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export class CodeBox {
  readonly original: string;
  #host: HTMLElement;
  #text: string;
  #editor?: Editor;

  constructor(host: HTMLElement, listener: Listener) {
    this.#host = host;
    this.#text = this.original = find(host, "code").textContent;
    const edited = (text: string) => listener.edited(this.#text = text);
    waiting.push(async () => {
      const module = await import("./editor.ts").catch(() => undefined);
      if (!module) return; // Offline or redeployed; the code can still be run as it stands.
      this.#editor = new module.Editor(host, this.#text, edited, listener.run);
    });
  }

  get text(): string {
    return this.#text;
  }

  /** The editor's undo can take this back. */
  set text(text: string) {
    if (text === this.#text) return;
    this.#text = text;
    if (this.#editor) this.#editor.replace(text);
    else find(this.#host, "pre").replaceChildren(element("code", {}, text));
  }

  mark(mark: Mark | null): void {
    this.#editor?.mark(mark);
  }
}
