// One question of a quiz. It needs no Python.

import { button, type Child, element, find, findAll } from "../../dom.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import { lot, mix } from "./personal.ts";
import type { Field, QuestionKind, QuestionOutline } from "./question-kind.ts";
import { QUESTION_KINDS } from "./question-kinds.ts";
import { asAsked, current, ownVariant, shareOf, withPageIds } from "./quiz-score.ts";

const LARGE_CUT_CHARACTERS = 100;

/** Where a question's draft and attempts are kept. */
export interface Answers {
  read(): saved.Entry<"question">;
  update(changes: saved.Entry<"question">): void;
  /** Keeps the present answer where the learner can bring it back. */
  keep?(): void;
}

export function formOf(within: ParentNode, id: string): HTMLFormElement {
  return find(within, `.question[data-id="${CSS.escape(id)}"]`);
}

export class Question {
  #form: HTMLFormElement;
  #outline: QuestionOutline;
  #kind: QuestionKind;
  #answers: Answers;
  #field!: Field;
  #verdict: HTMLElement;
  #variant = -1;
  /** In a personal quiz, the learner's id. */
  #learner?: string;
  #reported = "";

  constructor(form: HTMLFormElement, outline: QuestionOutline, answers: Answers, learner?: string) {
    this.#form = form;
    this.#outline = outline;
    this.#kind = QUESTION_KINDS[outline.kind]!;
    this.#answers = answers;
    this.#verdict = find(form, "[role=status]");
    form.oninput = () => this.#changed();
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.restore(learner);
  }

  get #ownVariant(): number | undefined {
    if (!this.#learner) return undefined;
    return ownVariant(this.#form.dataset.id!, this.#outline, this.#learner);
  }

  get #counted(): saved.Attempt | undefined {
    return current(this.#answers.read().first, this.#outline, this.#ownVariant);
  }

  get #latest(): saved.Attempt | undefined {
    const { first, last } = this.#answers.read();
    return this.#kind.byHand ? first : last;
  }

  restore(learner?: string): void {
    const isForAnother = learner !== this.#learner;
    this.#learner = learner;
    const { draft, variant: kept } = this.#answers.read(), last = this.#latest;
    // By chance for each learner and each question, but the same at every visit.
    const byChance = () =>
      this.#outline.variants > 1 ? mix(saved.seed(), this.#form.dataset.id!) : 0;
    // Other variants are for practice, once the learner's own has been answered.
    const own = this.#outline.keys && this.#counted ? undefined : this.#ownVariant;
    const variant = (own ?? kept ?? byChance()) % this.#outline.variants;
    if (isForAnother || variant !== this.#variant) this.#showVariant(variant);
    this.#field.value = withPageIds(draft ?? last?.value ?? "", this.#outline, variant);
    this.#showVerdict();
  }

  #showVariant(variant: number): void {
    this.#variant = variant;
    findAll(this.#form, ".ask > div").forEach((ask, at) => ask.hidden = at !== variant);
    const host = find(this.#form, ".field"), learner = this.#learner;
    const [own] = this.#copies(`[data-field="${variant}"]`);
    if (own) host.replaceChildren(...own.childNodes);
    if (learner) this.#kind.shuffle?.(host, (id) => lot(learner, `${this.#form.dataset.id} ${id}`));
    this.#field = this.#kind.field(host, () => this.#changed());
  }

  #copies(selector: string): HTMLElement[] {
    return findAll<HTMLTemplateElement>(this.#form, `template${selector}`)
      .map((template) => element("div", {}, template.content.cloneNode(true)));
  }

  #save(changes: saved.Entry<"question">): void {
    this.#answers.update({ variant: this.#variant, ...changes });
    this.#showVerdict();
  }

  #changed(): void {
    const value = this.#field.value;
    if (!this.#kind.byHand) return this.#save({ draft: value });
    // One key can replace a whole selected text, and a reload ends the browser's undo.
    const before = this.#answers.read().first?.value.length ?? 0;
    if (before - value.length >= Math.max(LARGE_CUT_CHARACTERS, before / 4)) this.#answers.keep?.();
    // A long text is saved only once, since storage is small.
    const first = String(value).trim() ? this.#attempt() : undefined;
    this.#save({ draft: undefined, first, last: undefined });
  }

  #attempt(): saved.Attempt {
    const shown: saved.Shown = JSON.parse(this.#form.dataset.shown!)[this.#variant];
    const version = this.#outline.versions[0]!;
    return { value: this.#field.value, variant: this.#variant, version, shown };
  }

  #submit(): void {
    const value = this.#field.value;
    const objection = String(value).trim()
      ? this.#kind.objection?.(value, asAsked(this.#outline, this.#variant))
      : say("Give an answer first.");
    if (objection) return this.#tell("", objection);
    if (this.#kind.byHand) {
      return this.#tell("answered", ...this.#copies(`[data-variant="${this.#variant}"]`));
    }
    // In an exam, each submission takes the place of the one before.
    const last = this.#attempt(), stands = this.#outline.keys && this.#counted;
    this.#reported = "";
    this.#save({ draft: value, last, ...!stands && { first: last } });
  }

  #showVerdict(): void {
    const latest = this.#latest, last = current(latest, this.#outline);
    const onShow = last?.variant === this.#variant &&
      String(last.value) === String(this.#field.value);
    const notice = this.#notice(latest, onShow);
    // Rewriting the same words would have a screen reader say them again.
    const report = JSON.stringify(notice ?? [onShow, last]);
    if (report === this.#reported) return;
    if (notice) this.#tell(...notice);
    else if (onShow) this.#explain(last!);
    else this.#tell("");
    this.#reported = report;
  }

  /** What is said in place of a verdict, and the state that goes with it. */
  #notice(last: saved.Attempt | undefined, onShow: boolean): [string, string] | undefined {
    if (!last) return undefined;
    if (!current(last, this.#outline)) {
      return ["", say("The author has changed this question. Answer it again.")];
    }
    if (this.#learner && !this.#counted) {
      return ["", say("You answered this question under another ID. Answer it again.")];
    }
    if (this.#kind.byHand) {
      const objection = this.#kind.objection?.(last.value, this.#outline);
      if (objection) return ["failed", objection];
      return this.#outline.versions.includes(last.version)
        ? ["answered", say("This goes into your hand-in as it stands. Your teacher marks it.")]
        : ["", say("The author has changed this question. Read it again; your answer is kept.")];
    }
    if (this.#outline.keys) return undefined;
    return onShow
      ? ["answered", say("Submitted. You can change it; your last submitted answer counts.")]
      : ["", say("This change is not submitted. Your last submitted answer still counts.")];
  }

  #explain(attempt: saved.Attempt): void {
    const share = shareOf(attempt, this.#outline), right = share === 1;
    const copies = (part: string) => this.#copies(`[data-variant="${attempt.variant}"]${part}`);
    const counts = right && shareOf(this.#counted, this.#outline) < 1 &&
      say("Your first answer is the one that counts.");
    const headline = right ? say("Right") : share ? say("Partly right") : say("Not quite");
    this.#tell(
      right ? "passed" : "failed",
      element(
        "p",
        { className: "headline" },
        element("strong", {}, headline),
        " ",
        counts && element("span", {}, counts),
      ),
      ...[attempt.value].flat().flatMap((id) => copies(`[data-choice="${CSS.escape(id)}"]`)),
      ...right ? [] : copies("[data-answer]"),
      ...copies("[data-why]"),
      this.#outline.variants > 1 && button(say("Try another"), () => this.#another()),
    );
  }

  #tell(state: string, ...content: Child[]): void {
    this.#reported = "";
    if (state) this.#form.dataset.state = this.#verdict.dataset.verdict = state;
    else delete this.#form.dataset.state, delete this.#verdict.dataset.verdict;
    this.#verdict.replaceChildren(...element("div", {}, ...content).childNodes);
  }

  #another(): void {
    this.#showVariant((this.#variant + 1) % this.#outline.variants);
    this.#field.value = "";
    this.#save({ draft: "" });
    find(this.#form, "input, textarea, select, button").focus();
  }
}
