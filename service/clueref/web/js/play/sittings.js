// The games that this browser has a part in: { key, id, code, game, name, host, seats, passedAround }.
// `host` and `seats` hold tokens. The key goes in the address instead, so two tabs can be two players.

import { get, randomKey } from "../lib/api.js";
import { go } from "../lib/screen.js";
import { stored } from "../lib/storage.js";

const saved = stored("sittings", []);

export const ownName = stored("name", "");

export const sittings = () => saved.get();

export function forget(key) {
  saved.set(sittings().filter((sitting) => sitting.key !== key));
}

/** The server drops a game some time after it ends. */
export function forgetExpired() {
  const check = ({ key, id, host, seats }) =>
    get(`games/${id}`, host ?? seats[0]).catch((error) => error.code === "no-such-game" && forget(key));
  return Promise.all(sittings().map(check));
}

export function remember(sitting) {
  saved.set([sitting, ...sittings().filter(({ key }) => key !== sitting.key)]);
}

/** `how` is as for `go`. */
export function sitDown(sitting, how) {
  const key = randomKey();
  remember({ seats: [], ...sitting, key });
  go(`table/${key}`, how);
}

/** What a host gives a player who has lost their seat. It is pasted, as a link would stay in histories. */
export const seatKey = (id, token) => `${id}.${token}`;

export function readSeatKey(text) {
  const [, id, token] = text.trim().match(/^(\w+)\.([\w.~-]+)$/) ?? [];
  return id && { id, token };
}
