// A piece of saved work in words, for lists that are away from its place in the lesson.

import { page } from "../data.ts";
import { element, listing } from "../dom.ts";
import { splitAtSlash } from "./hand-in.ts";
import { typedAnswer } from "./saved-answers.ts";
import type { AnyEntry, Attempt, Kind, Value } from "./saved.ts";
import { say } from "../words.ts";

/** What the course no longer has is named by its id. */
export function titleOf(kind: Kind, id: string, { caption, index }: AnyEntry): string {
  const items = page.lessons.flatMap((lesson) => lesson.items);
  if (kind === "exercise") return items.find((item) => item.id === id)?.title ?? id;
  const [within, name] = splitAtSlash(id);
  if (kind === "cell") {
    const lesson = page.lessons.find((each) => each.name === within)?.title ?? within;
    const cell = caption ||
      (index === undefined ? "" : say("Cell {number}", { number: index + 1 }));
    return cell ? `${lesson} · ${cell}` : lesson;
  }
  const quiz = items.find((item) => item.id === within);
  const number = Object.keys(quiz?.questions ?? {}).indexOf(name) + 1;
  return `${quiz?.title ?? within} · ${number ? say("Question {number}", { number }) : name}`;
}

export function contentOf(
  entry: AnyEntry,
  firstLabel = say("The answer that counts"),
): HTMLElement[] {
  const { code, guess, first, last } = entry, typed = typedAnswer(entry);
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
