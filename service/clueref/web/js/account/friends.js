// Friends, and the requests that wait for an answer.

import { Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { query } from "../lib/query.js";
import { AS_TYPED, answered, button, field, form, iconButton, submit } from "../ui/controls.js";
import { asMe } from "./session.js";

export function friendsPanel() {
  const circle = query(() => asMe("GET", "me/friends"));

  async function change(method, name) {
    await asMe(method, `me/friends/${encodeURIComponent(name)}`);
    await circle.again();
  }

  async function add(data, element) {
    const name = data.get("friend").trim();
    // In a path, these would name another route rather than an account.
    if (/^\.*$|\//.test(name)) throw new Problem("no-such-account", "There is no account with this name.");
    await change("PUT", name);
    element.reset();
  }

  const row = (name, note, dropping, extra) =>
    h(
      "li",
      { key: name },
      h(".grow", h("b", name), note && h("p.hint", note)),
      extra,
      iconButton("cross", `${dropping} ${name}`, () => change("DELETE", name)),
    );
  const accept = (name) =>
    button("Accept", () => change("PUT", name), { look: "small", "aria-label": `Accept ${name}` });

  const list = ({ friends, sent, received }) =>
    h(
      "ul.list",
      { "aria-label": "Friends" },
      received.map((name) => row(name, "Wants to be friends", "Decline", accept(name))),
      friends.map((name) => row(name, null, "Remove")),
      sent.map((name) => row(name, "Has not answered yet", "Stop asking")),
    );

  const input = h("input", { ...AS_TYPED, name: "friend", required: true });
  return () =>
    h(
      "section.card.stack",
      h(
        "div",
        h("h2", "Friends"),
        h("p.hint", "Pick them for Déjà Clue, and it counts in their statistics too."),
      ),
      answered(circle, list),
      form(
        add,
        h(".row.bottom", h(".grow", field("A friend’s account name", input)), submit("Ask", { look: "" })),
      ),
    );
}
