// Asks for the id that a personal quiz follows from. It is the one that the hand-in carries.

import { choose } from "../../dialogs.ts";
import { find } from "../../dom.ts";
import { identity } from "../../saved-work/owner.ts";
import { keepAnswers } from "../../saved-work/saved-answers.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import { learnerFor, type QuizOutline, quizScore } from "./quiz-score.ts";

export function askForId(form: HTMLElement, quiz: QuizOutline): void {
  const field = find<HTMLInputElement>(form, "input");
  let shown: string | undefined;
  const show = () => {
    const { id = "" } = saved.read("learner", "me");
    if (id === shown) return;
    field.value = shown = id;
    find(form, ".note").textContent = learnerFor(quiz)
      ? say("These questions are for the ID {id}. Hand in under that ID.", { id })
      : say("Your questions depend on your ID, so type it exactly.");
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const id = field.value.trim();
    const { begun, questions } = quizScore(quiz);
    if (identity(id) !== learnerFor(quiz) && begun) {
      const question = say(
        "Another ID gets other questions, which you would have to answer anew. If the answers here are somebody else's, let them hand in first, then erase their work under My work.",
      );
      if (!await choose(question, { yes: say("Change my ID") })) return void (field.value = shown!);
      for (const each of questions) keepAnswers(each.id, [each.entry]);
    }
    // Handing in then asks whose the work is, if it was begun under another id.
    const owner = saved.hasWork() && saved.read("learner", "me").owner || id;
    saved.update("learner", "me", { id, owner });
  };
  show();
  saved.onChange(show);
}
