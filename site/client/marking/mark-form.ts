// The rubric's lines, the points and the comment.

import { authored, controls, element, findAll } from "../page/dom.ts";
import { CommentField } from "./comment-field.ts";
import { type Entry, objectionTo } from "./drafts.ts";
import type { Variant } from "./marking-api.ts";
import { say } from "./marking-settings.ts";
import { keyButton, keyCap, withKey } from "./shortcuts.ts";

export class MarkForm {
  readonly #lines = element("fieldset", { className: "rubric" });
  readonly #points = withKey(
    element("input", { id: "points", inputMode: "decimal", autocomplete: "off" }),
    "P",
  );
  readonly #objection = element("p", { id: "objection", className: "bad", role: "alert" });
  readonly #comment = new CommentField(() => this.#entered());
  readonly element = element("fieldset");
  readonly #limit = element("span", { id: "out-of" });
  #rubric: Variant["rubric"] = [];
  #outOf = 0;

  constructor(readonly onEntry: (entry: Entry) => void) {
    this.#points.oninput = () => this.#entered();
    this.#points.onfocus = () => this.#points.select();
    this.#points.setAttribute("aria-describedby", "out-of objection");
    this.element.append(
      this.#lines,
      controls(
        element("label", { htmlFor: "points" }, say("Points given"), keyCap("P")),
        this.#points,
        this.#limit,
      ),
      this.#objection,
      controls(
        keyButton(say("No points"), "0", () => this.#give(false)),
        keyButton(say("Full points"), "F", () => this.#give(true)),
      ),
      this.#comment.element,
    );
  }

  show(entry: Entry, outOf: number, rubric: Variant["rubric"], earlierComments: string[]): void {
    this.#outOf = outOf;
    this.#limit.textContent = `/ ${outOf}`;
    if (rubric !== this.#rubric) this.#drawRubric(rubric);
    for (const box of this.#boxes) box.checked = entry.criteria.includes(box.value);
    if (this.#points.value !== entry.points) this.#points.value = entry.points;
    this.#comment.show(entry.comment, earlierComments);
    this.#object();
  }

  /** If the points cannot be saved, takes the teacher to them. */
  isSound(): boolean {
    if (this.#objection.textContent) this.#points.focus();
    return !this.#objection.textContent;
  }

  get #boxes(): HTMLInputElement[] {
    return findAll<HTMLInputElement>(this.#lines, "input");
  }

  get #entry(): Entry {
    const criteria = this.#boxes.filter((box) => box.checked).map((box) => box.value);
    return { points: this.#points.value, comment: this.#comment.input.value, criteria };
  }

  #drawRubric(rubric: Variant["rubric"]): void {
    const lines = rubric.map(({ id, html, points }, at) => {
      const box = element("input", { type: "checkbox", value: id, onchange: () => this.#addUp() });
      const key = at < 9 && String(at + 1);
      return element(
        "label",
        {},
        key ? withKey(box, key) : box,
        key && keyCap(key),
        element("span", {}, authored(html)),
        element("strong", {}, `+${points}`),
      );
    });
    this.#rubric = rubric;
    this.#lines.hidden = !lines.length;
    this.#lines.replaceChildren(element("legend", {}, say("Rubric")), ...lines);
  }

  /** With no line ticked the points are empty, since 0 must be meant. */
  #addUp(): void {
    const { criteria } = this.#entry;
    const ticked = this.#rubric.filter((line) => criteria.includes(line.id));
    const sum = ticked.reduce((total, line) => total + line.points, 0);
    this.#points.value = ticked.length ? String(Number(sum.toFixed(4))) : "";
    this.#entered();
  }

  #give(all: boolean): void {
    for (const box of this.#boxes) box.checked = all;
    this.#points.value = String(all ? this.#outOf : 0);
    this.#entered();
  }

  #entered(): void {
    this.#object();
    this.onEntry(this.#entry);
  }

  #object(): void {
    const objection = objectionTo(this.#entry, this.#outOf);
    if (objection !== this.#objection.textContent) this.#objection.textContent = objection;
    this.#points.ariaInvalid = String(Boolean(objection));
  }
}
