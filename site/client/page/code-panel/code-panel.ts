// What cells and exercises share: a box of code that is saved, run, stopped, reset and stepped.

import type { Case, Ending } from "../../worker-host/protocol.ts";
import type { Watcher } from "../../worker-host/workers.ts";
import { Activity } from "./activity.ts";
import { type Block, renderBlocks } from "../output/feedback-blocks.ts";
import { CodeBox, type EditorLoader } from "./code-box.ts";
import { button, type Child, element, find } from "../dom.ts";
import { codeOfParts, PartsInUse, type PartSource } from "../items/exercise/used-parts.ts";
import { setUpHistory } from "./history.ts";
import { Output, replaceContent } from "../output/run-output.ts";
import { runJob, warmUp } from "../python.ts";
import type { SavedCode } from "../saved-work/saved-code.ts";
import * as saved from "../saved-work/saved.ts";
import { type Recording, Stepper } from "./stepper.ts";
import { say } from "../words.ts";

const STEP_SECONDS = 10;

interface Task {
  rules: { setup: string; files?: string[] };
  /** The case to step through if the answer only defines functions, and calls none. */
  example?: Case;
}

/** What differs between the panel of a cell and that of an exercise. */
interface PanelOptions {
  code: SavedCode;
  editor?: EditorLoader;
  /** The code of the cells that this one continues. */
  earlier?(): string[];
  /** The ids of the exercises whose answers run first. */
  uses?: string[];
  task?(): Promise<Task>;
  /** A notice that the author has changed this code or its task, or else "". */
  remark(): string;
  run(): void;
  /** What to say of a run that shows nothing. */
  quiet?: string;
}

interface Program {
  code: string;
  earlier: string[];
  setup: string;
  rules: { uses: PartSource[] };
}

interface CellResult {
  ending: "finished" | "raised" | "input";
  blocks?: Block[];
  /** Those that it wrote, in an exercise that asks for files. */
  files?: Block[];
  line?: number | null;
}

export class CodePanel {
  readonly box: CodeBox;
  readonly activity: Activity;
  readonly log: HTMLElement;
  #host: HTMLElement;
  #options: PanelOptions;
  #stepper?: Stepper;
  #showHistory: (versions: saved.Version[]) => void;
  /** A notice that holds only while the editor has this code. */
  #notice?: { code: string; line: HTMLElement };
  #parts: PartsInUse;
  #outdated = element("p", { className: "out-of-date" });
  /** All the code that the output on show came from. */
  #ran = "";
  /** Of the last run, so that stepping shows that very run. */
  #seed = 0;
  #typed: string[] = [];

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
    this.#showHistory = setUpHistory(find(host, ".controls"), (code) => this.#bringBack(code));
    find(host, ".activity").after(this.#outdated);
    saved.watch(() => this.#show());
    this.action("run").onclick = options.run;
    this.action("reset").onclick = () => this.#reset();
    this.action("step").onclick = () => this.step();
    // Reaching for the code or a button starts the download. Scrolling past does not.
    for (const part of [find(host, ".editor"), find(host, ".controls")]) {
      part.addEventListener("focusin", warmUp, { once: true });
    }
    this.action("run").addEventListener("pointermove", warmUp, { once: true });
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
    if (this.#ran !== this.#source || this.log.querySelector(".error")) this.#clearOutput();
  }

  get #source(): string {
    return JSON.stringify([this.box.text, this.#options.earlier?.(), this.#parts.versions]);
  }

  /** Bring all that is shown into line with the saved work. */
  #show(): void {
    this.box.text = this.#options.code.text;
    const outdated = this.#ran !== this.#source;
    if (outdated) this.#stepper?.close();
    this.#outdated.textContent = this.#parts.change ||
      say("The code has changed since this output.");
    this.#outdated.hidden = !outdated || !this.log.firstChild;
    this.#showHistory(this.#options.code.versions);
    this.#showNotice();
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
      this.#seed = Math.floor(Math.random() * 2 ** 31);
      this.#typed = [];
      const source = this.#source, { program, task } = await this.#program();
      this.#ran = source;
      this.#outdated.hidden = true;
      let again = true;
      while (again && isCurrent()) {
        const output = new Output(this.log, hold || this.#typed.length > 0);
        const ending = await this.#runOnce(program, output, watcher, task?.rules.files);
        again = ending === "again";
        if (ending === "again" || !isCurrent()) continue;
        this.#conclude(ending, output, program.code);
        await output.finish();
      }
      this.#show();
    });
  }

  async #program(): Promise<{ program: Program; task?: Task }> {
    const code = this.box.text, earlier = this.#options.earlier?.() ?? [];
    const uses = this.#parts.take(), task = await this.#options.task?.();
    const rules = { ...task?.rules, uses };
    return { program: { code, earlier, setup: task?.rules.setup ?? "", rules }, task };
  }

  /** A browser that cannot pause Python for `input()` runs the code again with each new line. */
  async #runOnce(program: Program, output: Output, watcher: Watcher, files?: string[]) {
    const own = new AbortController();
    const stopped = new Promise<undefined>((resolve) => {
      const stop = () => (own.abort(), resolve(undefined));
      watcher.signal.aborted ? stop() : watcher.signal.addEventListener("abort", stop);
    });
    let answer: Promise<string> | undefined;
    let toReplay = this.#typed.length;
    const request = JSON.stringify({ ...program, seed: this.#seed, typed: this.#typed, files });
    const ending = await runJob({ op: "cell", request, sources: sourcesOf(program) }, {
      ...watcher,
      signal: own.signal,
      progress: (report, interpreter) => {
        watcher.progress?.(report, interpreter);
        if (report.type === "output") {
          const text = String(report.text);
          output.write(report.stream, text);
          if (report.stream === "typed" && (toReplay -= text.split("\n").length - 1) <= 0) {
            output.reveal();
          }
        } else if (report.type === "display") output.display(report.json);
        else if (report.type === "cut") {
          output.note(say("The output is too long, and is cut here."));
        } else if (report.type === "input" && !answer) {
          const line = output.ask(own.signal).then((text) => (this.#typed.push(text), text));
          if (report.waits) line.then((text) => interpreter.send({ type: "line", text }));
          else answer = line.finally(() => own.abort());
        }
      },
    });
    if (!answer) return ending;
    const line = await Promise.race([answer, stopped]);
    return line === undefined ? { type: "stopped" } as const : "again";
  }

  #conclude(ending: Ending, output: Output, code: string): void {
    if (ending.type === "crashed") output.dropCrashDump();
    if (ending.type !== "done") return output.note(unfinished(ending));
    const result: CellResult = JSON.parse(ending.result);
    this.#parts.recordFault(result.blocks);
    if (result.blocks) {
      output.add(element("div", { className: "error" }, ...renderBlocks(result.blocks)));
      if (result.line && code === this.box.text) {
        this.box.mark({ line: result.line, kind: "error" });
      }
    } else if (output.empty) {
      output.note(this.#options.quiet ?? say("It ran, and printed nothing."));
    }
    if (result.files?.length) output.add(...renderBlocks(result.files));
  }

  /** Step through the code, or through one call of it. */
  step(only?: { call: string; typed: string; form: number }): Promise<boolean> {
    return this.activity.start(async (watcher) => {
      const source = this.#source, { program, task } = await this.#program();
      const typed = this.#typed.map((line) => `${line}\n`).join("");
      const request = JSON.stringify({ ...task, ...program, typed, seed: this.#seed, ...only });
      const sources = [...sourcesOf(program), only?.call ?? task?.example?.[0] ?? ""];
      const ending = await runJob(
        { op: "call", name: "stepping.record", request, sources, seconds: STEP_SECONDS },
        watcher,
      );
      if (ending.type === "stopped" || source !== this.#source) return;
      this.#ran = source;
      this.#clearOutput();
      const recording: Recording | { refused: string } = ending.type === "done"
        ? JSON.parse(ending.result)
        : { refused: unfinished(ending) };
      if ("refused" in recording) return new Output(this.log).note(recording.refused);
      this.#parts.recordFault(recording.blocks);
      this.#stepper?.close();
      this.#stepper = new Stepper(recording, this.box, this.action("step"));
      this.log.before(this.#stepper.panel);
      this.#stepper.focus();
    });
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

function sourcesOf({ code, earlier, setup, rules }: Program): string[] {
  return [code, ...earlier, setup, ...codeOfParts(rules.uses)];
}

export function unfinished(ending: Ending): string {
  if (ending.type === "stopped") return say("Stopped.");
  if (ending.type === "timeout") return say("It ran out of time.");
  return say(
    "Python crashed, most likely by running out of memory or by calls nested too deep. It has been started again, and your code is safe.",
  );
}
