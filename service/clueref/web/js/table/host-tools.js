// What the host can do about a player who has wandered off or lost their phone.

import { h } from "../lib/dom.js";
import { seatKey } from "../play/sittings.js";
import { badge, button } from "../ui/controls.js";
import { closeSheet, confirmFirst, openSheet } from "../ui/overlays.js";
import { copyable, qrCode } from "./invitation.js";

export function openHostTools(table) {
  const { passedAround } = table.sitting;

  async function skip(seat) {
    await table.actAsHost("skip_player", { seat });
    closeSheet();
  }

  function player({ seat, name, skipped, reissued }) {
    const small = (label, onclick) =>
      button(label, onclick, { look: "small", "aria-label": `${label}: ${name}` });
    const askToReissue = () =>
      confirmFirst(`Move ${name}’s seat?`, "Their present phone will lose it.", "Make a seat key", () =>
        reissue(table, seat, name),
      );
    return h(
      "li",
      h(".grow", h("b", name), reissued > 0 && h("p.hint", "On a new phone")),
      skipped && passedAround && small("Bring back", () => table.rejoin(seat)),
      skipped && !passedAround && badge("plain", null, "Skipped"),
      !skipped && table.hostCan("skip_player") && small("Skip", () => skip(seat)),
      !passedAround && seat !== table.view.seat && small("Seat key", askToReissue),
    );
  }

  openSheet("Host", () => [
    h(
      "p.hint",
      "Once the game is under way, you can skip a player who has stepped out.",
      !passedAround && " A seat key moves a player to another phone.",
    ),
    h("ul.list", table.view.players.map(player)),
  ]);
}

async function reissue(table, seat, name) {
  const answer = await table.actAsHost("reissue", { seat });
  if (!answer) return;
  const key = seatKey(answer.id, answer.token);
  openSheet(`${name}’s seat key`, () => [
    h("p", `Give this to ${name} alone. They paste it under Play, “I have a seat key”.`),
    qrCode(key, "QR code of the seat key"),
    copyable("Seat key", key),
  ]);
}
