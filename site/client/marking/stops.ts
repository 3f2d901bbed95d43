// Where marking can stand: at a whole group, or at one answer.

import { decisionKey, drafts } from "./drafts.ts";
import type { Decision, Group, Member, Place } from "./marking-api.ts";

export interface Stop {
  key: string;
  group: Group;
  /** Absent for a whole group of several. */
  member?: Member;
}

export function memberStop(group: Group, member: Member): Stop {
  return { key: member.key, group, member };
}

export function groupStop(group: Group): Stop {
  const { members } = group;
  return members.length > 1 ? { key: group.key, group } : memberStop(group, members[0]!);
}

export function stopAt(place: Place, key: string): Stop | undefined {
  for (const group of place.groups) {
    if (group.key === key) return groupStop(group);
    const member = group.members.find((each) => each.key === key);
    if (member) return memberStop(group, member);
  }
}

/** From a group's last member, the way leads on to the next group. */
export function stopBeside(place: Place, { group, member }: Stop, step: 1 | -1): Stop | undefined {
  const sibling = member && group.members[group.members.indexOf(member) + step];
  if (sibling) return memberStop(group, sibling);
  if (member && step < 0 && group.members.length > 1) return groupStop(group);
  const other = place.groups[place.groups.indexOf(group) + step];
  return other && groupStop(other);
}

/** Each value once, the commonest first. */
export function byFrequency(values: string[]): string[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1]).map(([value]) => value);
}

/** For a group, what its last group action decided. */
export function decisionAt({ group, member }: Stop): Decision | null {
  if (member) return member.decision;
  const shared = group.members.filter((each) => each.byGroup);
  const [commonest] = byFrequency(shared.map((each) => decisionKey(each.decision)));
  return shared.find((each) => decisionKey(each.decision) === commonest)?.decision ?? null;
}

/** Whom a decision here is for. A group's spares those that have one of their own. */
export function targetsAt(stop: Stop): Member[] {
  if (stop.member) return [stop.member];
  const shared = decisionKey(decisionAt(stop));
  const follows = (each: Member) => each.byGroup && decisionKey(each.decision) === shared;
  return stop.group.members.filter((each) => !each.decision || follows(each));
}

export function pointsOf(member: Member): number | null {
  return (member.held ? null : member.decision?.points) ?? member.automatic;
}

export function isLeft(member: Member): boolean {
  return Boolean(member.doubt) || pointsOf(member) === null;
}

/** The stops that still need the teacher, beginning after `from` and going round. */
export function* stopsLeft(place: Place, from?: Stop): Generator<Stop> {
  const drafted = new Set(drafts.names());
  const start = from ? place.groups.indexOf(from.group) : 0;
  const passed: Stop[] = [];
  for (const group of [...place.groups.slice(start), ...place.groups.slice(0, start)]) {
    const whole = groupStop(group), targets = new Set(targetsAt(whole));
    const isFrom = group === from?.group;
    const position = isFrom && from.member ? group.members.indexOf(from.member) : -1;
    if (!whole.member && (drafted.has(whole.key) || [...targets].some(isLeft))) {
      if (isFrom) passed.push(whole);
      else yield whole;
    }
    for (const [at, member] of group.members.entries()) {
      const isAlone = whole.member || !targets.has(member);
      if (!drafted.has(member.key) && !(isAlone && isLeft(member))) continue;
      if (at <= position) passed.push(memberStop(group, member));
      else yield memberStop(group, member);
    }
  }
  yield* passed;
}
