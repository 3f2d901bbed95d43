// The list on "My work" of quiz answers that were replaced: by a file, a large cut or another id.

import { contentOf, titleOf } from "./describing.ts";
import { button } from "../dom.ts";
import { mergedAnswer, replaceAnswer, replacedAnswers } from "./saved-answers.ts";
import * as saved from "./saved.ts";
import { workList, workRow } from "./work-list.ts";
import { say, sayTime } from "../words.ts";

export function replacedAnswersBox(): HTMLElement {
  return workList({
    className: "replaced",
    heading: (count) => say("Quiz answers that were replaced ({count})", { count }),
    find: () =>
      saved.entries("question")
        .flatMap(([id]) => replacedAnswers(id).map((answer) => ({ id, answer }))),
    draw({ id, answer }, summary) {
      const when = answer.at ? ` · ${sayTime(answer.at)}` : "";
      const bringBack = button(say("Bring back"), () => {
        replaceAnswer(id, mergedAnswer(answer, saved.read("question", id)));
        summary.focus();
      });
      const content = contentOf(answer, say("Submitted"));
      return workRow(titleOf("question", id, answer) + when, [bringBack], ...content);
    },
  });
}
