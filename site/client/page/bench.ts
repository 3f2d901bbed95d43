// What cells and exercises share: a box of code that is saved, run, stopped, reset and stepped.

import type { Ending } from "../python/protocol.ts";
import type { Watcher } from "../python/workers.ts";
import { Activity } from "./activity.ts";
import { type Block, renderBlocks } from "./blocks.ts";
import { CodeBox } from "./code-box.ts";
import { button, type Child, element, find } from "./dom.ts";
import { Output, replaceContent } from "./output.ts";
import { runJob, warmUp } from "./python.ts";
import { type Recording, Stepper } from "./stepper.ts";
import { say } from "./words.ts";

const STEP_SECONDS = 10;

interface Owner {
  /** The learner changed the code, by typing or with a button. */
  changed(code: string): void;
  /** The code to run first. */
  earlier(): string[] | Promise<string[]>;
  run(): void;
  /** What to say of a run that shows nothing. */
  quiet?: string;
}

interface CellResult {
  ending: "finished" | "raised" | "input";
  blocks?: Block[];
  line?: number | null;
}

export class Bench {
  readonly box: CodeBox;
  readonly activity: Activity;
  readonly log: HTMLElement;
  #host: HTMLElement;
  #owner: Owner;
  #stepper?: Stepper;
  /** Of the last run, so that stepping shows that very run. */
  #seed = 0;
  #typed: string[] = [];

  constructor(host: HTMLElement, owner: Owner) {
    this.#host = host;
    this.#owner = owner;
    this.log = find(host, "[role=log]");
    this.activity = new Activity(host);
    this.box = new CodeBox(find(host, ".editor"), {
      edited: (code) => this.#changed(code),
      run: owner.run,
    });
    this.action("run").onclick = owner.run;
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

  notice(...content: Child[]): void {
    const notice = find(this.#host, ".notice");
    notice.replaceChildren(...content.length ? [element("p", {}, ...content)] : []);
  }

  /** Change the code on the learner's behalf. */
  edit(code: string): void {
    this.box.text = code;
    this.#changed(code);
  }

  /** Show code that was saved earlier, or by another tab. */
  restore(code: string | undefined): void {
    if ((code ??= this.box.original) !== this.box.text) this.#stepper?.close();
    this.box.text = code;
  }

  run(hold = false): Promise<boolean> {
    return this.activity.start(async (watcher, isCurrent) => {
      this.#stepper?.close();
      this.box.mark(null);
      this.#seed = Math.floor(Math.random() * 2 ** 31);
      this.#typed = [];
      const code = this.box.text, earlier = await this.#owner.earlier();
      let again = true;
      while (again && isCurrent()) {
        const output = new Output(this.log, hold || this.#typed.length > 0);
        const ending = await this.#runOnce(code, earlier, output, watcher);
        again = ending === "again";
        if (ending === "again" || !isCurrent()) continue;
        this.#conclude(ending, output, code);
        await output.finish();
      }
    });
  }

  /** A browser that cannot pause Python for `input()` runs the code again with each new line. */
  async #runOnce(code: string, earlier: string[], output: Output, watcher: Watcher) {
    const own = new AbortController();
    const stopped = new Promise<undefined>((resolve) => {
      const stop = () => (own.abort(), resolve(undefined));
      watcher.signal.aborted ? stop() : watcher.signal.addEventListener("abort", stop);
    });
    let answer: Promise<string> | undefined;
    let toReplay = this.#typed.length;
    const request = JSON.stringify({ code, earlier, seed: this.#seed, typed: this.#typed });
    const ending = await runJob({ op: "cell", request, sources: [code, ...earlier] }, {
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
    if (ending.type !== "done") return output.note(unfinished(ending));
    const result: CellResult = JSON.parse(ending.result);
    if (result.blocks) {
      output.add(element("div", { className: "error" }, ...renderBlocks(result.blocks)));
      if (result.line && code === this.box.text) {
        this.box.mark({ line: result.line, kind: "error" });
      }
    } else if (output.empty) output.note(this.#owner.quiet ?? say("It ran, and printed nothing."));
  }

  /** Step through the code, or through one call of it. */
  step(only?: { call: string; typed: string; seed: number }): Promise<boolean> {
    return this.activity.start(async (watcher) => {
      const code = this.box.text, earlier = await this.#owner.earlier();
      const typed = this.#typed.map((line) => `${line}\n`).join("");
      const request = JSON.stringify({ code, earlier, typed, seed: this.#seed, ...only });
      const sources = [code, ...earlier, only?.call ?? ""];
      const ending = await runJob(
        { op: "call", name: "stepping.record", request, sources, seconds: STEP_SECONDS },
        watcher,
      );
      if (ending.type === "stopped" || code !== this.box.text) return;
      const recording: Recording | { refused: string } = ending.type === "done"
        ? JSON.parse(ending.result)
        : { refused: unfinished(ending) };
      if ("refused" in recording) return new Output(this.log).note(recording.refused);
      this.#stepper?.close();
      replaceContent(this.log);
      this.#stepper = new Stepper(recording, this.box, only?.call, this.action("step"));
      this.log.before(this.#stepper.panel);
      this.#stepper.focus();
    });
  }

  #changed(code: string): void {
    this.#stepper?.close();
    this.#owner.changed(code);
  }

  #reset(): void {
    const before = this.box.text;
    this.activity.stop();
    this.edit(this.box.original);
    // After the stopped run has had its last word.
    setTimeout(() => this.activity.busy || replaceContent(this.log));
    if (before === this.box.original) return;
    this.notice(
      say("The starting code is back."),
      button(say("Undo"), () => {
        this.edit(before);
        this.notice();
        this.action("reset").focus();
      }),
    );
  }
}

export function unfinished(ending: Ending): string {
  if (ending.type === "stopped") return say("Stopped.");
  if (ending.type === "timeout") return say("It ran out of time.");
  return say(
    "Python crashed, most likely by running out of memory or by calls nested too deep. It has been started again, and your code is safe.",
  );
}
