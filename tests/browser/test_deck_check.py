from tests.browser.phone import expect


def downloaded(phone):
    with phone.page.expect_download() as download:
        phone.tap("Download the fixed deck")
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_file_is_linted_and_comes_back_fixed_in_its_own_encoding(phone, tmp_path):
    deck = tmp_path / "party.csv"
    rows = ["word", "café", "ice cream", "elephnat", "color", "colour", "sea", "see"]
    deck.write_bytes("\r\n".join([*rows, "Ice-Cream", ""]).encode("utf-16"))
    phone.open("check")
    phone.look("check-empty")
    phone.page.get_by_label("Choose or drop deck files").set_input_files(deck)

    expect(phone.figure("Cards")).to_have_text("8")
    expect(phone.figure("Unique")).to_have_text("7")
    kinds = phone.page.locator("summary")
    expect(kinds.first).to_have_text("Duplicates1 error")
    expect(kinds.filter(has_text="Misspellings")).to_contain_text("1 warning")
    phone.sees("line 9 · fixable")
    phone.look("check")

    assert downloaded(phone) == ("party.csv", "\r\n".join([*rows, ""]).encode("utf-16"))


def test_pasted_and_dropped_decks_are_checked_together_for_a_game(phone):
    phone.open("check")
    phone.type("Or paste the cards", "otter\nbadger\notter\n")
    assert downloaded(phone) == ("deck.txt", b"otter\nbadger\n")

    dragged = phone.page.evaluate_handle("new DataTransfer()")
    dragged.evaluate("(data) => data.items.add(new File(['heron\\nbadger'], 'birds.txt'))")
    phone.page.locator(".drop").dispatch_event("drop", {"dataTransfer": dragged})
    phone.pick("Meant for", "Déjà Clue")
    phone.sees("Too few cards")
    phone.sees("In another deck")
    expect(phone.figure("Unique")).to_have_text("3")


def test_an_unclear_column_can_be_named(phone):
    phone.open("check")
    phone.type("Or paste the cards", '[{"left": "otter", "right": "oak"}, {"left": "heron", "right": "elm"}]')
    phone.type("Column with the answers", "right")
    phone.sees("Nothing to fix")
    expect(phone.figure("Cards")).to_have_text("2")
