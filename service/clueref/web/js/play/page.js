// Where play begins: go back to a game, join one, or start one.

import { account, asMe } from "../account/session.js";
import { h } from "../lib/dom.js";
import { query } from "../lib/query.js";
import { go, redraw } from "../lib/screen.js";
import { button, form, heading, iconButton, submit } from "../ui/controls.js";
import { GAMES } from "../ui/games.js";
import { icon } from "../ui/icons.js";
import { confirmFirst } from "../ui/overlays.js";
import { codeField } from "./join.js";
import { forget, forgetExpired, sitDown, sittings } from "./sittings.js";

export function playPage() {
  const join = (data) => go(`join/${data.get("code").replace(/[\W_]/g, "").toUpperCase()}`);
  forgetExpired().then(redraw);
  const ofAccount = query(account() && (() => asMe("GET", "me/tables")));

  function yourGames() {
    const here = sittings();
    const elsewhere =
      ofAccount.value?.tables.filter(({ id }) => !here.some((sitting) => sitting.id === id)) ?? [];
    const rows = [...here.map(resumable), ...elsewhere.map(claimable)];
    return rows.length > 0 && h("section.card", h("h2", "Your games"), h("ul.list", rows));
  }

  return {
    title: "Play",
    draw: () =>
      h(
        ".stack.loose",
        heading("Let’s play", "Join a friend’s game, or start your own."),
        yourGames(),
        h(
          "section.card.joining",
          { "aria-label": "Join a game" },
          form(join, h(".row.bottom", h(".grow", codeField("")), submit("Join"))),
        ),
        h("ul.boxes", { "aria-label": "Start a game" }, Object.entries(GAMES).map(box)),
        h("p.centred", h("a", { href: "#/join" }, "I have a seat key")),
      ),
  };
}

function box([id, { name, symbol, pitch, players }]) {
  return h(
    "li",
    h(
      "a.box",
      { href: `#/new/${id}`, class: id },
      icon(symbol),
      h("h2", name),
      h("p", pitch),
      h("small", players),
    ),
  );
}

/** A game in which the account has a seat, though not on this browser. */
function claimable({ id, code, game, players, seat }) {
  async function claim() {
    const { token } = await asMe("POST", `games/${id}/seat`);
    sitDown({ id, code, game, seats: [token], name: players[seat] });
  }
  return h(
    "li",
    { key: id },
    h(".grow", h("b", GAMES[game].name), h("p.hint", `${code} · on another device`)),
    button("Play here", claim, { look: "small" }),
  );
}

function resumable({ key, game, code, name, host, passedAround }) {
  const title = GAMES[game]?.name ?? "A game";
  const part = passedAround ? name : name ? `as ${name}` : host ? "hosting" : "watching";
  const leave = () =>
    confirmFirst("Forget this game?", "This browser will lose its place in it for good.", "Forget it", () =>
      forget(key),
    );
  return h(
    "li",
    { key },
    h(
      "a.grow",
      { href: `#/table/${key}` },
      h("b", title),
      h("span.hint", code && !passedAround && `${code} · `, part),
    ),
    iconButton("cross", `Forget ${title}, ${part}`, leave),
  );
}
