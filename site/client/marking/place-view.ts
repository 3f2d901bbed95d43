// One exercise or question for the whole class, an answer or a group at a time.

import { authored, type Child, controls, element, whenChanged } from "../page/dom.ts";
import { AnswerPane } from "./answer-pane.ts";
import { drafts, type Entry, entryOf } from "./drafts.ts";
import { MarkForm } from "./mark-form.ts";
import { type Place, server } from "./marking-api.ts";
import { addressOf, announce, inTurn, type View } from "./marking-frame.ts";
import { say, unlessRefused } from "./marking-settings.ts";
import { leftIn } from "./overview-view.ts";
import { PlaceDecisions } from "./place-decisions.ts";
import { keyButton, keyCap, withKey } from "./shortcuts.ts";
import { noticesAt } from "./stop-notices.ts";
import { answerList, headingOf, stateOf } from "./stop-text.ts";
import * as stops from "./stops.ts";
import type { Stop } from "./stops.ts";

export class PlaceView implements View {
  readonly element = element("div");
  readonly #decisions: PlaceDecisions;
  readonly #form: MarkForm;
  readonly #left = element("p", { className: "left" });
  readonly #question = element("div");
  readonly #heading = element("h2", { tabIndex: -1 });
  readonly #notices = element("div");
  readonly #answer = new AnswerPane();
  readonly #state = element("p", { className: "state" });
  readonly #list = element("details", { className: "all" });
  readonly #apart = keyButton("", "G", () => this.#switchGroup());
  readonly #remove = keyButton(say("Remove decision"), "X", () => this.#saveAfresh(entryOf(null)));
  readonly #drawQuestion = whenChanged((html: string) =>
    this.#question.replaceChildren(authored(html))
  );
  #stop: Stop;

  constructor(place: Place) {
    this.#decisions = new PlaceDecisions(place, () => this.#changed());
    this.#form = new MarkForm((entry) => {
      this.#decisions.enter(this.#stop, entry);
      this.#drawState();
    });
    this.#stop = stops.groupStop(place.groups[0]!);
    this.#heading.dataset.home = "";
    this.#list.append(withKey(element("summary", {}, say("All answers"), keyCap("L")), "L"), "");
    this.#list.ontoggle = () => {
      this.#drawList();
      if (this.#list.open) this.#list.querySelector("a")!.focus();
      else if (!this.element.querySelector(".panes:focus-within")) this.focus();
    };
    this.#layOut(place);
  }

  get place(): Place {
    return this.#decisions.place;
  }

  get revision(): number {
    return this.place.revision;
  }

  focus(): void {
    this.#heading.focus({ preventScroll: true });
    const { top } = this.#heading.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.7) this.#heading.scrollIntoView();
  }

  refresh(): Promise<void> {
    this.#answer.forget();
    return this.#decisions.refresh();
  }

  open(key: string | null): void {
    const named = stops.stopAt(this.place, key ?? "");
    this.#go(named ?? stops.stopsLeft(this.place).next().value ?? this.#stop);
  }

  /**
   * Saves what was entered, as every way of moving on does. False if its points are unsound.
   * A draft from another tab is saved only on request.
   */
  leave(mustSave = false): boolean {
    const decisions = this.#decisions, stop = this.#stop;
    const isMeant = decisions.draftAt(stop) && (mustSave || drafts.isOwn(stop.key));
    if (isMeant && !this.#form.isSound()) return false;
    if (isMeant && !decisions.isOvertaken(stop)) decisions.save(stop);
    return true;
  }

  #layOut(place: Place): void {
    const toPlace = (label: string, key: string, id: string | null) => {
      const go = () => this.leave() && (location.hash = addressOf(id!));
      return Object.assign(keyButton(label, key, go), { disabled: !id });
    };
    const save = keyButton(say("Save and next"), "Enter", () => this.#step(1, true));
    save.className = "primary";
    const pane = (className: string, ariaLabel: string, ...content: Child[]) =>
      element("section", { className: `card ${className}`, ariaLabel }, ...content);
    const question = pane("asked-pane", say("Question"), this.#question);
    question.tabIndex = 0;
    this.element.append(
      element(
        "div",
        { className: "title" },
        element("div", {}, element("h1", {}, place.title), this.#left),
        controls(
          toPlace(say("Previous question"), "[", place.previous),
          toPlace(say("Next question"), "]", place.next),
        ),
      ),
      element(
        "div",
        { className: "panes" },
        question,
        pane(
          "answer-pane",
          say("Answer"),
          element("div", { className: "title" }, this.#heading, this.#apart),
          this.#notices,
          this.#answer.faultLines.element,
          this.#answer.element,
        ),
        pane(
          "mark-pane",
          say("Your decision"),
          this.#state,
          this.#form.element,
          controls(
            save,
            keyButton(say("Previous answer"), "K", () => this.#step(-1)),
            keyButton(say("Next answer"), "J", () => this.#step(1)),
            keyButton(say("Next unmarked"), "N", () => this.#toUnmarked()),
            keyButton(say("Undo"), "U", () => this.#undo()),
            this.#remove,
          ),
          element(
            "p",
            { className: "faint" },
            say("Esc leaves a field. Shift+Enter starts a new line."),
          ),
        ),
      ),
      this.#list,
    );
  }

  #step(step: 1 | -1, mustSave = false): void {
    if (!this.leave(mustSave)) return;
    const next = stops.stopBeside(this.place, this.#stop, step);
    this.#go(next ?? this.#stop);
    if (!next && !this.#decisions.sending.size) {
      announce(say("There are no more answers this way."));
    }
  }

  #toUnmarked(): void {
    if (!this.leave()) return;
    for (const stop of stops.stopsLeft(this.place, this.#stop)) {
      if (!this.#decisions.sending.has(stop.key)) return this.#go(stop);
    }
    inTurn(async () => {
      const next = (await server.overview()).places.find(leftIn);
      location.hash = addressOf(next?.id);
    });
  }

  /** A group's draft is not saved yet, since the teacher wants to see its members first. */
  #switchGroup(): void {
    const { group, member } = this.#stop;
    if (!member) this.#go(stops.memberStop(group, group.members[0]!));
    else if (this.leave()) this.#go(stops.groupStop(group));
  }

  /** What is entered and not yet saved is the first thing to be undone. */
  #undo(): void {
    const stop = this.#stop;
    if (!this.#decisions.draftAt(stop) || this.#decisions.sending.has(stop.key)) {
      return this.#decisions.undo();
    }
    drafts.delete(stop.key);
    this.#go(stop);
  }

  /** Saves over the decision that is now shown, whatever an earlier draft had seen. */
  #saveAfresh(entry: Entry): void {
    if (entry.points && !this.#form.isSound()) return;
    drafts.delete(this.#stop.key);
    this.#decisions.enter(this.#stop, entry);
    this.#decisions.save(this.#stop);
    this.#go(this.#stop);
  }

  #go(stop: Stop): void {
    this.#stop = stop;
    // Safari throws when a held key changes the address too often.
    unlessRefused(() => history.replaceState(null, "", addressOf(this.place.id, stop.key)));
    this.#draw();
    this.focus();
  }

  #changed(): void {
    const { key, group } = this.#stop, { place } = this;
    this.#stop = stops.stopAt(place, key) ?? stops.stopAt(place, group.members[0]!.key) ??
      stops.groupStop(place.groups[0]!);
    this.#draw();
    this.#drawList();
  }

  #draw(): void {
    const { place } = this, stop = this.#stop;
    const variant = place.variants[(stop.member ?? stop.group.members[0]!).variant]!;
    const members = place.groups.flatMap((group) => group.members);
    const left = members.filter(stops.isLeft).length;
    const comments = members.map((each) => each.decision?.comment ?? "").filter(Boolean);
    const entry = this.#decisions.draftAt(stop) ?? entryOf(stops.decisionAt(stop));
    this.#left.textContent = say("Left to mark: {left} of {all}", { left, all: members.length });
    this.#heading.textContent = headingOf(place, stop);
    this.#drawQuestion(variant.html);
    this.#form.show(entry, place.outOf, variant.rubric, stops.byFrequency(comments));
    this.#form.element.disabled = !stops.targetsAt(stop).length;
    this.#apart.hidden = stop.group.members.length < 2;
    this.#apart.replaceChildren(stop.member ? say("Whole group") : say("One by one"), keyCap("G"));
    this.#remove.disabled = !stops.decisionAt(stop);
    this.#notices.replaceChildren(...noticesAt(stop, this.#decisions, {
      agree: () => this.#saveAfresh(drafts.get(stop.key) ?? entry),
      discard: () => this.#undo(),
    }));
    this.#drawState();
    this.#answer.show(stop, stops.stopBeside(place, stop, 1));
  }

  #drawState(): void {
    const stop = this.#stop, targets = stops.targetsAt(stop), { outOf } = this.place;
    const states = new Set(targets.map((each) => stateOf(each, outOf)));
    const { automatic } = stop.group.members[0]!;
    if (automatic !== null) {
      states.add(say("Automatic mark: {points} / {most}", { points: automatic, most: outOf }));
    }
    if (drafts.get(stop.key)) states.add(say("Not saved yet"));
    this.#state.textContent = [...states].join(" · ");
  }

  #drawList(): void {
    const choose = (key: string) => {
      if (!this.leave()) return;
      this.#list.open = false;
      this.open(key);
    };
    this.#list.lastChild!.replaceWith(this.#list.open ? answerList(this.place, choose) : "");
  }
}
