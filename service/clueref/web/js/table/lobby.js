// Before the game starts: who is here, and how others can join.

import { h } from "../lib/dom.js";
import { badge, button, iconButton } from "../ui/controls.js";
import { GAMES } from "../ui/games.js";
import { invitation } from "./invitation.js";
import { prompt } from "./parts.js";
import { teams } from "./teams.js";

const MODES = {
  cooperative: "You play together, for as few misses as you can.",
  individual: "Everyone scores for themselves.",
  teams: "You play in teams.",
};

export function lobby(table) {
  const { view, sitting } = table;
  const ready = table.hostCan("start");
  return [
    sitting.passedAround
      ? prompt("Gather round", ready ? MODES[view.mode] : "Go back and add more players.")
      : [prompt(sitting.host ? "Invite the table" : "You’re in"), invitation(view.code)],
    view.mode === "teams" ? teams(table) : players(table),
    sitting.host
      ? button("Start the game", () => table.actAsHost("start"), { look: "primary big", disabled: !ready })
      : h("p.hint.centred", "The host starts the game when everyone is here."),
    sitting.host && !ready && h("p.hint.centred", `Waiting for more: ${GAMES[view.game].players}.`),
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
