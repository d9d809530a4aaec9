// Pieces that the games' screens share.

import { h } from "../lib/dom.js";
import { catchFocus } from "../lib/screen.js";
import { icon } from "../ui/icons.js";
import { longestWord } from "../ui/rulings.js";

export const prompt = (title, lead) =>
  h("header.prompt", { key: title, oncreate: catchFocus }, h("h2", title), lead && h("p", lead));

export const waiting = (symbol, title, lead) =>
  h(".waiting", h(".emblem", icon(symbol)), prompt(title, lead));

export function wordCard(label, text, look) {
  return h(
    ".word-card",
    { class: look },
    h("small", label),
    h("p.word", { "--letters": longestWord(text) }, text),
  );
}

/** `rows` is { name, score, note, won }, and is shown highest first. */
export function standings(rows) {
  const row = ({ name, score, note, won }) =>
    h(
      "li",
      { class: won && "won" },
      h(".grow", h("b", name), note && h("p.hint", note)),
      won && h("span.badge.doubt", icon("crown"), "Winner"),
      h("b.score", score),
    );
  const ranked = [...rows].sort((a, b) => b.score - a.score);
  return h("ol.card.list.standings", { "aria-label": "Scores" }, ranked.map(row));
}

export const seatScores = (table) =>
  table.view.scores.map((score, seat) => ({
    name: table.nameOf(seat),
    score,
    won: table.view.result?.winners.includes(seat),
  }));
