// One phone's live connection to a game: the view to draw, and a way to act.

import { ask, get, randomKey } from "../lib/api.js";
import { attempt, redraw } from "../lib/screen.js";
import { forget, remember } from "../play/sittings.js";
import { tell } from "../ui/overlays.js";
import { follow } from "./stream.js";

const RETRY_MS = [300, 1000, 2000];
const SEAT_LOST = ["unknown-token", "token-revoked"];

export class Table {
  /** What the holder of this phone may see. */
  view = null;
  /** On the host's phone, the host's view, for its actions. */
  hostView = null;
  connected = true;
  /** Why this phone has no place in the game any more. */
  ended = null;
  #heardAt = 0;
  #following = null;

  constructor(sitting) {
    this.sitting = sitting;
  }

  connect() {
    this.disconnect();
    const { signal } = (this.#following = new AbortController());
    const token = this.sitting.host ?? this.sitting.seats[0];
    const onView = async (view) => {
      await this.#receive(view, token);
      this.#setConnected(true);
    };
    const onLost = () => this.#setConnected(false);
    attempt(() =>
      follow(this.sitting.id, token, { signal, onView, onLost }).catch((error) => this.#end(error)),
    );
  }

  disconnect() {
    this.#following?.abort();
  }

  can = (type) => this.view.actions.includes(type);
  hostCan = (type) => this.hostView?.actions.includes(type) ?? false;
  nameOf = (seat) => this.view.players[seat].name;

  act = (type, details) => this.#send(this.#holder(this.view), { type, step: this.view.step, ...details });
  actAsHost = (type, details) => this.#send(this.sitting.host, { type, step: this.view.step, ...details });
  /** On a phone that is passed around, a skipped player is never its holder. */
  rejoin = (seat) => this.#send(this.sitting.seats[seat], { type: "rejoin" });

  /** Changes only when what the player has to do does, since that empties the forms and moves the focus. */
  get task() {
    const { phase, match, round, guesser, cluegiver, target, rescuing } = this.view;
    const stage = phase === "last_guess" ? "turn" : phase;
    return [match, round, stage, guesser, cluegiver, target, rescuing].join();
  }

  /** Counted from the server's figure, since this phone's clock may be set wrong. */
  get secondsLeft() {
    const { seconds_left, paused } = this.view;
    return Math.max(0, seconds_left - (paused ? 0 : (Date.now() - this.#heardAt) / 1000));
  }

  /** The token of whoever holds the phone. One that is passed around is the cluegiver's. */
  #holder(view) {
    const { host, seats, passedAround } = this.sitting;
    return seats[passedAround ? view.cluegiver : 0] ?? host;
  }

  async #receive(view, token) {
    const isNews = (known) => !known || view.version > known.version;
    if (view.role === "host" && isNews(this.hostView)) this.hostView = view;
    if (!isNews(this.view)) return;
    const holder = this.#holder(view);
    if (token !== holder) return this.#lookAs(holder, view);
    if (!this.view) this.#update({ game: view.game, code: view.code });
    for (const { name, reissued } of view.players) {
      const before = this.view?.players.find((player) => player.name === name);
      if (reissued > before?.reissued && !this.sitting.host)
        tell(`The host moved ${name}’s seat to another phone.`);
    }
    this.view = view;
    this.#heardAt = Date.now();
  }

  async #lookAs(holder, otherView) {
    try {
      await this.#receive(await get(`games/${this.sitting.id}`, holder), holder);
    } catch (error) {
      // A host whose own seat has gone to another phone is still the host.
      if (!SEAT_LOST.includes(error.code) || holder === this.sitting.host) throw error;
      this.#update({ seats: this.sitting.seats.map((token) => (token === holder ? null : token)) });
      await this.#receive(otherView, this.sitting.host);
    }
  }

  /** Resolves with the answer, or with nothing if the game had moved on. */
  async #send(token, body) {
    // With the same key, a try whose answer was lost is not played twice.
    const request = { body, token, key: randomKey() };
    for (let tries = 0; ; tries++) {
      try {
        const view = await ask("POST", `games/${this.sitting.id}/actions`, request);
        await this.#receive(view, token);
        return view;
      } catch (error) {
        if (error.code === "stale-step") return tell("The game had just moved on, so that did not count.");
        if (!error.passing || tries === RETRY_MS.length) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries]));
      }
    }
  }

  #update(changes) {
    this.sitting = { ...this.sitting, ...changes };
    remember(this.sitting);
  }

  #setConnected(connected) {
    this.connected = connected;
    redraw();
  }

  #end(error) {
    if (error.code === "no-such-game") this.ended = "The server no longer has this game.";
    else if (SEAT_LOST.includes(error.code))
      this.ended = "The host removed your seat, or moved it to another phone.";
    else throw error;
    forget(this.sitting.key);
  }
}
