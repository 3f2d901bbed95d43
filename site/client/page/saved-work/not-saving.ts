// What storage refuses lives only in this page, so it must be backed up and handed in from here.

import { downloadWork } from "./backup.ts";
import { showDialog } from "../dialogs.ts";
import { button, element, find, findAll } from "../dom.ts";
import { setUpHandIn } from "./hand-in-form.ts";
import * as saved from "./saved.ts";
import { say } from "../words.ts";

export function warnOfUnsavedWork(): void {
  const warning = find(document, ".not-saving");
  saved.watch(() => warning.hidden = saved.isSaving());
  addEventListener("beforeunload", (event) => saved.wouldLoseWork() && event.preventDefault());
  find(warning, "button").onclick = () => downloadWork("backup");
  const template = document.querySelector<HTMLTemplateElement>("template.hand-in-here");
  if (template) offerHandIn(warning, find(document.importNode(template.content, true), "form"));
}

function offerHandIn(warning: HTMLElement, form: HTMLElement): void {
  setUpHandIn(form);
  const open = () => {
    const about = say(
      "This browser is not saving your work, so hand it in from this page before you leave it.",
    );
    const close = button(say("Close"), () => dialog.close());
    const dialog = showDialog(say("Hand in"), element("p", {}, about), form, close);
  };
  warning.append(" ", button(say("Hand in"), open));
  for (const link of findAll(document, "a[href$='/work.html']")) {
    link.onclick = (event) => {
      if (!saved.wouldLoseWork()) return;
      event.preventDefault();
      open();
    };
  }
}
