// What the pages do with a quiz.

import { find } from "../../dom.ts";
import { answerValue, attempt, count, splitAtSlash } from "../../saved-work/file-fields.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import type { ItemKind } from "../kind.ts";
import { formOf, Question } from "./question.ts";
import { type QuestionScore, type QuizOutline, quizScore } from "./quiz-score.ts";

export const quizKind: ItemKind<QuizOutline> = {
  mount(host, quiz) {
    const questions = quizScore(quiz).questions.map(({ id, question }) =>
      new Question(formOf(host, id), question, {
        read: () => saved.read("question", id),
        update: (changes) => saved.update("question", id, changes),
      })
    );
    const show = () => {
      const line = find(host, ".score"), text = runningScore(quiz);
      if (line.textContent !== text) line.textContent = text;
    };
    show();
    saved.onChange(show);
    saved.onChangeElsewhere(() => questions.forEach((question) => question.restore()));
  },

  score: quizScore,

  savedAs: "question",
  titles: (quiz) =>
    quiz.questions.map(({ id }, at) => [
      `${quiz.id}/${id}`,
      `${quiz.title} · ${say("Question {number}", { number: at + 1 })}`,
    ]),

  toFile(answers, work) {
    for (const [id, { first, last, draft, variant, at }] of saved.entries("question")) {
      const [quiz, question] = splitAtSlash(id);
      if (first) (answers[quiz] ??= Object.create(null))[question] = first;
      work[`question/${id}`] = { last, draft, variant, at };
    }
  },

  fromWork: ({ draft, variant, last }) => (
    { draft: answerValue(draft), variant: count(variant), last: attempt(last) }
  ),

  fromAnswer: (id, answer, quiz) =>
    Object.entries(answer).flatMap(([name, given]) => {
      const first = attempt(given, quiz?.questions.find((each) => each.id === name)?.versions[0]);
      const entry = { first, last: first, variant: first?.variant };
      return first ? [{ kind: "question", id: `${id}/${name}`, entry }] : [];
    }),
};

function runningScore(quiz: QuizOutline): string {
  const { questions } = quizScore(quiz);
  const sum = (some: QuestionScore[]) =>
    Number(some.reduce((all, { question }) => all + question.points, 0).toFixed(2));
  const counts = {
    answered: questions.filter(({ counted }) => counted).length,
    questions: questions.length,
    score: sum(questions.filter(({ right }) => right)),
    points: sum(questions),
  };
  return quiz.exam
    ? say("Answered {answered} of {questions}", counts)
    : say("Score {score} / {points} · answered {answered} of {questions}", counts);
}
