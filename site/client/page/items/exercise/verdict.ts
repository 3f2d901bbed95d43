// The verdict under an exercise. It is drawn from the saved work, and says when it is out of date.

import { type Feedback, renderBlocks } from "../../output/feedback-blocks.ts";
import type { Checks } from "./run-cases.ts";
import type { ExerciseOutline } from "../../data.ts";
import { element, find } from "../../dom.ts";
import { lastPassed } from "../../saved-work/saved-code.ts";
import type { Diagnosis, Entry } from "../../saved-work/saved.ts";
import { changedParts } from "./used-parts.ts";
import { say } from "../../words.ts";

/**
 * The entry with its pass under the present checks, if all that the author has done since is to put
 * `uses` in place of some `setup`. An entry with no `cases` cannot show that, so its pass stands
 * only until the earlier parts are solved and the page can check it again.
 */
export function carriedOver(entry: Entry<"exercise">, outline: ExerciseOutline) {
  const { checks, cases, uses = [] } = outline, best = lastPassed(entry);
  const gainedPart = uses.some((id) => !Object.hasOwn(entry.used ?? {}, id));
  const isLastChecks = entry.checks && entry.checks !== checks && best?.checks === entry.checks;
  if (!gainedPart || !isLastChecks || (entry.cases ?? cases) !== cases) return undefined;
  return { ...entry, ...entry.passed && { checks }, best: { ...best!, checks } };
}

/** Whether this very code passed the present checks. Undefined if that is not known. */
export function verdictOn(
  code: string,
  entry: Entry<"exercise">,
  outline: ExerciseOutline,
): boolean | undefined {
  const { checks } = outline;
  entry = carriedOver(entry, outline) ?? entry;
  if (entry.checked === code && entry.checks === checks) return entry.passed;
  const best = lastPassed(entry);
  return best && best.code === code && best.checks === checks ? true : undefined;
}

export class Verdict {
  #host: HTMLElement;
  #box: HTMLElement;
  #outline: ExerciseOutline;
  #replay: (index: number) => void;
  #source: string;
  #outdated = element("p", { className: "out-of-date" });
  #drawn = "";

  constructor(host: HTMLElement, outline: ExerciseOutline, replay: (index: number) => void) {
    this.#host = host;
    this.#box = find(host, ".verdict");
    this.#outline = outline;
    this.#replay = replay;
    // Each name holds a hash of its file, so this changes with the checks or with this script.
    this.#source = `${host.dataset.checks} ${import.meta.url.split("/").at(-1)}`;
  }

  diagnosis(feedback: Feedback): Diagnosis {
    const language = document.documentElement.lang;
    return { ...feedback, language, source: this.#source, at: Date.now() };
  }

  canShow(diagnosis?: Diagnosis): boolean {
    return diagnosis?.source === this.#source;
  }

  /** Returns the line of `code` to mark. Until `checks` have come, the author's words are missing. */
  show(entry: Entry<"exercise">, code: string, checking: boolean, checks?: Checks): number | null {
    const { exam } = this.#outline;
    if (exam) entry = { ...entry, passed: entry.diagnosis?.passed, best: undefined };
    const current = verdictOn(code, entry, this.#outline);
    const applies = entry.checks === this.#outline.checks;
    const passed = current ?? (applies ? entry.passed : undefined);
    if (passed === undefined) {
      this.tell(
        exam || entry.checked === undefined ? "" : say("This answer needs to be checked again."),
      );
      return null;
    }
    // Code that passed earlier can be back in the editor, after a later check of other code.
    const isLastCheck = applies && (current === undefined || entry.checked === code);
    const diagnosis = isLastCheck && this.canShow(entry.diagnosis) ? entry.diagnosis : undefined;
    this.#draw(passed, diagnosis, checks);

    const [part] = changedParts(this.#outline.uses, entry.used);
    // A pass stands, as it does in grading. A failure may have been that part's doing.
    const outdated = current === undefined || Boolean(part && !passed);
    const why = part && current !== undefined
      ? say("Your answer to “{title}” has changed since this check.", { title: part.title })
      : say("The code has changed since this check.");
    if (this.#outdated.textContent !== why) this.#outdated.textContent = why;
    this.#box.classList.toggle("outdated", outdated || checking);
    if (!outdated && !part) this.#outdated.remove();
    else if (!this.#outdated.isConnected) this.#box.prepend(this.#outdated);
    if (outdated || checking) delete this.#host.dataset.state;
    else this.#host.dataset.state = this.#box.dataset.verdict;
    return outdated ? null : diagnosis?.line ?? null;
  }

  /** Words in place of a verdict. */
  tell(text: string): void {
    if (text === this.#drawn) return;
    this.#drawn = text;
    this.#box.classList.remove("outdated");
    delete this.#box.dataset.verdict, delete this.#host.dataset.state;
    this.#box.replaceChildren(...text ? [element("p", {}, text)] : []);
  }

  bringIntoView(): void {
    this.#box.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  #draw(passed: boolean, diagnosis?: Diagnosis, checks?: Checks): void {
    // Drawing the same again would have a screen reader repeat it.
    const drawn = JSON.stringify([passed, diagnosis, Boolean(diagnosis && checks)]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const { language = document.documentElement.lang, tally = [], blocks = [] } = diagnosis ?? {};
    const { exam } = this.#outline;
    const headline = exam
      ? (passed ? say("Same results as the examples") : say("Not the same results as the examples"))
      : language === document.documentElement.lang && diagnosis?.headline ||
        (passed ? say("Passed") : say("Not yet"));
    const details = renderBlocks(blocks, { texts: checks?.texts[language], replay: this.#replay });
    for (const each of details) each.lang = language;
    this.#box.dataset.verdict = exam ? "answered" : passed ? "passed" : "failed";
    this.#box.replaceChildren(
      element(
        "p",
        { className: "headline" },
        element("strong", {}, headline),
        " ",
        element("span", { lang: language }, tally.join(" · ")),
      ),
      ...passed || diagnosis ? details : [element("p", {}, say("Press Check to see why."))],
    );
  }
}
