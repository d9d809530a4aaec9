// What lies over the page: one sheet at a time, and one notice.

import { holdBack, onBack } from "../lib/back.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/screen.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";

const NOTICE_MS = 8000;

let sheet = null;
let notice = null;
let sheetsOpened = 0;

/** The sheet closes by itself once `outdated` returns true. */
export function openSheet(title, draw, { look, outdated } = {}) {
  sheet = { title, draw, look, outdated, key: ++sheetsOpened };
  holdBack();
}

onBack(() => {
  if (!sheet) return false;
  closeSheet();
  redraw();
  return true;
});

export function closeSheet() {
  // Closing it, rather than just removing it, gives the focus back to the button that opened it.
  document.querySelector("dialog")?.close();
  sheet = null;
}

/** Asks first, before something that cannot be taken back. */
export function confirmFirst(question, consequence, label, act, outdated) {
  const agree = () => {
    closeSheet();
    return act();
  };
  const draw = () => [
    h("p", consequence),
    h(".row.even", button("Cancel", closeSheet), button(label, agree, { look: "primary" })),
  ];
  openSheet(question, draw, { outdated });
}

export function tell(text, tone = "plain") {
  const told = (notice = { text, tone });
  setTimeout(() => {
    if (notice === told) dismiss();
  }, NOTICE_MS);
}

export function dismiss() {
  notice = null;
  redraw();
}

export function overlays() {
  if (sheet?.outdated?.()) closeSheet();
  const notices = h(
    ".notices",
    { role: "alert" },
    notice &&
      h(
        ".callout",
        { class: notice.tone },
        icon(notice.tone === "bad" ? "alert" : "info"),
        h("p", notice.text),
        iconButton("cross", "Dismiss", dismiss),
      ),
  );
  if (!sheet) return notices;
  const { title, draw, look, key } = sheet;
  return h(
    "dialog.sheet",
    {
      key,
      class: look,
      "aria-label": title,
      oncreate: (dialog) => dialog.showModal(),
      onclose() {
        if (sheet?.key === key) sheet = null;
      },
      onclick: ({ target, currentTarget }) => target === currentTarget && closeSheet(),
    },
    h(".stack", h("header.row.spread", h("h2", title), iconButton("cross", "Close", closeSheet)), draw()),
    notices,
  );
}
