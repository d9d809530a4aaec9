import { h } from "../lib/dom.js";
import { button, figures } from "../ui/controls.js";
import { confirmFirst } from "../ui/overlays.js";
import { guessing } from "./guessing.js";
import { prompt, waiting } from "./parts.js";
import { lookBack, recap } from "./recap.js";
import { review } from "./review.js";
import { clueForm, writing } from "./writing.js";

const STAGES = {
  choose,
  write: (table) => writing(table, table.can("write") && task(table)),
  review,
  guess: (table) => guessing(table, table.view.rescuing && "This is the rescue: one more try."),
  recap,
};

export const justOne = {
  status: ({ view }) =>
    figures([
      ["Won", view.score],
      ["Lost", view.cards_lost],
      ["To come", view.cards_left],
    ]),

  stage: (table) => [h(".stack", STAGES[table.view.phase](table)), mishaps(table)],

  result(table) {
    const { score, rating, rescue } = table.view.result;
    return [
      h(
        ".word-card",
        h("h2", "Game over"),
        h("p.total", score),
        h("small", score === 1 ? "card won" : "cards won", rescue && ", with rescues"),
      ),
      h("p.summary.centred", rating),
      lookBack(table),
    ];
  },
};

function choose(table) {
  const { guesser, numbers } = table.view;
  if (!table.can("choose"))
    return waiting("cards", `${table.nameOf(guesser)} is picking a word`, "Get ready to write.");
  const number = (value) => button(value, () => table.act("choose", { number: value }), { key: value });
  return [
    waiting("cards", "You’re guessing. Pick a number", "It chooses the secret word from the card."),
    h(".numbers", numbers.map(number)),
  ];
}

function task(table) {
  const { clues_each: each, rescuing } = table.view;
  const lead = rescuing
    ? "A rescue: no clue from the first attempt may return."
    : "One word. Clues that match will cancel.";
  return [prompt(each === 1 ? "Write a clue" : `Write ${each} clues`, lead), clueForm(table, each, each)];
}

function mishaps(table) {
  const { step, phase } = table.view;
  const leaked = () =>
    confirmFirst(
      "Did the word slip out?",
      "This card is replaced with a new one, at no cost.",
      "Replace it",
      () => table.act("leaked", { step }),
      () => table.view.step !== step,
    );
  return h(
    ".row.centred",
    table.can("ask_another") &&
      button("I don’t know this word", () => table.act("ask_another"), { look: "link" }),
    table.can("leaked") && phase !== "choose" && button("The word slipped out", leaked, { look: "link" }),
  );
}
