// What cells and exercises share: a box of code that is saved, run, stopped, reset and stepped.

import type { PartSource } from "../data.ts";
import { earlierCode } from "../../worker-host/chain.ts";
import type { Case, Ending, Job } from "../../worker-host/protocol.ts";
import { Activity } from "./activity.ts";
import { renderBlocks } from "../output/feedback-blocks.ts";
import { type CellResult, runChain } from "./chain-job.ts";
import { CodeBox, type EditorLoader } from "./code-box.ts";
import { button, type Child, element, find } from "../dom.ts";
import { PartsInUse } from "../items/exercise/lab-display.ts";
import { codeOfParts } from "../items/exercise/used-parts.ts";
import { setUpHistory } from "./history.ts";
import { Output, replaceContent } from "../output/run-output.ts";
import { onRunsChange, Piece, Plan, type Run, standing } from "./pieces.ts";
import { warmUp } from "../python.ts";
import type { SavedCode } from "../saved-work/saved-code.ts";
import * as saved from "../saved-work/saved.ts";
import { type Recording, Stepper } from "./stepper.ts";
import { say } from "../words.ts";

const STEP_SECONDS = 10;

/** For code that is not run as a script, such as tests. */
export type OwnJobs = Record<
  "run" | "step",
  (code: string) => Omit<Extract<Job, { op: "call" }>, "files">
>;

interface Task {
  ownJobs?: OwnJobs;
  rules: { setup: string; files?: string[] };
  /** The case to step through if the answer only defines functions, and calls none. */
  example?: Case;
}

interface SteppedCall {
  call: string;
  typed: string;
  form: number;
}

/** What differs between the panel of a cell and that of an exercise. */
interface PanelOptions {
  code: SavedCode;
  editor?: EditorLoader;
  /** What runs before this code, in order. */
  earlier?: Piece[];
  /** Whether this panel's `piece` is among the `earlier` ones of another. */
  isContinued?: boolean;
  /** The ids of the exercises whose answers run first. */
  uses?: string[];
  task?(): Promise<Task>;
  /** A notice that the author has changed this code or its task, or else "". */
  remark(): string;
  run(): void;
  /** What to say of a run that shows nothing. */
  quiet?: string;
}

export class CodePanel {
  readonly box: CodeBox;
  readonly activity: Activity;
  readonly log: HTMLElement;
  readonly piece: Piece;
  #host: HTMLElement;
  #options: PanelOptions;
  #stepper?: Stepper;
  #showHistory: (versions: saved.Version[]) => void;
  /** A notice that holds only while the editor has this code. */
  #notice?: { code: string; line: HTMLElement };
  #outdated = element("p", { className: "out-of-date" });
  #earlier: Piece[];
  #parts: PartsInUse;
  /** What the output or the steps on show came from. */
  #ran?: Run;

  constructor(host: HTMLElement, options: PanelOptions) {
    this.#host = host;
    this.#options = options;
    this.#parts = new PartsInUse(host, options.code.id, options.uses);
    this.log = find(host, "[role=log]");
    this.activity = new Activity(host);
    this.box = new CodeBox(find(host, ".editor"), {
      edited: (before, code, displaces) =>
        displaces ? options.code.replace(code, "replaced") : options.code.type(before, code),
      run: options.run,
    }, options.editor);
    this.#earlier = options.earlier ?? [];
    const source = () => ({ code: this.box.text, uses: this.#parts.source });
    this.piece = new Piece(source, Boolean(options.isContinued));
    this.#showHistory = setUpHistory(find(host, ".controls"), (code) => this.#bringBack(code));
    find(host, ".activity").after(this.#outdated);
    saved.watch(() => this.#show());
    if (this.#earlier.length) onRunsChange(() => this.#showOutdated());
    this.action("run").onclick = options.run;
    this.action("reset").onclick = () => this.#reset();
    this.action("step").onclick = () => this.step();
    // Reaching for the code or a button starts the download. Scrolling past does not.
    const warm = () => warmUp([...this.#earlier, this.piece].map((piece) => piece.source().code));
    for (const part of [find(host, ".editor"), find(host, ".controls")]) {
      part.addEventListener("focusin", warm, { once: true });
    }
    this.action("run").addEventListener("pointermove", warm, { once: true });
  }

  action(name: string): HTMLButtonElement {
    return find(this.#host, `[data-action=${name}]`);
  }

  /** Show a notice until the code next changes. */
  notice(...content: Child[]): void {
    const line = element("p", {}, ...content);
    this.#notice = content.length ? { code: this.box.text, line } : undefined;
    this.#showNotice();
  }

  /** Change the code as typing would. */
  edit(code: string): void {
    this.#options.code.type(this.box.text, code);
    this.box.text = code;
  }

  /** Clear an error, or the output of earlier code, which would contradict a new verdict. */
  clearMisleadingOutput(): void {
    if (this.#whyOutdated() || this.log.querySelector(".error")) this.#clearOutput();
  }

  #whyOutdated(): string {
    const state = this.#ran ? standing(this.#ran, [...this.#earlier, this.piece]) : "edited";
    if (state === "current") return "";
    return state === "edited"
      ? this.#parts.change || say("The code has changed since this output.")
      : say("A cell above has run again since this output.");
  }

  /** Bring all that is shown into line with the saved work. */
  #show(): void {
    this.box.text = this.#options.code.text;
    this.#showOutdated();
    this.#showHistory(this.#options.code.versions);
    this.#showNotice();
  }

  #showOutdated(): void {
    const why = this.#whyOutdated();
    if (why) this.#stepper?.close();
    if (why) this.#outdated.textContent = why;
    this.#outdated.hidden = !why || !this.log.firstChild;
  }

  #showNotice(): void {
    if (this.#notice?.code !== this.box.text) this.#notice = undefined;
    const holder = find(this.#host, ".notice"), remark = this.#options.remark();
    if (this.#notice) {
      if (!this.#notice.line.isConnected) holder.replaceChildren(this.#notice.line);
    } else if (holder.textContent !== remark) {
      holder.replaceChildren(...remark ? [element("p", {}, remark)] : []);
    }
  }

  #clearOutput(): void {
    replaceContent(this.log);
    this.#outdated.hidden = true;
  }

  run(hold = false): Promise<boolean> {
    return this.activity.start(async (watcher, isCurrent) => {
      this.#stepper?.close();
      this.box.mark(null);
      // A cell waits for nothing here, and so runs the code that it had at the click.
      const task = this.#options.task && await this.#options.task();
      const { rules, ownJobs } = task ?? {}, setup = rules?.setup ?? "";
      await Plan.follow(this.#earlier, this.piece, "anew", watcher, async (plan) => {
        this.#ran = plan.own;
        this.#outdated.hidden = true;
        const sources = [setup, ...codeOfParts(this.#parts.take())];
        const job = () =>
          ownJobs?.run(plan.own.code) ?? ({
            op: "cell" as const,
            chain: { ...plan.chain(setup), rules },
            sources,
          });
        const { ending, output } = await runChain(plan, job, this.log, hold, watcher);
        if (!isCurrent()) return;
        this.#conclude(ending, output, plan);
        await output.finish();
      });
      this.#show();
    });
  }

  #conclude(ending: Ending, output: Output, plan: Plan): void {
    if (ending.type === "crashed") output.dropCrashDump();
    if (ending.type !== "done") return output.note(unfinished(ending));
    const result: CellResult = JSON.parse(ending.result);
    if (result.printed) output.write("stdout", result.printed);
    this.#parts.recordFault(result.blocks);
    if (result.blocks) {
      output.add(element("div", { className: "error" }, ...renderBlocks(result.blocks)));
      if (result.line && plan.own.code === this.box.text) {
        this.box.mark({ line: result.line, kind: "error" });
      }
    } else if (output.empty) {
      output.note(this.#options.quiet ?? say("It ran, and printed nothing."));
    }
    if (result.files?.length) output.add(...renderBlocks(result.files));
  }

  /** Step through the code, or through one call of it. */
  step(only?: SteppedCall): Promise<boolean> {
    return this.activity.start(async (watcher) => {
      const task = await this.#options.task?.();
      await Plan.follow(this.#earlier, this.piece, "again", watcher, async (plan) => {
        const uses = this.#parts.take(),
          job = () => task?.ownJobs?.step(plan.own.code) ?? stepJob(plan, uses, task, only);
        const { ending, output } = await runChain(plan, job, this.log, true, watcher);
        const state = standing(plan.own, [...this.#earlier, this.piece]);
        if (ending.type === "stopped" || state !== "current") return;
        this.#ran = plan.own;
        this.#clearOutput();
        const result: Recording | CellResult | { refused: string } = ending.type === "done"
          ? JSON.parse(ending.result)
          : { refused: unfinished(ending) };
        if ("refused" in result) return new Output(this.log).note(result.refused);
        if ("steps" in result) return this.#showSteps(result);
        this.#conclude(ending, output, plan); // An earlier piece failed.
        await output.finish();
      });
    });
  }

  #showSteps(recording: Recording): void {
    this.#parts.recordFault(recording.blocks);
    this.#stepper?.close();
    this.#stepper = new Stepper(recording, this.box, this.action("step"));
    this.log.before(this.#stepper.panel);
    this.#stepper.focus();
  }

  #reset(): void {
    this.activity.stop();
    // Later, since the stopped run still writes "Stopped."
    setTimeout(() => this.activity.busy || this.#clearOutput());
    this.#replace(this.box.original, "reset", say("The starting code is back."));
  }

  #bringBack(code: string): void {
    this.#replace(code, "replaced", say("The earlier version is back."));
    this.box.focus();
  }

  #replace(code: string, why: saved.Version["why"], notice: string): void {
    const before = this.box.text;
    this.#options.code.replace(code, why);
    this.box.text = code;
    if (before === code) return;
    const undo = () => {
      this.#options.code.replace(before, "replaced");
      this.action("reset").focus();
    };
    this.notice(notice, button(say("Undo"), undo));
  }
}

/** It is given the seed, the input and the time of the last run, and so shows that very run. */
function stepJob(plan: Plan, uses: PartSource[], task?: Task, only?: SteppedCall) {
  const setup = task?.rules.setup ?? "", chain = plan.chain(setup), { code, taken } = plan.own;
  if (only) delete chain.parts.at(-1)!.run; // A case has the real clock, as in a check.
  const request = JSON.stringify({
    code,
    setup,
    earlier: earlierCode(chain),
    typed: taken.typed.map((line) => `${line}\n`).join(""),
    seed: taken.seed[0],
    replays_time: taken.times.some((readings) => readings.length > 0),
    ...task,
    rules: { ...task?.rules, uses },
    ...only,
  });
  const sources = [setup, ...codeOfParts(uses), only?.call ?? task?.example?.[0] ?? ""];
  const seconds = STEP_SECONDS;
  return { op: "call" as const, name: "stepping.record", request, chain, sources, seconds };
}

export function unfinished(ending: Ending): string {
  if (ending.type === "stopped") return say("Stopped.");
  if (ending.type === "timeout") return say("It ran out of time.");
  return say(
    "Python crashed, most likely by running out of memory or by calls nested too deep. It has been started again, and your code is safe.",
  );
}
