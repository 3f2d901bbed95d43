// The form that takes a name and an id, and downloads the hand-in file.

import { downloadWork } from "./backup.ts";
import { items } from "../data.ts";
import { choose } from "../dialogs.ts";
import { find } from "../dom.ts";
import { score } from "../items/kinds.ts";
import { formerOwner } from "./owner.ts";
import * as saved from "./saved.ts";
import { say } from "../words.ts";

export function setUpHandIn(form: HTMLElement): void {
  const fields = {
    name: find<HTMLInputElement>(form, "[name=name]"),
    id: find<HTMLInputElement>(form, "[name=learner-id]"),
  };
  const status = find(form, ".handed-in");
  /** What the last file held. Its notice goes once that is no longer what is saved. */
  let handedIn = "";
  saved.watch(() => {
    const { name = "", id = "" } = saved.read("learner", "me");
    if (fields.name.value !== name) fields.name.value = name;
    if (fields.id.value !== id) fields.id.value = id;
    if (status.textContent && handedIn !== contents()) status.textContent = "";
  });
  form.oninput = () =>
    saved.update("learner", "me", { name: fields.name.value, id: fields.id.value });
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!await confirmIfInDoubt()) return;
    saved.update("learner", "me", { owner: fields.id.value.trim() });
    const file = downloadWork("hand-in");
    handedIn = contents();
    status.textContent = say("Saved as {file}. Give that file to your teacher.", { file });
  };
}

function answers(): unknown[] {
  return [
    ...saved.entries("exercise").map(([, { code }]) => code),
    ...saved.entries("question").map(([, { first }]) => first),
  ].filter((answer) => answer !== undefined);
}

function contents(): string {
  const { name, id } = saved.read("learner", "me");
  return JSON.stringify([name, id, answers()]);
}

async function confirmIfInDoubt(): Promise<boolean> {
  if (!answers().length) {
    const question = say(
      "There are no answers here, so the file would be empty. If you answered somewhere else, hand in from there.",
    );
    return Boolean(await choose(question, { yes: say("Download it anyway") }));
  }
  const doubts = items.flatMap((item) => score(item).doubt ?? []).join(" ");
  if (doubts && !await choose(doubts, { yes: say("Download it anyway") })) return false;
  const id = formerOwner();
  if (!id) return true;
  const question = say("This work was saved under the ID {id}. Is all of it yours?", { id });
  return Boolean(await choose(question, { yes: say("It is mine") }));
}
