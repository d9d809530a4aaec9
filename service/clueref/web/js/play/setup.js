// Setting up a new game.

import { asMe } from "../account/session.js";
import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { field, fold, form, select, submit, toggle } from "../ui/controls.js";
import { GAMES, steps } from "../ui/games.js";
import { houseRules, houseRulesForm } from "../ui/house-rules.js";
import { icon } from "../ui/icons.js";
import { deckPicker } from "./deck-picker.js";
import { nameField, takeSeat, usualName } from "./join.js";
import { playPage } from "./page.js";
import { roster } from "./roster.js";
import { sitDown } from "./sittings.js";

const REVIEWS = [
  ["always", "Every round"],
  ["doubtful", "Only for a close call"],
  ["never", "Never"],
];
const CIRCLES = [
  [1, "Once"],
  [2, "Twice"],
  [3, "Three times"],
];
const TURNS = [15, 30, 45, 60, 90].map((seconds) => [seconds, `${seconds} seconds`]);

export function setupPage(game) {
  if (!Object.hasOwn(GAMES, game)) return playPage();
  const { name, symbol, pitch, passedAround } = GAMES[game];
  const options = { review: "always", rescue: false, circles: 1, turn_seconds: 30, host_referees: false };
  const set = (option) => (value) => (options[option] = value);
  const decks = deckPicker(game);
  const players = passedAround ? roster() : null;
  const hostName = usualName();
  let hostPlays = true;

  async function create(data) {
    const body = {
      game,
      ...decks.chosen(),
      players: players?.chosen(),
      options: { ...options, host_referees: options.host_referees && !hostPlays },
      house_rules: houseRules(),
    };
    const { id, code, host_token: host, seats } = await asMe("POST", "games", body);
    const sitting = { id, code, game, host, passedAround, seats: seats.map((seat) => seat.token) };
    if (passedAround) {
      sitting.name = listed(seats.map((seat) => seat.name));
    } else if (hostPlays) {
      sitting.name = data.get("name");
      sitting.seats = [(await takeSeat(code, sitting.name)).token];
    }
    // Going back should find the game under Play, not a form that makes another.
    sitDown(sitting, { replace: true });
  }

  const hosting = () => [
    toggle("I’m playing too", hostPlays, (plays) => (hostPlays = plays)),
    hostPlays
      ? nameField(hostName)
      : toggle(
          "I’ll referee",
          options.host_referees,
          set("host_referees"),
          "You see the word, and settle disputes.",
        ),
  ];

  const choices = () => [
    game === "just-one" &&
      toggle(
        "Rescue reveal",
        options.rescue,
        set("rescue"),
        "A failed card gets one more try, with new clues.",
      ),
    game === "wagering-words" && field("Everyone guesses", select(CIRCLES, options.circles, set("circles"))),
    passedAround
      ? field("A turn lasts", select(TURNS, options.turn_seconds, set("turn_seconds")))
      : field("Writers check the rulings", select(REVIEWS, options.review, set("review"))),
  ];

  return {
    title: `New game of ${name}`,
    draw: () =>
      h(
        ".stack.narrow",
        { class: game },
        h("header.box", icon(symbol), h("h1", name), h("p", pitch)),
        form(
          create,
          h("section.card.stack", players ? players.draw() : hosting()),
          h(
            ".card.folds",
            decks.draw(),
            fold("Options", choices()),
            !passedAround && houseRulesForm(),
            fold("How to play", steps(game)),
          ),
          submit("Create the game", { look: "primary big" }),
        ),
      ),
  };
}
