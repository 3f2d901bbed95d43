// The questions that were answered wrongly, taken from their lessons to be tried again.

import { dataOf, type LessonOutline, lessonUrl, page } from "./data.ts";
import { element, find, findAll } from "./dom.ts";
import { type Answers, formOf, Question } from "./items/quiz/question.ts";
import { type QuestionScore, type QuizOutline, quizScore } from "./items/quiz/quiz-score.ts";
import * as saved from "./saved-work/saved.ts";
import { say } from "./words.ts";

const sources = new Map<LessonOutline, Promise<Document | undefined>>();
/** By the attempt that each is for, so that a redraw keeps what is being tried. */
const cards = new Map<string, HTMLElement>();
const sections = new Map<LessonOutline, [heading: HTMLElement, list: HTMLElement]>();
let draws = 0;

export async function setUp(): Promise<void> {
  saved.onChange(draw);
  await draw();
}

async function draw(): Promise<void> {
  const turn = ++draws;
  const lessons = page.lessons.filter((lesson) => answered(lesson, false).length);
  const pages = await Promise.all(lessons.map(pageOf));
  if (turn !== draws) return;
  const parts = lessons.flatMap((lesson, at) => sectionOf(lesson, pages[at]));
  fill(find(document, ".review"), parts.length ? parts : [element("p", {}, whyEmpty(lessons))]);
}

/** The questions that have an answer, in the lesson's exams or in its other quizzes. */
function answered({ items }: LessonOutline, exam: boolean): QuestionScore[] {
  const quizzes = (items as QuizOutline[]).filter((item) => item.questions && item.exam === exam);
  return quizzes.flatMap((quiz) => quizScore(quiz).questions).filter(({ entry }) => entry.first);
}

function whyEmpty(lessons: LessonOutline[]): string {
  if (page.lessons.some((lesson) => answered(lesson, true).length)) {
    return say("Nothing to review. Quizzes that your teacher marks are not shown here.");
  }
  const all = lessons.flatMap((lesson) => answered(lesson, false));
  if (all.some(({ question }) => !question.keys)) {
    return say("Nothing to review. Written answers are not shown here.");
  }
  return lessons.length
    ? say("Nothing to review: every question that you have answered was right the first time.")
    : say("Nothing to review yet. Questions that you answer wrongly will wait for you here.");
}

/** What stays is not moved, since that would take the focus from it. */
function fill(host: HTMLElement, parts: HTMLElement[]): void {
  for (const child of findAll(host, ":scope > *")) if (!parts.includes(child)) child.remove();
  parts.forEach((part, at) => {
    if (host.children[at] !== part) host.insertBefore(part, host.children[at] ?? null);
  });
}

function sectionOf(lesson: LessonOutline, html?: Document): HTMLElement[] {
  if (!sections.has(lesson)) {
    const link = element("a", { href: lessonUrl(lesson.name) }, lesson.title);
    sections.set(lesson, [element("h2", {}, link), element("div", { className: "questions" })]);
  }
  const [heading, list] = sections.get(lesson)!;
  if (!html) return [heading, element("p", {}, say("This lesson could not be loaded."))];
  // The fetched page may be newer than this one, so its own outline is used with its forms.
  const wrong = answered(dataOf(html).lessons[0]!, false).filter(({ question, share }) =>
    question.keys && share < 1
  );
  fill(list, wrong.map((score) => cardOf(lesson, html, score)));
  return list.children.length ? [heading, list] : [];
}

function cardOf(lesson: LessonOutline, html: Document, score: QuestionScore): HTMLElement {
  const first = score.entry.first!, key = JSON.stringify([score.id, first]);
  if (!cards.has(key)) {
    const form = rebased(document.importNode(formOf(html, score.id), true), lessonUrl(lesson.name));
    cards.set(key, score.counted ? toTryAgain(form, score, first) : outdated(lesson, form, first));
  }
  return cards.get(key)!;
}

/** Trying again here is practice, so it leaves the lesson's saved answer as it is. */
function toTryAgain(
  form: HTMLFormElement,
  score: QuestionScore,
  first: saved.Attempt,
): HTMLElement {
  const entry = { first, variant: first.variant };
  const answers: Answers = { read: () => entry, update: (more) => Object.assign(entry, more) };
  find<HTMLFieldSetElement>(form, "fieldset").disabled = false;
  new Question(form, score.question, answers);
  return form;
}

/** The question changed after it was answered. The next answer counts, so it belongs in the lesson. */
function outdated(lesson: LessonOutline, form: HTMLFormElement, first: saved.Attempt): HTMLElement {
  const asks = findAll(form, ".ask > div"), ask = asks[first.variant % asks.length]!;
  ask.hidden = false;
  const href = lessonUrl(lesson.name, form.dataset.id!.split("/")[0]);
  return element(
    "div",
    { className: "question" },
    element("div", { className: "ask" }, ask),
    element(
      "p",
      { className: "changed" },
      say("The author has changed this question since you answered it."),
      " ",
      element("a", { href }, say("Answer it again in its lesson.")),
    ),
  );
}

/** A lesson is fetched once, unless that fails. */
async function pageOf(lesson: LessonOutline): Promise<Document | undefined> {
  if (!sources.has(lesson)) sources.set(lesson, fetchPage(lessonUrl(lesson.name)));
  const html = await sources.get(lesson);
  if (!html) sources.delete(lesson);
  return html;
}

async function fetchPage(url: string): Promise<Document | undefined> {
  // A copy in the browser's cache may be from before the author's last change.
  const text = await fetch(url, { cache: "no-cache" })
    .then((response) => response.ok ? response.text() : "").catch(() => "");
  const html = new DOMParser().parseFromString(text, "text/html");
  return html.querySelector("script#page-data") ? html : undefined;
}

/** Its links and pictures were written for the lesson's own address. */
function rebased<T extends ParentNode>(part: T, url: string): T {
  for (const name of ["href", "src"]) {
    for (const each of findAll(part, `[${name}]`)) {
      each.setAttribute(name, new URL(each.getAttribute(name)!, url).href);
    }
  }
  for (const template of findAll<HTMLTemplateElement>(part, "template")) {
    rebased(template.content, url);
  }
  return part;
}
