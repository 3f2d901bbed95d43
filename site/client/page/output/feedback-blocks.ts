// Lays out the blocks of `chalkcell_grader.words`.

import { authored, button, element, scrolling } from "../dom.ts";
import { say } from "../words.ts";
import { partLink } from "./part-links.ts";

type Span = [kind: "text" | "code" | "authored", text: string];

interface Listing {
  kind: "listing";
  label: string;
  text: string;
  /** Counted in code points, as Python counts. */
  mark?: [start: number, end: number];
  tail?: boolean;
  wide?: boolean;
}

interface ComparedLine {
  style: string;
  label: string;
  parts: [before: string, different: string, after: string];
}

export type Block =
  | { kind: "paragraph"; style: string; spans: Span[] }
  | Listing
  | { kind: "table"; head: string[]; rows: string[][]; wrong: boolean[] }
  | { kind: "difference"; lines: ComparedLine[] }
  | { kind: "replay"; case: number }
  | { kind: "part"; id: string; line: number; summary: string; unsolved?: boolean };

interface Context {
  /** The author's texts as HTML. A block can only name one, never bring markup of its own. */
  texts?: Record<string, string>;
  replay?(index: number): void;
}

/** What the judge returns. */
export interface Feedback {
  passed: boolean;
  headline: string;
  tally: string[];
  blocks: Block[];
  line: number | null;
  /** The way in which the answer was run, for stepping through a case in the same way. */
  form: number;
  /** Set if the answer ran and failed: `stopped` if a case was cut short. */
  wrong?: "results" | "stopped";
}

export function renderBlocks(blocks: Block[], context: Context = {}): HTMLElement[] {
  return blocks.map((block) => renderBlock(block, context))
    .filter((each) => each.textContent);
}

function renderBlock(block: Block, context: Context): HTMLElement {
  switch (block.kind) {
    case "paragraph": {
      const spans = block.spans.map((span) => renderSpan(span, context));
      return element("div", { className: `says says-${block.style}` }, ...spans);
    }
    case "listing": {
      const label = block.label && element("span", { className: "label" }, block.label);
      return element("div", { className: "shown" }, label, listed(block));
    }
    case "table": {
      const head = element("tr", {}, ...block.head.map((text) => element("th", {}, text)));
      const rows = block.rows.map((cells, at) => resultRow(cells, block.wrong[at]!));
      const parts = [element("thead", {}, head), element("tbody", {}, ...rows)];
      return scrolling(element("table", { className: "results" }, ...parts));
    }
    case "difference":
      return element("ul", { className: "difference" }, ...block.lines.map(comparedLine));
    case "replay":
      return button(say("Step through this case"), () => context.replay?.(block.case));
    case "part": {
      const { id, line, unsolved } = block;
      const className = unsolved ? "says says-diagnosis" : "says";
      return element("div", { className }, ...partLink(id, line, unsolved));
    }
  }
}

/** In a box that scrolls once it is tall. Focus is for scrolling, so a short one takes none. */
function listed({ text, mark, tail, wide }: Listing): HTMLElement {
  const content = element("span", {}, text);
  if (mark) {
    const part = (start: number, end?: number) => [...text].slice(start, end).join("");
    content.replaceChildren(part(0, mark[0]), element("mark", {}, part(...mark)), part(mark[1]));
  }
  const mayScroll = wide || text.length > 200 || text.split("\n").length > 8;
  const properties = {
    className: tail ? "tail" : wide ? "wide" : "",
    ...mayScroll && { tabIndex: 0 },
  };
  return element("pre", properties, content);
}

function comparedLine({ style, label, parts: [before, different, after] }: ComparedLine) {
  const text = element("code", {}, before, different && element("mark", {}, different), after);
  const name = element("span", { className: "label" }, label);
  return element("li", { className: `line-${style}` }, name, " ", text);
}

function resultRow(cells: string[], wrong: boolean): HTMLElement {
  const made = cells.map((text) => element("td", {}, element("code", {}, text)));
  if (wrong) made.at(-2)!.append(element("span", { role: "img", ariaLabel: say("wrong") }, " ✗"));
  return element("tr", { className: wrong ? "wrong" : "" }, ...made);
}

function renderSpan([kind, text]: Span, { texts = {} }: Context): Node | string {
  if (kind === "text") return text;
  if (kind === "code") return element("code", {}, text);
  if (!Object.hasOwn(texts, text)) return "";
  return element("span", { className: "authored" }, authored(texts[text]!));
}
