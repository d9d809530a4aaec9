// The frame around every page, and which page an address shows.

import { deckPage } from "./account/deck.js";
import { accountPage } from "./account/page.js";
import { deckCheckPage } from "./decks/page.js";
import { deskPage } from "./desk/page.js";
import { Problem } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { focusHeading, mount, redraw } from "./lib/screen.js";
import { ignoreRepeatedPresses } from "./lib/taps.js";
import { joinPage } from "./play/join.js";
import { playPage } from "./play/page.js";
import { setupPage } from "./play/setup.js";
import { tablePage } from "./table/page.js";
import { icon } from "./ui/icons.js";
import { closeSheet, dismiss, overlays, tell } from "./ui/overlays.js";

// A page is made from the rest of its address, and is { title, draw, leave? }. One with no tab fills the screen.
const ROUTES = new Map([
  ["", { open: deskPage, tab: "" }],
  ["play", { open: playPage, tab: "play" }],
  ["new", { open: setupPage, tab: "play" }],
  ["join", { open: joinPage, tab: "play" }],
  ["table", { open: tablePage }],
  ["check", { open: deckCheckPage, tab: "check" }],
  ["account", { open: accountPage, tab: "account" }],
  ["deck", { open: deckPage, tab: "account" }],
]);

const TABS = [
  ["", "scales", "Desk"],
  ["play", "play", "Play"],
  ["check", "cards", "Deck check"],
  ["account", "person", "Account"],
];

let page;
let pagesOpened = 0;

function navigate() {
  const [name = "", detail = ""] = location.hash.split("/").slice(1);
  const { open, tab } = ROUTES.get(name) ?? ROUTES.get("");
  page?.leave?.();
  closeSheet();
  dismiss();
  page = { ...open(detail), tab };
  pagesOpened++;
  document.title = `${page.title} · clueref`;
}

function masthead() {
  const link = ([path, symbol, label]) =>
    h("a", { href: `#/${path}`, "aria-current": path === page.tab && "page" }, icon(symbol), label);
  return h(
    "header.masthead",
    h("a.brand", { href: "#/" }, h("img", { src: "web/icon.svg", alt: "" }), "clueref"),
    h("nav.tabs", { "aria-label": "Sections" }, TABS.map(link)),
  );
}

function draw() {
  const framed = page.tab !== undefined;
  const main = { key: pagesOpened, class: framed && "framed", oncreate: pagesOpened > 1 && focusHeading };
  return [framed && masthead(), h("main", main, page.draw()), overlays()];
}

function report(error) {
  tell(error instanceof Problem ? error.message : "Something went wrong. Try reloading the page.", "bad");
  if (!(error instanceof Problem)) reportError(error);
}

addEventListener("hashchange", () => {
  navigate();
  redraw();
});
// A notice is about the last try, and this is a new one.
addEventListener("submit", dismiss, { capture: true });
ignoreRepeatedPresses();
navigate();
mount(document.getElementById("app"), draw, report);
