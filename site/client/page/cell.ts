// A live cell of a lesson.

import { Bench } from "./bench.ts";
import { page } from "./data.ts";
import { find, findAll } from "./dom.ts";
import * as saved from "./saved.ts";
import { Sliders } from "./sliders.ts";
import { sameOutput } from "./typed.ts";
import { say } from "./words.ts";

export function setUpCells(lesson: string): void {
  const cells: Cell[] = [];
  for (const host of findAll(document, ".cell")) {
    cells.push(new Cell(host, `${lesson}/${host.dataset.key}`, cells.length, cells.at(-1)));
  }
  adoptOrphans(lesson, cells);
}

/** Edited code whose cell the author has since changed goes to the cell that took its place. */
function adoptOrphans(lesson: string, cells: Cell[]): void {
  for (const [id, entry] of saved.entries("cell")) {
    const known = !id.startsWith(`${lesson}/`) || page.cells.includes(id.slice(lesson.length + 1));
    if (known || entry.code === undefined) continue;
    if (cells.some((cell) => saved.read("cell", cell.id).code === entry.code)) continue;
    const free = cells.filter((cell) => saved.read("cell", cell.id).code === undefined);
    const heir = free.find((cell) => cell.caption && cell.caption === entry.caption) ??
      free.find((cell) => cell.index === entry.index);
    if (!heir) continue; // It stays in storage, and in the learner's backup.
    heir.adopt(entry.code);
    if (saved.isSaving()) saved.remove("cell", id);
  }
}

class Cell {
  readonly caption: string;
  #host: HTMLElement;
  #bench: Bench;
  #sliders: Sliders;
  #guess: HTMLTextAreaElement | null;
  #previous?: Cell;
  #sliding = false;
  #slidAgain = false;

  constructor(host: HTMLElement, readonly id: string, readonly index: number, previous?: Cell) {
    this.#host = host;
    this.#previous = "continues" in host.dataset ? previous : undefined;
    this.caption = host.querySelector("figcaption")?.textContent.trim() ?? "";
    this.#bench = new Bench(host, {
      changed: (code) => this.#save(code),
      earlier: () => this.#earlier(),
      run: () => this.#run(),
    });
    this.#sliders = new Sliders(find(host, ".sliders"), (code) => this.#slide(code));
    this.#guess = host.querySelector(".guess textarea");
    this.#guess?.addEventListener(
      "input",
      () => saved.update("cell", id, { guess: this.#guess!.value }),
    );
    this.#restore();
    saved.onChangeElsewhere(() => this.#restore());
  }

  adopt(code: string): void {
    this.#bench.edit(code);
    this.#bench.notice(
      say("The author has changed this cell. Your version is kept; Reset shows the new one."),
    );
  }

  #earlier(): string[] {
    return this.#previous ? [...this.#previous.#earlier(), this.#previous.#bench.box.text] : [];
  }

  #restore(): void {
    const { code, guess = "" } = saved.read("cell", this.id);
    this.#bench.restore(code);
    this.#sliders.follow(this.#bench.box.text);
    if (this.#guess && this.#guess.value !== guess) this.#guess.value = guess;
  }

  #save(text: string): void {
    // An untouched cell saves no code, so it follows its author's changes.
    const code = text === this.#bench.box.original ? undefined : text;
    saved.update("cell", this.id, { code, index: this.index, caption: this.caption });
    this.#sliders.follow(text);
  }

  async #run(): Promise<void> {
    const guess = this.#guess;
    if (guess && !guess.value.trim() && !("prompted" in guess.dataset)) {
      guess.dataset.prompted = "";
      this.#bench.notice(say("Write down a guess first. To go without one, press Run again."));
      return guess.focus();
    }
    if (guess) this.#bench.notice();
    await this.#bench.run();
    if (guess) this.#compare(guess.value);
  }

  #compare(guess: string): void {
    const printed = findAll(this.#bench.log, ".printed").map((box) => box.textContent).join("\n");
    const matches = Boolean(guess.trim()) && sameOutput(guess, printed);
    this.#host.toggleAttribute("data-guessed", Boolean(guess.trim()));
    find(this.#host, ".guess-text").textContent = guess;
    find(this.#host, ".guess-match").hidden = !matches;
  }

  /** Values that pass while a run is under way are skipped; only the newest runs next. */
  async #slide(code: string): Promise<void> {
    this.#bench.edit(code);
    this.#slidAgain = true;
    if (this.#sliding) return;
    this.#sliding = true;
    while (this.#slidAgain) {
      this.#slidAgain = false;
      if (!await this.#bench.run(true)) break;
    }
    this.#sliding = false;
  }
}
