// The "My work" page: hand in, restore from a file, and erase.

import { downloadWork } from "./backup.ts";
import { type ItemOutline, lessonUrl, page } from "./data.ts";
import { button, element, find } from "./dom.ts";
import * as handIn from "./hand-in.ts";
import { answeredQuestions } from "./progress.ts";
import * as saved from "./saved.ts";
import { say } from "./words.ts";

const field = (name: string) => find<HTMLInputElement>(document, `[name=${name}]`);

export function setUp(): void {
  const form = find(document, ".hand-in");
  form.oninput = () =>
    saved.update("learner", "me", { name: field("name").value, id: field("learner-id").value });
  form.onsubmit = (event) => {
    event.preventDefault();
    tell(
      ".handed-in",
      say("Saved as {file}. Give that file to your teacher.", { file: downloadWork() }),
    );
  };
  const picker = find<HTMLInputElement>(document, "[type=file]");
  picker.onchange = async () => {
    if (picker.files?.[0]) tell(".restored", await load(picker.files[0]));
    picker.value = "";
  };
  find(document, "[data-action=backup]").onclick = downloadWork;
  find(document, "[data-action=erase]").onclick = erase;
  show();
  saved.onChange(show);
}

function tell(selector: string, text: string): void {
  find(document, selector).textContent = text;
}

function show(): void {
  const { name = "", id = "" } = saved.read("learner", "me");
  if (field("name").value !== name) field("name").value = name;
  if (field("learner-id").value !== id) field("learner-id").value = id;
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
  const { code, checked, checks, passed } = saved.read("exercise", item.id);
  if (code === undefined) return [false, say("Not answered")];
  if (code !== checked || checks !== item.checks) return [false, say("Included, but not checked")];
  return passed ? [true, say("Included, passed")] : [false, say("Included, not passed yet")];
}

async function load(file: File): Promise<string> {
  let backup: handIn.Backup;
  try {
    backup = handIn.readHandIn(file.size > handIn.MAX_BYTES ? "" : await asText(file));
  } catch (error) {
    const { reason, course = "" } = error as Partial<handIn.Unusable>;
    if (reason === "newer") {
      return say("That file is from a newer version of this site. Reload the page.");
    }
    if (reason === "other-course") {
      return say("That file is for another course, {course}. Nothing was changed.", { course });
    }
    return say("That is not a hand-in file, or it is damaged. Nothing was changed.");
  }
  const here = saved.read("learner", "me").id?.trim();
  const someoneElse = Boolean(here && backup.learner.id && here !== backup.learner.id);
  const clashes = backup.entries.filter((each) => handIn.wouldReplace(each));
  const choice = clashes.length || someoneElse
    ? await choose(
      someoneElse
        ? say("This browser has the work of {id}. Using the file erases all of that.", {
          id: here!,
        })
        : say("This browser has newer work than the file. Answers that differ: {count}.", {
          count: clashes.length,
        }),
      { keep: say("Keep this browser's"), replace: say("Use the file's") },
    )
    : "replace";
  if (!choice || (someoneElse && choice === "keep")) return say("Nothing was changed.");
  // One person's answers must never be handed in under another's name.
  if (someoneElse) saved.eraseAll();
  for (const each of backup.entries) {
    if (choice === "replace" || !clashes.includes(each)) handIn.restore(each);
  }
  if (backup.learner.id && (choice === "replace" || !here)) {
    saved.update("learner", "me", backup.learner);
  }
  return saved.isSaving()
    ? say("Your work is restored.")
    : say("This browser would not save the work.");
}

/** `FileReader` follows a byte order mark, as an editor that saved the file again may have left. */
function asText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result as string);
    reader.readAsText(file);
  });
}

async function erase(): Promise<void> {
  const question = say(
    "This removes all of your work on this course from this browser, for good. Download a backup first?",
  );
  const choice = await choose(question, {
    backup: say("Download a backup"),
    erase: say("Erase without a backup"),
  });
  if (choice === "backup") {
    // A download can be refused or cancelled unseen, so the learner confirms that it arrived.
    const reminder = say("Make sure that {file} is in your downloads. Then erase.", {
      file: downloadWork(),
    });
    if (!await choose(reminder, { erase: say("Erase") })) return;
  } else if (!choice) return;
  saved.eraseAll();
  tell(".erased", say("Your work has been erased from this browser."));
}

/** Resolves with the chosen key, or with nothing on Cancel. */
function choose(question: string, choices: Record<string, string>): Promise<string> {
  const dialog = element("dialog", { ariaLabel: question }, element("p", {}, question));
  const buttons = Object.entries({ ...choices, "": say("Cancel") })
    .map(([key, label], at) => button(label, () => dialog.close(key), at ? "" : "primary"));
  dialog.append(element("div", { className: "controls" }, ...buttons));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}
