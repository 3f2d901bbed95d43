// Has the server search for faulty lines: of the answer on show, or of each group with no name.

import { authored, button, controls, element, findAll } from "../page/dom.ts";
import { type Located, type Member, server } from "./marking-api.ts";
import { say } from "./marking-settings.ts";
import { keyButton } from "./shortcuts.ts";

let lastSearch: Promise<unknown> = Promise.resolve();

/** One at a time: a browser has few connections, and a save must always find one free. */
function search(key: string): Promise<Located> {
  const coming = lastSearch.then(() => server.locate(key));
  lastSearch = coming.catch(() => {});
  return coming;
}

/** What is known of one answer's lines: the result, or else a word on why there is none yet. */
type Outcome = Located | { note: string; isOver: boolean };

export class FaultLines {
  readonly #button = keyButton(say("Find the faulty lines"), "W", () => this.#search());
  readonly #words = element("div", { className: "located", ariaLive: "polite" });
  readonly element = element("div", {}, controls(this.#button), this.#words);
  readonly #answer: HTMLElement;
  /** By the answer's key and the fingerprint of its code, since `grade` may bring other code. */
  readonly #outcomes = new Map<string, Outcome>();
  #member?: Member;
  #drawn?: Outcome;

  constructor(answer: HTMLElement) {
    this.#answer = answer;
  }

  /** Again whenever the answer's code has been drawn. */
  show(member: Member | undefined): void {
    this.#member = member;
    const outcome = member && this.#outcomes.get(nameOf(member));
    const lines = outcome && "lines" in outcome ? outcome.lines : [];
    this.element.hidden = this.#button.hidden = !member?.searchable;
    findAll(this.#answer, ".numbered .line")
      .forEach((line, at) => line.classList.toggle("pointed", lines.includes(at + 1)));
    if (outcome === this.#drawn) return;
    this.#drawn = outcome;
    if (!outcome) this.#words.replaceChildren();
    else if ("note" in outcome) this.#words.replaceChildren(element("p", {}, outcome.note));
    else this.#words.replaceChildren(authored(outcome.html));
    findAll(this.#words, "button[data-copied]").forEach(setUpCopying);
  }

  async #search(): Promise<void> {
    const member = this.#member!, known = this.#outcomes.get(nameOf(member));
    if (known && "note" in known && !known.isOver) return;
    const set = (outcome: Outcome) => {
      this.#outcomes.set(nameOf(member), outcome);
      this.show(this.#member);
    };
    set({ note: say("Searching…"), isOver: false });
    set(await search(member.key).catch((error: Error) => ({ note: error.message, isOver: true })));
  }
}

const nameOf = ({ key, searchable }: Member): string => `${key} ${searchable}`;

function setUpCopying(copy: HTMLElement): void {
  const entry = copy.previousElementSibling!;
  copy.hidden = false;
  copy.onclick = () => {
    getSelection()?.selectAllChildren(entry);
    navigator.clipboard?.writeText(entry.textContent)
      .then(() => copy.textContent = copy.dataset.copied!, () => {});
  };
}

// The search of all groups goes on while the teacher marks, so it outlasts any one overview.
const groupsNews = element("p", { role: "status" });
let isSearchingGroups = false;

export function unnamedGroups(count: number): HTMLElement {
  return element(
    "div",
    { className: "card" },
    element(
      "p",
      {},
      say(
        "Groups of wrong answers with no name yet: {count}. The report has a mistakes entry for each.",
        { count },
      ),
    ),
    controls(button(say("Find the faulty lines for the report"), searchGroups)),
    groupsNews,
  );
}

async function searchGroups(): Promise<void> {
  if (isSearchingGroups) return;
  isSearchingGroups = true;
  try {
    const keys = await server.unnamed(), count = keys.length;
    let found = 0;
    for (const [at, key] of keys.entries()) {
      groupsNews.textContent = say("Searching group {number} of {count}…", {
        number: at + 1,
        count,
      });
      if ((await search(key)).lines.length) found++;
    }
    groupsNews.textContent = say(
      "Lines were found for {found} of {count} groups. They go into the report.",
      { found, count },
    );
  } catch (error) {
    groupsNews.textContent = (error as Error).message;
  }
  isSearchingGroups = false;
}
