// Keeps one exercise's or question's decisions in step with the server.

import { element } from "../page/dom.ts";
import { decisionKey, decisionOf, type Draft, drafts, type Entry, versionsOf } from "./drafts.ts";
import { type Changed, type Place, Refusal, server } from "./marking-api.ts";
import { addressOf, announce, inTurn, showFiles, warn } from "./marking-frame.ts";
import { namesShown, Remembered, say } from "./marking-settings.ts";
import { type Stop, stopAt, targetsAt } from "./stops.ts";

const MOST_UNDONE = 200;

interface Step {
  token: string;
  address: string;
}

const undoable = new Remembered<Step[]>("undo", () => sessionStorage);

export class PlaceDecisions {
  /** The keys of the stops whose drafts are on their way. */
  readonly sending = new Set<string>();

  constructor(public place: Place, readonly onChange: () => void) {}

  async refresh(): Promise<void> {
    if (!namesShown()) { // They must go even if the server has stopped.
      for (const member of this.place.groups.flatMap((group) => group.members)) member.name = "";
      this.onChange();
    }
    this.place = await server.place(this.place.id);
    this.onChange();
  }

  /** A draft that says only what is on disk is dropped. */
  draftAt(stop: Stop): Draft | undefined {
    const draft = drafts.get(stop.key), targets = targetsAt(stop);
    if (!draft || this.sending.has(stop.key) || !targets.length) return draft;
    const drafted = decisionKey(decisionOf(draft));
    if (targets.some((each) => each.doubt || decisionKey(each.decision) !== drafted)) return draft;
    drafts.delete(stop.key);
  }

  enter(stop: Stop, entry: Entry): void {
    const seen = drafts.get(stop.key)?.seen ?? versionsOf(targetsAt(stop));
    drafts.set(stop.key, { ...entry, place: this.place.id, seen });
  }

  /** Whether the answer or its decision has changed since its draft was begun. */
  isOvertaken(stop: Stop): boolean {
    const seen = drafts.get(stop.key)?.seen, targets = targetsAt(stop);
    if (!seen) return false;
    return !targets.length || targets.some((each) => seen[each.key] !== each.version);
  }

  /** Returns at once. The draft is kept until the server has answered. */
  save({ key }: Stop): void {
    this.sending.add(key);
    const address = addressOf(this.place.id, key);
    inTurn(async () => {
      try {
        await this.#send(key, address);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const link = element("a", { href: address }, say("Show that answer"));
        warn(element("strong", {}, say("Not saved.")), ` ${error.message} `, link);
        if (error.status === 409) this.place = await server.place(this.place.id);
      } finally {
        this.sending.delete(key);
        this.onChange();
      }
    });
  }

  async #send(key: string, address: string): Promise<void> {
    const stop = stopAt(this.place, key), draft = drafts.get(key);
    if (!draft) return;
    if (!stop || this.isOvertaken(stop)) {
      throw new Refusal(say("This answer or its mark was changed elsewhere in the meantime."));
    }
    const seen = versionsOf(targetsAt(stop)), decision = decisionOf(draft);
    const changed = await server.decide(seen, decision, !stop.member);
    this.#take(changed);
    const steps = [...undoable.get("steps") ?? [], { token: changed.undo, address }];
    undoable.set("steps", steps.slice(-MOST_UNDONE));
    const now = drafts.get(key);
    if (!now || JSON.stringify(now) === JSON.stringify(draft)) drafts.delete(key);
    else drafts.set(key, { ...now, seen: versionsOf(changed.members) });
    if (!drafts.names().length) warn();
    const values = { count: changed.members.length, points: decision?.points ?? "–" };
    announce(
      decision
        ? say("Saved. Points: {points}. Answers: {count}.", values)
        : say("Removed the decision. Answers: {count}.", values),
    );
  }

  /** Takes back this tab's last action, and goes to where it was made. */
  undo(): void {
    inTurn(async () => {
      const steps = undoable.get("steps") ?? [], last = steps.pop();
      if (!last) return announce(say("There is nothing to undo."));
      const changed = await server.undo(last.token).catch((error) => {
        if ([404, 409].includes(error.status)) undoable.set("steps", steps);
        throw error;
      });
      undoable.set("steps", steps);
      if (changed.place === this.place.id) this.#take(changed);
      this.onChange();
      location.hash = last.address;
      announce(say("Undone. Answers: {count}.", { count: changed.members.length }));
    });
  }

  #take({ members, revision }: Changed): void {
    const changed = new Map(members.map((each) => [each.key, each]));
    for (const group of this.place.groups) {
      for (const member of group.members) Object.assign(member, changed.get(member.key));
    }
    showFiles(false);
    if (this.place.revision === revision - 1) this.place.revision = revision;
  }
}
