// What a run shows: text, pictures, a field for `input()`, and how it ended.

import type { Stream } from "../../worker-host/protocol.ts";
import { element, findAll } from "../dom.ts";
import { draw } from "./pictures.ts";
import { say } from "../words.ts";

const CRASH_DUMP = /(Fatal Python error: |Stack \(most recent call first\):)[^]*/;

export class Output {
  #log: HTMLElement;
  #target: HTMLElement | DocumentFragment;
  #drawing: Promise<unknown>[] = [];
  #endMatters = false;

  /** With `hold`, the last run's output stays until `finish`, so that nothing flickers. */
  constructor(log: HTMLElement, hold = false) {
    this.#log = log;
    this.#target = hold ? document.createDocumentFragment() : log;
    if (!hold) replaceContent(log);
  }

  get empty(): boolean {
    return !this.#target.firstChild;
  }

  write(stream: Stream, text: string): void {
    const box = this.#textBox();
    const following = box.dataset.long && box.scrollTop + box.clientHeight >= box.scrollHeight - 30;
    if (box.lastElementChild?.className !== stream) {
      box.append(element("span", { className: stream }));
    }
    box.lastElementChild!.append(text);
    // Reading the layout is costly, and a few lines cannot overflow.
    const lines = Number(box.dataset.lines ?? 0) + text.split("\n").length - 1;
    box.dataset.lines = String(lines);
    if (following || (lines > 12 && !box.dataset.long)) {
      box.dataset.long = "yes";
      box.scrollTop = box.scrollHeight;
    }
  }

  display(json: string): void {
    const holder = element("div", { className: "picture" });
    this.#target.append(holder);
    if (this.#drawing.length) this.#log.tabIndex = 0; // It may now have to be scrolled.
    const drawn = Promise.resolve(json).then(JSON.parse).then((picture) => draw(holder, picture));
    this.#drawing.push(drawn.catch(() => holder.append(say("This picture could not be shown."))));
  }

  /** A Python that crashes first prints its own stack, which means nothing to a learner. */
  dropCrashDump(): void {
    let dumping = false;
    for (const part of findAll(this.#target, ".printed > :is(.stdout, .stderr)")) {
      const text = part.textContent;
      part.textContent = dumping ? "" : text.replace(CRASH_DUMP, "");
      dumping ||= CRASH_DUMP.test(text);
    }
  }

  note(text: string): void {
    this.add(element("p", { className: "note" }, text));
  }

  /** How a run ended must be seen, even below more pictures than the box has room for. */
  add(...elements: HTMLElement[]): void {
    this.#target.append(...elements);
    this.#endMatters = true;
    Promise.all(this.#drawing).then(() => this.#showEnd());
  }

  /** Resolves with the line that the learner types. */
  ask(signal: AbortSignal): Promise<string> {
    this.reveal();
    const field = element("input", {
      ariaLabel: say("Input for the program"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
      enterKeyHint: "send",
    });
    const form = element("form", { className: "asks" }, field, element("button", {}, say("Enter")));
    const box = this.#textBox();
    box.append(form);
    box.scrollTop = box.scrollHeight;
    field.focus();
    signal.addEventListener("abort", () => form.remove());
    return new Promise((resolve) => {
      form.onsubmit = (event) => {
        event.preventDefault();
        this.#log.focus({ preventScroll: true }); // Or the keyboard would lose its place.
        form.remove();
        resolve(field.value);
      };
    });
  }

  async finish(): Promise<void> {
    if (this.#target === this.#log) return;
    await Promise.all(this.#drawing);
    this.reveal();
  }

  /** Hold nothing back from now on. */
  reveal(): void {
    if (this.#target === this.#log) return;
    const restore = rememberView(this.#log);
    replaceContent(this.#log, this.#target);
    this.#target = this.#log;
    restore();
    this.#showEnd();
  }

  #showEnd(): void {
    if (this.#endMatters && this.#target === this.#log) {
      this.#log.scrollTop = this.#log.scrollHeight;
    }
  }

  #textBox(): HTMLElement {
    const last = this.#target.lastElementChild as HTMLElement | null;
    if (last?.className === "printed") return last;
    return this.#target.appendChild(element("div", { className: "printed", tabIndex: 0 }));
  }
}

export function replaceContent(log: HTMLElement, ...content: Node[]): void {
  // A chart library keeps hold of its charts until it is told to let go.
  for (const canvas of log.querySelectorAll("canvas")) canvas.dispatchEvent(new Event("discard"));
  log.replaceChildren(...content);
  if (!content.length) log.tabIndex = -1;
}

/** Which charts' tables are open in each output. This outlasts a run that draws no chart. */
const openTables = new WeakMap<HTMLElement, boolean[]>();

/** Notes what is open and how far it is scrolled. Returns a function that restores both. */
function rememberView(log: HTMLElement): () => void {
  const tables = () => findAll<HTMLDetailsElement>(log, "details");
  const open = Object.assign(openTables.get(log) ?? [], tables().map((each) => each.open));
  openTables.set(log, open);
  const top = log.scrollTop;
  const scrolled = [".printed", ".table"].map((selector) => ({
    selector,
    places: findAll(log, selector).map((box) => ({ left: box.scrollLeft, top: box.scrollTop })),
  }));
  return () => {
    for (const table of tables().filter((_, at) => open[at])) {
      table.open = true;
      table.dispatchEvent(new Event("toggle")); // Or it would be empty for a moment.
    }
    for (const { selector, places } of scrolled) {
      findAll(log, selector).forEach((box, at) => box.scrollTo(places[at] ?? {}));
    }
    log.scrollTop = top;
  };
}
