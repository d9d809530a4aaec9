from random import Random

from clueref.games import box
from tests.games.party import words


def test_repeats_are_left_out_while_enough_cards_remain():
    cards = [("Café",), ("cafe!",), ("tea",)]
    assert box.preferably_different(cards, 2) == [("Café",), ("tea",)]
    assert box.preferably_different(cards, 3) == cards


def test_a_huge_deck_is_sampled_from_end_to_end():
    deck = words(3 * box.MOST_CARDS)
    packed = set(box.fill_box(deck, 40, Random(1), "words").cards)
    assert len(packed) == box.MOST_CARDS
    assert packed & set(deck[-100:])


def test_the_cards_seen_longest_ago_come_round_first():
    a, b, c = words(3)
    cards = box.Box([a, b, c])
    cards.put_back({b}, Random(1))
    cards.put_back({a}, Random(1))
    assert cards.cards == [c, b, a]
