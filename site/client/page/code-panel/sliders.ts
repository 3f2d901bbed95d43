// A slider for each line such as `threshold = 0.5  # slider 0 1 0.01`. The code is its only state.

import { element } from "../dom.ts";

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

export class Sliders {
  #host: HTMLElement;
  #code = "";
  #shape = "";
  #moved: (code: string) => void;

  constructor(host: HTMLElement, moved: (code: string) => void) {
    this.#host = host;
    this.#moved = moved;
  }

  follow(code: string): void {
    this.#code = code;
    const found = parse(code);
    const shape = JSON.stringify(found.map(({ name, range }) => [name, range]));
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#host.replaceChildren(
        ...found.map(({ name, range }, at) => this.#make(name, range, at)),
      );
      this.#host.style.setProperty("--rows", String(found.length));
    }
    found.forEach(({ value }, at) => {
      const row = this.#host.children[at]!;
      row.querySelector("input")!.value = row.lastElementChild!.textContent = value;
    });
  }

  #make(name: string, range: string, index: number): HTMLElement {
    const [min, max, step = "1"] = range.split(/\s+/);
    const decimals = Math.max(...[min!, step].map((text) => text.split(".")[1]?.length ?? 0));
    const input = element("input", { type: "range", min, max, step, ariaLabel: name });
    input.oninput = () => {
      const { line, before, after } = parse(this.#code)[index]!;
      const text = `${before}${input.valueAsNumber.toFixed(decimals)}${after}`;
      this.#moved(this.#code.split("\n").with(line, text).join("\n"));
    };
    return element("label", {}, element("code", {}, name), input, element("span"));
  }
}
