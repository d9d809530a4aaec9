// Browsing one's own decks and the community's.

import { h } from "../lib/dom.js";
import { Query, TYPING_MS } from "../lib/query.js";
import { counted } from "../lib/words.js";
import { answered, bound, field, segments } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paged } from "./paged.js";

const SCOPES = [
  ["mine", "Mine"],
  ["community", "Community"],
  ["builtin", "Built in"],
];

export const aboutDeck = ({ size, owner, description }) =>
  [counted(size, "card") + (owner ? `, by ${owner}` : ""), description].filter(Boolean).join(" · ");

export function shelfPanel() {
  const search = { scope: "mine", q: "", limit: 20 };
  const found = new Query();
  const look = (delay) => found.ask(() => paged("decks", "decks", { ...search }), delay);
  look();

  function chooseScope(scope) {
    search.scope = scope;
    look();
  }

  const row = (deck) =>
    h("li", h("a.grow", { href: `#/deck/${deck.id}` }, h("b", deck.name), h("span.hint", aboutDeck(deck))));
  const list = ({ items, more }) =>
    items.length === 0
      ? h("p.hint", "No decks here.")
      : [h("ul.list", { "aria-label": "Decks" }, items.map(row)), more()];

  return () =>
    h(
      "section.card.stack",
      h(".row.spread", h("h2", "Decks"), h("a.button.small", { href: "#/deck" }, icon("plus"), "New deck")),
      segments("Whose decks", SCOPES, search.scope, chooseScope),
      field("Search", h("input", { type: "search", ...bound(search, "q", () => look(TYPING_MS)) })),
      answered(found, list),
    );
}
