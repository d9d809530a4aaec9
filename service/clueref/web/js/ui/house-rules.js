// The table's house rules, which the desk and new games share.

import { h } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { itemsOf } from "../lib/words.js";
import { AS_TYPED, badge, field, fold, NOT_SUBMITTING, select, toggle } from "./controls.js";

const STANDARD = { homophones: false, compounds: false, guesses: "standard", words: "" };

// With no `relations`, the server's own default applies.
const GUESSES = {
  standard: { label: "The word, typos forgiven" },
  exact: { label: "Only the exact word", relations: ["same"] },
  spoken: { label: "Also if it sounds the same", relations: ["same", "variant", "misspelling", "homophone"] },
  lenient: {
    label: "Also sound-alikes and plurals",
    relations: ["same", "variant", "misspelling", "homophone", "inflection"],
  },
};

const saved = stored("house-rules", STANDARD);

/** As a request's `house_rules`. */
export function houseRules() {
  const { homophones, compounds, guesses, words } = saved.get();
  return {
    homophones_cancel: homophones,
    allow_compounds: compounds,
    accept_guess: GUESSES[guesses].relations,
    known_words: itemsOf(words),
  };
}

export function houseRulesForm(changed) {
  const rules = saved.get();
  const set = (name) => (value) => {
    saved.set({ ...rules, [name]: value });
    changed?.();
  };
  const inForce = Object.keys(STANDARD).filter((name) => rules[name] !== STANDARD[name]).length;
  const guesses = Object.entries(GUESSES).map(([value, { label }]) => [value, label]);
  const words = {
    ...AS_TYPED,
    ...NOT_SUBMITTING,
    value: rules.words,
    oninput: ({ target }) => set("words")(target.value),
  };
  return fold(
    ["House rules", inForce > 0 && badge("plain", null, `${inForce} in force`)],
    toggle("Sound-alikes cancel", rules.homophones, set("homophones"), "Such as knight and night."),
    toggle("Allow compounds", rules.compounds, set("compounds"), "Such as sunflower for sun."),
    field("What makes a guess right", select(guesses, rules.guesses, set("guesses"))),
    field("Your table’s own words", h("input", words), "Nicknames and in-jokes, with commas between them."),
  );
}
