from tests.browser.party import create_game
from tests.browser.phone import MARKUP, expect

PASSWORD = "a long pass phrase"


def sign_up(phone):
    phone.open("account")
    phone.switch_to("I’m new")
    phone.type("Name", phone.name)
    phone.field("Password").fill(PASSWORD)
    phone.tap("Create the account")
    phone.sees(f"Hello, {phone.name}")


def sign_in(phone, name, password):
    phone.type("Name", name)
    phone.field("Password").fill(password)
    phone.tap("Sign in")


def test_friends_play_a_community_deck_and_both_get_statistics(new_phone, server):
    eve, fay = new_phone("Eve"), new_phone("Fay")
    sign_up(eve)
    sign_up(fay)
    for name in (" ", "..", "a/b"):
        eve.type("A friend’s account name", name)
        eve.tap("Ask")
        eve.sees("There is no account with this name")
        eve.tap("Dismiss")
    eve.type("A friend’s account name", "fay")
    eve.tap("Ask")
    eve.sees("Has not answered yet")
    fay.page.reload()
    fay.tap("Accept Eve")
    expect(fay.items("Friends")).to_have_text(["Eve"])

    years = [str(year) for year in range(1960, 2000)]
    fay.follow("New deck")
    fay.type("Deck name", f"Years {MARKUP}")
    fay.type("Cards, one a line", "\n".join([*years, "1960"]))
    fay.tick("Share with the community")
    fay.tap("Save the deck")
    fay.sees("Duplicates")
    fay.look("deck-refused")
    fay.type("Cards, one a line", "\n".join(years))
    fay.tap("Save the deck")
    fay.sees("The deck is saved")

    eve.open("new/deja-clue")
    eve.tick("Fay")
    eve.unfold("Decks")
    eve.page.get_by_role("searchbox").fill("years")
    eve.page.keyboard.press("Enter")
    eve.page.get_by_role("checkbox", name=f"Years {MARKUP}").click()
    eve.sees("unique cards")
    eve.look("setup-signed-in")
    with eve.page.expect_response("**/v1/games") as creation:
        create_game(eve, options={"turn_seconds": 600})
    assert len(creation.value.request.post_data_json["decks"]) > 1
    eve.tap("Start the game")
    eve.sees("Pass the phone to")
    fay.open("play")
    fay.tap("Play here")
    fay.sees("is next")
    finish(server, creation.value.json())
    eve.sees("You did it!")

    for phone in (eve, fay):
        phone.open("account")
        expect(phone.figure("Played")).to_have_text("1")
    fay.unfold("Recent games")
    fay.sees("with Eve")
    fay.look("account")
    eve.switch_to("Community")
    eve.follow(f"Years {MARKUP}")
    expect(eve.page.get_by_role("textbox", name="Cards")).to_have_value("\n".join(years))
    eve.look("deck-community")


def finish(server, game):
    """Plays Déjà Clue out over HTTP, since its screens have tests of their own."""
    path = f"/v1/games/{game['id']}"
    seats = [{"Authorization": f"Bearer {seat['token']}"} for seat in game["seats"]]
    view = server.client.get(path, headers=seats[0]).json()
    while view["phase"] != "over":
        action = {"type": "start_turn" if view["phase"] == "ready" else "got_it"}
        view = server.client.post(f"{path}/actions", json=action, headers=seats[view["cluegiver"]]).json()


def test_an_own_deck_is_uploaded_edited_exported_and_deleted(new_phone, tmp_path):
    gus = new_phone("Gus")
    sign_up(gus)
    (deck := tmp_path / "cards.json").write_text('[["oak", "otter", "hat", "moon", "fork"], ["A | B"]]')
    gus.follow("New deck")
    gus.type("Deck name", "Odds")
    gus.page.get_by_label("from a file").set_input_files(deck)
    gus.tap("Save the deck")
    gus.sees("The deck is saved")

    gus.page.reload()
    cards = gus.page.get_by_role("textbox", name="Cards")
    expect(cards).to_have_value("oak | otter | hat | moon | fork\nA | B")
    cards.fill(f"{cards.input_value()}\nheron")
    with gus.page.expect_request(lambda request: request.method == "PUT") as saving:
        gus.tap("Save the deck")
    assert saving.value.post_data_json["cards"] == [["oak", "otter", "hat", "moon", "fork"], "A | B", "heron"]
    gus.sees("The deck is saved")
    gus.look("deck")
    with gus.page.expect_download() as download:
        gus.tap("Download as JSON")
    assert "heron" in download.value.path().read_text()

    gus.tap("Delete the deck")
    gus.tap("Delete it")
    gus.sees("No decks here")


def test_a_deck_that_is_slow_to_save_is_waited_for(new_phone):
    ida = new_phone("Ida")
    sign_up(ida)
    ida.follow("New deck")
    ida.type("Deck name", "Slow")
    ida.type("Cards, one a line", "heron")
    # As if every answer took a minute.
    ida.page.evaluate("void (AbortSignal.timeout = (ms) => (ms < 60_000 ? AbortSignal.abort() : null))")
    ida.tap("Save the deck")
    ida.sees("The deck is saved")


def test_a_new_password_signs_other_phones_out_and_an_account_can_be_deleted(new_phone):
    hal, other = new_phone("Hal"), new_phone()
    sign_up(hal)
    other.open("account")
    other.look("sign-in")
    sign_in(other, "Hal", "not the password")
    expect(other.page.get_by_role("alert")).to_contain_text("password")
    sign_in(other, "hal", PASSWORD)
    other.sees("Hello, Hal")

    hal.unfold("Change your password")
    hal.field("Present password").fill(PASSWORD)
    hal.field("New password").fill(PASSWORD.upper())
    hal.tap("Change it")
    hal.sees("Your password is changed")
    other.page.reload()
    other.sees("You have been signed out")

    hal.tap("Sign out")
    sign_in(hal, "Hal", PASSWORD.upper())
    hal.tap("Delete the account")
    hal.tap("Delete it")
    hal.sees("Your account is deleted")
