import pytest

from tests.api.remote import problem

pytestmark = pytest.mark.usefixtures("no_workers")


def upload(who, file_name, file, **form):
    saved = who.post("/v1/decks", files={"file": (file_name, file)}, data=form).raise_for_status().json()
    return saved["name"], saved["description"], saved["game"]


def test_an_unknown_field_is_refused_but_a_fetched_deck_can_be_sent_back(owner):
    deck = f"/v1/decks/{owner.save()}"
    fetched = owner.see(deck)
    for body in {"private": True}, {"card": ["tulip"]}:
        assert problem(owner.put(deck, json=body)) == (422, "malformed")
    refused = owner.put(deck, files={"file": ("a.txt", b"tulip")}, data={"private": "true"})
    assert problem(refused) == (422, "malformed")
    for body in fetched, owner.see(f"{deck}/export"):
        assert owner.put(deck, json=body).status_code == 200
    assert owner.see(deck) == fetched


def test_a_new_game_is_checked_against_the_stored_cards(owner):
    deck = f"/v1/decks/{owner.save(cards=[['walrus', 'violin']], game='deja-clue')}"
    assert problem(owner.put(deck, json={"game": "just-one"})) == (422, "deck-has-errors")
    assert owner.see(deck)["game"] == "deja-clue"
    assert owner.put(f"/v1/decks/{owner.save()}", json={"game": "just-one"}).json()["game"] == "just-one"


def test_an_uploaded_export_keeps_its_details_unless_the_form_has_its_own(owner):
    file = owner.get(f"/v1/decks/{owner.save('Zoo', description='Beasts', game='deja-clue')}/export").content
    assert upload(owner, "copy.json", file) == ("Zoo", "Beasts", "deja-clue")
    assert upload(owner, "copy.json", file, name="Ark", game="just-one") == ("Ark", "Beasts", "just-one")


@pytest.mark.parametrize(
    "file", [b'{"name": 7, "game": "Charades", "cards": ["walrus"]}', b'["walrus"]', b'"walrus"\n"violin"']
)
def test_other_json_is_named_for_its_file(file, owner):
    assert upload(owner, "Pets.json", file) == ("Pets", "", None)


def test_cards_are_saved_without_control_characters(owner):
    deck = owner.save(cards=["wal\0rus", "violin\a"])
    assert owner.see(f"/v1/decks/{deck}")["cards"] == ["walrus", "violin"]


def test_a_form_takes_one_file(owner):
    refused = owner.post("/v1/decks", files=[("file", ("a.txt", b"walrus")), ("file", ("b.txt", b"violin"))])
    assert (problem(refused), "one file" in refused.json()["detail"]) == ((422, "malformed"), True)
