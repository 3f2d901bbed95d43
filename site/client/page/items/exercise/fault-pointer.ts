// "Where should I look?": its button, the marked lines, and the words about them.
// None of it is saved. It goes when the failed check no longer holds, unless the learner is still
// working through the marked lines.

import type { Watcher } from "../../../worker-host/workers.ts";
import { type CodePanel, unfinished } from "../../code-panel/code-panel.ts";
import { element, find, isInView } from "../../dom.ts";
import { type Block, renderBlocks } from "../../output/feedback-blocks.ts";
import { say } from "../../words.ts";
import { type FailedAnswer, type Located, searchForFault } from "./fault-search.ts";
import type { Checks } from "./run-cases.ts";

interface PointerOptions {
  checks(): Promise<Checks>;
  replay(index: number): void;
}

export class FaultPointer {
  #panel: CodePanel;
  #options: PointerOptions;
  #button: HTMLButtonElement;
  #words: HTMLElement;
  #answer?: FailedAnswer;
  /** Its `what` is emptied once it has been told. */
  #found?: Located;
  /** The code that `#found` is about. */
  #searched?: string;
  #outdated = element(
    "p",
    { className: "out-of-date" },
    say("This was found before your changes. Each mark stays until you edit its line."),
  );
  /** Set while the panel's activity is a search. */
  #searching?: () => boolean;

  constructor(host: HTMLElement, panel: CodePanel, options: PointerOptions) {
    this.#panel = panel;
    this.#options = options;
    this.#words = find(host, ".pointing");
    this.#button = panel.action("locate");
    this.#button.onclick = () => this.#asked();
  }

  /** The answer that may be asked about, if there is one, and the code that was checked last. */
  offer(answer: FailedAnswer | undefined, checked: string | undefined): void {
    const isSame = JSON.stringify(answer) === JSON.stringify(this.#answer), { box } = this.#panel;
    if (isSame && !this.#outdated.isConnected) return;
    this.#answer = answer;
    if (this.#searching?.()) this.#panel.activity.stop();
    this.#button.hidden = !answer;
    if (checked === this.#searched && box.text !== checked && box.isPointing) {
      if (!this.#outdated.isConnected) this.#words.prepend(this.#outdated);
      return;
    }
    this.#words.replaceChildren();
    if (this.#found) this.#show(undefined);
  }

  async #asked(): Promise<void> {
    const found = this.#found;
    if (found?.what.length) {
      this.#words.append(...this.#rendered(found.what));
      this.#show({ ...found, what: [] });
      this.#words.scrollIntoView({ block: "nearest" });
    } else if (found?.lines.length) {
      this.#bringIntoView();
    } else if (!this.#searching?.()) {
      const doing = say("Looking for the faulty line…");
      await this.#panel.activity.start((watcher, isOwn) => this.#search(watcher, isOwn), doing);
    }
  }

  async #search(watcher: Watcher, isCurrent: () => boolean): Promise<void> {
    const answer = this.#answer;
    if (!answer) return;
    this.#searching = isCurrent;
    this.#words.replaceChildren();
    const ending = await searchForFault(answer, await this.#options.checks(), {
      ...watcher,
      waiting(wait) {
        const isArchive = "names" in wait && wait.names?.includes("locating");
        watcher.waiting(isArchive ? { ...wait, names: [say("the fault finder")] } : wait);
      },
    });
    if (!isCurrent() || answer !== this.#answer) return;
    if (ending.type !== "done") return this.#words.append(element("p", {}, unfinished(ending)));
    const found: Located = JSON.parse(ending.result);
    this.#searched = answer.code;
    this.#words.append(...this.#rendered(found.where));
    if (!found.lines.length && !found.where.some((block) => block.kind === "replay")) {
      const advice = say("Read the task again, and run your code on unusual inputs of your own.");
      this.#words.append(element("p", {}, advice));
    }
    this.#show(found);
    // Unless the learner has scrolled on to something else meanwhile.
    if (isInView(this.#button)) this.#bringIntoView();
  }

  #rendered(blocks: Block[]): HTMLElement[] {
    return renderBlocks(blocks, { replay: this.#options.replay });
  }

  #show(found: Located | undefined): void {
    this.#found = found;
    this.#panel.box.pointAt(found?.lines ?? []);
    this.#button.textContent = !found?.lines.length
      ? say("Where should I look?")
      : found.what.length
      ? say("What is wrong there?")
      : say("Show the marked lines");
  }

  /** The first line goes last, since a long answer may leave no room for both. */
  #bringIntoView(): void {
    this.#words.scrollIntoView({ block: "nearest" });
    const [first] = this.#found?.lines ?? [];
    if (first) this.#panel.box.reveal(first);
  }
}
