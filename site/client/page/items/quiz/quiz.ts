// A quiz and its running score.

import { find, findAll } from "../../dom.ts";
import { Question, savedAnswers } from "./question.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";

export function setUpQuiz(host: HTMLElement): void {
  const questions = findAll<HTMLFormElement>(host, ".question").map((form) =>
    new Question(form, savedAnswers(form))
  );
  const sum = (some: Question[]) => Number(some.reduce((all, q) => all + q.points, 0).toFixed(2));
  const show = () => {
    const counts = {
      answered: questions.filter((question) => question.counted).length,
      questions: questions.length,
      score: sum(questions.filter((question) => question.countedRight)),
      points: sum(questions),
    };
    const text = "exam" in host.dataset
      ? say("Answered {answered} of {questions}", counts)
      : say("Score {score} / {points} · answered {answered} of {questions}", counts);
    const score = find(host, ".score");
    if (score.textContent !== text) score.textContent = text;
  };
  show();
  saved.onChange(show);
  saved.onChangeElsewhere(() => questions.forEach((question) => question.restore()));
}
