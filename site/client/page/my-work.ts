// The "My work" page: hand in, restore from a file, and erase.

import { downloadWork } from "./saved-work/backup.ts";
import { type ItemOutline, lessonUrl, page } from "./data.ts";
import { element, find } from "./dom.ts";
import { setUpHandIn } from "./saved-work/hand-in-form.ts";
import { askToErase, load } from "./saved-work/loading.ts";
import { answeredQuestions, exerciseState } from "./progress.ts";
import { replacedAnswersBox } from "./saved-work/replaced-answers.ts";
import * as saved from "./saved-work/saved.ts";
import { setAsideBox } from "./saved-work/set-aside.ts";
import { say } from "./words.ts";

export function setUp(): void {
  setUpHandIn(find(document, ".hand-in"));
  const restored = find(document, ".restored"), erased = find(document, ".erased");
  const picker = find<HTMLInputElement>(document, "[type=file]");
  picker.onchange = async () => {
    const [file] = picker.files!;
    restored.textContent = "";
    if (file) restored.textContent = await load(file);
    picker.value = "";
  };
  find(document, "[data-action=backup]").onclick = () => downloadWork("backup");
  find(document, "[data-action=erase]").onclick = async () => {
    if (!await askToErase()) return;
    saved.eraseAll();
    restored.textContent = "";
    erased.textContent = say("Your work has been erased from this browser.");
  };
  find(document, ".included").after(setAsideBox());
  restored.after(replacedAnswersBox());
  showIncluded();
  saved.onChange(() => {
    showIncluded();
    if (saved.hasWork() || saved.isTyped(saved.read("learner", "me"))) erased.textContent = "";
  });
}

function showIncluded(): void {
  const rows = page.lessons.filter((lesson) => lesson.items.length).flatMap((lesson) => [
    element("tr", {}, element("th", { colSpan: 2, scope: "colgroup" }, lesson.title)),
    ...lesson.items.map((item) => {
      const [complete, text] = state(item);
      const link = element("a", { href: lessonUrl(lesson.name, item.id) }, item.title);
      const cell = element("td", { className: complete ? "complete" : "open" }, text);
      return element("tr", {}, element("td", {}, link), cell);
    }),
  ]);
  find(document, ".included tbody").replaceChildren(...rows);
}

function state(item: ItemOutline): [complete: boolean, text: string] {
  if (item.questions) {
    const ids = Object.keys(item.questions), answered = answeredQuestions(item);
    const open = ids.flatMap((id, at) => answered.includes(id) ? [] : [at + 1]);
    if (!answered.length) return [false, say("Not answered")];
    if (!open.length) return [true, say("Every question answered")];
    return [false, say("Not answered: question {numbers}", { numbers: open.join(", ") })];
  }
  const state = exerciseState(item);
  const texts = {
    unanswered: say("Not answered"),
    unchecked: say("Included, but not checked"),
    failed: say("Included, not passed yet"),
    passed: say("Included, passed"),
  };
  return [state === "passed", texts[state]];
}
