// The frame around every page, and which page an address shows.

import { deskPage } from "./desk/page.js";
import { Problem } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { attempt, focusHeading, mount } from "./lib/screen.js";
import { ignoreRepeatedPresses } from "./lib/taps.js";
import { joinPage } from "./play/join.js";
import { icon } from "./ui/icons.js";
import { closeSheet, dismiss, overlays, tell } from "./ui/overlays.js";

const LOGO = new URL("../icon.svg", import.meta.url).href;

// `open` makes a page, { title, draw, leave? }, from the rest of its address. One with no tab fills the screen.
// Visitors arrive at the desk or by a link to join, so those two come with the frame and the others after it.
const ROUTES = new Map([
  ["", { tab: "", open: deskPage }],
  ["join", { tab: "play", open: joinPage }],
  ["table", { load: async () => (await import("./table/page.js")).tablePage }],
  ["play", { tab: "play", load: async () => (await import("./play/page.js")).playPage }],
  ["new", { tab: "play", load: async () => (await import("./play/setup.js")).setupPage }],
  ["check", { tab: "check", load: async () => (await import("./decks/page.js")).deckCheckPage }],
  ["account", { tab: "account", load: async () => (await import("./account/page.js")).accountPage }],
  ["deck", { tab: "account", load: async () => (await import("./account/deck.js")).deckPage }],
]);

const TABS = [
  ["", "scales", "Desk"],
  ["play", "play", "Play"],
  ["check", "cards", "Deck check"],
  ["account", "person", "Account"],
];

let page;
let pagesOpened = 0;

async function load(route) {
  route.open ??= await route.load();
}

async function navigate() {
  const [name = "", detail = ""] = location.hash.split("/").slice(1);
  const route = ROUTES.get(name) ?? ROUTES.get("");
  page?.leave?.();
  closeSheet();
  dismiss();
  const waiting = { tab: route.tab, draw: () => h("p.empty", "One moment…") };
  page = waiting;
  if (!route.open) await load(route);
  if (page !== waiting) return;
  page = { ...route.open(detail), tab: route.tab };
  pagesOpened++;
  document.title = `${page.title} · clueref`;
}

function masthead() {
  const link = ([path, symbol, label]) =>
    h("a", { href: `#/${path}`, "aria-current": path === page.tab && "page" }, icon(symbol), label);
  return h(
    "header.masthead",
    h("a.brand", { href: "#/" }, h("img", { src: LOGO, alt: "" }), "clueref"),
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

addEventListener("hashchange", () => attempt(navigate));
// A notice is about the last try, and this is a new one.
addEventListener("submit", dismiss, { capture: true });
ignoreRepeatedPresses();
mount(document.getElementById("app"), draw, report);
// A page that fails to load ahead of time says so when it is wanted.
attempt(navigate).then(() => Promise.allSettled([...ROUTES.values()].map(load)));
