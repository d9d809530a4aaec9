"""Gets phones to a table."""

from tests.browser.phone import expect


def create_game(host, *, options=None, **fields):
    """Sends the open form, with what it does not offer added on the way, such as a seed."""

    def amend(route):
        body = route.request.post_data_json
        route.continue_(post_data=body | fields | {"options": body["options"] | (options or {})})

    host.page.route("**/v1/games", amend, times=1)
    host.tap("Create the game")


def join(phone, link):
    phone.page.goto(link)
    phone.type("Your name", phone.name)
    phone.tap("Take a seat")
    phone.sees("You’re in")


def gather(phones, game, *, options=None, **fields):
    """The first phone hosts, plays, and guesses first. Gives the link to join by."""
    host, *guests = phones
    host.open(f"new/{game}")
    host.type("Your name", host.name)
    create_game(host, options={"first_guesser": 0, **(options or {})}, **fields)
    link = host.field("Link to join").input_value()
    for guest in guests:
        join(guest, link)
    expect(host.items("Players")).to_have_count(len(phones))
    return link


def write(writer, *clues):
    for place, clue in enumerate(clues):
        writer.page.get_by_role("textbox", name="clue").nth(place).fill(clue)
    writer.tap("Hand in")


def guess(guesser, text):
    guesser.type("Your guess", text)
    guesser.tap("Guess")


def word_on(phone):
    return phone.page.locator(".word").inner_text()


# Whatever the shuffle, number 1 is garden.
GARDEN_CARDS = [["garden", *(str(1000 + 4 * card + word) for word in range(4))] for card in range(15)]
