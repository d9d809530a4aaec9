from tests.browser.party import create_game, word_on
from tests.browser.phone import expect


def name_players(phone, *names):
    phone.open("new/deja-clue")
    phone.field("Player 1").focus()
    phone.page.keyboard.type("\n".join(names))


def test_a_whole_game_in_teams_on_one_phone(phone):
    name_players(phone, "Ann", "Bo", "Cy", "Di")
    phone.sees("unique cards")
    phone.look("deja-setup")
    create_game(phone, options={"turn_seconds": 600})
    phone.tap("Change the teams")
    phone.pick("Bo", "Team 1")
    phone.tap("Save the teams")
    phone.sees("each of two players or more")
    phone.pick("Cy", "Team 2")
    phone.look("deja-teams")
    phone.tap("Save the teams")
    expect(phone.page.locator(".teams .card")).to_have_text(["Team 1AnnBo", "Team 2CyDi"])
    phone.look("deja-lobby")
    phone.tap("Start the game")

    for round_, giving_up in enumerate(["Fail", "Skip", "Skip"], start=1):
        phone.sees("Pass the phone to")
        expect(phone.figure("Round")).to_have_text(str(round_))
        expect(phone.page.locator(".word")).to_have_count(0)
        phone.look("deja-hand-over")
        phone.tap("Start turn")
        phone.tap(giving_up)
        expect(phone.figure("Misses")).to_have_text(str(round_))
        got_it = phone.button("Got it")
        for _ in range(40):
            expect(got_it).to_be_enabled()
            got_it.press("Enter")

    phone.sees("All three rounds, with 3 misses")
    expect(phone.items("Scores").locator(".score")).to_have_text(["80", "40"])
    phone.look("deja-over")


def test_a_turn_can_be_undone_paused_and_reloaded(phone):
    name_players(phone, "Ann", "Bo", "Cy")
    create_game(phone, options={"turn_seconds": 90})
    phone.tap("Start the game")
    phone.tap("Start turn")
    card = word_on(phone)
    phone.button("Got it").dblclick(delay=100)
    expect(phone.figure("Cards left")).to_have_text("39")
    phone.look("deja-turn")
    phone.tap("Undo")
    expect(phone.page.locator(".word")).to_have_text(card)

    phone.tap("Pause")
    phone.sees("The card is hidden")
    seconds = phone.page.get_by_role("timer").inner_text()
    phone.look("deja-paused")
    phone.page.reload()
    expect(phone.page.get_by_role("timer")).to_have_text(seconds)
    phone.tap("Resume")
    expect(phone.page.locator(".word")).to_have_text(card)
    expect(phone.page.get_by_role("timer")).not_to_have_text(seconds)


def test_at_zero_there_is_one_last_guess_and_then_the_phone_is_passed(phone):
    name_players(phone, "Ann", "Bo")
    create_game(phone, options={"turn_seconds": 0.5, "first_guesser": 1})
    phone.tap("Start the game")
    phone.sees("Pass the phone to Ann")
    phone.tap("Start turn")
    phone.sees("Time! One last guess")
    expect(phone.page.get_by_role("timer")).to_have_text("0")
    phone.look("deja-last-guess")
    phone.tap("Miss")

    phone.sees("Pass the phone to Bo")
    phone.tap("Start turn")
    phone.sees("Time! One last guess")
    phone.tap("Got it")
    phone.sees("Pass the phone to Ann")
    expect(phone.figure("Cards left")).to_have_text("39")


def test_the_count_of_unique_cards_follows_the_choice_of_decks(phone):
    name_players(phone, "Ann", "Bo")
    phone.unfold("Decks")
    phone.sees("unique cards")
    for deck in phone.page.get_by_role("checkbox").all():
        deck.uncheck()
    phone.type("Add your own, one a line", "Ice cream\nice-cream\nOtter")
    phone.sees("Only 2 unique cards")
    phone.look("deja-decks")
    phone.tap("Create the game")
    expect(phone.page.get_by_role("alert")).to_contain_text("40")


def test_one_player_is_sent_back_for_more(phone):
    name_players(phone, "Ann")
    phone.tap("Create the game")
    phone.tap("Add players")
    expect(phone.field("Player 1")).to_have_value("Ann")


def test_a_skipped_cluegiver_can_be_brought_back(phone):
    name_players(phone, "Ann", "Bo", "Cy")
    create_game(phone, options={"first_guesser": 1})
    phone.tap("Start the game")
    phone.sees("Pass the phone to Ann")
    phone.tap("Host")
    phone.tap("Skip: Ann")
    expect(phone.page.get_by_text("Pass the phone to")).not_to_contain_text("Ann")
    phone.tap("Host")
    phone.tap("Bring back: Ann")
    expect(phone.button("Skip: Ann")).to_be_visible()
