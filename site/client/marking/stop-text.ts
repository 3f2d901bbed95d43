// Words for an answer or a group, and the list of them all.

import { element } from "../page/dom.ts";
import type { Decision, Member, Place } from "./marking-api.ts";
import { addressOf } from "./marking-frame.ts";
import { say } from "./marking-settings.ts";
import { groupStop, pointsOf, type Stop } from "./stops.ts";

export function headingOf(place: Place, { group, member }: Stop): string {
  const count = group.members.length;
  const at = place.groups.indexOf(group) + 1;
  const position = say("No. {at} of {all}", { at, all: place.groups.length });
  if (!member) return `${position} · ${likenessOf(group.likeness, count)}`;
  const number = group.members.indexOf(member) + 1;
  const within = count > 1 && say("Answer {number} of this group's {count}", { number, count });
  return [position, within, member.name].filter(Boolean).join(" · ");
}

function likenessOf(likeness: Stop["group"]["likeness"], count: number): string {
  if (likeness === "blank") return say("{count} learners gave no answer", { count });
  if (likeness === "wrong") return say("{count} answers go wrong in the same way", { count });
  return say("{count} answers are the same", { count });
}

export function stateOf(member: Member, outOf: number): string {
  const points = pointsOf(member);
  if (member.doubt) return say("Decision to check");
  if (points === null) return say("Awaiting marking");
  return member.decision?.points === points
    ? say("Your mark: {points} / {most}", { points, most: outOf })
    : say("Automatic mark: {points} / {most}", { points, most: outOf });
}

export function decisionText(decision: Decision | null, outOf: number): string {
  if (!decision) return say("No decision");
  const points = decision.points !== null && `${decision.points} / ${outOf}`;
  return [points, decision.comment].filter(Boolean).join(" · ");
}

export function answerList(place: Place, choose: (key: string) => void): HTMLElement {
  const link = (key: string, text: string) => {
    const onclick = (event: Event) => {
      event.preventDefault();
      choose(key);
    };
    return element("a", { href: addressOf(place.id, key), onclick }, text);
  };
  const line = (member: Member, number: number) => [
    link(member.key, member.name || say("Answer {number}", { number })),
    ` · ${stateOf(member, place.outOf)}`,
  ];
  const entries = place.groups.map((group, at) => {
    const { key, member } = groupStop(group);
    if (member) return element("li", {}, ...line(member, at + 1));
    const members = group.members.map((each, at) => element("li", {}, ...line(each, at + 1)));
    const title = link(key, likenessOf(group.likeness, members.length));
    return element("li", {}, title, element("ul", {}, ...members));
  });
  return element("ol", {}, ...entries);
}
