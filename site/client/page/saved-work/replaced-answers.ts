// The list on "My work" of quiz answers that a file has replaced.

import { contentOf, titleOf } from "./describing.ts";
import { button, element } from "../dom.ts";
import { mergedAnswer, replaceAnswer, replacedAnswers } from "./saved-answers.ts";
import * as saved from "./saved.ts";
import { say, sayTime } from "../words.ts";

/** It keeps itself up to date, and is hidden while it has nothing. */
export function replacedAnswersBox(): HTMLElement {
  const summary = element("summary"), list = element("div");
  const box = element("details", { className: "replaced" }, summary, list);
  let shown = "";
  const show = () => {
    const all = saved.entries("question")
      .flatMap(([id]) => replacedAnswers(id).map((answer) => ({ id, answer })));
    if (shown === JSON.stringify(all)) return;
    shown = JSON.stringify(all);
    box.hidden = !all.length;
    summary.textContent = say("Quiz answers that were replaced ({count})", { count: all.length });
    list.replaceChildren(...all.map(({ id, answer }) =>
      draw(id, answer, () => {
        replaceAnswer(id, mergedAnswer(answer, saved.read("question", id)));
        summary.focus();
      })
    ));
  };
  show();
  saved.onChange(show);
  return box;
}

function draw(id: string, answer: saved.Entry<"question">, bringBack: () => void): HTMLElement {
  const title = titleOf("question", id, answer) + (answer.at ? ` · ${sayTime(answer.at)}` : "");
  const heading = [element("strong", {}, title), button(say("Bring back"), bringBack)];
  return element(
    "div",
    { role: "group", ariaLabel: title },
    element("div", { className: "controls" }, ...heading),
    ...contentOf(answer, say("Submitted")),
  );
}
