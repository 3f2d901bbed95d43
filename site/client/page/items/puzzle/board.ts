// A puzzle's editor: the lines to choose from, and the program that is arranged from them.

import type { CodeEditing, Edited } from "../../code-panel/code-box.ts";
import type { Highlight } from "../../code-panel/editor.ts";
import { element, find, findAll } from "../../dom.ts";
import { say } from "../../words.ts";
import { codeOf, type PuzzlePiece, type Row, rowsOf } from "./arrangement.ts";
import { type Landing, setUpDragging } from "./dragging.ts";

/** By how many places and how many levels. */
const MOVES: Record<string, [number, number]> = {
  up: [-1, 0],
  down: [1, 0],
  out: [0, -1],
  in: [0, 1],
};
const KEYS: Record<string, string> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "out",
  ArrowRight: "in",
  Delete: "remove",
  Backspace: "remove",
};

export class Board implements CodeEditing {
  #host: HTMLElement;
  #edited: Edited;
  #pool: HTMLElement;
  #program: HTMLElement;
  #given: PuzzlePiece[];
  #items = new WeakMap<PuzzlePiece, HTMLElement>();
  #rows: Row[] = [];
  /** The piece of the program that the buttons move. */
  #chosen?: PuzzlePiece;
  #mark: Highlight | null = null;
  /** Whether the code has more in it than the given lines, which the next move may lose. */
  #displaces = false;

  constructor(host: HTMLElement, text: string, edited: Edited, run: () => void) {
    this.#host = host;
    this.#edited = edited;
    this.#pool = find(host, ".pool ul");
    this.#program = find(host, ".program ol");
    this.#given = findAll(this.#pool, "li").map((item) => {
      const lines = find(item, "code").textContent.split("\n");
      const piece = { lines, fixed: JSON.parse(item.dataset.fixed!) };
      this.#adopt(piece, item);
      return piece;
    });
    for (const each of findAll(host, "[data-move]")) {
      each.onclick = () => this.#move(each.dataset.move!);
    }
    host.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      run();
    });
    setUpDragging(host, (item, landing) => this.#drop(item, landing));
    this.replace(text);
  }

  replace(text: string): void {
    this.#rows = rowsOf(text, this.#given);
    this.#displaces = this.#hasStrays || codeOf(structuredClone(this.#rows)) !== text;
    this.#mark = null;
    this.#draw();
  }

  mark(mark: Highlight | null): void {
    this.#mark = mark;
    this.#draw();
  }

  focus(): void {
    this.#button(this.#chosen ?? this.#given[0]!).focus();
  }

  objection(): string {
    if (!this.#rows.length) {
      return say("Your program has no lines yet. Add some, then check again.");
    }
    if (!this.#hasStrays) return "";
    return say(
      "Your program has lines that this puzzle does not give. Take out the marked lines, then check again.",
    );
  }

  get #hasStrays(): boolean {
    return this.#rows.some(({ piece }) => piece.stray);
  }

  get #unused(): PuzzlePiece[] {
    return this.#given.filter((piece) => !this.#rowOf(piece));
  }

  #rowOf(piece?: PuzzlePiece): Row | undefined {
    return this.#rows.find((row) => row.piece === piece);
  }

  #item(piece: PuzzlePiece): HTMLElement {
    return this.#items.get(piece) ?? this.#adopt(piece, strayItem(piece));
  }

  #button(piece: PuzzlePiece): HTMLButtonElement {
    return find(this.#item(piece), "button");
  }

  #adopt(piece: PuzzlePiece, item: HTMLElement): HTMLElement {
    const button = find<HTMLButtonElement>(item, "button");
    this.#items.set(piece, item);
    item.prepend(element("span", { className: "indent" }));
    button.append(element("span", { className: "unseen" }));
    button.disabled = false;
    button.onclick = ({ detail: clicks }) =>
      this.#rowOf(piece) ? this.#choose(piece) : this.#add(piece, !clicks);
    button.onfocus = () => this.#rowOf(piece) && this.#choose(piece);
    button.onkeydown = (event) => this.#press(event, piece);
    return item;
  }

  #choose(piece: PuzzlePiece): void {
    if (piece === this.#chosen) return;
    this.#chosen = piece;
    this.#draw();
  }

  #press(event: KeyboardEvent, piece: PuzzlePiece): void {
    const move = KEYS[event.key], row = this.#rowOf(piece);
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = MOVES[move]?.[0];
    if (step && !(row && event.shiftKey)) {
      const list = row ? this.#rows.map((each) => each.piece) : this.#unused;
      this.#button(list[list.indexOf(piece) + step] ?? piece).focus();
    } else if (row) this.#move(move);
    else return;
    event.preventDefault();
  }

  #add(piece: PuzzlePiece, byKeyboard: boolean): void {
    const place = this.#unused.indexOf(piece);
    this.#put(piece, { index: this.#rows.length, depth: this.#rows.at(-1)?.depth ?? 0 });
    if (!byKeyboard) return this.#button(piece).focus({ preventScroll: true });
    // The focus stays among the lines to choose from, so that the next can be added at once.
    const unused = this.#unused;
    this.#button(unused[place] ?? unused.at(-1) ?? piece).focus();
  }

  #move(name: string): void {
    const row = this.#rowOf(this.#chosen);
    if (!row) return;
    if (name === "remove") return this.#remove(row);
    const landing = this.#landing(row, name);
    if (landing) return this.#put(row.piece, landing);
    this.#announce(
      say("{code} can go no further. It is line {line}, indent {depth}.", this.#facts(row)),
    );
  }

  #landing(row: Row, move: string): Landing | undefined {
    const [places, levels] = MOVES[move]!, deepest = Number(this.#host.dataset.maxDepth);
    const index = this.#rows.indexOf(row) + places, depth = row.depth + levels;
    const fits = this.#rows[index] && depth >= 0 && (depth <= deepest || levels < 1);
    return fits ? { index, depth } : undefined;
  }

  #drop(item: HTMLElement, landing?: Landing): void {
    const pieces = [...this.#rows.map((row) => row.piece), ...this.#unused];
    const piece = pieces.find((each) => this.#item(each) === item), row = this.#rowOf(piece);
    if (piece && landing) {
      this.#put(piece, landing);
      this.#button(piece).focus({ preventScroll: true });
    } else if (row) this.#remove(row);
  }

  #put(piece: PuzzlePiece, { index, depth }: Landing): void {
    const row = { piece, depth, line: 0 };
    this.#rows = this.#rows.filter((each) => each.piece !== piece).toSpliced(index, 0, row);
    this.#chosen = piece;
    this.#save();
    this.#announce(say(
      "{code} is now line {line}, indent {depth}. Lines in your program: {count}.",
      this.#facts(row),
    ));
  }

  #remove(row: Row): void {
    const index = this.#rows.indexOf(row), focused = this.#item(row.piece).matches(":focus-within");
    this.#rows.splice(index, 1);
    this.#chosen = (this.#rows[index] ?? this.#rows.at(-1))?.piece;
    this.#save();
    if (focused) this.focus();
    this.#announce(say("{code} is taken out. Lines in your program: {count}.", this.#facts(row)));
  }

  #save(): void {
    const code = codeOf(this.#rows), displaces = this.#displaces;
    this.#displaces = false;
    this.#mark = null;
    this.#draw();
    this.#edited(code, displaces);
  }

  #facts({ piece, line, depth }: Row): Record<string, string | number> {
    return { code: piece.lines.join(" "), line, depth, count: this.#rows.length };
  }

  #announce(text: string): void {
    // A new node, so that the same words twice are said twice.
    find(this.#host, "[aria-live]").replaceChildren(element("span", {}, text));
  }

  #draw(): void {
    const chosen = this.#rowOf(this.#chosen) ?? this.#rows[0], unused = this.#unused;
    this.#chosen = chosen?.piece;
    // The program is one stop for Tab, and so are the other lines. The arrow keys go within them.
    for (const row of this.#rows) this.#drawItem(row.piece, row === chosen, row);
    for (const piece of unused) this.#drawItem(piece, piece === unused[0]);
    const focused = document.activeElement;
    arrange(this.#program, this.#rows.map(({ piece }) => this.#item(piece)));
    arrange(this.#pool, unused.map((piece) => this.#item(piece)));
    // An element that is moved loses the focus.
    const stays = this.#program.contains(focused) && focused !== document.activeElement;
    if (stays) (focused as HTMLElement).focus();
    for (const each of findAll(this.#host, "[data-move]")) {
      const move = each.dataset.move!;
      each.ariaDisabled = String(!chosen || (move !== "remove" && !this.#landing(chosen, move)));
    }
  }

  #drawItem(piece: PuzzlePiece, isTabStop: boolean, row?: Row): void {
    const item = this.#item(piece), button = this.#button(piece), mark = this.#mark;
    const offset = row && mark ? mark.line - row.line : -1;
    const marked = offset >= 0 && offset < piece.lines.length ? mark!.kind : undefined;
    item.className = [piece.stray && "stray", marked && `${marked}-line`].filter(Boolean).join(" ");
    item.dataset.line = String(row?.line ?? "");
    item.style.setProperty("--depth", String(row?.depth ?? 0));
    button.tabIndex = isTabStop ? 0 : -1;
    button.ariaCurrent = row && isTabStop ? "true" : null;
    if (row) button.setAttribute("aria-describedby", find(this.#host, ".for-keys").id);
    else button.removeAttribute("aria-describedby");
    const place = row ? `, ${say("line {line}, indent {depth}", this.#facts(row))}` : "";
    find(button, ".unseen").textContent = place +
      (marked === "error" ? `, ${say("error here")}` : "");
  }
}

function strayItem({ lines }: PuzzlePiece): HTMLElement {
  const content = [
    element("span", { className: "grip", ariaHidden: "true" }),
    element("code", {}, lines.join("\n")),
    element("small", {}, say("Not one of the given lines")),
  ];
  return element("li", {}, element("button", { type: "button" }, ...content));
}

/** Leaves alone those that are in their places already. */
function arrange(list: HTMLElement, items: HTMLElement[]): void {
  for (const child of findAll(list, "li")) if (!items.includes(child)) child.remove();
  items.forEach((item, at) => {
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
}
