// The questions that were answered wrongly, taken from their lessons to be tried again.

import { fetchFile, type LessonOutline, lessonUrl, page } from "./data.ts";
import { element, find, findAll } from "./dom.ts";
import { answeredQuestions } from "./progress.ts";
import { Question } from "./question.ts";
import { say } from "./words.ts";

export async function setUp(): Promise<void> {
  const tried = page.lessons.filter((lesson) =>
    lesson.items.some((item) => !item.exam && answeredQuestions(item).length)
  );
  const sections = (await Promise.all(tried.map(wrongQuestions))).flat();
  const nothing = tried.length
    ? say("Nothing to review: every question that you have answered was right the first time.")
    : say("Nothing to review yet. Questions that you answer wrongly will wait for you here.");
  find(document, ".review").replaceChildren(
    ...sections.length ? sections : [element("p", {}, nothing)],
  );
}

async function wrongQuestions(lesson: LessonOutline): Promise<HTMLElement[]> {
  const url = lessonUrl(lesson.name);
  const heading = element("h2", {}, element("a", { href: url }, lesson.title));
  const html = await fetchFile(url).then((response) => response.text(), () => undefined);
  if (!html) return [heading, element("p", {}, say("This lesson could not be loaded."))];
  const source = new DOMParser().parseFromString(html, "text/html");
  const forms = findAll<HTMLFormElement>(source, ".question[data-key]");
  const wrong = forms.map((form) => rebased(form, url))
    .filter((form) => new Question(form, true).countedRight === false);
  return wrong.length ? [heading, element("div", { className: "questions" }, ...wrong)] : [];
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
