// The host's desk: rulings for a table that plays with its own cards and pens.

import { h } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { field, heading, segments, select } from "../ui/controls.js";
import { GAME_CHOICES, GAMES } from "../ui/games.js";
import { houseRules, houseRulesForm } from "../ui/house-rules.js";
import { pairTool } from "./pair.js";
import { roundTool } from "./round.js";

const game = stored("desk-game", "just-one");
const terms = () => ({ game: game.get(), house_rules: houseRules() });

// They outlive the page, so that a look at another tab loses nothing.
const TOOLS = { round: roundTool(terms), pair: pairTool(terms) };
const TOOL_CHOICES = [
  ["round", "Check clues"],
  ["pair", "Compare two words"],
];
let chosen = "round";

export function deskPage() {
  const refresh = () => TOOLS[chosen].refresh();
  const chooseTool = (tool) => {
    chosen = tool;
    refresh();
  };
  const chooseGame = (id) => {
    game.set(id);
    refresh();
  };
  refresh();
  return {
    title: "Host’s desk",
    draw: () => [
      heading("Does that clue count?", `By the rules of ${GAMES[game.get()].name}.`),
      h(
        ".desk",
        h(
          "section.card.stack",
          segments("Tool", TOOL_CHOICES, chosen, chooseTool),
          h(".stack", { key: chosen }, TOOLS[chosen].inputs()),
        ),
        h("section.stack.answer", { "aria-label": "The referee’s answer" }, TOOLS[chosen].answer()),
        h(
          "section.card.stack",
          field("Game", select(GAME_CHOICES, game.get(), chooseGame)),
          houseRulesForm(refresh),
        ),
      ),
    ],
  };
}
