// The writers check the rulings, and vote on any that they dispute.

import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { button, submit, toggle } from "../ui/controls.js";
import { closeSheet, openSheet } from "../ui/overlays.js";
import { leadOf, rulings } from "../ui/rulings.js";
import { prompt, waiting, wordCard } from "./parts.js";

export function review(table) {
  const { view } = table;
  if (!view.target) return waiting("shut", "Nearly there", "The writers are comparing their clues.");
  const voting = view.disputes.some((ballot) => ballot.open);
  return [
    wordCard("The word", view.target, "slim"),
    prompt("Check the rulings", `${table.nameOf(view.guesser)} sees only the clues that stay.`),
    rulings(view.clues, {
      author: (clue) => table.nameOf(clue.seat),
      extra: (group) => controls(table, group),
    }),
    h("p.hint.centred", { role: "status" }, voting && "A vote is open."),
    button(`Show ${table.nameOf(view.guesser)} the clues`, () => table.act("reveal"), {
      look: "primary big",
      symbol: "eye",
      disabled: !table.can("reveal"),
    }),
  ];
}

function controls(table, group) {
  const inGroup = (place) => group.some((clue) => clue.place === place);
  const ballot = table.view.disputes.find(({ open, clues }) => open && clues.some(inGroup));
  if (ballot) return inGroup(ballot.clue) && vote(table, ballot, group);
  const lead = leadOf(group);
  const dispute = () => (lead.hidden ? table.act("dispute", { clue: lead.place }) : askWhy(table, lead));
  return (
    table.can("dispute") && button("Dispute", dispute, { look: "link", "aria-label": `Dispute ${lead.text}` })
  );
}

/** A clue that stays may break a rule by itself, or match another. */
function askWhy(table, disputed) {
  const { clues, step } = table.view;
  const matches = new Set();
  const other = ({ text }, place) =>
    place !== disputed.place &&
    toggle(text, matches.has(place), (ticked) => (ticked ? matches.add(place) : matches.delete(place)));
  function call() {
    closeSheet();
    return table.act("dispute", { clue: disputed.place, matches: [...matches], step });
  }
  const draw = () =>
    h(
      "form.stack",
      { onsubmit: call },
      h(
        "p",
        "If it is the same as another clue, tick that one. If it breaks a rule by itself, just call the vote.",
      ),
      h(".stack.tight", clues.map(other)),
      submit("Call a vote"),
    );
  openSheet(`Dispute “${disputed.text}”`, draw, { outdated: () => table.view.step !== step });
}

function vote(table, ballot, group) {
  const { view } = table;
  const claimed = ballot.clues.filter((place) => !group.some((clue) => clue.place === place));
  const mayVote = table.can("vote") && ![...ballot.hide, ...ballot.keep].includes(view.seat);
  const cast = (hide) => () => table.act("vote", { clue: ballot.clue, hide });
  const side = (label, seats) =>
    seats.length > 0 && h("p.hint", `${label}: ${listed(seats.map(table.nameOf))}`);
  return h(
    ".ballot",
    { role: "group", "aria-label": `Vote on ${view.clues[ballot.clue].text}` },
    h(
      "b",
      claimed.length > 0
        ? `Vote: does it match ${listed(claimed.map((place) => view.clues[place].text))}?`
        : "Vote",
    ),
    mayVote &&
      h(
        ".row.even",
        button("Hide", cast(true), { look: "bad", symbol: "cross" }),
        button("Keep", cast(false), { look: "good", symbol: "check" }),
      ),
    side("Hide", ballot.hide),
    side("Keep", ballot.keep),
  );
}
