// Before the game starts: who is here, and how others can join.

import { h } from "../lib/dom.js";
import { go } from "../lib/screen.js";
import { forget } from "../play/sittings.js";
import { badge, button, iconButton } from "../ui/controls.js";
import { GAMES } from "../ui/games.js";
import { invitation } from "./invitation.js";
import { prompt, waiting } from "./parts.js";
import { teams } from "./teams.js";

const MODES = {
  cooperative: "You play together, for as few misses as you can.",
  individual: "Everyone scores for themselves.",
  teams: "You play in teams.",
};

export function lobby(table) {
  const { view, sitting } = table;
  const ready = table.hostCan("start");
  if (sitting.passedAround && !ready) return tooFew(table);
  return [
    sitting.passedAround
      ? prompt("Gather round", MODES[view.mode])
      : [prompt(sitting.host ? "Invite the table" : "You’re in"), invitation(view.code)],
    view.mode === "teams" ? teams(table) : players(table),
    sitting.host
      ? button("Start the game", () => table.actAsHost("start"), { look: "primary big", disabled: !ready })
      : h("p.hint.centred", "The host starts the game when everyone is here."),
    sitting.host && !ready && h("p.hint.centred", `Waiting for more: ${GAMES[view.game].players}.`),
  ];
}

/** Nobody can join a phone that is passed around, so the game has to be set up again. */
function tooFew({ view, sitting }) {
  function startAgain() {
    forget(sitting.key);
    go(`new/${view.game}`);
  }
  return [
    waiting("person", "Too few players", `It takes ${GAMES[view.game].players}.`),
    button("Add players", startAgain, { look: "primary big" }),
  ];
}

function players(table) {
  const { view, sitting } = table;
  const removable = table.hostCan("remove") && !sitting.passedAround;
  const player = ({ seat, name }) =>
    h(
      "li",
      h("b.grow", name),
      seat === view.seat
        ? badge("plain", null, "You")
        : removable && iconButton("cross", `Remove ${name}`, () => table.actAsHost("remove", { seat })),
    );
  return h(
    ".card",
    h("h3", `At the table: ${view.players.length}`),
    h("ul.list", { "aria-label": "Players", "aria-live": "polite" }, view.players.map(player)),
  );
}
