// A slider for each line such as `threshold = 0.5  # slider 0 1 0.01`. The code is its only state.

import { element, whenChanged } from "../dom.ts";

const NUMBER = String.raw`-?(?:\d+\.?\d*|\.\d+)`;
const LINE = new RegExp(
  String.raw`^(\s*([\p{L}\p{N}_]+)\s*=\s*)(${NUMBER})(\s*#\s*slider((?:\s+${NUMBER}){2,3})\s*)$`,
  "u",
);

function parse(code: string) {
  return code.split("\n").flatMap((text, line) => {
    const [, before, name, value, after, range] = LINE.exec(text) ?? [];
    return range ? [{ line, before, name: name!, value: value!, after, range: range.trim() }] : [];
  });
}

/** `moved` is given the code with a new value. Returns the function that shows a code's sliders. */
export function setUpSliders(host: HTMLElement, moved: (code: string) => void) {
  let shownCode = "";
  const slider = ([name, range]: [string, string], index: number) => {
    const [min, max, step = "1"] = range.split(/\s+/);
    const decimals = Math.max(...[min!, step].map((text) => text.split(".")[1]?.length ?? 0));
    const input = element("input", { type: "range", min, max, step, ariaLabel: name });
    input.oninput = () => {
      const { line, before, after } = parse(shownCode)[index]!;
      const text = `${before}${input.valueAsNumber.toFixed(decimals)}${after}`;
      moved(shownCode.split("\n").with(line, text).join("\n"));
    };
    return element("label", {}, element("code", {}, name), input, element("span"));
  };
  const draw = whenChanged((sliders: [name: string, range: string][]) => {
    host.replaceChildren(...sliders.map(slider));
    host.style.setProperty("--rows", String(sliders.length));
  });
  return (code: string) => {
    shownCode = code;
    const found = parse(code);
    draw(found.map(({ name, range }) => [name, range]));
    found.forEach(({ value }, at) => {
      const row = host.children[at]!;
      row.querySelector("input")!.value = row.lastElementChild!.textContent = value;
    });
  };
}
