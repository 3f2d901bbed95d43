// CodeMirror, set up for Python and for beginners.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  type Command,
  Decoration,
  EditorView,
  gutterLineClass,
  GutterMarker,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { button, element } from "../dom.ts";
import { changedPart } from "../saved-work/saved-code.ts";
import { say } from "../words.ts";

export interface Highlight {
  line: number;
  kind: "error" | "step";
}

const SYMBOLS = [...`:()[]"=_,.+-*/<>{}#'%!`];

/** Pygments' class names, so that listings and editors share their colours. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.special(tags.string)], class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c1" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], class: "nf" },
]);

const notTyped = Annotation.define<true>();
const setMark = StateEffect.define<Highlight | null>();
const marks = StateField.define({
  create: () => Decoration.none,
  update(current, { docChanged, effects, newDoc }) {
    const effect = effects.find((each) => each.is(setMark));
    if (!effect) return docChanged ? Decoration.none : current;
    const mark: Highlight | null = effect.value;
    if (!mark || mark.line < 1 || mark.line > newDoc.lines) return Decoration.none;
    const line = Decoration.line({ class: `${mark.kind}-line` });
    return Decoration.set(line.range(newDoc.line(mark.line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const POINTED_LINE = Decoration.line({ class: "pointed-line" });
const POINTED_NUMBER = new class extends GutterMarker {
  override elementClass = "pointed-number";
}();
const REVEAL_MARGIN_PIXELS = 48;

const setPointed = StateEffect.define<number[]>();
/** Where each line begins that the search for a fault has pointed at. */
const pointed = StateField.define<number[]>({
  create: () => [],
  update(current, transaction) {
    const { changes, effects, newDoc, startState: { doc } } = transaction;
    const lines: number[] | undefined = effects.find((each) => each.is(setPointed))?.value;
    if (lines) return lines.filter((it) => it <= newDoc.lines).map((it) => newDoc.line(it).from);
    if (changes.empty || !current.length) return current;
    if (transaction.annotation(notTyped)) return [];
    return current.filter((from) => !changes.touchesRange(from, doc.lineAt(from).to))
      .map((from) => changes.mapPos(from));
  },
  provide: (field) => [
    EditorView.decorations.from(field, (at) => RangeSet.of(at.map((it) => POINTED_LINE.range(it)))),
    gutterLineClass.from(field, (at) => RangeSet.of(at.map((it) => POINTED_NUMBER.range(it)))),
  ],
});

const completeOrIndent: Command = (view) => {
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view) || indentMore(view);
};

export class Editor {
  #view: EditorView;

  constructor(host: HTMLElement, text: string, edited: (text: string) => void, run: () => void) {
    const runNow = () => (run(), true);
    this.#view = new EditorView({
      doc: text,
      extensions: [
        python(),
        syntaxHighlighting(colours),
        lineNumbers(),
        history(),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        // Nothing is selected until asked for, so Enter at the end of a word is a new line.
        autocompletion({ selectOnOpen: false, icons: false }),
        marks,
        pointed,
        keymap.of([
          { key: "Ctrl-Enter", run: runNow },
          { key: "Mod-Enter", run: runNow },
          { key: "Tab", run: completeOrIndent, shift: indentLess },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({
          "aria-label": say("Python code"),
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const typed = !transactions.some((each) => each.annotation(notTyped));
          if (docChanged && typed) edited(state.doc.toString());
        }),
      ],
    });
    host.replaceChildren(this.#view.dom);
    if (matchMedia("(pointer: coarse)").matches) {
      // It is never hidden again: that would move Run just as the learner taps it.
      host.addEventListener("focusin", () => host.append(this.#symbolRow()), { once: true });
    }
  }

  replace(text: string): void {
    this.#view.dispatch({
      // Only what differs is replaced, so that the cursor stays where it was.
      changes: changedPart(this.#view.state.doc.toString(), text),
      annotations: [notTyped.of(true), isolateHistory.of("full")],
    });
  }

  focus(): void {
    this.#view.contentDOM.focus();
  }

  mark(mark: Highlight | null): void {
    this.#view.dispatch({ effects: setMark.of(mark) });
    // Scrolled sideways, a short line would look blank.
    if (mark) this.#view.scrollDOM.scrollLeft = 0;
  }

  pointAt(lines: number[]): void {
    this.#view.dispatch({ effects: setPointed.of(lines) });
  }

  isPointing(): boolean {
    return this.#view.state.field(pointed).length > 0;
  }

  reveal(line: number): void {
    const { doc } = this.#view.state, { from } = doc.line(Math.min(line, doc.lines));
    const effects = EditorView.scrollIntoView(from, { yMargin: REVEAL_MARGIN_PIXELS });
    this.#view.dispatch({ effects });
  }

  #symbolRow(): HTMLElement {
    const view = this.#view;
    const key = (text: string, press: () => void, name = text) =>
      Object.assign(button(text, press), {
        ariaLabel: name,
        tabIndex: -1,
        onpointerdown: (event: Event) => event.preventDefault(), // Keeps the keyboard open.
      });
    const type = (text: string) =>
      view.dispatch(view.state.replaceSelection(text), { userEvent: "input.type" });
    return element(
      "div",
      { className: "symbols", role: "group", ariaLabel: say("Symbols"), tabIndex: 0 },
      key("⇥", () => indentMore(view), say("Indent")),
      key("⇤", () => indentLess(view), say("Outdent")),
      key("↶", () => undo(view), say("Undo")),
      ...SYMBOLS.map((symbol) => key(symbol, () => type(symbol))),
    );
  }
}
