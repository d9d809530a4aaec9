// Compares two words: as two clues, as a clue for a target, and as a guess at it.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Query, TYPING_MS } from "../lib/query.js";
import { AS_TYPED, answered, badge, bound, field } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

const RELATIONS = {
  same: "The same word",
  variant: "Two spellings of one word",
  inflection: "Two forms of one word",
  misspelling: "A misspelling",
  family: "The same word family",
  homophone: "They sound alike",
  translation: "A translation",
  compound: "One is part of the other",
  none: "Different words",
};

const VERDICTS = {
  right: ["good", "check", "Right"],
  close: ["bad", "cross", "Close, but wrong"],
  wrong: ["bad", "cross", "Wrong"],
};

export function pairTool(terms) {
  const typed = { a: "", b: "" };
  const comparison = new Query();

  async function compare(a, b) {
    const asked = [post("compare", { ...terms(), a, b }), post("guess", { ...terms(), target: a, guess: b })];
    // If both are refused, the first is told, since it names the words as the form does.
    await Promise.allSettled(asked);
    const [pair, guess] = await Promise.all(asked);
    return { a, b, pair, guess };
  }

  function refresh() {
    const [a, b] = [typed.a.trim(), typed.b.trim()];
    comparison.ask(a && b ? () => compare(a, b) : null, TYPING_MS);
  }

  const input = (name) => h("input.large", { ...AS_TYPED, ...bound(typed, name, refresh) });
  const invitation = h(".empty", icon("scales"), h("p", "Try leaf and leaves, or corn and corner."));

  return {
    refresh,
    inputs: () => h(".fields", field("First word", input("a")), field("Second word", input("b"))),
    answer: () => [
      h("p.summary", { role: "status" }, RELATIONS[comparison.value?.pair.relation]),
      answered(comparison, verdicts, invitation),
    ],
  };
}

function verdicts({ a, b, pair, guess }) {
  const line = (question, doubtful, verdict, why) =>
    h(
      "li.ruling",
      { class: doubtful && "doubtful" },
      h(
        ".row.spread",
        h("b.question", question),
        h(".row.badges", doubtful && badge("doubt", "query", "Close call"), badge(...verdict)),
      ),
      h(".why", why && h("p", why)),
    );
  const asClues = pair.duplicate ? ["bad", "cross", "They cancel"] : ["good", "check", "Both stay"];
  const asClue = pair.invalid_clue ? ["bad", "cross", "Not allowed"] : ["good", "check", "Allowed"];
  return h(
    "ul.rulings",
    line("As two clues", pair.doubtful, asClues, pair.explanation),
    line(`“${b}” as a clue for “${a}”`, pair.invalid_clue_doubtful, asClue),
    line(`“${b}” as a guess at “${a}”`, guess.doubtful, VERDICTS[guess.verdict], guess.explanation),
  );
}
