// The questions that were answered wrongly, taken from their lessons to be tried again.

import { askedIn, isCurrent } from "./items/quiz/attempts.ts";
import { type ItemOutline, type LessonOutline, lessonUrl, page } from "./data.ts";
import { element, find, findAll } from "./dom.ts";
import { type Answers, Question, savedAnswers } from "./items/quiz/question.ts";
import * as saved from "./saved-work/saved.ts";
import { say } from "./words.ts";

const sources = new Map<LessonOutline, Promise<HTMLFormElement[] | undefined>>();
/** By the attempt that each is for, so that a redraw keeps what is being tried. */
const cards = new Map<string, HTMLElement | undefined>();
const sections = new Map<LessonOutline, [heading: HTMLElement, list: HTMLElement]>();
let draws = 0;

export async function setUp(): Promise<void> {
  saved.onChange(draw);
  await draw();
}

async function draw(): Promise<void> {
  const turn = ++draws;
  const tried = page.lessons.filter((lesson) =>
    lesson.items.some((item) => !item.exam && isTried(item))
  );
  const forms = await Promise.all(tried.map(formsOf));
  if (turn !== draws) return;
  const parts = tried.flatMap((lesson, at) => sectionOf(lesson, forms[at]));
  show(find(document, ".review"), parts.length ? parts : [element("p", {}, whyEmpty(tried))]);
}

function isTried({ id, questions = {} }: ItemOutline): boolean {
  return Object.keys(questions).some((each) => saved.read("question", `${id}/${each}`).first);
}

function whyEmpty(tried: LessonOutline[]): string {
  if (page.lessons.some((lesson) => lesson.items.some((item) => item.exam && isTried(item)))) {
    return say("Nothing to review. Quizzes that your teacher marks are not shown here.");
  }
  return tried.length
    ? say("Nothing to review: every question that you have answered was right the first time.")
    : say("Nothing to review yet. Questions that you answer wrongly will wait for you here.");
}

/** What stays is not moved, since that would take the focus from it. */
function show(host: HTMLElement, parts: HTMLElement[]): void {
  for (const child of findAll(host, ":scope > *")) if (!parts.includes(child)) child.remove();
  parts.forEach((part, at) => {
    if (host.children[at] !== part) host.insertBefore(part, host.children[at] ?? null);
  });
}

function sectionOf(lesson: LessonOutline, forms?: HTMLFormElement[]): HTMLElement[] {
  if (!sections.has(lesson)) {
    const link = element("a", { href: lessonUrl(lesson.name) }, lesson.title);
    sections.set(lesson, [element("h2", {}, link), element("div", { className: "questions" })]);
  }
  const [heading, list] = sections.get(lesson)!;
  if (!forms) return [heading, element("p", {}, say("This lesson could not be loaded."))];
  show(list, forms.flatMap((form) => cardOf(lesson, form) ?? []));
  return list.children.length ? [heading, list] : [];
}

function cardOf(lesson: LessonOutline, source: HTMLFormElement): HTMLElement | undefined {
  const { first } = savedAnswers(source).read();
  if (!first) return undefined;
  const key = JSON.stringify([source.dataset.id, first]);
  if (!cards.has(key)) {
    const form = document.importNode(source, true);
    const stands = isCurrent(first, askedIn(form));
    cards.set(key, stands ? toTryAgain(form, first) : changed(lesson, form, first));
  }
  return cards.get(key);
}

/** Trying again here is practice, so it leaves the lesson's saved answer as it is. */
function toTryAgain(form: HTMLFormElement, first: saved.Attempt): HTMLElement | undefined {
  const entry = { first, variant: first.variant };
  const answers: Answers = { read: () => entry, update: (more) => Object.assign(entry, more) };
  find<HTMLFieldSetElement>(form, "fieldset").disabled = false;
  return new Question(form, answers).countedRight ? undefined : form;
}

/** Nobody can tell now whether the answer was right. The next one counts, so it is not given here. */
function changed(lesson: LessonOutline, form: HTMLFormElement, first: saved.Attempt): HTMLElement {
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
async function formsOf(lesson: LessonOutline): Promise<HTMLFormElement[] | undefined> {
  if (!sources.has(lesson)) sources.set(lesson, fetchForms(lessonUrl(lesson.name)));
  const forms = await sources.get(lesson);
  if (!forms) sources.delete(lesson);
  return forms;
}

async function fetchForms(url: string): Promise<HTMLFormElement[] | undefined> {
  // A copy in the browser's cache may be from before the author's last change.
  const html = await fetch(url, { cache: "no-cache" })
    .then((response) => response.ok ? response.text() : undefined).catch(() => undefined);
  if (!html) return undefined;
  const lesson = new DOMParser().parseFromString(html, "text/html");
  return findAll<HTMLFormElement>(lesson, ".question[data-key]").map((form) => rebased(form, url));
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
