// A piece of saved work in words, for lists that are away from its place in the lesson.

import { items, page } from "../data.ts";
import { element, listing } from "../dom.ts";
import { kindOf } from "../items/kinds.ts";
import { splitAtSlash } from "./file-fields.ts";
import { typedAnswer } from "./saved-answers.ts";
import type { AnyEntry, Attempt, Kind, Value } from "./saved.ts";
import { say } from "../words.ts";

let titles: Map<string, string> | undefined;

/** Undefined for work on an exercise or a question that this page does not know. */
export function titleInCourse(kind: Kind, id: string): string | undefined {
  titles ??= new Map(
    items.flatMap((item) =>
      kindOf(item).titles(item).map(([id, title]) => [`${kindOf(item).savedAs}/${id}`, title])
    ),
  );
  return titles.get(`${kind}/${id}`);
}

/** What the course no longer has is named by its id. */
export function titleOf(kind: Kind, id: string, { caption, index }: AnyEntry): string {
  const [within, name] = splitAtSlash(id);
  if (kind !== "cell") {
    const item = items.find((each) => each.id === within)?.title ?? within;
    return titleInCourse(kind, id) ?? (id.includes("/") ? `${item} · ${name}` : id);
  }
  const lesson = page.lessons.find((each) => each.name === within)?.title ?? within;
  const cell = caption || (index === undefined ? "" : say("Cell {number}", { number: index + 1 }));
  return cell ? `${lesson} · ${cell}` : lesson;
}

export function contentOf(
  entry: AnyEntry,
  firstLabel = say("The answer that counts"),
): HTMLElement[] {
  const { code, guess, first, last = first } = entry, typed = typedAnswer(entry);
  const same = (one?: Value, other?: Value) => String(one) === String(other);
  const labelled = (label: string, text: string) => [
    element("span", { className: "label" }, label),
    listing(text),
  ];
  return [
    ...code === undefined ? [] : [listing(code)],
    ...guess ? labelled(say("Your guess"), guess) : [],
    ...first ? labelled(firstLabel, worded(first.value, first)) : [],
    ...last && !same(last.value, first?.value)
      ? labelled(say("A later try"), worded(last.value, last))
      : [],
    ...typed && !same(typed, last?.value)
      ? labelled(say("Not submitted"), worded(typed, last))
      : [],
  ];
}

/** A choice is saved as its id, and an attempt knows the words for it. */
function worded(value: Value, attempt?: Attempt): string {
  const words = (id: string) => attempt?.shown?.options.find(([each]) => each === id)?.[2] ?? id;
  return [value].flat().map(words).join("\n");
}
