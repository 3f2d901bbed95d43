// An exercise: its saved answer, and how that is checked.

import type { Ending } from "../../../worker-host/protocol.ts";
import type { Watcher } from "../../../worker-host/workers.ts";
import { setUpHints, toggleSolution } from "./hints-and-solution.ts";
import type { EditorLoader } from "../../code-panel/code-box.ts";
import { CodePanel, type OwnJobs, unfinished } from "../../code-panel/code-panel.ts";
import { FaultPointer } from "./fault-pointer.ts";
import type { FailedAnswer } from "./fault-search.ts";
import { type Checks, rulesOf, runAndJudge } from "./run-cases.ts";
import { type ExerciseOutline, fetchJson, type PartSource } from "../../data.ts";
import { find, isInView } from "../../dom.ts";
import type { Feedback } from "../../output/feedback-blocks.ts";
import { pythonFiles } from "../../offline.ts";
import { warmUp } from "../../python.ts";
import { lastPassed, SavedCode } from "../../saved-work/saved-code.ts";
import * as saved from "../../saved-work/saved.ts";
import {
  asAnswered,
  changedParts,
  codeVersion,
  recordFault,
  usedParts,
  versionsOf,
} from "./used-parts.ts";
import { unsolvedAmong } from "./lab-display.ts";
import { carriedOver, Verdict } from "./verdict.ts";
import { say } from "../../words.ts";

/** For a kind of exercise whose answer is not run on cases. `checks` is whatever its view wrote. */
export interface OwnRunning {
  prepare(checks: unknown): void;
  check(code: string, checks: unknown, watcher: Watcher): Promise<Ending>;
  jobs(checks: unknown): OwnJobs;
}

export class Exercise {
  #own?: OwnRunning;
  #host: HTMLElement;
  #outline: ExerciseOutline;
  #code: SavedCode;
  #panel: CodePanel;
  #showHints: (count: number) => void;
  #verdict: Verdict;
  #pointer?: FaultPointer;
  #loading?: Promise<Checks>;
  #checks?: Checks;
  #checksUnderWay = 0;
  /** Why the last check gave no verdict, and the code that it was for. */
  #unfinished?: { code: string; text: string };
  #marked: number | null = null;

  constructor(
    host: HTMLElement,
    outline: ExerciseOutline,
    editor?: EditorLoader,
    own?: OwnRunning,
  ) {
    this.#own = own;
    this.#host = host;
    this.#outline = outline;
    const starter = find(host, ".editor code").textContent;
    this.#code = new SavedCode("exercise", outline.id, { starter, version: outline.version });
    const check = host.querySelector<HTMLElement>("[data-action=check]");
    const panel = this.#panel = new CodePanel(host, {
      code: this.#code,
      editor,
      uses: outline.uses,
      task: async () => {
        const checks = await this.#load();
        if (own) return { rules: { setup: "" }, ownJobs: own.jobs(checks) };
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
    check?.addEventListener("pointermove", () => warmUp([this.#panel.box.text]), { once: true });
    const prepare = async () => {
      const checks = await this.#load();
      own?.prepare(checks);
    };
    host.addEventListener("focusin", () => prepare().catch(() => {}), { once: true });
    this.#verdict = new Verdict(host, outline, (index) => this.#replay(index));
    if (host.querySelector("[data-action=locate]")) {
      this.#pointer = new FaultPointer(host, panel, {
        checks: () => this.#load(),
        replay: (index) => this.#replay(index),
      });
    }
    this.#showHints = setUpHints(host, (hints) => this.#update({ hints }));
    const solution = host.querySelector("[data-action=solution]");
    solution?.addEventListener("click", () => toggleSolution(host));
    const carried = carriedOver(this.#code.entry, outline);
    if (carried) this.#update(carried);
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

  /** An error that arose in this very code while a later part or a cell used it. */
  get #fault() {
    const { fault } = this.#code.entry;
    return fault && fault.code === codeVersion(this.#code.text) ? fault : undefined;
  }

  #remark(): string {
    const { code, version } = this.#code.entry, fault = this.#fault;
    if (fault) {
      const { line, summary } = fault;
      return line
        ? say("When later code used this answer, line {line} raised {summary}", { line, summary })
        : say("Later code needs a name that this answer does not define: {summary}", { summary });
    }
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
    this.#pointer?.offer(this.#failedAnswer(), entry.checked);
    if (this.#unfinished?.code === box.text) return this.#verdict.tell(this.#unfinished.text);
    this.#unfinished = undefined;
    if (entry.diagnosis?.blocks?.length) this.#load().catch(() => {});
    const own = this.#verdict.show(entry, box.text, this.#checksUnderWay > 0, this.#checks);
    const line = this.#fault?.line || own;
    if (line !== this.#marked) box.mark(line ? { line, kind: "error" } : null);
    this.#marked = line;
  }

  /** While an earlier part is unsolved, the fault may be there, and this code may be right. */
  #failedAnswer(): FailedAnswer | undefined {
    const { checked, checks, diagnosis, used } = this.#code.entry, code = this.#panel.box.text;
    const holds = checked === code && checks === this.#outline.checks;
    if (!holds || !diagnosis?.wrong || !this.#verdict.canShow(diagnosis)) return undefined;
    if (changedParts(this.#outline.uses, used).length || this.#unsolved().length) return undefined;
    const uses = usedParts(this.#outline.uses).map(asAnswered);
    const shownCase = diagnosis.blocks.find((block) => block.kind === "replay")?.case;
    return { code, uses, timedOut: diagnosis.wrong === "stopped", shownCase };
  }

  /** After the author changed the checks. Only code that passed here: none from a file runs unasked. */
  async #checkAgainIfChanged(): Promise<void> {
    const { code, checked, checks, cases, passed } = this.#code.entry;
    const wasCarriedOnTrust = Boolean(this.#outline.uses?.length) && cases === undefined;
    const isInDoubt = checks !== this.#outline.checks || wasCarriedOnTrust;
    if (!passed || checked !== code || !isInDoubt) return;
    if (await pythonFiles.cached() && !(this.#unsolved()).length) this.#check();
  }

  #unsolved(): string[] {
    return unsolvedAmong(usedParts(this.#outline.uses)).map(({ source }) => source.id);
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
        const checks = await this.#load(), unsolved = this.#unsolved();
        const uses = usedParts(this.#outline.uses).map(asAnswered);
        const ending = this.#own
          ? await this.#own.check(code, checks, watcher)
          : await runAndJudge(code, { ...checks, uses }, watcher, unsolved);
        if (!isCurrent()) return;
        this.#unfinished = ending.type === "done" ? undefined : { code, text: unfinished(ending) };
        if (ending.type === "done") this.#record(code, JSON.parse(ending.result), uses);
      } finally {
        this.#checksUnderWay--;
        this.#show();
      }
    });
  }

  #record(code: string, feedback: Feedback, uses: PartSource[]): void {
    recordFault(uses, this.#code.id, feedback.blocks);
    // Matching an exam's examples is no pass, also if its feedback is turned on later.
    const { checks, version, exam } = this.#outline, passed = exam ? undefined : feedback.passed;
    const best = passed ? { code, at: Date.now(), checks } : lastPassed(this.#code.entry);
    const diagnosis = this.#verdict.diagnosis(feedback), solved = passed ? { solved: checks } : {};
    const ranWith = {
      cases: this.#outline.cases,
      used: uses.length ? versionsOf(uses) : undefined,
    };
    this.#update({
      checked: code,
      checks,
      ...ranWith,
      passed,
      diagnosis,
      version,
      best,
      ...solved,
    });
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
