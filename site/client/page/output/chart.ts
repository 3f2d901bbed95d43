// Draws `chalkplot`'s charts with Chart.js, each with its values as a table.

import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartDataset,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Title,
  Tooltip,
} from "chart.js";
import { element, scrolling } from "../dom.ts";
import { shortNumber } from "./short-number.ts";
import { say } from "../words.ts";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Legend, Title, Tooltip);

interface Axis {
  name: string;
  min: number | null;
  max: number | null;
}

interface Series {
  kind: "line" | "points" | "bars";
  label: string;
  x: (number | string | null)[];
  y: (number | null)[];
  dashed?: boolean;
  steps?: boolean;
}

export interface ChartData {
  title: string;
  x: Axis;
  y: Axis;
  series: Series[];
}

const COLOURS = 6;
const MARKERS = ["circle", "rectRot", "triangle", "rect"] as const;

export function chart(data: ChartData): HTMLElement {
  const theme = getComputedStyle(document.body);
  const colour = (name: string) => theme.getPropertyValue(`--${name}`);
  Chart.defaults.color = colour("ink");
  Chart.defaults.font.family = theme.fontFamily;
  const axis = ({ name, min, max }: Axis) => ({
    title: { display: Boolean(name), text: name },
    grid: { color: colour("rule") },
    min: min ?? undefined,
    max: max ?? undefined,
  });
  const bars = data.series[0]?.kind === "bars";
  const canvas = element("canvas", { role: "img", ariaLabel: data.title || say("A chart") });
  const box = element("div", { className: "chart" }, canvas);
  const drawn = new Chart(canvas, {
    type: bars ? "bar" : "line",
    data: {
      datasets: data.series.map((each, at) => dataset(each, at, colour(`series-${at % COLOURS}`))),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", intersect: false },
      scales: { x: { ...axis(data.x), type: bars ? "category" : "linear" }, y: axis(data.y) },
      plugins: {
        title: { display: Boolean(data.title), text: data.title },
        legend: {
          display: data.series.some((each) => each.label),
          position: "bottom",
          labels: {
            usePointStyle: !bars,
            boxWidth: 16,
            boxHeight: 8,
            filter: (item) => Boolean(item.text),
            sort: (one, other) => one.datasetIndex! - other.datasetIndex!,
          },
        },
      },
    },
  });
  canvas.addEventListener("discard", () => drawn.destroy());
  return element("div", {}, box, valuesTable(data));
}

function dataset(series: Series, index: number, colour: string): ChartDataset<"line" | "bar"> {
  const dots = series.kind === "points";
  return {
    label: series.label,
    data: series.x.map((x, at) => ({ x: x as number, y: series.y[at] as number })),
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: series.kind === "line" ? 2 : 0,
    borderDash: series.dashed ? [6, 5] : [],
    pointBorderWidth: dots ? 0 : 3,
    stepped: series.steps ? "after" : false,
    showLine: !dots,
    pointStyle: dots ? MARKERS[index % MARKERS.length] : "line",
    pointRadius: dots ? (series.x.length > 3 ? 3.5 : 7) : 0,
    pointHoverRadius: 7,
    order: dots ? 0 : 1,
    clip: 8, // A point on the edge of its range is drawn whole.
  } as ChartDataset<"line">;
}

/** A series with no label is named by its style, with a number if there are several: "Line 2". */
function seriesNames(series: Series[]): string[] {
  const styles = series.map(({ label, kind, dashed }) => {
    if (label) return "";
    if (kind === "line") return dashed ? say("Dashed line") : say("Line");
    return kind === "points" ? say("Points") : say("Bars");
  });
  const counted = new Map<string, number>();
  return styles.map((style, at) => {
    if (!style) return series[at]!.label;
    counted.set(style, (counted.get(style) ?? 0) + 1);
    const alone = styles.indexOf(style) === styles.lastIndexOf(style);
    return alone ? style : `${style} ${counted.get(style)}`;
  });
}

/** Filled when first opened, since a slider may redraw the chart many times a second. */
function valuesTable({ x, y, series }: ChartData): HTMLElement {
  const details = element("details", {}, element("summary", {}, say("Values")));
  details.addEventListener("toggle", () => {
    const row = (tag: "th" | "td", texts: string[]) =>
      element("tr", {}, ...texts.map((text) => element(tag, {}, text)));
    const body = element("tbody");
    const names = seriesNames(series);
    series.forEach((each, index) =>
      each.x.forEach((value, at) => {
        const across = typeof value === "string" ? value : shortNumber(value);
        body.append(row("td", [names[index]!, across, shortNumber(each.y[at]!)]));
      })
    );
    const head = element("thead", {}, row("th", [say("Series"), x.name || "x", y.name || "y"]));
    details.append(scrolling(element("table", {}, head, body)));
  }, { once: true });
  return details;
}
