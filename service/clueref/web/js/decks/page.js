// Deck check: lints dropped or pasted decks, and hands back the fixed files.

import { formOf, post, send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { Query, TYPING_MS } from "../lib/query.js";
import { counted } from "../lib/words.js";
import { AS_TYPED, answered, bound, button, field, heading, iconButton, select } from "../ui/controls.js";
import { GAME_CHOICES } from "../ui/games.js";
import { icon } from "../ui/icons.js";
import { tell } from "../ui/overlays.js";
import { findings, overview } from "./report.js";

// They outlive the page, so that a look at another tab loses nothing.
const given = { files: [], pasted: "", game: "", column: "" };
const report = new Query();

function decks() {
  // With no suffix, the content decides the format.
  return given.pasted.trim() ? [...given.files, new File([given.pasted], "pasted")] : given.files;
}

const upload = (file) => formOf({ file, game: given.game, column: given.column.trim() });

function check(delay) {
  return report.ask(decks().length > 0 ? () => post("decks/lint", upload(decks())) : null, delay);
}

async function add(files) {
  // Copies, since a browser will not send a file that has been edited since it was chosen.
  const added = await Promise.all(
    [...files].map(async (file) => new File([await file.arrayBuffer()], file.name)),
  );
  given.files = [...given.files.filter((old) => !added.some((file) => file.name === old.name)), ...added];
  check().then(showAnswer);
}

// On a phone it is below the fold.
const showAnswer = () => document.querySelector(".answer")?.scrollIntoView({ block: "nearest" });

function remove(file) {
  given.files = given.files.filter((other) => other !== file);
  check();
}

async function fix(file, format) {
  const response = await send("POST", "decks/fix", { body: upload(file) });
  const name = given.files.includes(file) ? file.name : `deck.${format === "text" ? "txt" : format}`;
  await download(response, name);
  tell(`Made ${counted(Number(response.headers.get("Clueref-Fixes")), "fix", "fixes")} in ${name}.`);
}

function dropZone() {
  async function onchange({ target }) {
    await add(target.files);
    target.value = ""; // Or choosing the same file again, once edited, would be no change.
  }
  return h(
    "label.drop",
    icon("up"),
    h("b", "Choose or drop deck files"),
    h("span.hint", "Text, CSV, JSON, YAML or Excel"),
    h("input.unseen", { type: "file", multiple: true, onchange }),
  );
}

function inputs() {
  const typing = () => check(TYPING_MS);
  const chooseGame = (game) => {
    given.game = game;
    check();
  };
  const chosen = (file) =>
    h(
      "li",
      h("b.grow", file.name),
      iconButton("cross", `Remove ${file.name}`, () => remove(file)),
    );
  const needsColumn = given.column || report.problem?.code.endsWith("-column");
  return h(
    "section.card.stack",
    dropZone(),
    h("ul.list", given.files.map(chosen)),
    field("Or paste the cards", h("textarea", { ...AS_TYPED, rows: 3, ...bound(given, "pasted", typing) })),
    field("Meant for", select([["", "Any game"], ...GAME_CHOICES], given.game, chooseGame)),
    needsColumn &&
      field("Column with the answers", h("input", { ...AS_TYPED, ...bound(given, "column", typing) })),
  );
}

function results(found) {
  const offer = ({ file: name, format }) => {
    const file = decks().find((deck) => deck.name === name);
    const fixable = found.findings.some((finding) => finding.fix && finding.file === name);
    const label = found.decks.length > 1 ? `Download ${name}, fixed` : "Download the fixed deck";
    return file && fixable && button(label, () => fix(file, format), { look: "primary", symbol: "down" });
  };
  return [overview(found), h(".stack", found.decks.map(offer)), findings(found)];
}

export function deckCheckPage() {
  const dropping = {
    ondragover: (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    ondrop(event) {
      if (event.dataTransfer.files.length === 0) return;
      event.preventDefault();
      return add(event.dataTransfer.files);
    },
  };
  const status = () =>
    report.pending ? "Checking…" : report.value && counted(report.value.findings.length, "finding");
  const invitation = h(".empty", icon("cards"), h("p", "Findings appear here. Your deck is not kept."));
  return {
    title: "Deck check",
    draw: () => [
      heading("Check a deck", "Find duplicates, typos and look-alikes."),
      h(
        ".desk",
        dropping,
        inputs(),
        h(
          "section.stack.answer",
          h("p.summary", { role: "status" }, status()),
          answered(report, results, invitation),
        ),
      ),
    ],
  };
}
