// Signing out, changing the password and deleting the account.

import { h } from "../lib/dom.js";
import { button, field, fold, form, submit } from "../ui/controls.js";
import { confirmFirst, tell } from "../ui/overlays.js";
import { asMe, setAccount } from "./session.js";

export function passwordField(label, name, isNew) {
  const autocomplete = isNew ? "new-password" : "current-password";
  const hint = isNew && "Eight characters or more. There is no way to reset it, so keep it safe.";
  return field(label, h("input", { type: "password", name, autocomplete, required: true }), hint);
}

async function changePassword(data, element) {
  await asMe("PUT", "me/password", Object.fromEntries(data));
  element.reset();
  tell("Your password is changed, and your other devices are signed out.", "good");
}

// This browser forgets the token even if the server cannot be told.
const signOut = () => asMe("DELETE", "tokens/current").finally(() => setAccount(null));

function deleteAccount() {
  confirmFirst(
    "Delete your account?",
    "Its decks, friends and statistics go too, for good.",
    "Delete it",
    async () => {
      await asMe("DELETE", "me");
      setAccount(null);
      tell("Your account is deleted.");
    },
  );
}

export const settingsPanel = () => [
  h(
    "section.card.folds",
    fold(
      "Change your password",
      form(
        changePassword,
        passwordField("Present password", "password"),
        passwordField("New password", "new_password", true),
        submit("Change it"),
      ),
    ),
  ),
  h(
    ".row.spread",
    button("Sign out", signOut),
    button("Delete the account", deleteAccount, { look: "link" }),
  ),
];
