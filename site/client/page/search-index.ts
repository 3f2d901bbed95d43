// Finds and ranks the places in a course that match a query.

/** `chalkcell.render.site` writes this. */
interface IndexFile {
  entries: [lesson: string, anchor: string, title: string, passages: Passage[]][];
  /** The lessons that are for looking things up, such as a glossary. */
  references: string[];
}
type Passage = [anchor: string, term: string, text: string];

export interface Hit {
  lesson: string;
  anchor: string;
  title: string;
  text: string;
}

/** A passage, with its texts made comparable by `fold`. */
interface Place {
  hit: Hit;
  term: string;
  text: string;
  /** The names that it may define. */
  names: string[];
}

interface Section {
  hit: Hit;
  title: string;
  text: string;
  names: string[];
  places: Place[];
}

type Ranked = [hit: Hit, defines: boolean, score: number];

export const fold = (text: string) => text.normalize("NFKC").toLowerCase();

export class SearchIndex {
  #sections: Section[];
  /** Of two lessons that define a term, the one that is more of a glossary goes first. */
  #authority = new Map<string, number>();
  #references: string[];

  constructor({ entries, references }: IndexFile) {
    this.#references = references;
    this.#sections = entries.map(([lesson, anchor, title, passages]) => {
      const places = passages.map(([anchor, term, text]) => ({
        hit: { lesson, anchor, title: term || title, text },
        term: fold(term),
        text: fold(text),
        names: namesIn(term, text.slice(term.length)),
      }));
      const terms = places.filter((place) => place.term).length;
      this.#authority.set(lesson, (this.#authority.get(lesson) ?? 0) + terms);
      const text = passages.map(([, , text]) => text).join(" ");
      const hit = { lesson, anchor, title, text };
      return { hit, title: fold(title), text: fold(text), names: namesIn(title, ""), places };
    });
  }

  /** `query` is folded. The `terms` are those that the hits have. */
  search(query: string): { terms: string[]; hits: Hit[] } {
    let terms = query.split(/[\s,。、?]+/).filter(Boolean), hits = this.#matching(terms);
    if (!hits.length) {
      terms = looserTerms(query, this.#sections.map((section) => section.text));
      hits = this.#matching(terms);
    }
    return { terms, hits };
  }

  #matching(terms: string[]): Hit[] {
    if (!terms.length) return [];
    const rank = ([{ lesson }, defines, score]: Ranked) =>
      defines
        ? [this.#references.includes(lesson) ? 2 : 1, this.#authority.get(lesson)!, score]
        : [0, 0, score];
    return this.#sections
      .filter(({ title, text }) => terms.every((t) => title.includes(t) || text.includes(t)))
      .flatMap((section) => this.#hitsIn(section, terms))
      .map((each) => ({ hit: each[0], rank: rank(each) }))
      .sort((one, other) => other.rank.map((r, at) => r - one.rank[at]!).find(Boolean) ?? 0)
      .map(({ hit }) => hit);
  }

  #hitsIn({ hit, title, text, names, places }: Section, terms: string[]): Ranked[] {
    const name = plainName(terms.join(" ")), whole = score(title, text, terms);
    const within = (text: string) => terms.filter((term) => text.includes(term)).length;
    if (names.includes(name)) return [[hit, true, whole]];
    const isReference = this.#references.includes(hit.lesson);
    const definitions = places.filter((place) =>
      place.names.includes(name) ||
      (isReference && place.term && within(place.text) === terms.length)
    );
    if (definitions.length) {
      return definitions.map((each) => [
        each.hit,
        each.names.includes(name),
        score(each.term, each.text, terms),
      ]);
    }
    if (within(title) === terms.length) return [[hit, false, whole]];
    const best = places.reduce((one, next) => within(next.text) > within(one.text) ? next : one);
    return [[{ ...best.hit, title: hit.title }, false, whole]];
  }
}

/** The names that a term defines: "Average precision, AP" before "(平均精确率)" defines three. */
function namesIn(term: string, after: string): string[] {
  if (!term) return [];
  const bracket = fold(after).match(/^[\s.:]*\([^()]{1,60}\)/)?.[0] ?? "";
  const wholes = (fold(term) + bracket).split(/[()]/);
  return [term, ...wholes, ...wholes.join().split(/[,;、]/)].map(plainName).filter(Boolean);
}

/** Commas, hyphens and plural ends make no other term. */
function plainName(name: string): string {
  return fold(name).replace(/[\s,\p{Pd}]+/gu, " ").trim().replace(/(?<=[a-z]{3})(e?s|e)$/, "");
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
