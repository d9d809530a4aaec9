// Who is signed in on this browser, and requests in their name.

import { ask, Problem } from "../lib/api.js";
import { stored } from "../lib/storage.js";
import { tell } from "../ui/overlays.js";

const SIGNED_OUT = "You have been signed out. Sign in again, or carry on as a guest.";

const saved = stored("account", null);

/** { name, token }, or null for a guest. */
export const account = () => saved.get();

export const setAccount = (signedIn) => saved.set(signedIn);

/** A request with the account's token, or with none for a guest. */
export async function asMe(method, path, body) {
  const token = account()?.token;
  try {
    return await ask(method, path, { body, token });
  } catch (error) {
    if (!token || error.code !== "unknown-token") throw error;
    if (account()?.token === token) setAccount(null);
    // Told here, since whatever asked may leave the page along with the account.
    tell(SIGNED_OUT, "bad");
    throw new Problem("signed-out", SIGNED_OUT, 401);
  }
}
