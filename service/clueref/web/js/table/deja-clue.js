import { h } from "../lib/dom.js";
import { counted, listed } from "../lib/words.js";
import { button, figures } from "../ui/controls.js";
import { countdown } from "./countdown.js";
import { prompt, seatScores, standings, waiting, wordCard } from "./parts.js";
import { teamName } from "./teams.js";

// The server offers one of these at a time.
const GIVING_UP = { fail: "Fail", skip: "Skip", miss: "Miss" };

export const dejaClue = {
  status: ({ view }) =>
    figures([
      ["Round", view.round],
      ["Cards left", view.cards_left],
      ["Misses", view.misses],
    ]),

  stage: (table) => (table.view.phase === "ready" ? handOver(table) : turn(table)),

  result(table) {
    const { mode, result } = table.view;
    const winners = mode === "teams" ? result.winning_teams.map(teamName) : result.winners.map(table.nameOf);
    const title = `${listed(winners)} ${winners.length === 1 ? "wins" : "share the win"}`;
    const lead = `All three rounds, with ${counted(result.misses, "miss", "misses")}.`;
    return [waiting("crown", mode === "cooperative" ? "You did it!" : title, lead), scores(table)];
  },
};

function scores(table) {
  const { mode, scores, teams, result } = table.view;
  if (mode !== "teams") return scores.length > 0 && standings(seatScores(table));
  const team = (score, place) => ({
    name: teamName(place),
    note: listed(teams[place].map(table.nameOf)),
    score,
    won: result?.winning_teams.includes(place),
  });
  return standings(scores.map(team));
}

const undo = (table) =>
  button("Undo", () => table.act("undo"), { look: "quiet", symbol: "undo", disabled: !table.can("undo") });

function handOver(table) {
  const { cluegiver, guessers, round, rule } = table.view;
  const name = table.nameOf(cluegiver);
  const guessing = `${listed(guessers.map(table.nameOf))} ${guessers.length === 1 ? "guesses" : "guess"}.`;
  return [
    h(
      ".word-card.hand-over",
      prompt(table.sitting.passedAround ? `Pass the phone to ${name}` : `${name} is next`, guessing),
      h("p.rule", h("small", `Round ${round}`), rule),
    ),
    table.can("start_turn") &&
      button("Start turn", () => table.act("start_turn"), { look: "primary huge", symbol: "play" }),
    scores(table),
    table.can("undo") && undo(table),
  ];
}

function turn(table) {
  const { card, cluegiver, paused, phase, rule } = table.view;
  const title = phase === "last_guess" ? "Time! One last guess" : paused ? "Paused" : rule;
  const top = [
    countdown(table),
    h("h2.centred", { class: phase === "last_guess" && "time-up", "aria-live": "assertive" }, title),
  ];
  if (card === undefined) return [top, waiting("shut", `${table.nameOf(cluegiver)} has the card`)];

  const givingUp = Object.keys(GIVING_UP).find(table.can);
  const tap = (type, label, look, symbol) =>
    button(label, () => table.act(type), { look: `${look} huge`, symbol });
  return [
    top,
    h(
      ".in-hand",
      { "aria-live": "polite" },
      paused ? wordCard("The card is hidden", "· · ·") : wordCard(`${table.nameOf(cluegiver)}’s card`, card),
    ),
    h(
      ".row.even",
      undo(table),
      button("Pause", () => table.act("pause"), {
        look: "quiet",
        symbol: "pause",
        disabled: !table.can("pause"),
      }),
    ),
    paused
      ? tap("resume", "Resume", "primary", "play")
      : h(
          ".taps",
          tap(givingUp, GIVING_UP[givingUp], "bad", "cross"),
          tap("got_it", "Got it", "good", "check"),
        ),
  ];
}
