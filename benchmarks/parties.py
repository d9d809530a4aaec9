"""Tables that play whole games as careful clients do, and check every answer.

A bot plays each seeded game once, and tables with that seed replay its actions. So the version that each
answer must have is known: an action that was lost, or applied twice, shows as another.
"""

import asyncio
import json
import time
import uuid
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.games import Step, Table
from benchmarks.loopback import Server, bearer, get, post, read_answer

PLAYERS = list("ABCD")
PATIENCE_SECONDS = 30

Script = tuple[dict[str, Any], list[Step]]


def scripts(server: Server) -> list[Script]:
    games = [
        {"game": game, "players": PLAYERS, "seed": 1, "options": {"turn_seconds": 3600}}
        for game in ("just-one", "wagering-words", "deja-clue")
    ]
    return [(game, Table(server, game).play(Random(1))) for game in games]


@dataclass
class Log:
    actions: int = 0
    games: int = 0
    wrong: int = 0
    setbacks: Counter[str] = field(default_factory=Counter)  # By status, or "cut off".
    answer_seconds: list[float] = field(default_factory=list)
    event_seconds: list[float] = field(default_factory=list)
    stopping: bool = False


class Party:
    """Acts on the first of `ports`, and spreads its players' streams over all of them."""

    def __init__(
        self, ports: Sequence[int], script: Script, log: Log, *, pause: float, streams: bool
    ) -> None:
        self._ports, self._script, self._log, self._pause, self._streams = ports, script, log, pause, streams
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._sent_at: dict[int, float] = {}

    async def play(self, chance: Random) -> None:
        await asyncio.sleep(chance.uniform(0, 5 * self._pause))
        while not self._log.stopping:
            await self._play_one(chance)
        self._hang_up()

    async def _play_one(self, chance: Random) -> None:
        (settings, steps), log = self._script, self._log
        game = await self._ask(post("/v1/games", settings))
        path, tokens = f"/v1/games/{game['id']}", [seat["token"] for seat in game["seats"]]
        version = (await self._act(path, game["host_token"], {"type": "start"}))["version"]
        seen = [version] * len(tokens) if self._streams else []
        followers = [
            asyncio.create_task(self._follow(path, tokens[seat], seat, seen)) for seat in range(len(seen))
        ]
        for step in steps:
            await asyncio.sleep(chance.uniform(0, 2 * self._pause))
            if log.stopping:
                break
            self._sent_at[version := version + 1] = began = time.perf_counter()
            log.wrong += (await self._act(path, tokens[step.seat], step.action))["version"] != version
            log.answer_seconds.append(time.perf_counter() - began)
            log.actions += 1
        else:
            log.games += 1
        log.wrong += (await self._ask(get(path, tokens[0])))["version"] != version
        # Well within the 15 seconds after which a stream would look for itself.
        async with asyncio.timeout(10):
            while any(last != version for last in seen):
                await asyncio.sleep(0.05)
        for follower in followers:
            follower.cancel()
        self._sent_at.clear()

    async def _follow(self, path: str, token: str, seat: int, seen: list[int]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._ports[seat % len(self._ports)])
        try:
            writer.write(get(f"{path}/events", token))
            async for line in reader:
                if line.startswith(b"id: "):
                    seen[seat] = int(line[4:])
                    if sent_at := self._sent_at.get(seen[seat]):
                        self._log.event_seconds.append(time.perf_counter() - sent_at)
            self._log.setbacks["stream ended"] += 1
        finally:
            writer.close()

    async def _act(self, path: str, token: str, action: dict[str, Any]) -> Any:
        headers = bearer(token) | {"Idempotency-Key": str(uuid.uuid4())}
        return await self._ask(post(f"{path}/actions", action, headers))

    async def _ask(self, request: bytes) -> Any:
        """Sends the same request until it is answered. Any refusal but 503 ends the run."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                status = None
                with suppress(OSError, asyncio.IncompleteReadError):
                    self._connection = self._connection or await asyncio.open_connection(
                        "127.0.0.1", self._ports[0]
                    )
                    self._connection[1].write(request)
                    status, body = await read_answer(self._connection[0])
                if status in (200, 201):
                    return json.loads(body)
                if status not in (None, 503):
                    raise RuntimeError(body)
                if self._connection:
                    self._log.setbacks[str(status or "cut off")] += 1
                if status is None:
                    self._hang_up()
                await asyncio.sleep(0.1)

    def _hang_up(self) -> None:
        if self._connection:
            self._connection[1].close()
        self._connection = None
