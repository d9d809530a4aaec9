// The guess, as the guesser and the others see it.

import { h } from "../lib/dom.js";
import { AS_TYPED, badge, button, field, form, submit } from "../ui/controls.js";
import { easels } from "../ui/rulings.js";
import { drafted } from "./drafts.js";
import { prompt, wordCard } from "./parts.js";

/** `lead` is a line from the game about what is at stake. */
export function guessing(table, lead) {
  const { view } = table;
  // Writers get every clue with its ruling, and the others only the surviving texts.
  const surviving = view.target
    ? view.clues.filter((clue) => !clue.hidden).map((clue) => clue.text)
    : view.clues;
  return [
    view.target && wordCard("The word", view.target, "slim"),
    prompt(table.can("guess") ? "What’s the word?" : `${table.nameOf(view.guesser)} is guessing`, lead),
    easels(surviving),
    h(".contents", { "aria-live": "polite" }, guesses(table)),
    table.can("guess") && guessForm(table),
  ];
}

function guessForm(table) {
  // Each try has a draft of its own, so the input empties once a guess has counted, and only then.
  const draft = drafted(table, `guess ${table.view.guesses.length}`);
  return form(
    (data) => table.act("guess", { text: data.get("guess") }),
    field("Your guess", h("input.large", { ...AS_TYPED, ...draft, name: "guess", required: true })),
    h(
      ".row",
      submit("Guess", { look: "primary big grow" }),
      table.can("pass") && button("Pass", () => table.act("pass"), { look: "big" }),
    ),
  );
}

export function guesses(table) {
  const item = ({ text, right, verdict, relation, doubtful, explanation, overruled }, place) => {
    const overrule = () => table.act("overrule", { guess: place, right: !right });
    const close = !overruled && (verdict === "close" || doubtful);
    // That the target is the target, or another word is not, goes without saying.
    const plain = !doubtful && ["same", "none"].includes(relation);
    const why = overruled ? "A writer overruled the referee." : !plain && explanation;
    return h(
      "li.ruling",
      { class: close && "doubtful" },
      h(
        ".row.spread",
        h("span.clue", h("b", text), h("small", `${table.nameOf(table.view.guesser)}’s guess`)),
        h(
          ".row.badges",
          close && badge("doubt", "query", "Close call"),
          right ? badge("good", "check", "Right") : badge("bad", "cross", "Wrong"),
        ),
      ),
      h(".why", why && h("p", why)),
      table.can("overrule") && button(`Count it as ${right ? "wrong" : "right"}`, overrule, { look: "link" }),
    );
  };
  return h("ul.rulings", { "aria-label": "Guesses" }, table.view.guesses.map(item));
}
