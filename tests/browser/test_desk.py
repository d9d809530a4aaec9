import re

from tests.browser.phone import MARKUP, expect


def test_rulings_come_as_the_host_types_and_the_guesser_sees_only_survivors(phone):
    phone.open()
    phone.look("desk-empty")
    phone.type("Target word", "garden")
    phone.type("Clues, one a line", "flower\nsoil\nFlowers\ngardener")

    phone.sees("1 of 4 clues stays")
    expect(phone.ruling("flower")).to_contain_text("Flowers")
    expect(phone.ruling("flower")).to_contain_text("Cancelled")
    expect(phone.ruling("gardener")).to_contain_text("target's family")
    expect(phone.ruling("soil")).to_contain_text("Stays")

    phone.tap("Show the guesser")
    expect(phone.items("Surviving clues")).to_have_text(["soil"])
    assert phone.page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **phone.page.viewport_size}
    phone.page.keyboard.press("Escape")
    expect(phone.button("Show the guesser")).to_be_focused()


def test_a_close_call_says_so_and_the_host_has_the_last_word(phone):
    phone.open()
    phone.tap("Try an example")
    expect(phone.ruling("knight")).to_contain_text("Close call")
    phone.look("desk")

    phone.ruling("knight").get_by_role("button", name="Hide it instead").click()
    phone.tap("Show the guesser")
    expect(phone.items("Surviving clues")).to_have_text(["soil", "night"])
    phone.look("desk-guesser")


def test_the_game_and_house_rules_change_the_rulings_and_are_remembered(phone):
    phone.open()
    phone.type("Target word", "sea")
    phone.type("Clues, one a line", "see, knight, night, 1,000")
    phone.sees("3 of 4 clues stay")
    phone.pick("Game", "Wagering Words")
    phone.sees("4 of 4 clues stay")
    phone.unfold("House rules")
    phone.tick("Sound-alikes cancel")
    phone.sees("2 of 4 clues stay")
    phone.look("desk-house-rules")

    phone.page.reload()
    phone.sees("1 in force")
    phone.pick("Game", "Déjà Clue")
    phone.type("Target word", "lighthouse")
    phone.type("Clues, one a line", "tall, by the sea")
    phone.sees("1 of 1 clue stays")
    phone.switch_to("Round 2")
    phone.sees("0 of 1 clue stay")


def test_two_words_are_compared(phone):
    phone.open()
    phone.switch_to("Compare two words")
    phone.type("First word", "leaf")
    phone.type("Second word", "leaves")
    for verdict in ("Two forms of one word", "They cancel", "Not allowed", "Close, but wrong"):
        phone.sees(verdict)
    phone.look("desk-pair")
    phone.type("Second word", "w" * 81)
    phone.sees("The second word is longer than 80 characters")


def test_a_late_answer_does_not_replace_a_newer_one(phone):
    held = []
    phone.open()
    phone.page.route("**/v1/check", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/v1/check"):
        phone.type("Clues, one a line", "old")
    phone.type("Clues, one a line", "new")
    expect(phone.ruling("new")).to_be_visible()

    with phone.page.expect_request_finished():
        held[0].continue_()
    phone.tap("Show the guesser")
    expect(phone.items("Surviving clues")).to_have_text(["new"])


def test_clues_stay_text_and_failures_are_told_plainly(phone):
    phone.open()
    phone.type("Clues, one a line", f"{MARKUP}\n{'w' * 80}")
    expect(phone.ruling(MARKUP)).to_be_visible()
    expect(phone.page.locator("main img")).to_have_count(0)
    phone.look("desk-long")

    phone.type("Clues, one a line", "w" * 81)
    phone.sees("Clue 1 is longer than 80 characters")
    phone.type("Clues, one a line", "soil\n" * 41)
    phone.sees(re.compile(r"The list of clues .* 40\b"))

    phone.page.context.set_offline(True)
    phone.type("Clues, one a line", "soil")
    phone.sees("The server can’t be reached")
    phone.look("desk-offline")
    phone.page.context.set_offline(False)
    phone.tap("Try again")
    expect(phone.ruling("soil")).to_contain_text("Stays")


def test_a_reload_keeps_the_round_and_the_hosts_last_word(phone):
    phone.open()
    phone.type("Target word", "garden")
    phone.type("Clues, one a line", "gardener, knight, night\n")
    phone.ruling("knight").get_by_role("button", name="Hide it instead").click()
    phone.page.reload()
    phone.tap("Show the guesser")
    expect(phone.items("Surviving clues")).to_have_text(["night"])
