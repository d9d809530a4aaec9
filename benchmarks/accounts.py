"""An account's statistics, history and deck search, with 1,000 games on its record and with 100,000.

    python -m benchmarks.accounts

The games are recorded by the service's own code, all for the one account that then asks. There is a community
deck for every ten of them.
"""

import json
import time
from random import Random
from statistics import median

import psutil
import uvloop
from sqlalchemy import Connection, delete

from benchmarks.loopback import Server, bearer, get, send, serving
from clueref.accounts import credentials, own_decks
from clueref.accounts.account import Account
from clueref.accounts.drafts import Draft
from clueref.decks.catalogue import builtin_decks
from clueref.games import engine
from clueref.games.deja_clue import DejaClue
from clueref.games.table import Phase
from clueref.referee import Game
from clueref.store import results, rows, seats
from clueref.store.connecting import engine_for, lock_for_writing
from clueref.store.schema import games

SIZES = (1_000, 100_000)
MATCHES_A_TABLE = 5
GAMES_A_DECK = 10
DECKS_AN_AUTHOR = 20
TURNS, REQUESTS_A_TURN = 15, 20
WORDS = [word for card in builtin_decks()["just-one"].cards for word in card]
PATHS = {
    "Statistics": "/v1/me/stats",
    "History, newest page": "/v1/me/games",
    "History, oldest page": "/v1/me/games?cursor=50",
    "Community decks, first page": "/v1/decks?scope=community",
    "Search, a common word": "/v1/decks?q=party",
    "Search, two words": "/v1/decks?q=party+oryx",
    "Search, no match": "/v1/decks?q=xyzzy",
}


def sign_up(connection: Connection, name: str, now: float) -> tuple[Account, str]:
    token = credentials.add_account(connection, name, "no password", now).token
    return credentials.account_by_token(connection, token, now), token


def record_games(connection: Connection, account: Account, count: int, now: float) -> None:
    table = engine.open_table(Game.DEJA_CLUE, [account.name, "Bo", "Cy"])
    assert isinstance(table, DejaClue)
    box = table.pack([(word,) for word in WORDS[:60]])
    table.deal(box, 0)
    table.phase = Phase.OVER
    chance = Random(0)
    for _ in range(count // MATCHES_A_TABLE):
        table.id = chance.randbytes(12).hex()
        rows.add_game(connection, table, box, now)
        seats.seat_party(connection, table, seats.Party(account.id, {0: account.id}))
        for table.match in range(1, MATCHES_A_TABLE + 1):
            table.scores = chance.sample(range(120), 3)
            seats.agree_for_friends(connection, table)
            results.record(connection, table, now)
        connection.execute(delete(games))


def share_decks(connection: Connection, count: int, now: float) -> None:
    chance = Random(0)
    for number in range(count):
        if number % DECKS_AN_AUTHOR == 0:
            author, _ = sign_up(connection, f"Author {number}", now)
        # The same five decks match "oryx" at either size, so that the answers are equally long.
        name = " ".join(["Party", *chance.sample(WORDS, 2), "oryx" * (number < 5)])
        cards = json.dumps(chance.sample(WORDS, 40))
        own_decks.add(connection, author, Draft({"name": name, "public": True}, cards, 40))


def fill(server: Server, count: int) -> str:
    """The token of the account that played them."""
    url = psutil.Process(server.pid).environ()["CLUEREF_DATABASE_URL"]
    database, now = engine_for(url), time.time()
    with database.begin() as connection:
        lock_for_writing(connection)
        account, token = sign_up(connection, "Ann", now)
        record_games(connection, account, count, now)
        share_decks(connection, count // GAMES_A_DECK, now)
    database.dispose()
    statistics = server.client.get("/v1/me/stats", headers=bearer(token))
    assert statistics.json()["played"] == count
    return token


async def seconds(server: Server, token: str, path: str) -> float:
    return median(await send(server, [get(path, token)] * REQUESTS_A_TURN))


async def main() -> None:
    with serving("clueref", "serve") as small, serving("clueref", "serve") as large:
        filled = [(server, fill(server, size)) for server, size in zip((small, large), SIZES, strict=True)]
        print("| Request | 1,000 games | 100,000 games | Ratio |\n|---|---|---|---|")
        for name, path in PATHS.items():
            turns = [[await seconds(*each, path) for each in filled] for _ in range(TURNS)]
            few, many = map(median, zip(*turns, strict=True))
            print(f"| {name} | {few * 1000:.2f} ms | {many * 1000:.2f} ms | {many / few:.2f} |", flush=True)


if __name__ == "__main__":
    uvloop.run(main())
