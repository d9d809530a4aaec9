// Choosing a new game's cards. The linter counts them, and says whether they are enough.

import { paged } from "../account/paged.js";
import { account, asMe } from "../account/session.js";
import { aboutDeck } from "../account/shelf.js";
import { formOf, Problem, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Query, query, TYPING_MS } from "../lib/query.js";
import { counted, linesOf } from "../lib/words.js";
import { AS_TYPED, answered, badge, bound, field, NOT_SUBMITTING, toggle } from "../ui/controls.js";
import { GAMES } from "../ui/games.js";

export function deckPicker(game) {
  const ticked = new Set();
  const typed = { words: "", search: "" };
  const cardsById = new Map();
  const count = new Query();
  const found = new Query();
  const decksIn = (scope, q = "", limit = 200) => paged("decks", "decks", { scope, game, q, limit });

  const shelf = query(async () => {
    const [builtin, mine] = await Promise.all([decksIn("builtin"), account() && decksIn("mine")]);
    for (const deck of builtin.items) ticked.add(deck.id);
    recount();
    return [...(mine?.items ?? []), ...builtin.items];
  });

  const search = () => found.ask(account() && (() => decksIn("community", typed.search, 5)), TYPING_MS);
  search();

  async function cardsOf(id) {
    if (!cardsById.has(id)) cardsById.set(id, (await asMe("GET", `decks/${id}`)).cards);
    return cardsById.get(id);
  }

  function recount(delay) {
    count.ask(async () => {
      const decks = [...(await Promise.all([...ticked].map(cardsOf))), linesOf(typed.words)];
      const file = decks.map((cards, place) => new File([JSON.stringify(cards)], `${place}.json`));
      return post("decks/lint", formOf({ file, game, select: "too-few-cards" }));
    }, delay);
  }

  const onShelf = (deck) => shelf.value?.some(({ id }) => id === deck.id);

  function choice(deck) {
    const tick = (wanted) => {
      if (wanted) ticked.add(deck.id);
      else ticked.delete(deck.id);
      // A community deck moves to the shelf, so that another search does not lose it.
      if (!onShelf(deck)) shelf.value.push(deck);
      recount();
    };
    return h("li", { key: deck.id }, toggle(deck.name, ticked.has(deck.id), tick, aboutDeck(deck)));
  }

  const choices = (decks) => h("ul.stack.tight", decks.map(choice));

  const community = () => [
    field(
      "Find a community deck",
      h("input", { type: "search", ...NOT_SUBMITTING, ...bound(typed, "search", search) }),
    ),
    answered(found, ({ items, more }) => [choices(items.filter((deck) => !onShelf(deck))), more()]),
  ];

  function tally({ unique, findings }) {
    const text = counted(unique, GAMES[game].passedAround ? "unique card" : "unique word");
    return findings.length > 0 ? badge("bad", "cross", `Only ${text}`) : badge("good", "check", text);
  }

  const shortfalls = ({ findings }) => findings.map(({ message }) => h(".callout.bad", h("p", message)));

  const ownWords = () => ({ ...AS_TYPED, rows: 3, ...bound(typed, "words", () => recount(TYPING_MS)) });

  const draw = () =>
    h(
      "details.fold",
      h("summary", "Decks", h("span", { role: "status" }, count.value && tally(count.value))),
      h(
        ".stack",
        answered(shelf, choices),
        h(".stack", account() && shelf.value && community()),
        field("Add your own, one a line", h("textarea", ownWords())),
        answered(count, shortfalls, null),
      ),
    );

  function chosen() {
    const cards = linesOf(typed.words);
    // Until the list has come, nothing is named, and the server deals its own decks.
    if (!shelf.value && cards.length === 0) return {};
    if (ticked.size + cards.length === 0) throw new Problem("no-decks", "Choose at least one deck.");
    return { decks: [...ticked], cards };
  }

  return { draw, chosen };
}
