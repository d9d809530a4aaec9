// The whole page is one function of its state, drawn again after each event and each answer.

import { render } from "./dom.js";

let app;
let due = false;

export function mount(root, draw, onError) {
  app = { root, draw, onError };
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const around = ancestorsOf(document.activeElement);
    render(app.root, app.draw(), listen);
    // When the control that had the focus is gone, a screen reader would start again from the top.
    if (!around[0]?.isConnected) catchFocus(around.find((element) => element.isConnected));
  });
}

const ancestorsOf = (element) => (element ? [element, ...ancestorsOf(element.parentElement)] : []);

/** Runs some work, tells the user if it fails, and shows what it changed. */
export async function attempt(work) {
  try {
    const outcome = work();
    redraw();
    await outcome;
  } catch (error) {
    app.onError(error);
  }
  redraw();
}

/** A button waits for its own handler, so tapping again on a slow network does nothing. */
const listen = (handler) => (event) => {
  if (event.type === "submit") event.preventDefault();
  const button = event.submitter ?? (event.currentTarget.matches("button") ? event.currentTarget : null);
  if (button?.hasAttribute("aria-disabled")) return;
  button?.setAttribute("aria-disabled", "true");
  attempt(() => handler(event)).then(() => button?.removeAttribute("aria-disabled"));
};

/** With `replace`, the back button will not return to this page. */
export function go(path, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](`#/${path}`);
}

/** Tells a screen reader, and the Tab key, that a new screen begins here. */
export function focusHeading(element) {
  focus(element.querySelector("h1, h2, .word-card"));
  scrollTo(0, 0);
}

/** For what takes the place of a control that had the focus. */
export function catchFocus(element) {
  if (document.activeElement === document.body) focus(element);
}

function focus(element) {
  element?.setAttribute("tabindex", "-1");
  element?.focus({ preventScroll: true });
}
