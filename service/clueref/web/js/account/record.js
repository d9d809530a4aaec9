// Statistics, and the games behind them.

import { h } from "../lib/dom.js";
import { query } from "../lib/query.js";
import { counted, listed } from "../lib/words.js";
import { answered, badge, figures, fold } from "../ui/controls.js";
import { GAMES } from "../ui/games.js";
import { paged } from "./paged.js";
import { asMe } from "./session.js";

const titleOf = ({ game, rescue }) => GAMES[game].name + (rescue ? ", with rescues" : "");

export function recordPanel() {
  const statistics = query(() => asMe("GET", "me/stats"));
  const history = query(() => paged("me/games", "games", { limit: 10 }));

  const record = ({ games }) =>
    games.length === 0
      ? h("p.hint", "Finish a game while signed in, and it shows up here.")
      : [
          games.map(totals),
          fold(
            "Recent games",
            answered(history, ({ items, more }) => [h("ol.list", items.map(result)), more()]),
          ),
        ];

  return () => h("section.card.stack", h("h2", "Statistics"), answered(statistics, record));
}

function totals(game) {
  const { played, wins, best_score, mean_score, fewest_misses, share_survived } = game;
  const known = [
    ["Played", played],
    ["Won", wins],
    ["Best score", best_score],
    ["Average", mean_score && Number(mean_score.toFixed(1))],
    ["Clues kept", share_survived === null ? null : `${Math.round(share_survived * 100)}%`],
    ["Fewest misses", game.game === "deja-clue" ? fewest_misses : null],
  ].filter(([, value]) => value !== null);
  return h("section.stack.tight", { "aria-label": titleOf(game) }, h("h3", titleOf(game)), figures(known));
}

function result(game) {
  const { finished_at, players, seat, score, won, misses } = game;
  const others = players.filter((_, place) => place !== seat).map((name) => name ?? "someone");
  const day = new Date(finished_at).toLocaleDateString(undefined, { dateStyle: "medium" });
  return h(
    "li",
    h(".grow", h("b", titleOf(game)), h("p.hint", `${day}, with ${listed(others)}`)),
    won && badge("doubt", "crown", "Won"),
    h("b", score === null ? counted(misses, "miss", "misses") : counted(score, "point")),
  );
}
