// An exercise: its saved answer, and how that is checked.

import { setUpHints, toggleSolution } from "./hints-and-solution.ts";
import type { EditorLoader } from "../../code-panel/code-box.ts";
import { CodePanel, unfinished } from "../../code-panel/code-panel.ts";
import { type Checks, rulesOf, runAndJudge } from "./run-cases.ts";
import { fetchJson } from "../../data.ts";
import { find, isInView } from "../../dom.ts";
import type { Feedback } from "../../output/feedback-blocks.ts";
import { pythonFiles } from "../../offline.ts";
import { warmUp } from "../../python.ts";
import { lastPassed, SavedCode } from "../../saved-work/saved-code.ts";
import * as saved from "../../saved-work/saved.ts";
import { type ExerciseOutline, Verdict } from "./verdict.ts";
import { say } from "../../words.ts";

export class Exercise {
  #host: HTMLElement;
  #outline: ExerciseOutline;
  #code: SavedCode;
  #panel: CodePanel;
  #showHints: (count: number) => void;
  #verdict: Verdict;
  #loading?: Promise<Checks>;
  #checks?: Checks;
  #checksUnderWay = 0;
  /** Why the last check gave no verdict, and the code that it was for. */
  #unfinished?: { code: string; text: string };
  #marked: number | null = null;

  constructor(host: HTMLElement, outline: ExerciseOutline, editor?: EditorLoader) {
    this.#host = host;
    this.#outline = outline;
    const starter = find(host, ".editor code").textContent;
    this.#code = new SavedCode("exercise", outline.id, { starter, version: outline.version });
    const check = host.querySelector<HTMLElement>("[data-action=check]");
    const panel = this.#panel = new CodePanel(host, {
      code: this.#code,
      editor,
      task: async () => {
        const checks = await this.#load();
        // Examples come first. Without any, the first case may be a hidden one.
        const example = host.querySelector(".examples") ? checks.cases[0] : undefined;
        return { rules: rulesOf(checks), example };
      },
      remark: () => this.#remark(),
      run: () => panel.run(),
      quiet: check
        ? say("It ran, and printed nothing. Press Check to test it, or add a print line.")
        : undefined,
    });
    check?.addEventListener("click", async () => {
      // Unless the learner has scrolled on to something else meanwhile.
      if (await this.#check() && isInView(check)) this.#verdict.bringIntoView();
    });
    check?.addEventListener("pointermove", warmUp, { once: true });
    host.addEventListener("focusin", () => this.#load().catch(() => {}), { once: true });
    this.#verdict = new Verdict(host, outline, (index) => this.#replay(index));
    this.#showHints = setUpHints(host, (hints) => this.#update({ hints }));
    const solution = host.querySelector("[data-action=solution]");
    solution?.addEventListener("click", () => toggleSolution(host));
    saved.watch(() => this.#show());
    if (!outline.exam) this.#checkAgainIfChanged();
  }

  #update(changes: saved.Entry<"exercise">): void {
    // The time is that of the code: a hint or a check does not make old code the newer.
    const { at = Date.now() } = this.#code.entry;
    saved.update("exercise", this.#outline.id, { ...changes, at });
  }

  #load(): Promise<Checks> {
    if (!this.#loading) {
      this.#loading = fetchJson<Checks>(this.#host.dataset.checks!);
      this.#loading.then((checks) => {
        this.#checks = checks;
        this.#show();
      }, () => this.#loading = undefined);
    }
    return this.#loading;
  }

  #remark(): string {
    const { code, version } = this.#code.entry;
    if (this.#code.starterChanged) {
      return say(
        "The author has changed the starting code. Your version is kept; Reset shows the new one.",
      );
    }
    return code !== undefined && version && version !== this.#outline.version
      ? say("The author has changed this task. Read it again; your code is kept.")
      : "";
  }

  #show(): void {
    const { entry } = this.#code, { box } = this.#panel;
    this.#showHints(entry.hints ?? 0);
    if (this.#host.dataset.solutions === "after-solving") {
      this.#panel.action("solution").hidden = !entry.solved;
    }
    if (this.#unfinished?.code === box.text) return this.#verdict.tell(this.#unfinished.text);
    this.#unfinished = undefined;
    if (entry.diagnosis?.blocks?.length) this.#load().catch(() => {});
    const line = this.#verdict.show(entry, box.text, this.#checksUnderWay > 0, this.#checks);
    if (line !== this.#marked) box.mark(line ? { line, kind: "error" } : null);
    this.#marked = line;
  }

  /** After the author changed the checks. Only code that passed here: none from a file runs unasked. */
  async #checkAgainIfChanged(): Promise<void> {
    const { code, checked, checks, passed } = this.#code.entry;
    const lapsed = passed && checked === code && checks !== this.#outline.checks;
    if (lapsed && await pythonFiles.cached()) this.#check();
  }

  #check(): Promise<boolean> {
    return this.#panel.activity.start(async (watcher, isCurrent) => {
      const code = this.#panel.box.text;
      // The last verdict stays, dimmed: emptying it would make the page jump twice.
      this.#checksUnderWay++;
      this.#show();
      try {
        const objection = await this.#panel.box.objection();
        if (objection) return void (this.#unfinished = { code, text: objection });
        const ending = await runAndJudge(code, await this.#load(), watcher);
        if (!isCurrent()) return;
        this.#unfinished = ending.type === "done" ? undefined : { code, text: unfinished(ending) };
        if (ending.type === "done") this.#record(code, JSON.parse(ending.result));
      } finally {
        this.#checksUnderWay--;
        this.#show();
      }
    });
  }

  #record(code: string, feedback: Feedback): void {
    // Matching an exam's examples is no pass, also if its feedback is turned on later.
    const { checks, version, exam } = this.#outline, passed = exam ? undefined : feedback.passed;
    const best = passed ? { code, at: Date.now(), checks } : lastPassed(this.#code.entry);
    const diagnosis = this.#verdict.diagnosis(feedback), solved = passed ? { solved: checks } : {};
    this.#update({ checked: code, checks, passed, diagnosis, version, best, ...solved });
    this.#panel.clearMisleadingOutput();
    // A run or a step may have marked another line.
    this.#panel.box.mark(this.#marked = null);
  }

  #replay(index: number): void {
    // Without the checks, a plain step reports that they could not be loaded.
    const [call, input] = this.#checks?.cases[index] ?? [];
    const form = this.#code.entry.diagnosis?.form ?? 0;
    this.#panel.step(call === undefined ? undefined : { call, typed: input ?? "", form });
  }
}
