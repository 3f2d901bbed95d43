// The marking pages of `chalkcell mark`. No learner's site holds this script.

import { element, elementNamed, find } from "../page/dom.ts";
import { drafts } from "./drafts.ts";
import { server } from "./marking-api.ts";
import { addressOf, inTurn, showFiles, type View } from "./marking-frame.ts";
import { namesShown, say, showNames } from "./marking-settings.ts";
import { OverviewView } from "./overview-view.ts";
import { PlaceView } from "./place-view.ts";
import { keyButton, keyCap, onKey, withKey } from "./shortcuts.ts";

const POLL_MILLISECONDS = 1000;

let view: View | undefined;

async function followAddress(): Promise<void> {
  const address = new URLSearchParams(location.hash.slice(1)), id = address.get("place");
  if (!(view instanceof PlaceView && view.place.id === id)) {
    // An address may name a question that has since left the course.
    const place = id && await server.place(id).catch(() => undefined);
    view = place ? new PlaceView(place) : new OverviewView(await server.overview());
    find(document, "#view").replaceChildren(view.element);
  }
  if (view instanceof PlaceView) view.open(address.get("at"));
  else view.focus();
}

/** Learns of other tabs, of edits by hand and of `grade`. */
async function poll(): Promise<void> {
  try {
    const { revision, upToDate, problem } = await server.status();
    showFiles(upToDate, problem);
    if (view && view.revision !== revision) await view.refresh();
  } catch (error) {
    showFiles(false, (error as Error).message);
  }
  setTimeout(() => inTurn(poll), POLL_MILLISECONDS);
}

function drawBar(): void {
  const names = element("input", { type: "checkbox", role: "switch", checked: namesShown() });
  names.onchange = () => {
    showNames(names.checked);
    inTurn(async () => await view?.refresh());
  };
  const toOverview = () => {
    if (!(view instanceof PlaceView) || view.leave()) location.hash = addressOf();
  };
  find(document, "nav").append(
    keyButton(say("Overview"), "O", toOverview),
    element("label", {}, withKey(names, "H"), say("Show names"), keyCap("H")),
  );
}

/** The address names the answer that is open, so a link to a footnote must leave it alone. */
function followWithinText(event: MouseEvent): void {
  const link = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
  const target = link && elementNamed(link.slice(1));
  if (!target) return;
  event.preventDefault();
  target.scrollIntoView({ block: "nearest" });
}

drawBar();
addEventListener("click", followWithinText);
addEventListener("keydown", onKey);
addEventListener("hashchange", () => inTurn(followAddress));
addEventListener("beforeunload", (event) => drafts.isAllStored || event.preventDefault());
addEventListener("pagehide", () => drafts.leaveBehind());
inTurn(followAddress);
inTurn(poll);
