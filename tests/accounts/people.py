"""Accounts as a client holds them, and whole games to put on their records."""

from tests.api.remote import Remote
from tests.games.party import CLUES

PASSWORD = "correct horse"


class Guest:
    """Has the client's `get`, `post`, `put` and `delete`, and sends its own headers with each."""

    def __init__(self, client, token=None):
        self.client, self.token = client, token

    def __getattr__(self, method):
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return lambda path, headers=(), **rest: self.client.request(
            method, path, headers=own | dict(headers), **rest
        )

    def see(self, path, **query):
        return self.get(path, params=query).raise_for_status().json()

    def sign_in(self, name, password=PASSWORD):
        return self.post("/v1/tokens", json={"name": name, "password": password})


class Person(Guest):
    def __init__(self, client, name, password=PASSWORD):
        made = client.post("/v1/accounts", json={"name": name, "password": password})
        assert made.status_code == 201, made.text
        super().__init__(client, made.json()["token"])
        self.name, self.seat = name, {"account": name}

    def befriend(self, other):
        self.put(f"/v1/me/friends/{other.name}").raise_for_status()
        other.put(f"/v1/me/friends/{self.name}").raise_for_status()

    def save(self, name="Things", cards=("walrus", "violin"), **fields):
        saved = self.post("/v1/decks", json={"name": name, "cards": cards, **fields})
        assert saved.status_code == 201, saved.text
        return saved.json()["id"]

    def host(self, game, players, **body):
        return Remote(self, game, players=players, **body)

    def join(self, remote):
        joined = self.post("/v1/games/join", json={"code": remote.code}).raise_for_status().json()
        remote.tokens[joined["seat"]] = joined["token"]
        return joined

    @property
    def history(self):
        return self.see("/v1/me/games")["games"]

    @property
    def statistics(self):
        return self.see("/v1/me/stats")["games"]


def play_deja_clue(remote, misses=0):
    """Every turn clears the deck. Returns the last view."""
    seen = remote.see()
    while seen["phase"] != "over":
        action = "start_turn" if seen["phase"] == "ready" else "fail" if seen["misses"] < misses else "got_it"
        seen = remote.send(seen["cluegiver"], action, key=f"at {seen['version']}")
    return seen


def play_clues(remote, missed=(), echoes=()):
    """The rounds in `missed` are guessed wrong, and in `echoes` the first two writers cancel out."""
    seen = remote.see()
    while seen["phase"] != "over":
        guesser, round = seen["guesser"], seen["round"]
        if seen["phase"] == "choose":
            seen = remote.send(guesser, "choose", number=1)
        writers, clues = seen["waiting_for"], iter(CLUES[:1] * (round in echoes) + CLUES)
        for seat in writers:
            if remote.see(seat).get("hand"):
                remote.send(seat, "wager", card=remote.see(seat)["hand"][0]["id"])
            target = remote.send(seat, "write", clues=[next(clues)])["target"]
        seen = remote.send(writers[0], "reveal")
        while seen["phase"] == "guess":
            seen = remote.send(guesser, "guess", text="teapot" if round in missed else target)
        seen = remote.send(writers[0], "next")
    return seen


def numbered(count, stem="word"):
    return [f"{stem}{number:03}" for number in range(count)]
