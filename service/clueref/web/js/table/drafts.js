// What a player has typed and not yet sent, kept because a phone may reload a page while it is locked.

import { stored } from "../lib/storage.js";

const saved = stored("drafts", {}, "sessionStorage");

/** The props of an input whose text lasts as long as the player's task. */
export function drafted(table, name) {
  const task = `${table.sitting.key},${table.task}`;
  const texts = () => saved.get()[task];
  return {
    value: texts()?.[name] ?? "",
    oninput: ({ target }) => saved.set({ [task]: { ...texts(), [name]: target.value } }),
  };
}
