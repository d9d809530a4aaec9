// A lint's report, with its findings grouped by kind.

import { h } from "../lib/dom.js";
import { counted, listed } from "../lib/words.js";
import { badge, button, figures } from "../ui/controls.js";
import { GAMES } from "../ui/games.js";
import { icon } from "../ui/icons.js";

const PAGE = 50;

const SEVERITIES = {
  error: { tone: "bad", symbol: "cross" },
  warning: { tone: "doubt", symbol: "alert" },
  note: { tone: "plain", symbol: "info" },
};

const KINDS = {
  duplicate: "Duplicates",
  "too-few-cards": "Too few cards",
  "card-size": "Cards of the wrong size",
  "near-duplicate": "Near duplicates",
  misspelling: "Misspellings",
  "same-card-family": "Relatives on one card",
  offensive: "Offensive words",
  "stray-space": "Stray spaces",
  "not-english": "Not in English",
  garbled: "Garbled text",
  "too-long": "Too long",
  "empty-deck": "No cards",
  "in-another-deck": "In another deck",
  "same-family": "Same word family",
  homophone: "Sound-alikes",
  "unknown-word": "Unknown words",
  obscure: "Obscure words",
  "inconsistent-case": "Odd capitals",
  skipped: "Not read as cards",
};

// For each report, its groups and how much of each is shown. A report can hold 200,000 findings.
const groupings = new WeakMap();

function groupsOf(report) {
  if (!groupings.has(report)) {
    const groups = {};
    for (const finding of report.findings) {
      const { code, severity } = finding;
      (groups[code] ??= { code, severity, found: [], shown: PAGE }).found.push(finding);
    }
    const rank = (group) => Object.keys(SEVERITIES).indexOf(group.severity);
    groupings.set(
      report,
      Object.values(groups).sort((a, b) => rank(a) - rank(b)),
    );
  }
  return groupings.get(report);
}

export function overview({ cards, unique, enough_for, decks }) {
  const games = listed(enough_for.map((game) => GAMES[game].name));
  const read = (deck) => h("p.hint", `Read ${deck.file}: ${counted(deck.cards, "card")} (${deck.layout}).`);
  return h(
    ".card.stack",
    figures([
      ["Cards", cards],
      ["Unique", unique],
    ]),
    h("div", h("p", games ? `Enough for ${games}.` : "Not yet enough for a game."), decks.map(read)),
  );
}

export function findings(report) {
  if (report.findings.length === 0) return h(".callout.good", icon("check"), h("p", "Nothing to fix."));

  const line = ({ file, line, sheet, cell, text, message, fix }) => {
    const place = [report.decks?.length > 1 && file, sheet, text && (cell ?? `line ${line}`)];
    const notes = [place.filter(Boolean).join(", "), fix && "fixable"];
    return h("li", h("div", h("p", message), h("p.hint", notes.filter(Boolean).join(" · "))));
  };
  const kind = (group) => {
    const { code, severity, found, shown } = group;
    const { tone, symbol } = SEVERITIES[severity];
    return h(
      "details.fold.card",
      { key: code, open: severity !== "note" },
      h("summary", KINDS[code] ?? code, badge(tone, symbol, counted(found.length, severity))),
      h("ul.list", found.slice(0, shown).map(line)),
      found.length > shown && button("Show more", () => (group.shown *= 4), { look: "small" }),
    );
  };
  return h(".stack", groupsOf(report).map(kind));
}
