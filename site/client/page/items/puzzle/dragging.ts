// Dragging a puzzle's line with a mouse, a pen or a finger.

import { element, find, findAll } from "../../dom.ts";

const START_PIXELS = 6;
const EDGE_PIXELS = 48;
const SCROLL_PIXELS = 10;

/** A place in the program, counted without the line that is dragged. */
export interface Landing {
  index: number;
  depth: number;
}

/** With no landing, the line was dropped among the lines to choose from. */
type Drop = (item: HTMLElement, landing?: Landing) => void;

export function setUpDragging(board: HTMLElement, drop: Drop): void {
  board.addEventListener("pointerdown", (event) => {
    const target = event.target as HTMLElement, handle = target.closest<HTMLElement>("li button");
    const scrolls = event.pointerType === "touch" && !target.closest(".grip");
    if (handle && event.isPrimary && !event.button && !scrolls) follow(board, handle, event, drop);
  });
}

function follow(board: HTMLElement, handle: HTMLElement, start: PointerEvent, drop: Drop): void {
  const item = handle.parentElement!, from = handle.getBoundingClientRect();
  const ghost = handle.cloneNode(true) as HTMLElement;
  const marker = element("div", { className: "landing" });
  const over = new AbortController(), { signal } = over;
  let pointer = start, landing: Landing | "pool" | undefined;

  const draw = () => {
    const left = from.left + pointer.clientX - start.clientX, y = pointer.clientY;
    Object.assign(ghost.style, { left: `${left}px`, top: `${from.top + y - start.clientY}px` });
    landing = landingAt(board, item, left, y, marker);
  };
  const scrollNearEdges = () => {
    if (signal.aborted) return;
    const { top, bottom } = board.getBoundingClientRect(), y = pointer.clientY;
    if (y < EDGE_PIXELS && top < 0) scrollBy({ top: -SCROLL_PIXELS, behavior: "instant" });
    if (y > innerHeight - EDGE_PIXELS && bottom > innerHeight) {
      scrollBy({ top: SCROLL_PIXELS, behavior: "instant" });
    }
    draw();
    requestAnimationFrame(scrollNearEdges);
  };
  const end = () => {
    over.abort();
    ghost.remove();
    marker.remove();
    item.classList.remove("lifted");
  };

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== start.pointerId) return;
    pointer = event;
    const moved = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (ghost.isConnected || moved < START_PIXELS) return;
    Object.assign(ghost, { className: "dragged", inert: true });
    ghost.style.width = `${from.width}px`;
    item.classList.add("lifted");
    board.append(ghost, marker);
    scrollNearEdges();
  }, { signal });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== start.pointerId) return;
    if (!ghost.isConnected) return end();
    draw();
    end();
    ignoreClick();
    if (landing) drop(item, landing === "pool" ? undefined : landing);
  }, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
}

/** Also puts the `marker` there. Outside the puzzle there is no landing, and a drop does nothing. */
function landingAt(
  board: HTMLElement,
  item: HTMLElement,
  left: number,
  y: number,
  marker: HTMLElement,
): Landing | "pool" | undefined {
  const list = find(board, "ol"), box = list.getBoundingClientRect();
  const whole = board.getBoundingClientRect();
  marker.hidden = true;
  if (y < whole.top || y > whole.bottom + EDGE_PIXELS) return undefined;
  if (y < find(board, ".pool").getBoundingClientRect().bottom) return "pool";
  const others = findAll(list, "li").filter((each) => each !== item);
  const above = others.map((each) => each.getBoundingClientRect())
    .filter(({ top, bottom }) => (top + bottom) / 2 < y);
  const { origin, level } = measureLevels(list);
  const deepest = Number(board.dataset.maxDepth);
  const depth = Math.min(Math.max(Math.round((left - origin) / level), 0), deepest);
  const x = origin + depth * level, top = (above.at(-1)?.bottom ?? box.top) - 1;
  Object.assign(marker.style, { left: `${x}px`, top: `${top}px`, width: `${box.right - x}px` });
  marker.hidden = false;
  return { index: above.length, depth };
}

/** Where depth 0 starts and how wide a level is. Both depend on the font and the window. */
function measureLevels(list: HTMLElement): { origin: number; level: number } {
  const indent = element("span", { className: "indent" }), probe = element("li", {}, indent);
  probe.style.cssText = "--depth: 1; position: absolute";
  list.append(probe);
  const { left, width } = indent.getBoundingClientRect();
  probe.remove();
  return { origin: left, level: width };
}

/** A browser sends a click after a drag that ends where it began. */
function ignoreClick(): void {
  const ignore = (event: Event) => event.stopPropagation();
  addEventListener("click", ignore, true);
  setTimeout(() => removeEventListener("click", ignore, true));
}
