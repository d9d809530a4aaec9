// Rules on a round's clues as they are typed.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Query, TYPING_MS } from "../lib/query.js";
import { stored } from "../lib/storage.js";
import { counted, itemsOf, linesOf } from "../lib/words.js";
import { AS_TYPED, answered, bound, button, field, segments } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/overlays.js";
import { easels, leadOf, rulings } from "../ui/rulings.js";

const EXAMPLE = { target: "garden", clues: "flower\nFlowers\nsoil\ngardener\nknight\nnight" };
const ROUNDS = [
  [1, "Round 1: talk"],
  [2, "Round 2: one word"],
];

// A phone may reload the page while it is locked.
const saved = stored("desk-round", { typed: { target: "", clues: "", round: 1 } }, "sessionStorage");

export function roundTool(terms) {
  const typed = { ...saved.get().typed };
  const ruling = new Query();
  // The texts of close calls that the host has decided the other way.
  const overruled = new Set(saved.get().overruled);
  const save = () => saved.set({ typed, overruled: [...overruled] });
  const hasRounds = () => terms().game === "deja-clue";

  function refresh() {
    save();
    // A spoken clue may hold commas of its own.
    const clues = hasRounds() ? linesOf(typed.clues) : itemsOf(typed.clues);
    const body = { ...terms(), target: typed.target.trim() || null, clues, round: typed.round };
    ruling.ask(clues.length > 0 ? () => post("check", body) : null, TYPING_MS);
  }

  function fill(values) {
    Object.assign(typed, values);
    overruled.clear();
    refresh();
  }

  function inputs() {
    const rows = Math.max(3, typed.clues.split("\n").length);
    return [
      hasRounds() && segments("Round", ROUNDS, typed.round, (round) => fill({ round })),
      h(
        ".fields",
        field("Target word", h("input.large", { ...AS_TYPED, ...bound(typed, "target", fill) })),
        field("Clues, one a line", h("textarea", { ...AS_TYPED, rows, ...bound(typed, "clues", refresh) })),
      ),
    ];
  }

  function decided(clue) {
    if (!clue.doubtful || !overruled.has(clue.text)) return clue;
    const explanation = `The referee would ${clue.hidden ? "hide" : "keep"} it, but you have the last word.`;
    return { ...clue, hidden: !clue.hidden, reason: null, explanation };
  }

  function lastWord(group) {
    if (!group.every((clue) => clue.doubtful)) return null;
    function flip() {
      for (const { text } of group) if (!overruled.delete(text)) overruled.add(text);
      save();
    }
    return button(leadOf(group).hidden ? "Keep it instead" : "Hide it instead", flip, { look: "small" });
  }

  function verdict(answer) {
    const clues = answer.clues.map(decided);
    const surviving = clues.filter((clue) => !clue.hidden).map((clue) => clue.text);
    const show = () => openSheet("Your clues", () => easels(surviving), { look: "full" });
    return [
      rulings(clues, { extra: lastWord }),
      h(
        ".row",
        button("Show the guesser", show, { look: "primary grow", symbol: "eye", disabled: ruling.pending }),
        button("Clear", () => fill({ target: "", clues: "" })),
      ),
    ];
  }

  function summary() {
    const clues = ruling.value?.clues.map(decided);
    if (!clues) return null;
    const staying = clues.filter((clue) => !clue.hidden).length;
    const close = clues.filter((clue) => clue.doubtful).length;
    const tally = `${staying} of ${counted(clues.length, "clue")} ${staying === 1 ? "stays" : "stay"}`;
    return close ? `${tally}, ${counted(close, "close call")}` : tally;
  }

  const invitation = () =>
    h(
      ".empty",
      icon("scales"),
      h("p", "Rulings appear here as you type."),
      button("Try an example", () => fill(EXAMPLE), { look: "small" }),
    );

  const answer = () => [
    h("p.summary", { role: "status" }, summary()),
    answered(ruling, verdict, invitation()),
  ];

  return { inputs, answer, refresh };
}
