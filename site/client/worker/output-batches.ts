// A cell's output on its way to the page: at once while there is little, in batches when there is
// much, and not at all past the limits. After a cut, `input()` lets text through again.

import type { Stream } from "../worker-host/protocol.ts";
import { report } from "./channel.ts";

const MAX_CHARACTERS = 100_000;
const MAX_LINES = 5_000;
const MAX_DISPLAYS = 50;
const MAX_DISPLAY_CHARACTERS = 20_000_000;
const MAX_PROMPT_CHARACTERS = 500;
const EAGER_WRITES = 200;
const BATCH_MILLISECONDS = 50;

export class OutputBatches {
  #characters = 0;
  #lines = 0;
  #writes = 0;
  #displays = 0;
  #displayed = 0;
  #cut: boolean;
  #isHidden: boolean;
  #stream: Stream = "stdout";
  #pending = "";
  #sentAt = 0;
  /** The end of what was cut, which is the question if the cell now asks for a line. */
  #dropped = "";

  /** If `isHidden`, all is cut from the start, until the code has to ask for a line. */
  constructor(isHidden = false) {
    this.#cut = this.#isHidden = isHidden;
  }

  write(stream: Stream, text: string): void {
    if (stream === "typed" && this.#isHidden) {
      this.#dropped = "";
      return;
    }
    if (stream === "typed") this.beforeInput();
    if (this.#cut) return this.#drop(text);
    if (stream !== this.#stream) this.flush();
    this.#stream = stream;
    const kept = text.slice(0, MAX_CHARACTERS - this.#characters)
      .split("\n", MAX_LINES - this.#lines + 1);
    const fitting = kept.join("\n");
    this.#characters += fitting.length;
    this.#lines += kept.length - 1;
    if (!this.#pending && this.#writes >= EAGER_WRITES) {
      setTimeout(() => this.flush(), BATCH_MILLISECONDS); // In case Python now sleeps.
    }
    this.#pending += fitting;
    if (fitting.length < text.length) {
      this.#cutHere();
      this.#drop(text.slice(fitting.length));
    } else if (++this.#writes <= EAGER_WRITES) this.flush();
  }

  beforeInput(): void {
    const prompt = this.#dropped.split("\n").slice(-10).join("\n");
    if (this.#cut) this.#characters = this.#lines = 0;
    this.#cut = this.#isHidden = false;
    this.#dropped = "";
    if (prompt) this.write("stdout", prompt);
    this.flush();
  }

  display(json: string): void {
    if (this.#cut) return;
    this.#displayed += json.length;
    if (++this.#displays > MAX_DISPLAYS || this.#displayed > MAX_DISPLAY_CHARACTERS) {
      return this.#cutHere();
    }
    this.flush();
    report({ type: "display", json });
  }

  tick(): void {
    if (this.#pending && performance.now() - this.#sentAt > BATCH_MILLISECONDS) this.flush();
  }

  flush(): void {
    if (this.#pending) report({ type: "output", stream: this.#stream, text: this.#pending });
    this.#pending = "";
    this.#sentAt = performance.now();
  }

  #drop(text: string): void {
    this.#dropped = (this.#dropped + text).slice(-MAX_PROMPT_CHARACTERS);
  }

  #cutHere(): void {
    this.flush();
    this.#cut = true;
    report({ type: "cut" });
  }
}
