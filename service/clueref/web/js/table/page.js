// A game in progress. The server's view says what to show and which actions to offer.

import { h } from "../lib/dom.js";
import { focusHeading } from "../lib/screen.js";
import { sittings } from "../play/sittings.js";
import { button, heading, iconButton } from "../ui/controls.js";
import { GAMES, teach } from "../ui/games.js";
import { icon } from "../ui/icons.js";
import { dejaClue } from "./deja-clue.js";
import { openHostTools } from "./host-tools.js";
import { justOne } from "./just-one.js";
import { lobby } from "./lobby.js";
import { Table } from "./table.js";
import { wageringWords } from "./wagering-words.js";

// Each game draws its `status`, the `stage` of a phase in play, and its `result`.
const SCREENS = { "just-one": justOne, "wagering-words": wageringWords, "deja-clue": dejaClue };

export function tablePage(key) {
  const sitting = sittings().find((saved) => saved.key === key);
  if (!sitting) return { title: "No game", draw: () => gone("This browser has no seat at that table.") };

  const table = new Table(sitting);
  let wakeLock;
  const letSleep = () => wakeLock?.then((lock) => lock?.release());
  // A phone that sleeps loses its connection, and is not told.
  function keepUp() {
    if (document.hidden) return table.disconnect();
    table.connect();
    letSleep();
    wakeLock = navigator.wakeLock?.request().catch(() => null);
  }
  const listening = new AbortController();
  document.addEventListener("visibilitychange", keepUp, { signal: listening.signal });
  addEventListener("online", keepUp, { signal: listening.signal });
  keepUp();

  return {
    title: GAMES[sitting.game]?.name ?? "Game",
    draw: () => (table.ended ? gone(table.ended) : drawTable(table)),
    leave() {
      listening.abort();
      table.disconnect();
      letSleep();
    },
  };
}

function gone(why) {
  return h(
    ".table",
    heading("You’re not in this game", why),
    h("a.button.primary", { href: "#/play" }, "Find a game"),
  );
}

function drawTable(table) {
  const { view } = table;
  const lost = h(
    ".callout.doubt",
    icon("alert"),
    h("p", "Connection lost. Your place is safe, and we keep trying…"),
  );
  return h(
    ".table",
    { class: view?.game },
    bar(table),
    h(".connection", { role: "status" }, !table.connected && lost),
    view ? game(table) : h("p.empty", "Finding your table…"),
  );
}

function bar(table) {
  const { view, sitting } = table;
  const who =
    view &&
    (view.seat === null ? { host: "Hosting", spectator: "Watching" }[view.role] : table.nameOf(view.seat));
  return h(
    "header.bar",
    h("a.button.quiet.round", { href: "#/play", "aria-label": "All games" }, icon("back")),
    view && [
      h(
        ".grow",
        h("h1", GAMES[view.game].name),
        !sitting.passedAround && h("p.hint", `${view.code} · ${who}`),
      ),
      iconButton("query", "How to play", () => teach(view.game)),
      table.hostView && button("Host", () => openHostTools(table), { look: "small" }),
    ],
  );
}

function game(table) {
  const { game, phase } = table.view;
  const screens = SCREENS[game];
  const playing = phase !== "lobby" && phase !== "over";
  const stage = playing
    ? screens.stage(table)
    : phase === "lobby"
      ? lobby(table)
      : [screens.result(table), again(table)];
  return [
    playing && screens.status(table),
    table.can("rejoin") &&
      h(
        ".callout.doubt",
        h("p", "The host has skipped you."),
        button("I’m back", () => table.act("rejoin"), { look: "small" }),
      ),
    h("section.stage", { key: table.task, "data-phase": phase, oncreate: focusHeading }, stage),
  ];
}

function again(table) {
  return h(
    ".stack",
    table.hostCan("rematch") &&
      button("Play again", () => table.actAsHost("rematch"), { look: "primary big" }),
    h("a.button", { href: "#/play" }, "Another game"),
  );
}
