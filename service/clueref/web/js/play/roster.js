// Who is playing on a phone that is passed around: guests by name, and friends by account.

import { account, asMe } from "../account/session.js";
import { h } from "../lib/dom.js";
import { query } from "../lib/query.js";
import { stored } from "../lib/storage.js";
import { tidied } from "../lib/words.js";
import { A_NAME, bound, button, iconButton, toggle } from "../ui/controls.js";

const lastGuests = stored("guests", ["", ""]);

export function roster() {
  const circle = query(account() && (() => asMe("GET", "me/friends")));
  const seated = new Set([account()?.name]);
  let guests = lastGuests.get().map((name) => ({ name }));

  function friends() {
    const seat = (name) =>
      toggle(name, seated.has(name), (playing) => (playing ? seated.add(name) : seated.delete(name)));
    return [
      h(".stack.tight", [account().name, ...(circle.value?.friends ?? [])].map(seat)),
      h("p.hint", "The game counts in the statistics of the accounts that you tick. Add any guests below."),
    ];
  }

  function row(guest, place) {
    const label = `${account() ? "Guest" : "Player"} ${place + 1}`;
    const input = {
      ...A_NAME,
      ...bound(guest, "name"),
      "aria-label": label,
      placeholder: label,
      enterkeyhint: "next",
      oncreate: (element) => guest.added && element.focus(),
      onkeydown: (event) => event.key === "Enter" && moveOn(event, guest),
    };
    const remove = () => (guests = guests.filter((other) => other !== guest));
    return h("li.row", h("input.grow", input), iconButton("cross", `Remove ${guest.name || label}`, remove));
  }

  // Enter goes to the next name. It would otherwise create the game with half of the players.
  function moveOn(event, guest) {
    event.preventDefault();
    const next = event.target.closest("li").nextElementSibling;
    if (next) next.querySelector("input").focus();
    else if (guest.name.trim()) add();
  }

  const add = () => guests.push({ name: "", added: true });

  return {
    draw: () => [
      h("h2", "Who’s playing?"),
      account() && h(".stack.tight", friends()),
      h("ul.stack.tight", guests.map(row)),
      button(account() ? "Add a guest" : "Add a player", add, { symbol: "plus" }),
    ],
    chosen() {
      const names = tidied(guests.map((guest) => guest.name));
      lastGuests.set(names);
      const accounts = account() ? [...seated].map((name) => ({ account: name })) : [];
      return [...accounts, ...names];
    },
  };
}
