"""Who may know what, said a second time: change all that a viewer may not know, and their view stays."""

from copy import copy
from dataclasses import replace

from tests.games.party import HOST

OTHER = "something else"


def assert_no_secret_shows(party, who):
    altered = copy(party)
    alter = _deja_clue if party.table.game == "deja-clue" else _clue_game
    altered.table = replace(party.table, secret=OTHER, draws=0, **alter(party.table, who))
    assert altered.see(who) == party.see(who)


def _deja_clue(table, who):
    holding = table.phase in ("turn", "last_guess") and who == table.rotation.cluegiver
    in_hand = [table.answers[table.queue[0]] if holding else OTHER]
    return {"answers": in_hand + [OTHER] * 39, "queue": list(range(len(table.queue)))}


def _clue_game(table, who):
    changes = {"written": {seat: clues if seat == who else [OTHER] for seat, clues in table.written.items()}}
    if table.game == "just-one":
        changes |= {"pile": [(OTHER,)] * len(table.pile), "drawn": [(OTHER,)]}
    else:
        hands = [hand if seat == who else [0] for seat, hand in enumerate(table.hands)]
        changes |= {"hands": hands, "words": [], "plays": {}, "pile": [], "discards": [], "target_card": 0}
    writes = (isinstance(who, int) and who != table.guesser) or (who == HOST and table.options.host_referees)
    if not writes and table.phase != "recap":
        shown = [clue for clue in table.clues if table.phase == "guess" and not clue.hidden]
        changes |= {
            "target": OTHER,
            "clues": [
                replace(clue, seat=0, explanation=OTHER, read_as=OTHER, doubtful=True) for clue in shown
            ],
            "guesses": [
                replace(a, verdict="close", relation="none", explanation=OTHER) for a in table.guesses
            ],
            "earlier_clues": [],
            "ballots": [],
        }
    return changes
