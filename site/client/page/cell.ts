// A live cell of a lesson.

import { CodePanel } from "./code-panel/code-panel.ts";
import { page } from "./data.ts";
import { find, findAll } from "./dom.ts";
import { SavedCode } from "./saved-work/saved-code.ts";
import * as saved from "./saved-work/saved.ts";
import { followChangedCells } from "./saved-work/set-aside.ts";
import { Sliders } from "./code-panel/sliders.ts";
import { sameOutput } from "./items/quiz/typed-number.ts";
import { say } from "./words.ts";

export function setUpCells(lesson: string): void {
  const hosts = findAll(document, ".cell");
  const codes = hosts.map((host, index) =>
    new SavedCode("cell", `${lesson}/${host.dataset.key}`, {
      starter: find(host, ".editor code").textContent,
      among: page.cells,
      index,
      caption: captionOf(host),
    })
  );
  followChangedCells(codes);
  let previous: Cell | undefined;
  hosts.forEach((host, at) => previous = new Cell(host, codes[at]!, previous));
}

/** The author's own words, without the remarks under them. */
function captionOf(host: HTMLElement): string {
  const parts = [...host.querySelector("figcaption")?.childNodes ?? []];
  return parts.map((part) => part.nodeName === "SMALL" ? "" : part.textContent).join("").trim();
}

class Cell {
  #host: HTMLElement;
  #code: SavedCode;
  #panel: CodePanel;
  #sliders: Sliders;
  #guess: HTMLTextAreaElement | null;
  #previous?: Cell;
  #sliding = false;
  #slidAgain = false;

  constructor(host: HTMLElement, code: SavedCode, previous?: Cell) {
    this.#host = host;
    this.#code = code;
    this.#previous = "continues" in host.dataset ? previous : undefined;
    this.#panel = new CodePanel(host, {
      code,
      earlier: () => this.#earlier(),
      remark: () =>
        code.starterChanged
          ? say("The author has changed this cell. Your version is kept; Reset shows the new one.")
          : "",
      run: () => this.#run(),
    });
    this.#sliders = new Sliders(find(host, ".sliders"), (code) => this.#slide(code));
    this.#guess = host.querySelector(".guess textarea");
    this.#guess?.addEventListener(
      "input",
      () => saved.update("cell", code.id, { ...code.context, guess: this.#guess!.value }),
    );
    this.#show();
    saved.onChange(() => this.#show());
  }

  #earlier(): string[] {
    return this.#previous ? [...this.#previous.#earlier(), this.#previous.#panel.box.text] : [];
  }

  #show(): void {
    const { guess = "" } = this.#code.entry;
    this.#sliders.follow(this.#panel.box.text);
    if (this.#guess && this.#guess.value !== guess) this.#guess.value = guess;
  }

  async #run(): Promise<void> {
    const guess = this.#guess;
    if (guess && !guess.value.trim() && !("prompted" in guess.dataset)) {
      guess.dataset.prompted = "";
      this.#panel.notice(say("Write down a guess first. To go without one, press Run again."));
      return guess.focus();
    }
    if (guess) this.#panel.notice();
    await this.#panel.run();
    if (guess) this.#compare(guess.value);
  }

  #compare(guess: string): void {
    const printed = findAll(this.#panel.log, ".printed").map((box) => box.textContent).join("\n");
    const matches = Boolean(guess.trim()) && sameOutput(guess, printed);
    this.#host.toggleAttribute("data-guessed", Boolean(guess.trim()));
    find(this.#host, ".guess-text").textContent = guess;
    find(this.#host, ".guess-match").hidden = !matches;
  }

  /** Values that pass while a run is under way are skipped; only the newest runs next. */
  async #slide(code: string): Promise<void> {
    this.#panel.edit(code);
    this.#slidAgain = true;
    if (this.#sliding) return;
    this.#sliding = true;
    while (this.#slidAgain) {
      this.#slidAgain = false;
      if (!await this.#panel.run(true)) break;
    }
    this.#sliding = false;
  }
}
