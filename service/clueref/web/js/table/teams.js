// Déjà Clue's teams, and the host's way to change them.

import { h } from "../lib/dom.js";
import { button, select, submit } from "../ui/controls.js";
import { closeSheet, openSheet } from "../ui/overlays.js";

export const teamName = (place) => `Team ${place + 1}`;

export function teams(table) {
  const team = (seats, place) =>
    h(
      ".card",
      h("h3", teamName(place)),
      h(
        "ul.list",
        seats.map((seat) => h("li", h("b", table.nameOf(seat)))),
      ),
    );
  return h(
    ".stack",
    h(".teams", table.view.teams.map(team)),
    table.hostCan("set_teams") && button("Change the teams", () => edit(table)),
  );
}

function edit(table) {
  const { players, teams, step } = table.view;
  const teamOf = players.map(({ seat }) => teams.findIndex((team) => team.includes(seat)));

  async function save() {
    const formed = players.map((_, place) => [...teamOf.keys()].filter((seat) => teamOf[seat] === place));
    await table.actAsHost("set_teams", { teams: formed.filter((team) => team.length > 0), step });
    closeSheet();
  }

  function row({ seat, name }) {
    // One more than are in use, so that a new team can be started.
    const places = players.map((_, place) => place).slice(0, Math.max(...teamOf) + 2);
    const choices = places.map((place) => [place, teamName(place)]);
    const choose = (place) => (teamOf[seat] = place);
    return h("label.row", h("b.grow", name), select(choices, teamOf[seat], choose));
  }

  openSheet("Teams", () => h("form.stack", { onsubmit: save }, players.map(row), submit("Save the teams")));
}
