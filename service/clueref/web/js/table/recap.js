// After the guess, when everyone sees everything; and after the game, all of its rounds.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { query } from "../lib/query.js";
import { answered, badge, button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/overlays.js";
import { rulings } from "../ui/rulings.js";
import { guesses } from "./guessing.js";
import { wordCard } from "./parts.js";
import { firstAttempt } from "./writing.js";

const OUTCOMES = {
  right: { tone: "good", symbol: "check", title: "Got it!", short: "Right" },
  wrong: { tone: "bad", symbol: "cross", title: "Not this time", short: "Wrong" },
  pass: { tone: "plain", symbol: "forward", title: "Passed", short: "Passed" },
  cancelled: { tone: "bad", symbol: "cross", title: "No clue survived", short: "No clues" },
};

/** `stakes` is what the game shows of the round's points. */
export function recap(table, stakes) {
  const { view } = table;
  const { tone, symbol, title } = OUTCOMES[view.outcome];
  return [
    h("h2.outcome", { class: tone, "aria-live": "polite" }, icon(symbol), title),
    wordCard("The word was", view.target, "slim"),
    guesses(table),
    stakes,
    table.can("next")
      ? button("Next", () => table.act("next"), { look: "primary big" })
      : h(
          "p.hint.centred",
          view.seat === null ? "The players move on from here." : "That was close: the writers decide.",
        ),
    h("h3", "All the clues"),
    rulings(view.clues, { author: (clue) => table.nameOf(clue.seat) }),
    view.earlier_clues && firstAttempt(table),
  ];
}

export function lookBack(table) {
  const { id, host, seats } = table.sitting;
  const round = ({ guesser, target, clues, outcome }) => {
    const { tone, symbol, short } = OUTCOMES[outcome];
    const texts = clues.map(({ text, hidden }, place) => [place > 0 && ", ", hidden ? h("s", text) : text]);
    return h(
      "li",
      h(".grow", h("b", target), h("p.hint", `For ${table.nameOf(guesser)}: `, texts)),
      badge(tone, symbol, short),
    );
  };
  function open() {
    const rounds = query(() => get(`games/${id}/rounds`, host ?? seats[0]));
    openSheet("Every round", () => answered(rounds, (played) => h("ol.list", played.map(round))));
  }
  return button("See every round", open);
}
