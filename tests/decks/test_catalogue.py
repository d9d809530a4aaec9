import pytest

from clueref.decks import lint
from clueref.decks.catalogue import FOLDER, builtin_decks
from clueref.referee.policy import Game


@pytest.mark.parametrize("id", builtin_decks())
def test_each_deck_is_enough_for_its_game_and_lints_clean(id):
    deck = builtin_decks()[id]
    assert deck.name
    assert deck.description
    assert {len(card) for card in deck.cards} == {5 if deck.game is Game.JUST_ONE else 1}
    assert lint(FOLDER / f"{id}.txt", game=deck.game, ignore="note").findings == []


def test_the_themes_share_no_answer():
    themes = [FOLDER / f"{id}.txt" for id, deck in builtin_decks().items() if deck.game is Game.DEJA_CLUE]
    assert len(themes) > 1
    assert lint(*themes, select="in-another-deck").findings == []
