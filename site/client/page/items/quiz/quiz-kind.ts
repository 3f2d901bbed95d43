// What the pages do with a quiz.

import { find, findAll } from "../../dom.ts";
import { answerValue, attempt, count, splitAtSlash } from "../../saved-work/file-fields.ts";
import { keepAnswers } from "../../saved-work/saved-answers.ts";
import * as saved from "../../saved-work/saved.ts";
import { say } from "../../words.ts";
import type { ItemKind } from "../kind.ts";
import { askForId } from "./id-form.ts";
import { type Answers, formOf, Question } from "./question.ts";
import { learnerFor, type QuestionScore, type QuizOutline, quizScore } from "./quiz-score.ts";

export const quizKind: ItemKind<QuizOutline> = {
  mount(host, quiz) {
    const questions = new Map<string, Question>();
    let learner = learnerFor(quiz);
    const show = () => {
      if (learner !== learnerFor(quiz)) {
        learner = learnerFor(quiz);
        questions.forEach((question) => question.restore(learner));
      }
      const own = quizScore(quiz).questions, ids = new Set(own.map(({ id }) => id));
      for (const form of findAll(host, ".question")) form.hidden = !ids.has(form.dataset.id!);
      for (const { id, question } of own.filter(({ id }) => !questions.has(id))) {
        const answers: Answers = {
          read: () => saved.read("question", id),
          update: (changes) => saved.update("question", id, changes),
          keep: () => keepAnswers(id, [saved.read("question", id)]),
        };
        questions.set(id, new Question(formOf(host, id), question, answers, learner));
      }
      find(host, ".questions").hidden = find(host, ".score").hidden = !own.length;
      const line = find(host, ".score"), text = runningScore(own);
      if (line.textContent !== text) line.textContent = text;
    };
    if (quiz.pools) askForId(find(host, ".personal"), quiz);
    show();
    saved.onChange(show);
    saved.onChangeElsewhere(() => questions.forEach((question) => question.restore(learner)));
  },

  score: quizScore,

  savedAs: "question",
  titles: (quiz) =>
    quiz.questions.map(({ id }, at) => [
      `${quiz.id}/${id}`,
      // With `pick`, a question's number differs from learner to learner.
      `${quiz.title} · ${quiz.pools ? id : say("Question {number}", { number: at + 1 })}`,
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

function runningScore(questions: QuestionScore[]): string {
  const marked = questions.filter(({ question }) => question.keys);
  const sum = (share: (each: QuestionScore) => number) =>
    Number(marked.reduce((all, each) => all + share(each) * each.question.points, 0).toFixed(2));
  const counts = {
    answered: questions.filter(({ counted }) => counted).length,
    questions: questions.length,
    score: sum(({ share }) => share),
    points: sum(() => 1),
  };
  return !marked.length
    ? say("Answered {answered} of {questions}", counts)
    : say("Score {score} / {points} · answered {answered} of {questions}", counts);
}
