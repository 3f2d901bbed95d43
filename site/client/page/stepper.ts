// Plays a recorded run forward and back.

import { type Block, renderBlocks } from "./blocks.ts";
import type { CodeBox } from "./code-box.ts";
import { button, element } from "./dom.ts";
import { say } from "./words.ts";

interface Frame {
  name: string;
  variables: [name: string, value: string][];
}

interface Step {
  /** The line about to run; none once the run is over. */
  line: number | null;
  /** The innermost frames, outermost first, of `depth` in all. */
  stack: Frame[];
  depth: number;
  printed: number;
  returned?: string;
}

export interface Recording {
  steps: Step[];
  printed: string;
  cut: boolean;
  blocks: Block[];
}

export class Stepper {
  readonly panel: HTMLElement;
  #recording: Recording;
  #box: CodeBox;
  #position: HTMLInputElement;
  #next = button(say("Next"), () => this.#move(1), "primary");
  #where = element("p", { ariaLive: "polite" });
  #state = element("div");

  constructor(recording: Recording, box: CodeBox, call: string | undefined, opener: HTMLElement) {
    this.#recording = recording;
    this.#box = box;
    this.#position = element("input", {
      type: "range",
      max: String(Math.max(recording.steps.length - 1, 0)),
      value: "0",
      ariaLabel: say("Position in the run"),
      oninput: () => this.#show(),
    });
    const leave = () => (this.close(), opener.focus());
    const onkeydown = (event: KeyboardEvent) => void (event.key === "Escape" && leave());
    this.panel = element(
      "div",
      { className: "stepper", role: "group", ariaLabel: say("Step through"), onkeydown },
      call && element("pre", {}, call),
      element(
        "div",
        { className: "controls" },
        button(say("Back"), () => this.#move(-1)),
        this.#next,
        this.#position,
        button(say("Close"), leave),
      ),
      this.#where,
      this.#state,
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
    const { steps, printed, cut, blocks } = this.#recording;
    const at = this.#position.valueAsNumber, step = steps[at], last = at >= steps.length - 1;
    const line = step?.line;
    queueMicrotask(() => this.#box.mark(line ? { line, kind: "step" } : null));
    const count = say("Step {at} of {total}.", { at: at + 1, total: steps.length });
    const code = line && this.#box.text.split("\n")[line - 1]?.trim();
    this.#where.replaceChildren(
      ...step ? [count, " ", describe(step), " "] : [],
      step?.returned ?? code ? element("code", {}, step?.returned ?? (code || "")) : "",
    );
    const output = [...printed].slice(0, last ? undefined : step?.printed).join("");
    this.#state.replaceChildren(
      ...step ? frames(step, steps[at - 1]) : [],
      ...renderBlocks(
        output ? [{ kind: "listing", label: say("Output so far"), text: output }] : [],
      ),
      last && cut
        ? element(
          "p",
          {},
          say("The run is long, so it is cut after {count} steps.", { count: at + 1 }),
        )
        : "",
      last && blocks.length ? element("div", { className: "error" }, ...renderBlocks(blocks)) : "",
    );
  }
}

function describe({ line, returned, stack }: Step): string {
  if (line === null) {
    return returned ? say("The run is over, with the result") : say("The run is over.");
  }
  if (returned) return say("{name} returns", { name: stack.at(-1)!.name });
  return say("Line {line} is next:", { line });
}

function frames(step: Step, previous?: Step): HTMLElement[] {
  const left = step.depth - step.stack.length;
  const shown = step.stack.map((frame, index) => {
    const before = new Map(frameAt(previous, left + index, frame.name)?.variables);
    const rows = frame.variables.map(([name, value]) => {
      const changed = Boolean(previous) && before.get(name) !== value;
      const sign = changed && element("span", { role: "img", ariaLabel: say("changed") }, " ●");
      return element(
        "tr",
        { className: changed ? "changed" : "" },
        element("th", { scope: "row" }, element("code", {}, name), sign),
        element("td", {}, element("code", {}, value)),
      );
    });
    const title = frame.name === "<module>"
      ? say("Variables")
      : say("Inside {name}", { name: frame.name });
    return element("table", { className: "frame" }, element("caption", {}, title), ...rows);
  });
  const more = step.stack.length && left > 0 &&
    say("Earlier calls, not shown: {count}", { count: left });
  return more ? [element("p", {}, more), ...shown] : shown;
}

/** The same frame in another step, if it existed then. */
function frameAt(step: Step | undefined, depth: number, name: string): Frame | undefined {
  const frame = step?.stack[depth - (step.depth - step.stack.length)];
  return frame?.name === name ? frame : undefined;
}
