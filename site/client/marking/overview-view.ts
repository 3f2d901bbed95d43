// Every exercise and question, with what is left to do in each.

import { button, element } from "../page/dom.ts";
import { drafts } from "./drafts.ts";
import { unnamedGroups } from "./fault-lines.ts";
import { type Overview, type PlaceSummary, server } from "./marking-api.ts";
import { addressOf, type View } from "./marking-frame.ts";
import { say } from "./marking-settings.ts";
import { keyButton } from "./shortcuts.ts";

export function leftIn(place: PlaceSummary): number {
  return place.awaiting + place.doubted + place.notTheirs;
}

export class OverviewView implements View {
  readonly element = element("div", { className: "overview" });
  readonly #heading = element("h1", { tabIndex: -1 }, say("Marking"));
  readonly #body = element("div");
  revision = 0;

  constructor(overview: Overview) {
    this.element.append(this.#heading, this.#body);
    this.#draw(overview);
  }

  focus(): void {
    this.#heading.focus();
  }

  async refresh(): Promise<void> {
    this.#draw(await server.overview());
  }

  #draw({ places, notices, unnamed, revision }: Overview): void {
    const left = places.reduce((sum, each) => sum + leftIn(each), 0), first = places.find(leftIn);
    const begin = () => location.hash = addressOf(first!.id);
    this.revision = revision;
    this.#body.replaceChildren(
      element(
        "div",
        { className: "title" },
        element(
          "p",
          { className: "left" },
          left ? say("Answers that need you: {left}", { left }) : say("Nothing is left to mark."),
        ),
        first &&
          Object.assign(keyButton(say("Next unmarked"), "N", begin), { className: "primary" }),
      ),
      ...notices.map((text) => element("p", { className: "notice" }, text)),
      ...drafts.names().map(unsaved),
      element("ul", { className: "places card" }, ...places.map(placeEntry)),
      unnamed ? unnamedGroups(unnamed) : "",
    );
  }
}

function unsaved(key: string): HTMLElement {
  const { place, points, comment } = drafts.get(key)!;
  const discard = () => {
    drafts.delete(key);
    notice.remove();
  };
  const notice = element(
    "div",
    { className: "notice" },
    element("a", { href: addressOf(place, key) }, `${say("Not saved yet")} · ${place}`),
    element("p", { className: "written" }, [points, comment].filter(Boolean).join(" · ")),
    button(say("Discard mine"), discard),
  );
  return notice;
}

function placeEntry(place: PlaceSummary): HTMLElement {
  const { answers, awaiting, doubted, notTheirs, decided } = place;
  const needs = [
    awaiting && say("Awaiting marking: {count}", { count: awaiting }),
    doubted && say("Decisions to check: {count}", { count: doubted }),
    notTheirs && say("Somebody else's variant: {count}", { count: notTheirs }),
  ];
  return element(
    "li",
    { className: "title" },
    element(
      "div",
      {},
      element("a", { href: addressOf(place.id) }, place.title),
      element("p", { className: "faint" }, place.asks),
    ),
    element(
      "div",
      { className: "counts" },
      ...needs.map((text) => text ? element("strong", {}, text) : null),
      element(
        "span",
        { className: "faint" },
        say("Answers: {answers} · decisions: {decided}", { answers, decided }),
      ),
    ),
  );
}
