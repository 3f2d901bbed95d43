// Questions that the learner must answer before anything else happens.

import { button, type Child, controls, element } from "./dom.ts";
import { say } from "./words.ts";

/** Resolves with the chosen key, or with nothing on Cancel. The first choice is the safe one. */
export function choose<Key extends string>(
  question: string,
  choices: Partial<Record<Key, string>>,
  ...details: Child[]
): Promise<Key | ""> {
  const buttons = Object.entries<string | undefined>({ ...choices, "": say("Cancel") })
    .map(([key, label], at) => button(label!, () => dialog.close(key), at ? "" : "primary"));
  const dialog = showDialog(question, element("p", {}, question), ...details, controls(...buttons));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue as Key));
  });
}

export function showDialog(ariaLabel: string, ...content: Child[]): HTMLDialogElement {
  const dialog = element("dialog", { ariaLabel, onclose: () => dialog.remove() }, ...content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
