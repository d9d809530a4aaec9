// Joining by code, which a link or a QR code fills in, or by a seat key from the host.

import { account, asMe } from "../account/session.js";
import { get, Problem, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { A_NAME, AS_TYPED, field, form, heading, submit } from "../ui/controls.js";
import { ownName, readSeatKey, sitDown, sittings } from "./sittings.js";

export const codeField = (value) =>
  field(
    "Game code",
    h("input.code", { ...AS_TYPED, autocapitalize: "characters", name: "code", required: true, value }),
  );

export const nameField = (value) =>
  field(
    "Your name",
    h("input", { ...A_NAME, name: "name", required: true, autocomplete: "nickname", value }),
  );

export const usualName = () => account()?.name ?? ownName.get();

export async function takeSeat(code, name) {
  const joined = await asMe("POST", "games/join", { code, name });
  ownName.set(name);
  return joined;
}

export function joinPage(code) {
  const name = usualName();

  async function join(data) {
    const { id, token } = await takeSeat(data.get("code"), data.get("name"));
    sitDown({ id, seats: [token], name: data.get("name") });
  }

  async function watch({ currentTarget }) {
    const input = currentTarget.form.elements.code;
    if (!input.reportValidity()) return;
    const { id, token } = await post("games/join", { code: input.value, spectator: true });
    sitDown({ id, seats: [token] });
  }

  const seated = sittings().filter((sitting) => sitting.code === code);
  const back = (sitting) =>
    h(
      "a.button.good",
      { href: `#/table/${sitting.key}` },
      "Back to the game",
      sitting.name && ` as ${sitting.name}`,
    );

  return {
    title: "Join a game",
    draw: () =>
      h(
        ".stack.narrow",
        heading("Join a game"),
        seated.map(back),
        h(
          "section.card.stack",
          form(
            join,
            codeField(code),
            nameField(name),
            submit("Take a seat"),
            h("button.button.quiet", { type: "button", onclick: watch }, "Just watch"),
          ),
          h(
            "details.fold",
            { open: !code },
            h("summary", "Lost your seat?"),
            h(
              ".stack",
              h("p.hint", "Ask the host for a seat key. It is under Host, beside your name."),
              form(
                reclaim,
                field("Seat key", h("input", { ...AS_TYPED, name: "key", required: true })),
                submit("Take it back"),
              ),
            ),
          ),
        ),
      ),
  };
}

async function reclaim(data) {
  const key = readSeatKey(data.get("key"));
  if (!key) throw new Problem("malformed", "That is not a seat key. Paste all of what the host sent you.");
  const { players, seat } = await get(`games/${key.id}`, key.token);
  sitDown({ id: key.id, seats: [key.token], name: players[seat]?.name });
}
