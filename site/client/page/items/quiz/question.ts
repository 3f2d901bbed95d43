// One question of a quiz. It needs no Python.

import { button, type Child, element, find, findAll } from "../../dom.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import type { Field, QuestionOutline } from "./question-kind.ts";
import { QUESTION_KINDS } from "./question-kinds.ts";
import { current, isRight, withPageIds } from "./quiz-score.ts";

/** Where a question's draft and attempts are kept. */
export interface Answers {
  read(): saved.Entry<"question">;
  update(changes: saved.Entry<"question">): void;
}

export function formOf(within: ParentNode, id: string): HTMLFormElement {
  return find(within, `.question[data-id="${CSS.escape(id)}"]`);
}

export class Question {
  #form: HTMLFormElement;
  #outline: QuestionOutline;
  #answers: Answers;
  #field: Field;
  #verdict: HTMLElement;
  #variants: HTMLElement[];
  #variant = 0;
  #reported = "";

  constructor(form: HTMLFormElement, outline: QuestionOutline, answers: Answers) {
    this.#form = form;
    this.#outline = outline;
    this.#answers = answers;
    this.#verdict = find(form, "[role=status]");
    this.#variants = findAll(form, ".ask > div");
    const changed = form.oninput = () => this.#save({ draft: this.#field.value });
    this.#field = QUESTION_KINDS[outline.kind]!.field(form, changed);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.restore();
  }

  get #counted(): saved.Attempt | undefined {
    return current(this.#answers.read().first, this.#outline);
  }

  restore(): void {
    const { draft, variant = this.#firstVariant(), last } = this.#answers.read();
    this.#showVariant(variant % this.#variants.length);
    this.#field.value = withPageIds(draft ?? last?.value ?? "", this.#outline);
    this.#showVerdict();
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
    const value = this.#field.value, outline = this.#outline;
    const objection = String(value).trim()
      ? QUESTION_KINDS[outline.kind]!.objection?.(value, outline)
      : say("Give an answer first.");
    if (objection) return this.#tell("", objection);
    const { variants, options } = JSON.parse(this.#form.dataset.shown!);
    const shown: saved.Shown = { ...variants[this.#variant], options };
    const last = { value, variant: this.#variant, version: outline.versions[0]!, shown };
    // In an exam, each submission takes the place of the one before.
    const stands = outline.keys && this.#counted;
    this.#reported = "";
    this.#save({ draft: value, last, ...!stands && { first: last } });
  }

  #showVerdict(): void {
    const entry = this.#answers.read(), last = current(entry.last, this.#outline);
    const onShow = last?.variant === this.#variant &&
      String(last.value) === String(this.#field.value);
    // Rewriting the same words would have a screen reader say them again.
    const report = JSON.stringify([onShow, last, entry.last]);
    if (report === this.#reported) return;
    if (!last) {
      this.#tell("", entry.last && say("The author has changed this question. Answer it again."));
    } else if (!this.#outline.keys) {
      const unsent = say("This change is not submitted. Your last submitted answer still counts.");
      const sent = say("Submitted. You can change it; your last submitted answer counts.");
      this.#tell(onShow ? "answered" : "", onShow ? sent : unsent);
    } else if (onShow) this.#explain(last);
    else this.#tell("");
    this.#reported = report;
  }

  #explain(attempt: saved.Attempt): void {
    const right = isRight(attempt, this.#outline);
    const copies = (selector: string, keep: (name: string) => boolean) =>
      findAll<HTMLTemplateElement>(this.#form, `template[data-${selector}]`)
        .filter((template) => keep(template.dataset[selector]!))
        .map((template) => element("div", {}, template.content.cloneNode(true)));
    const ofVariant = (name: string) => name === String(attempt.variant);
    const counts = right && !isRight(this.#counted, this.#outline) &&
      say("Your first answer is the one that counts.");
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
