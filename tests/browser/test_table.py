"""What every game shares: joining, the host's tools, and getting back in."""

import pytest

from tests.browser.party import GARDEN_CARDS, create_game, gather, join, write
from tests.browser.phone import MARKUP, expect


@pytest.fixture
def phones(new_phone):
    return [new_phone(name) for name in ("Ann", "Bo", "Cy")]


def set_screen(phone, *, locked):
    phone.page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        locked,
    )


def test_joining_by_code_and_being_removed(new_phone):
    ann, guest = new_phone(), new_phone(MARKUP)
    ann.open()
    ann.follow("Play")
    ann.look("play")
    ann.follow("Just One")
    ann.type("Your name", "Ann")
    ann.sees("unique words")
    ann.look("setup")
    ann.tap("Create the game")
    expect(ann.button("Start the game")).to_be_disabled()
    expect(ann.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    code = ann.page.locator("p.code").inner_text()

    guest.open("play")
    guest.type("Game code", f"{code[:3]} {code[3:]}".lower())
    guest.tap("Join")
    guest.type("Your name", "ann")
    guest.look("join")
    guest.tap("Take a seat")
    guest.sees("already a player called")
    guest.type("Your name", MARKUP)
    guest.tap("Take a seat")
    expect(ann.items("Players").last).to_have_text(MARKUP)
    ann.look("lobby")
    ann.tap("How to play")
    ann.look("how-to-play")
    ann.tap("Close")

    ann.tap(f"Remove {MARKUP}")
    guest.sees("The host removed your seat")
    guest.look("removed")
    ann.follow("All games")
    ann.look("play-resume")
    ann.follow("as Ann")
    expect(ann.items("Players")).to_have_count(1)


def test_a_reload_a_locked_screen_and_a_restart_lose_nothing(phones, server):
    ann, bo, cy = phones
    urls = []
    ann.page.on("request", lambda request: urls.append(request.url))
    gather(phones, "just-one", cards=GARDEN_CARDS, decks=[])
    set_screen(cy, locked=True)
    ann.tap("Start the game")
    ann.tap("1")
    write(bo, "soil", "hedge")
    bo.sees("Handed in")
    bo.page.reload()
    bo.sees("You wrote soil and hedge")
    set_screen(cy, locked=False)
    cy.type("Clue 1", "hose")

    server.kill()
    try:
        cy.sees("Connection lost")
        cy.look("connection-lost")
    finally:
        server.start()
    expect(cy.page.get_by_text("Connection lost")).to_be_hidden()
    cy.type("Clue 2", "lawn")
    cy.tap("Hand in")

    # The action arrives but its answer is lost, so the phone sends it again.
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    bo.tap("Show Ann the clues")
    ann.page.route("**/actions", lose_the_answer, times=1)
    expect(ann.items("Surviving clues")).to_have_text(["soil", "hedge", "hose", "lawn"])
    with ann.page.expect_response("**/actions") as retry:
        ann.tap("Pass")
    assert retry.value.status == 200

    (sitting,) = ann.page.evaluate("JSON.parse(localStorage['clueref.sittings'])")
    assert not [url for url in urls for token in [sitting["host"], *sitting["seats"]] if token in url]


def test_the_host_skips_a_player_and_moves_their_seat_to_another_phone(phones, new_phone):
    ann, bo, cy = phones
    link = gather(phones, "just-one", cards=GARDEN_CARDS, decks=[])
    ann.tap("Start the game")
    ann.tap("1")
    ann.tap("Host")
    ann.look("host-tools")
    ann.tap("Skip: Cy")
    cy.sees("The host has skipped you")
    cy.look("skipped")
    cy.tap("I’m back")
    cy.sees("Write 2 clues")

    ann.tap("Host")
    ann.tap("Seat key: Cy")
    ann.tap("Make a seat key")
    key = ann.field("Seat key").input_value()
    ann.look("seat-key")
    cy.sees("You’re not in this game")
    bo.sees("The host moved Cy’s seat")
    cy.page.goto(link)
    cy.unfold("Lost your seat?")
    cy.type("Seat key", key)
    cy.tap("Take it back")
    cy.sees("Write 2 clues")

    watcher = new_phone()
    watcher.page.goto(link)
    watcher.tap("Just watch")
    watcher.sees("Ann is guessing")
    expect(watcher.page.get_by_text("garden")).to_have_count(0)


def test_a_host_who_referees_settles_a_dispute_among_the_longest_names(new_phone):
    ann, bo, cy = phones = [new_phone(name * 10) for name in ("Anna", "Bobo", "Cyra")]
    host = new_phone()
    host.open("new/just-one")
    host.tick("I’m playing too", ticked=False)
    host.tick("I’ll referee")
    create_game(host, cards=GARDEN_CARDS, decks=[], options={"first_guesser": 0})
    for phone in phones:
        join(phone, host.field("Link to join").input_value())
    host.look("long-lobby")
    host.tap("Start the game")
    ann.tap("1")
    write(bo, "gardener", "soil")
    cy.look("long-write")
    write(cy, "hose", "lawn")

    bo.tap("Dispute gardener")
    cy.tap("Hide")
    host.sees(f"Hide: {cy.name}")
    host.look("long-vote")
    host.tap("Keep")
    host.tap(f"Show {ann.name} the clues")
    expect(ann.items("Surviving clues")).to_have_text(["gardener", "soil", "hose", "lawn"])


def test_two_tabs_of_one_browser_can_be_two_players(phone):
    link = gather([phone], "wagering-words")
    first_tab, phone.page, phone.name = phone.page, phone.page.context.new_page(), "Bo"
    join(phone, link)
    expect(phone.items("Players")).to_have_text(["Ann", "BoYou"])

    phone.page = first_tab
    phone.page.reload()
    expect(phone.items("Players")).to_have_text(["AnnYou", "Bo"])
