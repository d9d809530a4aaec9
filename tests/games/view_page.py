"""Writes docs/game-views.md from games that it plays: python -m tests.games.view_page"""

import json
from pathlib import Path

from tests.games.party import HOST, deja_clue, just_one, wagering_words

PAGE = Path(__file__).parents[2] / "docs" / "game-views.md"
UNCHANGING = ("id", "code", "players", "options")

INTRODUCTION = """\
# A view for each phase and role

These are real views, written by `python -m tests.games.view_page`. [Games over HTTP](games.md) explains the
fields. The first view of each game is whole, and the others leave out `id`, `code`, `players` and `options`.
A spectator sees what the host sees, with another `role` and no `actions`.
"""


def play_just_one():
    party = just_one(5, target="garden", start=False)
    yield party, {"Player": 0}
    party.send(HOST, "start")
    roles = {"Guesser": 0, "Writer": 1}
    yield party, roles
    party.send(0, "choose", number=2)
    party.send(1, "write", clues=["flower"])
    yield party, roles
    party.write("flowers", "soil", "gardener")
    yield party, roles
    party.send(1, "reveal")
    yield party, roles
    party.guess()
    yield party, roles
    party.send(0, "next")
    while party["phase"] != "over":
        party.play_round("wrong" if party["round"] == 5 else "right")
    yield party, {"Player": 0}


def play_wagering_words():
    party = wagering_words(target="lighthouse", start=False)
    yield party, {"Player": 0}
    party.send(HOST, "start")
    party.send(1, "wager", card=party.table.hands[1][0])
    roles = {"Guesser": 0, "Gambler": 1}
    yield party, roles
    party.write("coast", "beacon")
    yield party, roles
    party.send(1, "reveal")
    party.guess("harbour")
    yield party, roles
    party.guess()
    yield party, roles
    party.send(0, "next")
    party.play_round()
    party.play_round("wrong")
    yield party, {"Player": 0}


def play_deja_clue():
    party = deja_clue(start=False)
    yield party, {"Player": 0}
    party.send(HOST, "start")
    party.table.answers[0] = "Lighthouse"
    roles = {"Cluegiver": 3, "Guesser": 1}
    yield party, roles
    party.send(3, "start_turn")
    party.wait(12)
    yield party, roles
    party.wait(18)
    yield party, roles
    party.send(3, "miss")
    while party["phase"] != "over":
        party.send(party["cluegiver"], "start_turn" if party["phase"] == "ready" else "got_it")
    yield party, {"Player": 0}


def page():
    parts = [INTRODUCTION]
    games = {"Just One": play_just_one, "Wagering Words": play_wagering_words, "Déjà Clue": play_deja_clue}
    for title, play in games.items():
        parts.append(f"## {title}\n")
        left_out = ()
        for party, roles in play():
            party.table.id, party.table.code = "5f0c2d9e81b34a67c1d0e9f2", "KXBRTM"
            parts.append(f"### {title}: `{party['phase']}`\n")
            for role, who in {**roles, "Host": HOST}.items():
                seen = {key: value for key, value in party.see(who).items() if key not in left_out}
                parts.append(f"{role}:\n\n```json\n{_laid_out(seen)}\n```\n")
                left_out = UNCHANGING
    return "\n".join(parts)


def _laid_out(view):
    """Short fields share a line, and each object in a list has its own."""
    lines = [""]
    for key, value in view.items():
        if value and isinstance(value, list) and isinstance(value[0], dict):
            rows = ",\n".join(f"  {json.dumps(row, ensure_ascii=False)}" for row in value)
            lines += [f' "{key}": [\n{rows}],', ""]
        else:
            field = f' "{key}": {json.dumps(value, ensure_ascii=False)},'
            lines[-1:] = [lines[-1] + field] if len(lines[-1] + field) <= 100 else [lines[-1], field]
    return "{" + "\n".join(filter(None, lines))[1:-1] + "}"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
