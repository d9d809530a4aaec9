import pytest

from tests.browser.party import GARDEN_CARDS, gather, guess, write
from tests.browser.phone import expect


@pytest.fixture
def phones(new_phone):
    return [new_phone(name) for name in ("Ann", "Bo", "Cy")]


def play_until_the_guess(guesser, left, right):
    guesser.tap("1")
    write(left, "soil", "hedge")
    write(right, "hose", "lawn")
    left.tap(f"Show {guesser.name} the clues")


def test_a_whole_game_with_a_dispute_and_an_overruled_guess(phones):
    ann, bo, cy = phones
    gather(phones, "just-one", cards=GARDEN_CARDS, decks=[])
    ann.tap("Start the game")
    bo.sees("Ann is picking a word")
    ann.look("just-one-choose")
    ann.tap("1")

    # Cy is half way through when Bo hands in, and loses neither text nor focus.
    cy.type("Clue 1", "flowers")
    write(bo, "flower", "soil")
    expect(cy.items("Writers").first).to_contain_text("Bo: done")
    expect(cy.field("Clue 1")).to_have_value("flowers")
    expect(cy.field("Clue 1")).to_be_focused()
    cy.look("just-one-write")
    bo.look("just-one-written")
    ann.look("just-one-wait")
    cy.page.keyboard.type("\ndirt\n")

    expect(bo.ruling("flower")).to_contain_text("Cancelled")
    bo.look("just-one-review")
    bo.tap("Dispute soil")
    bo.tick("dirt")
    bo.look("just-one-dispute")
    bo.tap("Call a vote")
    expect(cy.button("Show Ann the clues")).to_be_disabled()
    bo.tap("Keep")
    cy.sees("Keep: Bo")
    cy.look("just-one-vote")
    cy.tap("Keep")
    ann.sees("The writers are comparing")
    assert not {"garden", "flower", "soil"} & set(ann.page.locator("body").inner_text().lower().split())
    cy.tap("Show Ann the clues")

    expect(ann.items("Surviving clues")).to_have_text(["soil", "dirt"])
    ann.look("just-one-guess")
    guess(ann, "gardens")
    ann.sees("That was close: the writers decide")
    bo.sees("Not this time")
    bo.look("just-one-close")
    bo.tap("Count it as right")
    ann.sees("Got it!")
    ann.look("just-one-recap")
    ann.tap("Next")

    play_until_the_guess(bo, cy, ann)
    bo.tap("Pass")
    cy.tap("Next")
    # A right guess, and then five wrong ones, which cost two cards each.
    for seat, text in enumerate(["gardn", *["yard"] * 5], start=2):
        guesser, left, right = (phones[(seat + offset) % 3] for offset in range(3))
        play_until_the_guess(guesser, left, right)
        guess(guesser, text)
        guesser.tap("Next")

    for phone in phones:
        expect(phone.page.locator(".total")).to_have_text("2")
    ann.look("just-one-over")
    bo.tap("See every round")
    expect(bo.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(8)
    bo.look("just-one-rounds")
    ann.tap("Play again")
    cy.sees("You’re in")


def test_another_word_a_leak_and_a_rescue(phones):
    ann, bo, cy = phones
    gather(phones, "just-one", cards=GARDEN_CARDS, decks=[], options={"rescue": True})
    ann.tap("Start the game")
    ann.tap("2")
    bo.tap("I don’t know this word")
    expect(ann.page.locator(".numbers button")).to_have_text(["1", "3", "4", "5"])
    ann.tap("3")
    cy.tap("The word slipped out")
    cy.look("confirm")
    cy.tap("Replace it")

    play_until_the_guess(ann, bo, cy)
    guess(ann, "yard")
    ann.sees("the writers are trying new clues")
    bo.unfold("The first attempt’s clues")
    bo.look("just-one-rescue")
    write(bo, "soil", "Soil")
    bo.sees("Your two clues must be different")
    bo.look("notice")
    write(bo, "soil", "Eden")
    write(cy, "gnome", "weeds")
    expect(cy.ruling("soil")).to_contain_text("Used before")
