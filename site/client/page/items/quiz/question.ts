// One question of a quiz. It needs no Python.

import { type Asked, askedIn, isCurrent, type Shown } from "./attempts.ts";
import { button, type Child, element, find, findAll } from "../../dom.ts";
import { type Field, fieldOf } from "./fields.ts";
import { isRight, type Key } from "./marking.ts";
import * as saved from "../../saved-work/saved.ts";
import { readNumber } from "./typed-number.ts";
import { say } from "../../words.ts";

/** Where a question's draft and attempts are kept. */
export interface Answers {
  read(): saved.Entry<"question">;
  update(changes: saved.Entry<"question">): void;
}

export function savedAnswers(form: HTMLFormElement): Answers {
  return {
    read: () => saved.read("question", form.dataset.id!),
    update: (changes) => saved.update("question", form.dataset.id!, changes),
  };
}

export class Question {
  readonly points: number;
  #form: HTMLFormElement;
  #answers: Answers;
  #asked: Asked;
  #shown?: { variants: Omit<Shown, "options">[]; options: Shown["options"] };
  #key?: Key;
  #field: Field;
  #verdict: HTMLElement;
  #variants: HTMLElement[];
  #variant = 0;
  #reported = "";

  constructor(form: HTMLFormElement, answers: Answers) {
    this.#form = form;
    this.#answers = answers;
    this.points = Number(form.dataset.points);
    this.#asked = askedIn(form);
    this.#shown = form.dataset.shown ? JSON.parse(form.dataset.shown) : undefined;
    this.#key = form.dataset.key ? JSON.parse(form.dataset.key) : undefined;
    this.#verdict = find(form, "[role=status]");
    this.#variants = findAll(form, ".ask > div");
    this.#field = fieldOf(form, () => this.#save({ draft: this.#field.value }));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.restore();
  }

  /** The attempt that is handed in, if there is one at the question as it now stands. */
  get counted(): saved.Attempt | undefined {
    return this.#current(this.#answers.read().first);
  }

  /** Undefined in an exam, and before an attempt. */
  get countedRight(): boolean | undefined {
    return this.#key && this.counted && this.#isRight(this.counted);
  }

  restore(): void {
    const { draft, variant = this.#firstVariant(), last } = this.#answers.read();
    this.#showVariant(variant % this.#variants.length);
    this.#field.value = this.#withPageIds(draft ?? last?.value ?? "");
    this.#showVerdict();
  }

  #current(attempt?: saved.Attempt): saved.Attempt | undefined {
    if (!attempt || !isCurrent(attempt, this.#asked)) return undefined;
    return { ...attempt, value: this.#withPageIds(attempt.value) };
  }

  /** What was picked while the quiz was an exam is saved by the options' fingerprints. */
  #withPageIds(value: saved.Value): saved.Value {
    const inPage = (id: string) =>
      this.#shown?.options.find(([, token]) => token === id)?.[0] ?? id;
    return Array.isArray(value) ? value.map(inPage) : inPage(value);
  }

  /** By chance for each learner and each question, but the same at every visit. */
  #firstVariant(): number {
    if (this.#variants.length === 1) return 0;
    let mixed = saved.seed();
    for (const each of this.#form.dataset.id!) {
      mixed = Math.imul(mixed ^ each.codePointAt(0)!, 0x9e3779b1);
      mixed ^= mixed >>> 15;
    }
    return mixed >>> 0;
  }

  #save(changes: saved.Entry<"question">): void {
    this.#answers.update({ variant: this.#variant, ...changes });
    this.#showVerdict();
  }

  #showVariant(variant: number): void {
    this.#variant = variant;
    this.#variants.forEach((ask, at) => ask.hidden = at !== variant);
  }

  #submit(): void {
    const value = this.#field.value, { kind, unit, version } = this.#form.dataset;
    const number = kind === "number" ? readNumber(String(value), unit) : 0;
    // None of these is an attempt.
    if (!String(value).trim()) return this.#tell("", say("Give an answer first."));
    if (number === "unreadable") {
      return this.#tell("", say("Type a number, such as 12, 0.75 or 3/4."));
    }
    if (number === "ambiguous") {
      return this.#tell(
        "",
        say("That can be read in two ways. Write it with no comma or slash, as in 1000 or 1.5."),
      );
    }
    const shown = this.#shown &&
      { ...this.#shown.variants[this.#variant]!, options: this.#shown.options };
    const last = { value, variant: this.#variant, version: version!, shown };
    // In an exam, each submission takes the place of the one before.
    const stands = this.#key && this.counted;
    this.#reported = "";
    this.#save({ draft: value, last, ...!stands && { first: last } });
  }

  #isRight(attempt: saved.Attempt): boolean {
    return isRight(attempt, this.#key!, this.#form.dataset);
  }

  #showVerdict(): void {
    const entry = this.#answers.read(), last = this.#current(entry.last);
    const onShow = last?.variant === this.#variant &&
      String(last.value) === String(this.#field.value);
    // Rewriting the same words would have a screen reader say them again.
    const report = JSON.stringify([onShow, last, entry.last]);
    if (report === this.#reported) return;
    if (!last) {
      this.#tell("", entry.last && say("The author has changed this question. Answer it again."));
    } else if (!this.#key) {
      const unsent = say("This change is not submitted. Your last submitted answer still counts.");
      const sent = say("Submitted. You can change it; your last submitted answer counts.");
      this.#tell(onShow ? "answered" : "", onShow ? sent : unsent);
    } else if (onShow) this.#explain(last);
    else this.#tell("");
    this.#reported = report;
  }

  #explain(attempt: saved.Attempt): void {
    const right = this.#isRight(attempt);
    const copies = (selector: string, keep: (name: string) => boolean) =>
      findAll<HTMLTemplateElement>(this.#form, `template[data-${selector}]`)
        .filter((template) => keep(template.dataset[selector]!))
        .map((template) => element("div", {}, template.content.cloneNode(true)));
    const ofVariant = (name: string) => name === String(attempt.variant);
    const counts = right && !this.countedRight && say("Your first answer is the one that counts.");
    this.#tell(
      right ? "passed" : "failed",
      element(
        "p",
        { className: "headline" },
        element("strong", {}, right ? say("Right") : say("Not quite")),
        " ",
        counts && element("span", {}, counts),
      ),
      ...copies("choice", (id) => [attempt.value].flat().includes(id)),
      ...right ? [] : copies("answer", ofVariant),
      ...copies("why", ofVariant),
      this.#variants.length > 1 && button(say("Try another"), () => this.#another()),
    );
  }

  #tell(state: string, ...content: Child[]): void {
    this.#reported = "";
    if (state) this.#form.dataset.state = this.#verdict.dataset.verdict = state;
    else delete this.#form.dataset.state, delete this.#verdict.dataset.verdict;
    this.#verdict.replaceChildren(...element("div", {}, ...content).childNodes);
  }

  #another(): void {
    this.#showVariant((this.#variant + 1) % this.#variants.length);
    this.#field.value = "";
    this.#save({ draft: "" });
    find(this.#form, "input").focus();
  }
}
