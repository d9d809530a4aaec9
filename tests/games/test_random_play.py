"""Seeded random play, legal and illegal, through whole games in every mode."""

import re
from collections import Counter
from copy import deepcopy
from random import Random
from typing import get_args

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from clueref.errors import RefusedError
from clueref.games.actions import Action
from clueref.games.engine import TABLES
from clueref.games.view_shapes import View
from tests.games.party import CLUES, HOST, SPECTATOR, deja_clue, fives, just_one, wagering_words, words
from tests.games.secrecy import assert_no_secret_shows

TYPES = [type for kind in get_args(get_args(Action)[0]) for type in get_args(kind.__annotations__["type"])]
# Sent as often as the others, these would keep a game from ever ending.
SETBACKS = {
    "skip_player",
    "remove",
    "reissue",
    "leaked",
    "ask_another",
    "dispute",
    "undo",
    "pause",
    "overrule",
}
VIEW = TypeAdapter(View)
STATES = {game: TypeAdapter(table) for game, table in TABLES.items()}

MODES = {
    "just-one-3": (just_one, {"players": 3, "cards": fives(13)}),
    "just-one-4-rescue": (just_one, {"players": 4, "rescue": True, "review": "doubtful"}),
    "just-one-5-referee": (just_one, {"players": 5, "host_referees": True}),
    "just-one-7-rescue": (just_one, {"players": 7, "rescue": True, "cards": words(70)}),
    "wagering-3": (wagering_words, {"players": 3, "circles": 3, "review": "never"}),
    "wagering-5-referee": (wagering_words, {"players": 5, "host_referees": True}),
    "wagering-12": (wagering_words, {"players": 12}),
    "deja-2": (deja_clue, {"players": 2}),
    "deja-3": (deja_clue, {"players": 3, "cards": words(60)}),
    "deja-4": (deja_clue, {"players": 4}),
    "deja-7": (deja_clue, {"players": 7, "teams": [[0, 1], [2, 3], [4, 5, 6]]}),
}


def fields_for(type, party, who, chance):
    table, seen = party.table, party.see(who)
    seats, some_clue = list(table.seats), chance.randrange(len(seen.get("clues", ())) + 1)
    disputed = [dispute["clue"] for dispute in seen.get("disputes", ())]
    chance.shuffle(seats)
    seat = {"seat": chance.randint(0, len(seats))}
    return {
        "remove": seat,
        "reissue": seat,
        "skip_player": seat,
        "set_teams": {"teams": [seats[:2], seats[chance.randint(1, 2) :]]},
        "choose": {"number": chance.randint(1, 5)},
        "wager": {"card": chance.choice([79, *(card["id"] for card in seen.get("hand", ()))])},
        "write": {"clues": chance.choices(CLUES[:12], k=chance.choice([seen.get("clues_each", 1), 1, 2, 3]))},
        "dispute": {"clue": some_clue, "matches": chance.choice([[], [], [0]])},
        "vote": {"clue": chance.choice([some_clue, *disputed, *disputed]), "hide": chance.random() < 0.5},
        "guess": {"text": chance.choice([getattr(table, "target", ""), "teapot", ""])},
        "overrule": {"guess": chance.randrange(3), "right": chance.random() < 0.5},
    }.get(type, {})


def assert_cards_conserved(party):
    table = party.table
    if table.game == "just-one":
        assert table.score + table.lost + len(table.pile) + (table.phase != "over") == 13
        assert max(Counter(table.drawn + table.pile).values()) == 1
    elif table.game == "wagering-words":
        held = [card for hand in table.hands for card in hand] + list(table.staked.values())
        in_play = [] if table.target_card is None else [table.target_card]
        assert sorted(table.pile + table.discards + held + in_play) == list(range(80))
    else:
        assert len(set(table.queue)) == len(table.queue)
        points_a_card = {"cooperative": 0, "individual": 2, "teams": 1}[table.mode]
        assert sum(table.scores) == points_a_card * (40 * table.round - len(table.queue))
    for clue in getattr(table, "clues", ()):
        assert all(table.clues[match].hidden == clue.hidden for match in clue.matches)


def try_an_action(party, chance):
    table = party.table
    everyone = [*table.seats, HOST, SPECTATOR]
    offered = [(who, type) for who in everyone for type in party.actions(who)]
    onward = [(who, type) for who, type in offered if type not in SETBACKS]
    if table.phase not in ("lobby", "over"):
        assert any(who in table.present for who, _ in onward), "The game is stuck."
    anything = [(chance.choice(everyone), chance.choice(TYPES))]
    who, type = chance.choice(chance.choices([onward, offered, anything], [6, 1, 3])[0])
    if type == "remove" and len(table.players) == table.fewest_players:
        return
    before, version, refusal = to_json(table), table.version, None
    try:
        party.send(who, type, **fields_for(type, party, who, chance))
    except RefusedError as error:
        refusal = error
    if refusal:
        assert to_json(table) == before
        assert not re.search("|".join([r"word\d", *CLUES]), refusal.detail)
        assert (who, type) not in offered or refusal.code not in ("not-yours", "wrong-phase")
    else:
        assert (who, type) in offered
        assert table.version == version + 1


@pytest.mark.parametrize("mode", MODES)
def test_random_play(mode):
    game, settings = MODES[mode]
    chance = Random(mode)
    party = game(**deepcopy(settings), start=False, seed="hush-hush", first_guesser=None)
    for turn in range(20_000):
        if party.table.match > 2 and turn > 1500:
            return
        try_an_action(party, chance)
        party.wait(chance.choice([0, 1, 5]))
        if party.table.phase != "lobby":
            assert_cards_conserved(party)
        who = chance.choice([*party.table.seats, HOST, SPECTATOR])
        assert_no_secret_shows(party, who)
        if turn % 10 == 0:
            state = STATES[party.table.game]
            assert state.validate_json(state.dump_json(party.table)) == party.table
            VIEW.validate_json(to_json(party.see(who)), extra="forbid")
    pytest.fail("Two matches were not finished.")
