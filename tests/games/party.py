"""A table to test with: the engine, a box and a clock, with no database."""

import json

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from clueref.errors import RefusedError
from clueref.games import engine
from clueref.games.actions import Action
from clueref.games.moves import Moment
from clueref.games.options import Options
from clueref.games.table import Viewer
from clueref.games.views import view
from clueref.referee import Game

HOST, SPECTATOR = "host", "spectator"

# No two are related, and none is related to garden.
CLUES = [
    "walrus", "violin", "volcano", "pirate", "biscuit", "helmet", "jungle", "magnet", "oyster", "pyramid",
    "rocket", "saddle", "tulip", "umbrella", "wizard", "zebra", "anchor", "barrel", "candle", "dragon",
    "falcon", "glacier", "hammer", "igloo", "kettle", "lantern", "marble", "napkin", "orchid", "parrot",
    "quilt", "ribbon", "sponge",
]  # fmt: skip

_ACTION = TypeAdapter(Action)


def words(count):
    return [(f"word{number:03}",) for number in range(count)]


def fives(count):
    return [tuple(f"word{number:03}{letter}" for letter in "abcde") for number in range(count)]


class Party:
    def __init__(self, game, players, cards, *, start=True, seed=1, teams=None, house_rules=None, **options):
        self.table = engine.open_table(
            Game(game),
            [f"Player {seat}" for seat in range(players)],
            teams=teams,
            seed=seed,
            options=Options(**{"first_guesser": 0, **options}),
            house_rules=house_rules,
        )
        self.box = self.table.pack(cards)
        self.now = 1_800_000_000.0
        self.recaps = []
        if start:
            self.send(HOST, "start")

    def see(self, who=SPECTATOR):
        return json.loads(to_json(view(self.table, _viewer(who), self.now)))

    def actions(self, who):
        return engine.open_actions(self.table, _viewer(who))

    def __getitem__(self, public_field):
        return self.see()[public_field]

    def send(self, who, type, **fields):
        moment = Moment(_viewer(who), self.now, lambda: self.box)
        engine.apply(self.table, _ACTION.validate_python({"type": type, **fields}), moment)
        self.recaps += moment.recaps
        return self.see(who)

    def refusal(self, who, type, **fields):
        """The code of an action's refusal, which must have changed nothing."""
        before = to_json(self.table)
        with pytest.raises(RefusedError) as refused:
            self.send(who, type, **fields)
        assert to_json(self.table) == before
        return refused.value.code

    def wait(self, seconds):
        self.now += seconds
        self.table.catch_up(self.now)


class ClueParty(Party):
    @property
    def writer(self):
        return self.table.writers[0]

    def write(self, *boards):
        """Each awaited writer hands in the next of these boards, or else clues that will stand."""
        if self["phase"] == "choose":
            self.send(self["guesser"], "choose", number=self["numbers"][0])
        boards, spare = iter(boards), iter(CLUES[16:] if self.table.earlier_clues else CLUES)
        for seat in self["waiting_for"]:
            if "wager" in (seen := self.see(seat))["actions"]:
                self.send(seat, "wager", card=seen["hand"][0]["id"])
            board = next(boards, None) or [next(spare) for _ in range(seen.get("clues_each", 1))]
            self.send(seat, "write", clues=[board] if isinstance(board, str) else board)

    def reveal(self, *boards):
        self.write(*boards)
        self.send(self.writer, "reveal")

    def guess(self, text=None):
        return self.send(self["guesser"], "guess", text=text or self.table.target)

    def play_round(self, outcome="right"):
        self.reveal()
        while self["phase"] == "guess":
            if outcome == "pass":
                self.send(self["guesser"], "pass")
            else:
                self.guess(None if outcome == "right" else "teapot")
        return self.send(self.writer, "next")

    def hidden(self):
        return [clue["hidden"] for clue in self.see(self.writer)["clues"]]


def just_one(players=5, cards=None, target=None, **settings):
    return ClueParty("just-one", players, [(target,) * 5] * 13 if target else cards or fives(20), **settings)


def wagering_words(players=3, cards=None, target=None, **settings):
    return ClueParty(
        "wagering-words", players, [(target,)] * 80 if target else cards or words(80), **settings
    )


def deja_clue(players=4, cards=None, **settings):
    return Party("deja-clue", players, cards or words(40), **{"first_guesser": 1, **settings})


def _viewer(who):
    return Viewer(host=who == HOST) if isinstance(who, str) else Viewer(who)
