// Plays a recorded run forward and back.

import { type Block, renderBlocks } from "../output/feedback-blocks.ts";
import type { CodeBox } from "./code-box.ts";
import { button, controls, element, findAll } from "../dom.ts";
import { say } from "../words.ts";

const MAX_QUOTED = 200;

interface Variable {
  name: string;
  text: string;
  length?: number;
  changed?: boolean;
  /** Where a value that is too long to show whole has changed. */
  change?: [path: string, text: string];
  /** Too large to be looked through for changes. */
  unwatched?: boolean;
}

interface Frame {
  kind: "module" | "function" | "class" | "comprehension";
  name: string;
  variables: Variable[];
  /** How many more variables it has. */
  more: number;
}

interface Step {
  event: "line" | "return" | "yield" | "exhausted" | "raise" | "end";
  line: number | null;
  /** What is returned, yielded or raised. */
  value: string | null;
  /** The innermost frames, outermost first, which are inside `earlier` more. */
  stack: Frame[];
  earlier: number;
  printed: number;
}

/** Made by `chalkcell_kernel.stepping`. */
export interface Recording {
  steps: Step[];
  printed: string;
  /** The case that was stepped, if any. */
  call: string | null;
  blocks: Block[];
  /** Those that it wrote, in an exercise that asks for files. */
  files?: Block[];
  cut?: boolean;
  note?: string;
}

export class Stepper {
  readonly panel: HTMLElement;
  #recording: Recording;
  #box: CodeBox;
  #position: HTMLInputElement;
  #next = button(say("Next"), () => this.#move(1), "primary");
  #where = element("p", { ariaLive: "polite" });
  #frames = element("div", { className: "frames", tabIndex: 0 });
  #outcome = element("div");

  constructor(recording: Recording, box: CodeBox, opener: HTMLElement) {
    this.#recording = recording;
    this.#box = box;
    this.#position = element("input", {
      type: "range",
      max: String(Math.max(recording.steps.length - 1, 0)),
      value: "0",
      ariaLabel: say("Position in the run"),
      oninput: () => this.#show(),
    });
    const { call } = recording;
    const back = button(say("Back"), () => this.#move(-1));
    const leave = () => (this.close(), opener.focus());
    const onkeydown = (event: KeyboardEvent) => void (event.key === "Escape" && leave());
    this.panel = element(
      "div",
      { className: "stepper", role: "group", ariaLabel: say("Step through"), onkeydown },
      ...renderBlocks(
        call ? [{ kind: "listing", label: say("Stepping through"), text: call }] : [],
      ),
      controls(back, this.#next, this.#position, button(say("Close"), leave)),
      this.#where,
      this.#frames,
      this.#outcome,
    );
    this.#show();
  }

  focus(): void {
    this.#next.focus();
  }

  close(): void {
    if (!this.panel.isConnected) return;
    this.panel.remove();
    // The editor may be in the middle of the change that closed this.
    queueMicrotask(() => this.#box.mark(null));
  }

  #move(by: number): void {
    this.#position.stepUp(by);
    this.#show();
  }

  #show(): void {
    const { steps, printed } = this.#recording;
    const at = this.#position.valueAsNumber, step = steps[at], last = at >= steps.length - 1;
    const line = step?.line;
    queueMicrotask(() => this.#box.mark(line ? { line, kind: "step" } : null));
    this.#where.replaceChildren(...step ? this.#describe(step, at) : []);
    this.#showFrames(step);
    const text = last ? printed : [...printed].slice(0, step!.printed).join("");
    const label = say("Output so far");
    this.#outcome.replaceChildren(
      ...renderBlocks(text ? [{ kind: "listing", label, text, tail: true }] : []),
      ...last ? ending(this.#recording) : [],
    );
  }

  #describe(step: Step, at: number): (Node | string)[] {
    const count = say("Step {at} of {total}.", { at: at + 1, total: this.#recording.steps.length });
    const line = step.event === "line" && this.#box.text.split("\n")[step.line! - 1]?.trim();
    const quoted = step.value ?? (line || "");
    const short = quoted.length > MAX_QUOTED ? `${quoted.slice(0, MAX_QUOTED)}…` : quoted;
    return [`${count} ${describeEvent(step)} `, short && element("code", {}, short)];
  }

  /** The box scrolls to the latest change, or else to the call that is running. */
  #showFrames(step?: Step): void {
    const box = this.#frames;
    const earlier = step?.earlier
      ? [element("p", {}, say("Earlier calls, not shown: {count}", { count: step.earlier }))]
      : [];
    box.replaceChildren(...earlier, ...step?.stack.map(frameTable) ?? []);
    box.hidden = !box.firstChild;
    const inner = step && step.stack.length > 1 ? box.lastElementChild : null;
    const wanted = findAll(box, ".changed").at(-1) ?? inner;
    if (!wanted) return;
    const shown = box.getBoundingClientRect(), { top, bottom } = wanted.getBoundingClientRect();
    box.scrollTop += Math.min(top - shown.top, Math.max(bottom - shown.bottom, 0));
  }
}

function describeEvent({ event, line, value, stack }: Step): string {
  const name = stack.at(-1)?.name ?? "";
  switch (event) {
    case "line":
      return say("Line {line} is next:", { line: line! });
    case "return":
      return say("{name} returns", { name });
    case "yield":
      return say("{name} yields", { name });
    case "exhausted":
      return say("{name} has nothing more to yield.", { name });
    case "raise":
      return say("Line {line} raises", { line: line! });
    case "end":
      return value ? say("The run is over, with the result") : say("The run is over.");
  }
}

function ending({ steps, blocks, files = [], cut, note }: Recording): HTMLElement[] {
  if (blocks.length) return [element("div", { className: "error" }, ...renderBlocks(blocks))];
  const count = steps.length;
  const text = cut ? say("The run is long, so it is cut after {count} steps.", { count }) : note;
  return [...text ? [element("p", {}, text)] : [], ...renderBlocks(files)];
}

function frameTable({ kind, name, variables, more }: Frame): HTMLElement {
  const titles = {
    module: say("Variables"),
    function: say("Inside {name}", { name }),
    class: say("Inside {name}", { name }),
    comprehension: say("Inside the comprehension"),
  };
  const left = more > 0 &&
    element("small", {}, say("Earlier variables, not shown: {count}", { count: more }));
  const caption = element("caption", {}, titles[kind], left);
  return element("table", { className: "frame" }, caption, ...variables.map(variableRow));
}

function variableRow({ name, text, length, changed, change, unwatched }: Variable): HTMLElement {
  const sign = changed && element("span", { role: "img", ariaLabel: say("changed") }, " ●");
  const remarks = [
    length !== undefined && say("Length {length}", { length }),
    change && element("code", {}, `${name}${change[0]} = ${change[1]}`),
    unwatched && say("It is too large to watch for every change."),
  ];
  return element(
    "tr",
    { className: changed ? "changed" : "" },
    element("th", { scope: "row" }, element("code", {}, name), sign),
    element(
      "td",
      {},
      element("code", {}, text),
      ...remarks.map((remark) => remark && element("small", {}, remark)),
    ),
  );
}
