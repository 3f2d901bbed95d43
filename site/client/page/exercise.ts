// An exercise: checking an answer, hints, and the solution.

import type { Case } from "../python/protocol.ts";
import type { Watcher } from "../python/workers.ts";
import { trouble } from "./activity.ts";
import { Bench, unfinished } from "./bench.ts";
import { type Block, renderBlocks } from "./blocks.ts";
import { fetchFile, type ItemOutline } from "./data.ts";
import { authored, element, find, findAll } from "./dom.ts";
import { runJob, supplies, warmUp } from "./python.ts";
import * as saved from "./saved.ts";
import { say } from "./words.ts";

/** `chalkcell.render.exercise` writes this to a file of its own, apart from the page. */
interface Checks {
  setup: string;
  forbid: string[];
  seconds: number;
  compare: string | null;
  cases: Case[];
  key: string;
  texts: Record<string, Record<string, string>>;
}

interface Feedback {
  passed: boolean;
  headline: string;
  tally: string[];
  blocks: Block[];
  line: number | null;
}

const JUDGE_SECONDS = 20;

export class Exercise {
  #host: HTMLElement;
  #outline: ItemOutline;
  #bench: Bench;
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
    host.querySelector("[data-action=hint]")?.addEventListener("click", () => this.#hint());
    host.querySelector("[data-action=solution]")?.addEventListener("click", () => this.#solution());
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
      const ending = await this.#judge(code, checks, watcher);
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

  /** Two jobs, so that the answer is gone from the interpreter before the key comes into it. */
  async #judge(code: string, checks: Checks, watcher: Watcher) {
    const { setup, forbid, seconds, compare, cases, key } = checks;
    const starter = this.#bench.box.original, replies: string[] = [];
    const run = await runJob({
      op: "answer",
      request: JSON.stringify({ code, setup, starter, forbid, keep_args: false }),
      sources: [code, setup, ...cases.map(([call]) => call).filter((c) => c.includes("import"))],
      cases,
      seconds,
    }, {
      ...watcher,
      progress: (report, interpreter) => {
        watcher.progress?.(report, interpreter);
        if (report.type === "reply") replies.push(report.json);
      },
    });
    if (run.type === "stopped") return run;
    if (run.type !== "done") replies.push(JSON.stringify({ ending: run.type }));
    const request = JSON.stringify({ key, code, replies });
    const sources = compare ? [compare] : [];
    return runJob({
      op: "call",
      name: "exercises.judge_in_page",
      request,
      sources,
      seconds: JUDGE_SECONDS,
    }, watcher);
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

  #hint(): void {
    const total = findAll(this.#host, ".hints > li").length;
    this.#update({ hints: Math.min((this.#entry.hints ?? 0) + 1, total) });
  }

  #showAids(): void {
    const { hints = 0, solved } = this.#entry;
    const items = findAll(this.#host, ".hints > li");
    items.forEach((item, at) => item.hidden = at >= hints);
    if (items.length) {
      const hint = this.#bench.action("hint");
      hint.ariaDisabled = String(hints >= items.length);
      hint.dataset.count = `${Math.min(hints, items.length)}/${items.length}`;
    }
    if (this.#host.dataset.solutions === "after-solving") {
      this.#bench.action("solution").hidden = !solved;
    }
  }

  async #solution(): Promise<void> {
    const holder = find(this.#host, ".solution");
    const opening = !holder.firstChild;
    this.#bench.action("solution").ariaExpanded = String(opening);
    if (!opening) return holder.replaceChildren();
    try {
      const { html } = await (await fetchFile(this.#host.dataset.solution!)).json();
      const listing = element(
        "pre",
        { className: "listing", tabIndex: 0 },
        element("code", {}, authored(html)),
      );
      holder.replaceChildren(element("p", {}, say("One way to solve it:")), listing);
    } catch (error) {
      holder.replaceChildren(element("p", { className: "trouble" }, trouble(error)));
    }
  }
}
