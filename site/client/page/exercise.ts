// An exercise: its saved answer, and the verdict on it.

import { Aids } from "./aids.ts";
import { Bench, unfinished } from "./bench.ts";
import { type Block, renderBlocks } from "./blocks.ts";
import { type Checks, runAndJudge } from "./checks.ts";
import { fetchFile, type ItemOutline } from "./data.ts";
import { element, find } from "./dom.ts";
import { supplies } from "./offline.ts";
import { warmUp } from "./python.ts";
import * as saved from "./saved.ts";
import { say } from "./words.ts";

interface Feedback {
  passed: boolean;
  headline: string;
  tally: string[];
  blocks: Block[];
  line: number | null;
}

export class Exercise {
  #host: HTMLElement;
  #outline: ItemOutline;
  #bench: Bench;
  #aids: Aids;
  #verdict: HTMLElement;
  #checks?: Promise<Checks>;
  /** The code that the verdict on show is about. */
  #judged?: string;

  constructor(host: HTMLElement, outline: ItemOutline) {
    this.#host = host;
    this.#outline = outline;
    this.#verdict = find(host, "[role=status]");
    const bench = this.#bench = new Bench(host, {
      changed: (code) => this.#save(code),
      earlier: async () => [(await this.#load()).setup],
      run: () => bench.run(),
      quiet: say("It ran, and printed nothing. Press Check to test it, or add a print line."),
    });
    bench.action("check").onclick = () => this.#check();
    bench.action("check").addEventListener("pointermove", warmUp, { once: true });
    host.addEventListener("focusin", () => this.#load().catch(() => {}), { once: true });
    this.#aids = new Aids(host, (hints) => this.#update({ hints }));
    this.#restore();
    this.#noticeChanges();
    saved.onChangeElsewhere(() => this.#restore());
  }

  get #entry(): saved.Entry<"exercise"> {
    return saved.read("exercise", this.#outline.id);
  }

  #update(changes: saved.Entry<"exercise">): void {
    // The time is that of the code: a hint or a check does not make old code the newer.
    const at = "code" in changes ? Date.now() : this.#entry.at ?? Date.now();
    saved.update("exercise", this.#outline.id, { ...changes, at });
    this.#showAids();
  }

  #showAids(): void {
    const { hints = 0, solved } = this.#entry;
    this.#aids.show(hints, Boolean(solved));
  }

  #load(): Promise<Checks> {
    this.#checks ??= fetchFile(this.#host.dataset.checks!).then((response) => response.json());
    this.#checks.catch(() => this.#checks = undefined);
    return this.#checks;
  }

  #save(text: string): void {
    const { original } = this.#bench.box;
    const code = text === original ? undefined : text;
    this.#update({ code, starter: original, version: this.#outline.version });
    this.#showIfCurrent();
  }

  #restore(): void {
    const { code, checked, checks, passed } = this.#entry;
    this.#bench.restore(code);
    this.#showAids();
    if (checks === this.#outline.checks && passed !== undefined && checked !== this.#judged) {
      const headline = passed ? say("Passed") : say("Not yet");
      this.#show({ passed, headline, tally: [], blocks: [], line: null }, checked!);
    }
    this.#showIfCurrent();
  }

  async #noticeChanges(): Promise<void> {
    const { code, starter, version, checked, checks, passed } = this.#entry;
    const edited = code !== undefined;
    if (edited && starter !== undefined && starter !== this.#bench.box.original) {
      this.#bench.notice(
        say(
          "The author has changed the starting code. Your version is kept; Reset shows the new one.",
        ),
      );
    } else if (edited && version && version !== this.#outline.version) {
      this.#bench.notice(
        say("The author has changed this task. Read it again; your code is kept."),
      );
    }
    if (checked === undefined || !passed || checks === this.#outline.checks) return;
    this.#verdict.replaceChildren(element("p", {}, say("This answer needs to be checked again.")));
    if (await supplies.cached()) this.#check();
  }

  /** A verdict on code that has since changed is dimmed, and the section has no state. */
  #showIfCurrent(): void {
    const current = this.#judged === this.#bench.box.text;
    this.#verdict.classList.toggle("outdated", !current);
    if (current) this.#host.dataset.state = this.#verdict.dataset.verdict;
    else delete this.#host.dataset.state;
  }

  #check(): Promise<boolean> {
    return this.#bench.activity.start(async (watcher, isCurrent) => {
      const code = this.#bench.box.text;
      // The last verdict stays, dimmed: emptying it would make the page jump twice.
      this.#judged = undefined;
      this.#showIfCurrent();
      const checks = await this.#load();
      const ending = await runAndJudge(code, this.#bench.box.original, checks, watcher);
      if (!isCurrent()) return;
      if (ending.type !== "done") {
        delete this.#verdict.dataset.verdict;
        return this.#verdict.replaceChildren(element("p", {}, unfinished(ending)));
      }
      const feedback: Feedback = JSON.parse(ending.result);
      const { passed, line } = feedback, outline = this.#outline;
      this.#show(feedback, code, checks);
      if (code === this.#bench.box.text) {
        this.#bench.box.mark(line ? { line, kind: "error" } : null);
      }
      const solved = passed ? { solved: outline.checks } : {};
      const version = outline.version;
      this.#update({ checked: code, checks: outline.checks, passed, version, ...solved });
    });
  }

  #show(feedback: Feedback, code: string, checks?: Checks): void {
    const replay = (index: number) => {
      const [call, input] = checks!.cases[index]!;
      this.#bench.step({ call, typed: input ?? "", seed: 0 });
    };
    const texts = checks?.texts[document.documentElement.lang];
    this.#verdict.dataset.verdict = feedback.passed ? "passed" : "failed";
    this.#verdict.replaceChildren(
      element(
        "p",
        { className: "headline" },
        element("strong", {}, feedback.headline),
        " ",
        element("span", {}, feedback.tally.join(" · ")),
      ),
      ...renderBlocks(feedback.blocks, { texts, replay }),
    );
    this.#judged = code;
    this.#showIfCurrent();
  }
}
