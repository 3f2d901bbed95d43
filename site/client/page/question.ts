// One question of a quiz. It needs no Python.

import { button, type Child, element, find, findAll } from "./dom.ts";
import { type Field, fieldOf } from "./fields.ts";
import * as saved from "./saved.ts";
import { isWithin, readNumber, sameOutput, sameText } from "./typed.ts";
import { say } from "./words.ts";

/** Absent from an exam. `right` has an entry for each variant. */
interface Key {
  right: (string[] | number | string)[];
  within: number;
}

export class Question {
  readonly points: number;
  #form: HTMLFormElement;
  #id: string;
  #key?: Key;
  #field: Field;
  #verdict: HTMLElement;
  #variants: HTMLElement[];
  #variant = 0;
  #reported = "";

  /** With `afresh`, the earlier answer and its verdict are not shown. */
  constructor(form: HTMLFormElement, afresh = false) {
    this.#form = form;
    this.#id = form.dataset.id!;
    this.points = Number(form.dataset.points);
    this.#key = form.dataset.key ? JSON.parse(form.dataset.key) : undefined;
    this.#verdict = find(form, "[role=status]");
    this.#variants = findAll(form, ".ask > div");
    this.#variant = Math.floor(Math.random() * this.#variants.length);
    this.#field = fieldOf(form, () => this.#save({ draft: this.#field.value }));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.#showVariant(this.#variant);
    if (!afresh) {
      this.#restore();
      saved.onChangeElsewhere(() => this.#restore());
    }
  }

  /** The attempt that is handed in, if there is one at the question as it now stands. */
  get counted(): saved.Attempt | undefined {
    return this.#current(saved.read("question", this.#id).first);
  }

  /** Undefined in an exam, and before an attempt. */
  get countedRight(): boolean | undefined {
    return this.#key && this.counted && this.#isRight(this.counted);
  }

  #current(attempt?: saved.Attempt): saved.Attempt | undefined {
    return attempt?.version === this.#form.dataset.version ? attempt : undefined;
  }

  #save(changes: saved.Entry<"question">): void {
    saved.update("question", this.#id, { variant: this.#variant, ...changes });
    this.#showVerdict();
  }

  #restore(): void {
    const { draft, variant = this.#variant, last } = saved.read("question", this.#id);
    this.#showVariant(variant % this.#variants.length);
    this.#field.value = draft ?? last?.value ?? "";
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
    const last = { value, variant: this.#variant, version: version! };
    // In an exam, each submission takes the place of the one before.
    const first = this.#key && this.counted || last;
    this.#reported = "";
    this.#save({ draft: value, first, last });
  }

  #isRight({ value, variant }: saved.Attempt): boolean {
    const { kind, unit } = this.#form.dataset, right = this.#key!.right[variant];
    if (typeof right === "number") {
      const number = readNumber(String(value), unit);
      return typeof number === "number" && isWithin(number, right, this.#key!.within);
    }
    if (!Array.isArray(right)) return right !== undefined && sameOutput(String(value), right);
    if (kind === "accept") return right.some((text) => sameText(String(value), text));
    const ids = (list: string[]) => JSON.stringify(kind === "order" ? list : list.toSorted());
    return ids([value].flat()) === ids(right);
  }

  #showVerdict(): void {
    const entry = saved.read("question", this.#id), last = this.#current(entry.last);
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
