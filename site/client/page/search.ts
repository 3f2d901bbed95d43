// Searches the lessons' text. Matching parts of words needs no word breaks, which Chinese lacks.

import { trouble } from "./activity.ts";
import { fetchFile, lessonUrl, page } from "./data.ts";
import { type Child, element, find } from "./dom.ts";
import { say } from "./words.ts";

type Entry = [lesson: string, anchor: string, title: string, text: string];

const MAX_RESULTS = 30;
const EXCERPT = 160;

const fold = (text: string) => text.normalize("NFKC").toLowerCase();

export async function setUp(): Promise<void> {
  const field = find<HTMLInputElement>(document, "[type=search]");
  const count = find(document, ".found");
  find(document, "[role=search]").onsubmit = (event) => event.preventDefault();
  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  let entries: Entry[];
  try {
    entries = await (await fetchFile(page.index)).json();
  } catch (error) {
    count.textContent = trouble(error);
    return;
  }
  const folded = entries.map((entry) => ({ entry, title: fold(entry[2]), text: fold(entry[3]) }));
  const matching = (terms: string[]) =>
    folded.filter(({ title, text }) => terms.every((t) => title.includes(t) || text.includes(t)))
      .map((each) => ({ ...each, score: score(each.title, each.text, terms) }))
      .sort((one, other) => other.score - one.score);
  field.oninput = () => {
    const query = fold(field.value).trim();
    let terms = query.split(/[\s,。、?]+/).filter(Boolean), found = matching(terms);
    if (!found.length) {
      found = matching(terms = looserTerms(query, folded.map((each) => each.text)));
    }
    if (!terms.length) found = [];
    count.textContent = query && say("Results: {count}", { count: found.length });
    const results = found.slice(0, MAX_RESULTS).map(({ entry }) => result(entry, terms));
    find(document, ".hits").replaceChildren(...results);
    history.replaceState(null, "", query ? `?q=${encodeURIComponent(field.value)}` : "?");
  };
  field.dispatchEvent(new Event("input"));
}

/** For a phrase that stands nowhere as typed: those of its words that do, without plural ends. */
function looserTerms(query: string, texts: string[]): string[] {
  const segmenter = Intl.Segmenter && new Intl.Segmenter(undefined, { granularity: "word" });
  const words = [...segmenter?.segment(query) ?? []].filter((each) => each.isWordLike)
    .map((each) => each.segment.replace(/(?<=[a-z]{3})(e?s|ing|ed)$/, ""));
  const present = words.filter((word) =>
    !/^\w$/.test(word) && texts.some((text) => text.includes(word))
  );
  return present.length * 2 > words.length ? present : [];
}

function score(title: string, text: string, terms: string[]): number {
  const weight = (term: string) =>
    (title.includes(term) ? 10 : 0) + Math.min(text.split(term).length, 8);
  return terms.reduce((sum, term) => sum + weight(term), 0);
}

function result([lesson, anchor, title, text]: Entry, terms: string[]): HTMLElement {
  const pattern = new RegExp(
    `(${terms.map((t) => t.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|")})`,
    "i",
  );
  const start = Math.max(text.search(pattern) - EXCERPT / 4, 0);
  const excerpt = (start ? "…" : "") + text.slice(start, start + EXCERPT) +
    (text.length > start + EXCERPT ? "…" : "");
  const marked = (whole: string): Child[] =>
    whole.split(pattern).map((part, at) => at % 2 ? element("mark", {}, part) : part);
  const within = page.lessons.find((each) => each.name === lesson)!.title;
  return element(
    "li",
    {},
    element("a", { href: lessonUrl(lesson, anchor) }, ...marked(title)),
    within !== title && element("small", {}, within),
    element("p", {}, ...marked(excerpt)),
  );
}
