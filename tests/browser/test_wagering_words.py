import re

from tests.browser.party import gather, guess, word_on, write
from tests.browser.phone import expect


def wager_most(gambler):
    cards = gambler.page.get_by_role("button", name="Wager")
    expect(cards.first).to_be_visible()
    wagers = [int(re.search(r"Wager (\d)", text)[1]) for text in cards.all_inner_texts()]
    cards.nth(wagers.index(max(wagers))).click()
    expect(gambler.page.get_by_role("textbox", name="clue")).to_have_count(max(wagers))
    return max(wagers)


def test_a_whole_game_in_which_wagers_are_won_and_lost(new_phone):
    ann, bo, cy = phones = [new_phone(name) for name in ("Ann", "Bo", "Cy")]
    gather(phones, "wagering-words", seed=1)
    ann.tap("Start the game")
    bo.sees("Play a card")
    bo.look("wagering-hand")
    scores = dict.fromkeys(phones, 0)

    for guesser, gamblers, wins in [(ann, (bo, cy), True), (bo, (cy, ann), False), (cy, (ann, bo), True)]:
        for gambler, clue in zip(gamblers, ("often", "seldom"), strict=True):
            scores[gambler] += wager_most(gambler) * (1 if wins else -1)
            if gambler is bo and guesser is ann:
                bo.look("wagering-write")
            write(gambler, clue)
        gamblers[0].tap(f"Show {guesser.name} the clues")
        guess(guesser, "never")
        guesser.sees("2 guesses left")
        expect(guesser.field("Your guess")).to_have_value("")
        if wins:
            guess(guesser, word_on(gamblers[0]))
        else:
            guesser.look("wagering-guess")
            cy.look("wagering-watch")
            guess(guesser, "always")
            expect(guesser.field("Your guess")).to_have_value("")
            guess(guesser, "perhaps")
            guesser.sees("Cy loses")
            guesser.look("wagering-recap")
        guesser.tap("Next")

    for phone in phones:
        score = bo.items("Scores").filter(has_text=phone.name).locator(".score")
        expect(score).to_have_text(str(scores[phone]))
    expect(ann.items("Scores").first).to_contain_text("BoWinner")
    ann.look("wagering-over")
