"""Durable game actions beside empty handlers, and the cost of an action early and late in a game.

    python -m benchmarks.games

A bot plays a seeded game once. Many tables with that seed then replay its actions, a connection each.
"""

import uuid
from collections import defaultdict
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

import uvloop

from benchmarks.loopback import EMPTY, Server, bearer, post, rate, send, serving
from clueref.decks.catalogue import builtin_decks

TABLES = 32
REPEATS = 3
GAMES: dict[str, dict[str, Any]] = {
    "Just One, 7 players": {"game": "just-one", "players": list("ABCDEFG")},
    "Wagering Words, 12": {"game": "wagering-words", "players": list("ABCDEFGHIJKL")},
    "Déjà Clue, 8": {"game": "deja-clue", "players": list("ABCDEFGH"), "options": {"turn_seconds": 3600}},
}


class Step(NamedTuple):
    round: int
    seat: int
    action: dict[str, Any]


class Table:
    def __init__(self, server: Server, settings: dict[str, Any]) -> None:
        self.client = server.client
        game = self.client.post("/v1/games", json=settings).raise_for_status().json()
        self.path = f"/v1/games/{game['id']}"
        self.seats = [bearer(seat["token"]) for seat in game["seats"]]
        self.act(bearer(game["host_token"]), {"type": "start"})

    def act(self, seat: dict[str, str], action: dict[str, Any]) -> None:
        self.client.post(f"{self.path}/actions", json=action, headers=seat).raise_for_status()

    def play(self, chance: Random) -> list[Step]:
        words = [word for card in builtin_decks()["just-one"].cards for word in card]
        steps: list[Step] = []
        target = ""
        while True:
            for seat, headers in enumerate(self.seats):
                view = self.client.get(self.path, headers=headers).json()
                if view["phase"] == "over":
                    return steps
                target = view.get("target", target)
                wishes: dict[str, dict[str, Any]] = {
                    "choose": {"number": 1},
                    "wager": {"card": next((card["id"] for card in view.get("hand", ())), 0)},
                    "write": {"clues": chance.sample(words, view.get("clues_each", 1))},
                    "guess": {"text": target},
                    **{kind: {} for kind in ("reveal", "next", "start_turn", "got_it")},
                }
                if kind := next((kind for kind in wishes if kind in view["actions"]), None):
                    steps.append(Step(view["round"], seat, {"type": kind, **wishes[kind]}))
                    self.act(headers, steps[-1].action)

    def requests(self, steps: list[Step], *, keyed: bool) -> list[bytes]:
        def headers(seat: int) -> dict[str, str]:
            return self.seats[seat] | ({"Idempotency-Key": str(uuid.uuid4())} if keyed else {})

        return [post(f"{self.path}/actions", step.action, headers(step.seat)) for step in steps]


async def measure(nothing: Server, service: Server, game: dict[str, Any]) -> list[str]:
    found: defaultdict[str, list[float]] = defaultdict(list)
    for seed in range(REPEATS):
        settings = {**game, "seed": seed}
        steps = Table(service, settings).play(Random(seed))
        for name in ("plain", "keyed"):
            tables = [Table(service, settings).requests(steps, keyed=name == "keyed") for _ in range(TABLES)]
            found[name].append(actions := await rate(service, tables))
            found[f"{name}/empty"].append(actions / await rate(nothing, tables))
            gets = [[b"GET /healthz HTTP/1.1\r\nHost: bench\r\n\r\n"] * len(steps)] * TABLES
            found[f"{name}/bare"].append(actions / await rate(nothing, gets))
        for _ in range(4):
            alone = await send(service, Table(service, settings).requests(steps, keyed=True))
            for name, round in (("first", 1), ("last", steps[-1].round)):
                found[name].append(
                    mean(s for s, step in zip(alone, steps, strict=True) if step.round == round)
                )
    middle = {name: median(values) for name, values in found.items()}
    return [
        *(
            f"{middle[n]:,.0f} ({middle[n + '/empty']:.2f}, {middle[n + '/bare']:.2f})"
            for n in ("plain", "keyed")
        ),
        *(f"{middle[name] * 1000:.2f} ms" for name in ("first", "last")),
    ]


async def main() -> None:
    with (
        serving(*EMPTY) as nothing,
        serving("clueref", "serve") as service,
    ):
        print("| Game | Actions a second (of empty, of bare) | With keys | First round | Last round |")
        print("|---|---|---|---|---|")
        for name, game in GAMES.items():
            print(f"| {' | '.join([name, *await measure(nothing, service, game)])} |", flush=True)


if __name__ == "__main__":
    uvloop.run(main())
