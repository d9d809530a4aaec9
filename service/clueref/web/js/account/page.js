// The account: signing in, and then its record, friends and decks.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { AS_TYPED, field, form, heading, segments, submit } from "../ui/controls.js";
import { friendsPanel } from "./friends.js";
import { recordPanel } from "./record.js";
import { account, setAccount } from "./session.js";
import { passwordField, settingsPanel } from "./settings.js";
import { shelfPanel } from "./shelf.js";

const WAYS_IN = [
  ["tokens", "I have an account"],
  ["accounts", "I’m new"],
];

export function accountPage() {
  let wayIn = "tokens";
  // The panels belong to one sign-in.
  let shown = {};

  async function signIn(data) {
    const { name, token } = await post(wayIn, Object.fromEntries(data));
    setAccount({ name, token });
    wayIn = "tokens";
  }

  function signInForm() {
    const isNew = wayIn === "accounts";
    return h(
      ".stack.narrow",
      heading("Your account", "You can play without one. It adds friends, your own decks and statistics."),
      h(
        "section.card.stack",
        segments("Sign in or sign up", WAYS_IN, wayIn, (way) => (wayIn = way)),
        form(
          signIn,
          field("Name", h("input", { ...AS_TYPED, name: "name", autocomplete: "username", required: true })),
          passwordField("Password", "password", isNew),
          submit(isNew ? "Create the account" : "Sign in"),
        ),
      ),
    );
  }

  function draw() {
    const me = account();
    if (!me) return signInForm();
    if (shown.token !== me.token) {
      shown = { token: me.token, record: recordPanel(), friends: friendsPanel(), shelf: shelfPanel() };
    }
    return [
      heading(`Hello, ${me.name}`),
      h(".panels", h(".stack", shown.record(), shown.friends()), h(".stack", shown.shelf(), settingsPanel())),
    ];
  }

  return { title: "Account", draw };
}
