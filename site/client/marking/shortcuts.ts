// Buttons that show their key, and the one listener that presses them.

import { element, findAll } from "../page/dom.ts";

export function withKey<T extends HTMLElement>(control: T, key: string): T {
  control.dataset.key = key;
  control.setAttribute("aria-keyshortcuts", key);
  return control;
}

export function keyCap(key: string): HTMLElement {
  return element("kbd", { ariaHidden: "true" }, key);
}

export function keyButton(label: string, key: string, onclick: () => void): HTMLButtonElement {
  // A click leaves the focus where it was, or the next Enter would press this button again.
  const onmousedown = (event: Event) => event.preventDefault();
  const properties = { type: "button" as const, onclick, onmousedown };
  return withKey(element("button", properties, label, keyCap(key)), key);
}

/** On a Cyrillic or French keyboard, the key's place stands in for a letter or a digit. */
function namesOf({ key, code }: KeyboardEvent): string[] {
  const arrows: Record<string, string> = { ArrowRight: "J", ArrowLeft: "K" };
  const byPlace = /^[a-z]$/i.test(key) ? undefined : code.match(/^(?:Key|Digit)(.)$/)?.[1];
  return [arrows[key] ?? (key.length === 1 ? key.toUpperCase() : key), byPlace ?? ""];
}

export function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement, isEnter = event.key === "Enter";
  // Safari ends a composition before its Enter, and leaves only this key code as a sign.
  if (event.defaultPrevented || event.isComposing || event.keyCode === 229) return;
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) &&
    !event.getModifierState("AltGraph");
  if (isEnter ? event.shiftKey || target.matches("a, button, summary") : isCommand) return;
  if (event.key === "Escape") return document.querySelector<HTMLElement>("[data-home]")?.focus();
  if (!isEnter && target.matches("textarea, input:not([type])")) return;
  const controls = findAll(document, "[data-key]:not([hidden], :disabled)");
  const [control] = namesOf(event).flatMap((name) =>
    controls.filter((c) => c.dataset.key === name)
  );
  if (!control) return;
  event.preventDefault();
  if (control.matches("textarea, input:not([type])")) control.focus();
  else if (!event.repeat || /^[JK]$/.test(control.dataset.key!)) control.click();
}
