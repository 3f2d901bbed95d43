// Shows an answer as the server has drawn it, with the learner's text escaped.

import { authored, element, whenChanged } from "../page/dom.ts";
import { FaultLines } from "./fault-lines.ts";
import { server } from "./marking-api.ts";
import type { Stop } from "./stops.ts";

export class AnswerPane {
  readonly element = element("div", { className: "answer" });
  readonly faultLines = new FaultLines(this.element);
  readonly #fetched = new Map<string, Promise<string>>();
  readonly #draw = whenChanged((html: string) => this.element.replaceChildren(authored(html)));
  #key = "";

  /** The next answer is fetched while this one is read. */
  async show(stop: Stop, next?: Stop): Promise<void> {
    // The last learner's answer must never stand beside this learner's form.
    if (this.#key !== stop.key) {
      this.#draw("");
      this.faultLines.show(undefined);
    }
    this.#key = stop.key;
    const html = await this.#fetch(stop).catch((error: Error) => error);
    if (this.#key !== stop.key) return;
    this.#draw(html instanceof Error ? element("p", {}, html.message).outerHTML : html);
    this.faultLines.show(stop.member ?? stop.group.members[0]);
    if (next) this.#fetch(next);
  }

  forget(): void {
    this.#fetched.clear();
  }

  #fetch({ group, member = group.members[0]! }: Stop): Promise<string> {
    if (!this.#fetched.has(member.key)) {
      const coming = server.answer(member.key);
      this.#fetched.set(member.key, coming);
      coming.catch(() => this.#fetched.delete(member.key));
    }
    return this.#fetched.get(member.key)!;
  }
}
