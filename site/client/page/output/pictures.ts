// Draws what `chalkcell_kernel.display` sends. None of it can run a script.

import type { ChartData } from "./chart.ts";
import { element, scrolling } from "../dom.ts";
import type { FrameData } from "./frame-table.ts";
import { shortNumber } from "./short-number.ts";
import { say } from "../words.ts";

interface Matrix {
  title: string;
  x: string;
  y: string;
  rows: string[];
  columns: string[];
  values: (number | null)[][];
}

type Picture =
  | { kind: "svg" | "png" | "jpeg" | "html"; content: string; alt: string }
  | { kind: "chart"; content: ChartData }
  | { kind: "frame"; content: FrameData }
  | { kind: "matrix"; content: Matrix };

export async function draw(holder: HTMLElement, picture: Picture): Promise<void> {
  switch (picture.kind) {
    case "chart":
      return holder.append((await import("./chart.ts")).chart(picture.content));
    case "frame":
      return holder.append(...(await import("./frame-table.ts")).frameTable(picture.content));
    case "matrix":
      return holder.append(matrix(picture.content));
    case "html":
      return holder.append(htmlFrame(picture.content));
    case "png":
    case "jpeg":
      return holder.append(image(`image/${picture.kind};base64,${picture.content}`, picture.alt));
    case "svg": {
      // Jupyter inlines SVG, so many objects leave out the namespace that a picture needs.
      const svg = picture.content
        .replace(/<svg\b(?![^>]*xmlns=)/, '<svg xmlns="http://www.w3.org/2000/svg"');
      return holder.append(image(`image/svg+xml,${encodeURIComponent(svg.trim())}`, picture.alt));
    }
  }
}

function image(data: string, alt: string): HTMLElement {
  const described = alt && !/ at 0x/.test(alt);
  return element("img", { src: `data:${data}`, alt: described ? alt : say("A picture") });
}

function htmlFrame(html: string): HTMLElement {
  const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
  const style = "body{font:15px system-ui;margin:8px}table{border-collapse:collapse}" +
    "td,th{padding:2px 10px;border-bottom:1px solid #ddd}";
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">` +
    `<style>${style}</style>`;
  const made = element("iframe", { title: say("Formatted output") });
  // No `allow-scripts`. The same origin only lets this page measure the content.
  made.setAttribute("sandbox", "allow-same-origin");
  made.srcdoc = `<!doctype html>${head}${html}`;
  made.onload = () => {
    made.style.height = `${(made.contentDocument?.documentElement.offsetHeight ?? 150) + 4}px`;
  };
  return made;
}

function matrix({ title, x, y, rows, columns, values }: Matrix): HTMLElement {
  const largest = Math.max(...values.flat().map((value) => Math.abs(value ?? 0))) || 1;
  const header = (text: string, scope: string) => element("th", { scope }, text);
  const body = values.map((row, at) => {
    const cells = row.map((value, column) => {
      const text = shortNumber(value);
      const cell = element("td", { title: `${rows[at]}, ${columns[column]}: ${text}` }, text);
      cell.style.setProperty("--share", String(Math.abs(value ?? 0) / largest));
      return cell;
    });
    return element("tr", {}, header(rows[at]!, "row"), ...cells);
  });
  const across = element("th", { scope: "colgroup", colSpan: columns.length }, x);
  const corner = y ? header(y, "col") : element("td");
  return scrolling(element(
    "table",
    { className: "matrix" },
    title && element("caption", {}, title),
    element(
      "thead",
      {},
      x && element("tr", {}, element("td"), across),
      element("tr", {}, corner, ...columns.map((name) => header(name, "col"))),
    ),
    element("tbody", {}, ...body),
  ));
}
