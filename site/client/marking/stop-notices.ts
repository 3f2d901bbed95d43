// What the teacher must know before marking an answer or a group.

import { type Child, controls, element } from "../page/dom.ts";
import type { Member } from "./marking-api.ts";
import { say } from "./marking-settings.ts";
import type { PlaceDecisions } from "./place-decisions.ts";
import { keyButton } from "./shortcuts.ts";
import { decisionText } from "./stop-text.ts";
import { decisionAt, type Stop, targetsAt } from "./stops.ts";

const MOST_NAMED = 12;

function notice(text: string, ...more: Child[]): HTMLElement {
  return element("div", { className: "notice" }, element("p", {}, text), ...more);
}

function namesIn(members: Member[]): string {
  const names = members.slice(0, MOST_NAMED).map((each) => each.name);
  return [...names, ...members.length > MOST_NAMED ? ["…"] : []].join(", ");
}

export function* noticesAt(
  stop: Stop,
  decisions: PlaceDecisions,
  actions: { agree(): void; discard(): void },
): Generator<HTMLElement> {
  const { group, member } = stop, targets = targetsAt(stop), decision = decisionAt(stop);
  const saved = decisionText(decision, decisions.place.outOf);
  const quoted = element("p", { className: "written", dir: "auto" }, saved);
  const agree = (label: string) => targets.length > 0 && keyButton(label, "Y", actions.agree);
  const doubt = targets.find((each) => each.doubt)?.doubt;
  const without = targets.filter((each) => !each.decision).length;
  if (decisions.isOvertaken(stop)) {
    const text = say(
      "This answer or its mark was changed elsewhere in the meantime, so yours is not saved. It now has:",
    );
    const discard = keyButton(say("Discard mine"), "U", actions.discard);
    yield notice(text, quoted, controls(agree(say("Save mine instead")), discard));
  } else if (doubt) {
    yield notice(doubt, quoted, agree(say("Confirm")));
  } else if (!member && decision && without) {
    const text = say("Answers here that lack the group's decision: {count}", { count: without });
    yield notice(text, agree(say("Give it to them too")));
  }
  const count = group.members.length - targets.length;
  if (!member && count) {
    yield notice(say("Answers here that keep a decision of their own: {count}", { count }));
  }
  if (!member && group.members[0]!.name) {
    yield element("p", { className: "faint" }, namesIn(group.members));
  }
}
