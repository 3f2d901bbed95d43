// Searches the lessons' text. Matching parts of words needs no word breaks, which Chinese lacks.

import { describeFailure } from "./code-panel/activity.ts";
import { fetchJson, lessonUrl, page } from "./data.ts";
import { type Child, element, find, findAll } from "./dom.ts";
import { fold, type Hit, SearchIndex } from "./search-index.ts";
import { say } from "./words.ts";

const EXCERPT = 160;

export async function setUp(): Promise<void> {
  const field = find<HTMLInputElement>(document, "[type=search]");
  const count = find(document, ".found");
  find(document, "[role=search]").onsubmit = (event) => event.preventDefault();
  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  field.addEventListener("input", () => keepQuery(field.value));
  keepQuery(field.value);
  let index: SearchIndex;
  try {
    index = new SearchIndex(await fetchJson(page.index));
  } catch (error) {
    count.textContent = describeFailure(error);
    return;
  }
  const search = () => {
    const query = fold(field.value).trim(), { terms, hits } = index.search(query);
    const pattern = new RegExp(
      `(${terms.map((term) => term.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|")})`,
      "i",
    );
    count.textContent = query && say("Results: {count}", { count: hits.length });
    find(document, ".hits").replaceChildren(...hits.map((hit) => result(hit, pattern)));
  };
  field.addEventListener("input", search);
  search();
}

/** In the address, for a reload or a way back, and in the links to the other languages. */
function keepQuery(query: string): void {
  const search = query.trim() && `?q=${encodeURIComponent(query)}`;
  history.replaceState(null, "", location.pathname + search);
  for (const link of findAll<HTMLAnchorElement>(document, "a[hreflang]")) link.search = search;
}

function result({ lesson, anchor, title, text }: Hit, pattern: RegExp): HTMLElement {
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
