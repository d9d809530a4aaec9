"""What thumbs and phones do at a party: double taps, the back button, and reloads in mid-word."""

import pytest

from tests.browser.party import GARDEN_CARDS, create_game, gather, guess, write
from tests.browser.phone import expect


def start_deja_clue(phone):
    phone.open("new/deja-clue")
    phone.type("Player 1", "Ann")
    phone.type("Player 2", "Bo")
    create_game(phone, options={"turn_seconds": 600})
    phone.tap("Start the game")


def record_actions(phone):
    actions = []

    def record(request):
        if request.url.endswith("/actions"):
            actions.append(request.post_data_json["type"])

    phone.page.on("request", record)
    return actions


def touch(button, *, at_ms):
    """A tap as a browser gives it that does not count taps."""
    button.evaluate(
        """(button, timeStamp) => {
            const down = new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true });
            button.dispatchEvent(Object.defineProperty(down, "timeStamp", { value: timeStamp }));
            button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
        }""",
        at_ms,
    )


def test_the_second_half_of_a_double_tap_and_a_held_key_press_nothing(phone):
    start_deja_clue(phone)
    box = phone.button("Start turn").bounding_box()
    actions = record_actions(phone)
    phone.page.mouse.move(box["x"] + 50, box["y"] + 20)
    phone.page.mouse.down(click_count=2)
    phone.page.mouse.up(click_count=2)
    expect(phone.button("Start turn")).to_be_enabled()
    assert actions == []

    touch(phone.button("Start turn"), at_ms=1000)
    touch(phone.button("Fail"), at_ms=1200)
    touch(phone.button("Got it"), at_ms=1500)
    expect(phone.figure("Cards left")).to_have_text("39")

    for _ in range(3):
        expect(phone.button("Got it")).to_be_enabled()
        phone.button("Got it").focus()
        phone.page.keyboard.down("Enter")
    phone.tap("Pause")
    phone.sees("The card is hidden")
    assert actions == ["start_turn", "got_it", "got_it", "pause"]


def test_back_closes_a_sheet_and_then_leads_to_the_list_of_games(phone):
    phone.open("play")
    start_deja_clue(phone)
    phone.tap("How to play")
    phone.page.go_back()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.sees("Pass the phone to")

    phone.tap("How to play")
    phone.tap("Close")
    phone.page.go_back()
    phone.sees("Your games")


def test_typing_survives_a_reload_and_a_sheet_does_not_outlive_its_moment(new_phone):
    ann, bo, cy = phones = [new_phone(name) for name in ("Ann", "Bo", "W" * 40)]
    gather(phones, "just-one", cards=GARDEN_CARDS, decks=[])
    ann.tap("Start the game")
    ann.tap("1")
    bo.type("Clue 2", "hed")
    bo.page.reload()
    expect(bo.field("Clue 2")).to_have_value("hed")
    expect(cy.page.locator(".bar .hint")).to_contain_text(" · WWW")  # The name is cut short, not the code.

    bo.tap("The word slipped out")
    cy.tap("The word slipped out")
    cy.tap("Replace it")
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    ann.tap("2")
    expect(bo.field("Clue 2")).to_have_value("")

    write(bo, "soil", "hedge")
    write(cy, "my wet shed", "lawn")
    cy.button("Dispute my wet shed").press("Enter")
    cy.button("Hide").press("Enter")
    expect(cy.button("Hide")).to_have_count(0)
    expect(cy.ruling("my wet shed").locator(":focus")).to_have_count(1)
    bo.tap("Hide")

    cy.tap("Dispute soil")
    bo.tap("Show Ann the clues")
    expect(cy.page.get_by_role("dialog")).to_have_count(0)

    # A guess that did not count is still there to send again.
    stale = {"status": 409, "json": {"code": "stale-step", "detail": ""}}
    ann.page.route("**/actions", lambda route: route.fulfill(**stale), times=1)
    guess(ann, "gard")
    ann.sees("did not count")
    expect(ann.field("Your guess")).to_have_value("gard")
    ann.page.reload()
    expect(ann.field("Your guess")).to_have_value("gard")


@pytest.mark.parametrize(("path", "label"), [("join", "Your name"), ("new/deja-clue", "Player 1")])
def test_a_phone_does_not_correct_a_name(phone, path, label):
    phone.open(path)
    expect(phone.field(label)).to_have_attribute("autocorrect", "off")


def test_a_new_games_form_tells_of_trouble_and_is_not_sent_by_enter_in_a_setting(phone):
    phone.open("new/just-one")
    phone.type("Your name", "Ann")
    phone.sees("unique words")
    phone.unfold("Decks")
    phone.page.route("**/lint", lambda route: route.abort(), times=1)
    phone.type("Add your own, one a line", "otter")
    phone.sees("The server can’t be reached")

    creations = []
    phone.page.on("request", lambda request: request.url.endswith("/games") and creations.append(request))
    phone.unfold("House rules")
    phone.field("Your table’s own words").press("Enter")
    phone.type("Your table’s own words", "w" * 81)
    phone.tap("Create the game")
    phone.sees("One of your table’s own words is longer than 80 characters")
    assert len(creations) == 1
