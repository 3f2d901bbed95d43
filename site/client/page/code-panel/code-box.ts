// A box of code. It works from the start; its editor is loaded after the page has been drawn.

import { deferred } from "../../worker-host/interpreter.ts";
import { element, find } from "../dom.ts";
import type { Highlight } from "./editor.ts";
import { printAsListing } from "../printing.ts";
import { pythonAtRest } from "../python.ts";

interface ChangeListener {
  /** The learner changed the text. */
  edited(before: string, text: string, displaces?: boolean): void;
  run(): void;
}

/** What the learner changes the code with. */
export interface CodeEditing {
  replace(text: string): void;
  mark(mark: Highlight | null): void;
  pointAt?(lines: number[]): void;
  isPointing?(): boolean;
  reveal?(line: number): void;
  focus(): void;
  /** Why the code cannot be checked as it stands. */
  objection?(): string;
}

/** With `displaces`, the text before this change goes into the history. */
export type Edited = (text: string, displaces?: boolean) => void;

export type EditorLoader = () => Promise<
  new (
    host: HTMLElement,
    text: string,
    edited: Edited,
    run: () => void,
  ) => CodeEditing
>;

const textEditor: EditorLoader = async () => (await import("./editor.ts")).Editor;

const MAX_DEFERRAL_MILLISECONDS = 2_000;

const waiting: (() => Promise<void>)[] = [];
const reachedFor = deferred<unknown>();

/**
 * One at a time, so that a click never waits for them all. A Python that is starting goes first,
 * unless the learner reaches for some code.
 */
export async function mountEditors(): Promise<void> {
  setTimeout(reachedFor.resolve, MAX_DEFERRAL_MILLISECONDS);
  for (const mount of waiting.splice(0)) {
    await Promise.race([pythonAtRest(), reachedFor.promise]);
    await mount();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export class CodeBox {
  readonly original: string;
  #host: HTMLElement;
  #text: string;
  #editor?: CodeEditing;
  #mounted?: Promise<void>;
  /** A mark that came before the editor. */
  #mark: Highlight | null = null;
  #pointedAt: number[] = [];

  /** An editor other than that for text is small, and is loaded at once. */
  constructor(host: HTMLElement, listener: ChangeListener, load = textEditor) {
    this.#host = host;
    this.#text = this.original = find(host, "code").textContent;
    printAsListing(host, () => this.#text);
    const edited: Edited = (text, displaces) =>
      listener.edited(this.#text, this.#text = text, displaces);
    for (const event of ["pointermove", "pointerdown", "focusin"]) {
      host.addEventListener(event, reachedFor.resolve, { once: true });
    }
    const mount = async () => {
      const Editing = await load().catch(() => undefined);
      if (!Editing) return; // Offline or redeployed; the code can still be run as it stands.
      const focused = host.contains(document.activeElement);
      this.#editor = new Editing(host, this.#text, edited, listener.run);
      if (this.#mark) this.#editor.mark(this.#mark);
      if (this.#pointedAt.length) this.pointAt(this.#pointedAt);
      if (focused) this.focus();
    };
    if (load === textEditor) waiting.push(mount);
    else this.#mounted = mount();
  }

  async objection(): Promise<string> {
    await this.#mounted;
    return this.#editor?.objection?.() ?? "";
  }

  get text(): string {
    return this.#text;
  }

  /** The editor's undo can take this back. */
  set text(text: string) {
    if (text === this.#text) return;
    this.#text = text;
    this.#mark = null;
    this.#pointedAt = [];
    if (this.#editor) this.#editor.replace(text);
    else find(this.#host, "pre").replaceChildren(element("code", {}, text));
  }

  focus(): void {
    (this.#editor ?? find(this.#host, "pre")).focus();
  }

  mark(mark: Highlight | null): void {
    if (this.#editor) this.#editor.mark(mark);
    else this.#mark = mark;
  }

  /** Each of these lines stays marked, beside an error's or a step's, until it is edited. */
  pointAt(lines: number[]): void {
    this.#pointedAt = lines;
    this.#editor?.pointAt?.(lines);
  }

  get isPointing(): boolean {
    return this.#editor?.isPointing?.() ?? false;
  }

  /** Scroll no further than needed for the line to be in view. */
  reveal(line: number): void {
    this.#editor?.reveal?.(line);
  }
}
