// A DataFrame, from the plain cells of `chalkcell_kernel.notebook.frame_tables`.

import { element, scrolling } from "../dom.ts";
import { say } from "../words.ts";

interface FrameCell {
  text: string;
  scope?: "row" | "col";
  colSpan?: number;
  rowSpan?: number;
}

export interface FrameData {
  head: FrameCell[][];
  body: FrameCell[][];
  /** Only if the table itself does not show it. */
  size: [rows: number, columns: number] | null;
}

export function frameTable({ head, body, size }: FrameData): HTMLElement[] {
  const parts = [element("thead", {}, ...head.map(row)), element("tbody", {}, ...body.map(row))];
  const table = scrolling(element("table", { className: "data-frame" }, ...parts));
  if (!size) return [table];
  const text = say("{rows} rows × {columns} columns", { rows: size[0], columns: size[1] });
  return [table, element("p", { className: "note" }, text)];
}

function row(cells: FrameCell[]): HTMLElement {
  return element("tr", {}, ...cells.map(cell));
}

function cell({ text, scope, colSpan, rowSpan }: FrameCell): HTMLElement {
  const properties = {
    ...scope && { scope },
    ...colSpan && { colSpan },
    ...rowSpan && { rowSpan },
  };
  return element(scope ? "th" : "td", properties, String(text));
}
