import { Problem } from "./api.js";
import { redraw } from "./screen.js";

/** A pause this long means that typing has stopped. */
export const TYPING_MS = 200;

/** The answer to the latest question. An answer to an earlier one is dropped, however late it comes. */
export class Query {
  value = null;
  problem = null;
  pending = false;
  #latest = null;

  /** `question` is an async function, or null for no question. `delay` waits for typing to stop. */
  async ask(question, delay = 0) {
    const asked = (this.#latest = { question });
    this.pending = Boolean(question);
    if (!question) return this.#settle(asked, null, null);
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    if (asked !== this.#latest) return;
    try {
      this.#settle(asked, await question(), null);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#settle(asked, null, error);
    }
  }

  again() {
    return this.ask(this.#latest.question);
  }

  #settle(asked, value, problem) {
    if (asked !== this.#latest) return;
    Object.assign(this, { value, problem, pending: false });
    redraw();
  }
}

export function query(question) {
  const made = new Query();
  made.ask(question);
  return made;
}
