// Writing clues, and waiting for the others.

import { h } from "../lib/dom.js";
import { listed, tidied } from "../lib/words.js";
import { AS_TYPED, badge, field, fold, form, submit } from "../ui/controls.js";
import { rulings } from "../ui/rulings.js";
import { drafted } from "./drafts.js";
import { guesses } from "./guessing.js";
import { prompt, waiting, wordCard } from "./parts.js";

export const targetCard = (table) =>
  wordCard(`Help ${table.nameOf(table.view.guesser)} guess`, table.view.target);

/** `task` is what this writer has to do now, if anything. */
export function writing(table, task) {
  const { view } = table;
  if (!view.target) {
    const lead = view.rescuing
      ? "That wasn’t it, but the writers are trying new clues."
      : "The clues are being written.";
    const title =
      view.seat === view.guesser
        ? "You’re guessing. No peeking!"
        : `${table.nameOf(view.guesser)} is guessing`;
    return [waiting("shut", title, lead), writers(table)];
  }
  const done = view.written
    ? prompt("Handed in", `You wrote ${listed(view.written)}.`)
    : prompt("The clues are being written");
  return [targetCard(table), task || done, writers(table), view.earlier_clues && firstAttempt(table)];
}

// Enter would otherwise hand in, for good, with clues still to write.
const ON_TO_THE_NEXT = {
  enterkeyhint: "next",
  onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.target.closest(".field").nextElementSibling.querySelector("input").focus();
  },
};

/** A form for `most` clues, of which `fewest` must be filled in. */
export function clueForm(table, fewest, most) {
  const input = (_, place) =>
    field(
      most === 1 ? "Your clue" : `Clue ${place + 1}${place < fewest ? "" : " (optional)"}`,
      h("input.large", {
        ...AS_TYPED,
        ...drafted(table, `clue ${place}`),
        name: "clue",
        required: place < fewest,
        ...(place < most - 1 && ON_TO_THE_NEXT),
      }),
    );
  const handIn = (data) => table.act("write", { clues: tidied(data.getAll("clue")) });
  return form(handIn, Array.from({ length: most }, input), submit("Hand in", { look: "primary big" }));
}

function writers(table) {
  const { players, guesser, waiting_for } = table.view;
  const writer = ({ seat, name, skipped }) => {
    const [tone, symbol, state] = skipped
      ? ["plain", "cross", "skipped"]
      : waiting_for.includes(seat)
        ? ["plain", "pencil", "writing"]
        : ["good", "check", "done"];
    return h("li", badge(tone, symbol, [name, h("span.unseen", `: ${state}`)]));
  };
  return h(
    "ul.row.centred",
    { "aria-label": "Writers" },
    players.filter(({ seat }) => seat !== guesser).map(writer),
  );
}

export function firstAttempt(table) {
  const { earlier_clues, phase } = table.view;
  const author = (clue) => table.nameOf(clue.seat);
  return h(
    ".stack",
    phase === "write" && guesses(table),
    h(".card", fold("The first attempt’s clues", rulings(earlier_clues, { author, label: "First attempt" }))),
  );
}
