// Clues with the referee's rulings, at the desk and at a table.

import { h } from "../lib/dom.js";
import { badge } from "./controls.js";

const REASONS = {
  target: "The target",
  "target-family": "Target’s family",
  "target-homophone": "Sounds like it",
  "target-translation": "Translation",
  "target-compound": "Gives it away",
  repeat: "Used before",
  duplicate: "Cancelled",
  "made-up": "Made up",
  phrase: "Not one word",
  vote: "Voted out",
};

/** The clues, each with its `place`, in groups of those that match. */
export function grouped(clues) {
  const groups = [];
  const seen = new Set();
  for (const first of clues.keys()) {
    if (seen.has(first)) continue;
    const places = new Set([first]);
    for (const place of places) {
      seen.add(place);
      for (const match of clues[place].matches) places.add(match);
    }
    groups.push([...places].sort((a, b) => a - b).map((place) => ({ ...clues[place], place })));
  }
  return groups;
}

/** The clue that speaks for its group: a ban says more than a match. */
export const leadOf = (group) => group.find((clue) => clue.reason !== "duplicate") ?? group[0];

/** `author` names a clue's writer, and `extra` adds controls to a group. */
export function rulings(clues, { author, extra, label = "Rulings" } = {}) {
  const item = (group) => {
    const { hidden, reason } = leadOf(group);
    const doubtful = group.some((clue) => clue.doubtful);
    const word = (clue) =>
      h("span.clue", h(clue.hidden ? "s" : "b", clue.text), author && h("small", author(clue)));
    return h(
      "li.ruling",
      { class: [hidden ? "out" : "in", doubtful && "doubtful"] },
      h(
        ".row.spread",
        h(".row.clues", group.map(word)),
        h(
          ".row.badges",
          doubtful && badge("doubt", "query", "Close call"),
          hidden ? badge("bad", "cross", REASONS[reason] ?? "Hidden") : badge("good", "check", "Stays"),
        ),
      ),
      h(
        ".why",
        reasonsOf(group).map((sentence) => h("p", sentence)),
      ),
      extra?.(group),
    );
  };
  return h("ul.rulings", { "aria-label": label }, grouped(clues).map(item));
}

// That a clue broke no rule goes without saying.
function reasonsOf(group) {
  const notable = group.filter((clue) => clue.hidden || clue.doubtful || clue.read_as || clue.voted);
  return [...new Set(notable.map((clue) => clue.explanation))];
}

/** What a guesser may see: the surviving texts, large. */
export function easels(texts) {
  if (texts.length === 0) return h("p.empty", "No clue survived.");
  const easel = (text) => h("li", { "--letters": longestWord(text) }, text);
  return h("ul.easels", { "aria-label": "Surviving clues", "--count": texts.length }, texts.map(easel));
}

/** Large text is sized by this, so that a long word shrinks before it breaks. */
export const longestWord = (text) =>
  Math.max(text.length / 4, ...text.split(/\s/).map((word) => word.length));
