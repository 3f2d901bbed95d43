// Links to the editors of a lab's earlier parts.

import { type LabPart, lessonUrl, page } from "../data.ts";
import { element } from "../dom.ts";
import { say } from "../words.ts";

/** The content of a block of the kind `part`. */
export function partLink(id: string, line: number, unsolved?: boolean): (Node | string)[] {
  const part = page.parts?.find(({ source }) => source.id === id);
  if (!part) return [];
  const { title } = part.source;
  if (unsolved) {
    const doubt = say("“{title}” was not solved at this check, so the fault may lie there.", {
      title,
    });
    return [doubt, " ", linkTo(part, say("Go to “{title}”", { title }))];
  }
  const words = line
    ? say("Go to line {line} of “{title}”", { line, title })
    : say("Go to “{title}”", { title });
  return [linkTo(part, words)];
}

/** A frame in another site has its own storage, so there a link must stay in the frame. */
export function linkTo({ source, lesson, alone }: LabPart, text: string): HTMLElement {
  const isAlone = Boolean(document.querySelector(".alone"));
  const inLesson = document.getElementById(source.id)?.matches(".exercise")
    ? `#${encodeURIComponent(source.id)}`
    : lessonUrl(lesson, source.id);
  const href = isAlone ? new URL(encodeURIComponent(alone), lessonUrl(lesson)).href : inLesson;
  return element("a", { href, target: "_self" }, text);
}
