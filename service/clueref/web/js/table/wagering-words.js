import { h } from "../lib/dom.js";
import { counted, listed } from "../lib/words.js";
import { badge } from "../ui/controls.js";
import { guessing } from "./guessing.js";
import { prompt, seatScores, standings, waiting } from "./parts.js";
import { lookBack, recap } from "./recap.js";
import { review } from "./review.js";
import { clueForm, writing } from "./writing.js";

const SUITS = {
  clubs: "♣️",
  spades: "♠️",
  hearts: "♥️",
  diamonds: "♦️",
  caps: "🧢",
  switches: "🎚️",
  planets: "🪐",
  stars: "⭐",
};

const STAGES = {
  write: (table) => writing(table, table.can("wager") ? hand(table) : table.can("write") && task(table)),
  review,
  guess: (table) => guessing(table, `${counted(table.view.guesses_left, "guess", "guesses")} left.`),
  recap: (table) => recap(table, stakes(table)),
};

export const wageringWords = {
  status(table) {
    const { players, scores, wagers } = table.view;
    const player = ({ seat, name }) =>
      h("div", h("dt", name, wagers[seat] && ` bets ${wagers[seat]}`), h("dd", scores[seat]));
    return h("dl.figures", players.map(player));
  },

  stage: (table) => STAGES[table.view.phase](table),

  result(table) {
    const winners = table.view.result.winners.map(table.nameOf);
    const title = `${listed(winners)} ${winners.length === 1 ? "wins" : "share the win"}`;
    return [waiting("crown", title, "Game over."), standings(seatScores(table)), lookBack(table)];
  },
};

function hand(table) {
  const card = ({ id, suit, rank, wager }) => {
    const face = rank === 10 ? "X" : rank;
    return h(
      "button.playing-card",
      { key: id, onclick: () => table.act("wager", { card: id }) },
      h("b", face),
      h("span", { role: "img", "aria-label": `of ${suit}` }, SUITS[suit]),
      h("small", `Wager ${wager}`),
    );
  };
  return [
    prompt("Play a card", "Each point that you wager buys a clue."),
    h(".hand", table.view.hand.map(card)),
  ];
}

function task(table) {
  const wager = table.view.wagers[table.view.seat];
  const title = wager === 1 ? "Write a clue" : `Write up to ${wager} clues`;
  return [
    prompt(title, `You wagered ${wager}. One word each, and clues that match will cancel.`),
    clueForm(table, 1, wager),
  ];
}

function stakes(table) {
  const stake = (change, seat) => {
    const [tone, verb] = change > 0 ? ["good", "wins"] : ["bad", "loses"];
    return change !== 0 && h("li", badge(tone, "chips", `${table.nameOf(seat)} ${verb} ${Math.abs(change)}`));
  };
  return h("ul.row.centred", { "aria-label": "Wagers" }, table.view.score_changes.map(stake));
}
