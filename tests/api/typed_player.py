"""Plays Just One through the client that openapi-python-client generates. test_openapi.py runs it."""

import sys

from clueref_client import AuthenticatedClient, Client
from clueref_client.api.accounts import sign_up
from clueref_client.api.games import act, create_game
from clueref_client.models import (
    Choose,
    Created,
    Credentials,
    Game,
    Guess,
    JustOneView,
    NewGame,
    Phase,
    Plain,
    PlainType,
    SignIn,
    Write,
)

URL = sys.argv[1]
CLUES = ["walrus", "violin", "volcano", "pirate"]

account = sign_up.sync(client=Client(URL), body=Credentials("Ann", "a long pass phrase"))
assert isinstance(account, SignIn)
new_game = NewGame(game=Game.JUST_ONE, players=["Ann", "Bo", "Cy", "Di", "Ed"], seed=1)
game = create_game.sync(client=AuthenticatedClient(URL, account.token), body=new_game)
assert isinstance(game, Created)
host, *seats = (
    AuthenticatedClient(URL, token) for token in [game.host_token, *(seat.token for seat in game.seats)]
)


def send(client: AuthenticatedClient, action: Plain | Choose | Write | Guess) -> JustOneView:
    assert isinstance(game, Created)
    view = act.sync(game.id, client=client, body=action)
    assert isinstance(view, JustOneView), view
    return view


view = send(host, Plain(PlainType.START))
while view.phase is not Phase.OVER:
    assert view.guesser is not None
    guesser = seats[view.guesser]
    writers = [seats[seat] for seat in send(guesser, Choose("choose", 1)).waiting_for]
    for writer, clue in zip(writers, CLUES, strict=True):
        send(writer, Write("write", [clue]))
    target = send(writers[0], Plain(PlainType.REVEAL)).target
    assert isinstance(target, str)
    send(guesser, Guess("guess", target))
    view = send(guesser, Plain(PlainType.NEXT))
print(f"{view.score} of 13")
