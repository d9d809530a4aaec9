// One deck: its owner edits it, and anyone else reads it.

import { findings } from "../decks/report.js";
import { formOf, send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { query } from "../lib/query.js";
import { go } from "../lib/screen.js";
import { linesOf } from "../lib/words.js";
import { AS_TYPED, answered, bound, button, field, form, heading, submit, toggle } from "../ui/controls.js";
import { confirmFirst, tell } from "../ui/overlays.js";
import { accountPage } from "./page.js";
import { account, asMe } from "./session.js";
import { aboutDeck } from "./shelf.js";

const BETWEEN_WORDS = " | ";
const EXPORTS = { xlsx: "Excel", csv: "CSV", json: "JSON" };

const lineOf = (card) => [card].flat().join(BETWEEN_WORDS);

export function deckPage(id) {
  if (!account()) return accountPage();
  const opened = query(async () => {
    const deck = id
      ? await asMe("GET", `decks/${id}`)
      : { name: "", description: "", public: false, cards: [] };
    return !id || deck.owner === account()?.name ? editor(deck) : reader(deck);
  });
  return {
    title: "Deck",
    draw: () =>
      h(
        ".stack.narrow",
        h("a", { href: "#/account" }, "Back to your account"),
        answered(opened, (draw) => draw()),
      ),
  };
}

function reader(deck) {
  const value = deck.cards.map(lineOf).join("\n");
  return () => [
    heading(deck.name, aboutDeck(deck)),
    field("Cards", h("textarea", { readonly: true, rows: 12, value })),
    exports(deck),
  ];
}

function editor(deck) {
  const draft = { name: deck.name, description: deck.description, public: deck.public };
  const typed = { cards: deck.cards.map(lineOf).join("\n") };
  let report = null;

  function cards() {
    // A line that was not touched is still its card, even if a word of it has a bar in it.
    const before = new Map(deck.cards.map((card) => [lineOf(card), card]));
    const read = (line) => (line.includes(BETWEEN_WORDS) ? line.split(BETWEEN_WORDS) : line);
    return linesOf(typed.cards).map((line) => before.get(line) ?? read(line));
  }

  async function save(data, element) {
    const file = data.get("file");
    const body = file.name
      ? formOf({ ...draft, public: String(draft.public), file })
      : { ...draft, cards: cards() };
    report = null;
    try {
      report = await (deck.id ? asMe("PUT", `decks/${deck.id}`, body) : asMe("POST", "decks", body));
    } catch (error) {
      if (error.findings) report = { findings: error.findings };
      throw error;
    }
    deck.id = report.id;
    history.replaceState(null, "", `#/deck/${deck.id}`);
    deck = await asMe("GET", `decks/${deck.id}`);
    typed.cards = deck.cards.map(lineOf).join("\n");
    element.elements.file.value = "";
    tell("The deck is saved.", "good");
  }

  const remove = () =>
    confirmFirst(
      "Delete this deck?",
      "Games that already use it keep their cards.",
      "Delete it",
      async () => {
        await asMe("DELETE", `decks/${deck.id}`);
        go("account");
      },
    );

  return () => [
    heading(deck.id ? "Edit the deck" : "A new deck"),
    h(
      "section.card",
      form(
        save,
        field("Deck name", h("input", { ...bound(draft, "name"), required: true })),
        field("Description", h("input", bound(draft, "description"))),
        field(
          "Cards, one a line",
          h("textarea", { ...AS_TYPED, rows: 8, ...bound(typed, "cards") }),
          "Five words on a card: a | b | c | d | e",
        ),
        field("Or take the cards from a file", h("input", { type: "file", name: "file" })),
        toggle(
          "Share with the community",
          draft.public,
          (shared) => (draft.public = shared),
          "Any account can play it.",
        ),
        submit("Save the deck"),
      ),
    ),
    report?.findings.length > 0 && findings(report),
    deck.id && h(".stack", exports(deck), button("Delete the deck", remove, { look: "link" })),
  ];
}

function exports({ id, name }) {
  const offer = ([format, label]) => {
    const save = async () =>
      download(
        await send("GET", `decks/${id}/export?format=${format}`, { token: account()?.token }),
        `${name}.${format}`,
      );
    return button(label, save, { look: "small", symbol: "down", "aria-label": `Download as ${label}` });
  };
  return h(".row.even", Object.entries(EXPORTS).map(offer));
}
