from io import BytesIO

import pytest
from openpyxl import load_workbook

from clueref.accounts import own_decks, shelves
from tests.accounts.people import numbered, play_deja_clue
from tests.api.remote import problem

pytestmark = pytest.mark.databases("sqlite", "postgresql")

FIVE = ["walrus", "violin", "volcano", "pirate", "biscuit"]


def codes(response):
    return [finding["code"] for finding in response.json()["findings"]]


def test_a_deck_is_private_by_default_and_saved_with_its_warnings(owner):
    saved = owner.post("/v1/decks", json={"name": " Zoo ", "cards": ["elefant", FIVE]})
    assert (saved.status_code, "misspelling" in codes(saved)) == (201, True)
    assert owner.see(saved_at := f"/v1/decks/{saved.json()['id']}") == {
        "id": saved.json()["id"], "name": "Zoo", "description": "", "game": None, "size": 2,
        "owner": "Ann", "public": False, "cards": ["elefant", FIVE],
    }  # fmt: skip
    assert owner.get(saved_at).headers["Cache-Control"] == "no-store"


def test_an_error_refuses_the_save_and_loses_nothing(owner):
    deck = f"/v1/decks/{owner.save(cards=[FIVE], game='just-one')}"
    before = owner.see(deck)
    for cards, code in (["elefant", "Ice-Cream", "ice cream"], "duplicate"), ([FIVE[:3]], "card-size"):
        refused = owner.put(deck, json={"name": "Changed", "cards": cards})
        assert (problem(refused), codes(refused)[0]) == ((422, "deck-has-errors"), code)
    assert owner.see(deck) == before


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('{"name": "A"}', "malformed"),
        ('{"cards": ["walrus"]}', "malformed"),
        ('{"name": " ", "cards": ["walrus"]}', "blank"),
        ('{"name": "A", "cards": []}', "empty-deck"),
        ('{"name": "A", "cards": "walrus"}', "malformed"),
        ('{"name": "A", "cards": [null]}', "malformed"),
        ('{"name": "A", "cards": ["\\ud800"]}', "broken-text"),
        ('{"name": "A", "cards": ["walrus"], "public": "no"}', "malformed"),
        ('{"name": "A", "cards": ["' + "long " * 20 + '"]}', "too-long"),
        ('{"name": "A", "cards": ["walrus"], "private": true}', "malformed"),
        ("[", "malformed"),
        (b"\xff", "malformed"),
    ],
)
def test_a_bad_deck_is_refused(body, code, owner):
    assert problem(owner.post("/v1/decks", content=body)) == (422, code)
    assert owner.see("/v1/decks", scope="mine")["decks"] == []


def test_an_upload_is_read_as_the_linter_reads_it_and_named_for_its_file(owner):
    sheet = "word;points\r\nwalrus;1\r\ncafé;2\r\n".encode("utf-16")
    form = {"public": "true", "game": "", "name": ""}
    saved = owner.post("/v1/decks", files={"file": ("decks/Party.csv", sheet)}, data=form).json()
    deck = f"/v1/decks/{saved['id']}"
    assert (saved["name"], saved["public"], owner.see(deck)["cards"]) == ("Party", True, ["walrus", "café"])
    changed = owner.put(deck, files={"file": ("other.txt", b"violin\n")}).json()
    assert (changed["name"], changed["public"], owner.see(deck)["cards"]) == ("Party", True, ["violin"])
    assert problem(owner.put(deck, files={"cards": ("other.txt", b"violin\n")})) == (422, "malformed")


@pytest.mark.parametrize("format", ["json", "xlsx", "csv"])
@pytest.mark.parametrize(
    "cards",
    [
        ["007", "Zoë", 'Say "cheese", please', "#1 fan"],
        ["=1+1", "@home", "+44", "-40", "a;=2+2", "'=3", "'tis"],
        [FIVE, numbered(5)],
    ],
)
def test_an_export_reads_back_as_the_same_cards(format, cards, owner):
    deck = owner.save('Mine/"é"', cards)
    file = owner.get(f"/v1/decks/{deck}/export", params={"format": format})
    assert file.headers["Content-Disposition"] == f"attachment; filename*=UTF-8''Mine%2F%22%C3%A9%22.{format}"
    copy = owner.post("/v1/decks", files={"file": (f"copy.{format}", file.content)}).json()["id"]
    assert owner.see(f"/v1/decks/{copy}")["cards"] == cards


def test_an_exported_word_is_never_a_formula(owner):
    deck = owner.save(cards=["=1+2", "@home", "bell\a", "odd\uffff"])
    export = f"/v1/decks/{deck}/export"
    assert owner.get(f"{export}?format=csv").text.split()[1:3] == ['"\'=1+2"', '"\'@home"']
    cells = load_workbook(BytesIO(owner.get(f"{export}?format=xlsx").content)).active["A"]
    assert [(cell.value, cell.data_type) for cell in cells[1:3]] == [("=1+2", "s"), ("@home", "s")]


def test_a_private_deck_cannot_be_told_from_a_deleted_one(owner, friend):
    deck = f"/v1/decks/{owner.save(public=True)}"
    owner.put(deck, json={"public": False})
    hidden = friend.get(deck).json()
    owner.delete(deck)
    assert friend.get(deck).json() == owner.get(deck).json() == hidden
    assert problem(friend.get("/v1/decks/%00")) == (404, "no-such-deck")


def test_changing_or_deleting_a_deck_leaves_a_game_and_its_rematch_alone(owner, stranger):
    deck = owner.save(cards=numbered(40), public=True)
    remote = stranger.host("deja-clue", ["Cy", "Di"], decks=[deck], start=False)
    owner.put(f"/v1/decks/{deck}", json={"cards": numbered(40, "new")}).raise_for_status()
    remote.send("host", "start")
    assert remote.send(remote.see()["cluegiver"], "start_turn")["card"] in numbered(40)
    owner.delete(f"/v1/decks/{deck}")
    play_deja_clue(remote)
    remote.send("host", "rematch")
    assert remote.send(remote.send("host", "start")["cluegiver"], "start_turn")["card"] in numbered(40)


def test_small_decks_add_up_to_a_game_within_a_limit(owner, monkeypatch):
    decks = [owner.save(cards=numbered(20, stem), game="deja-clue") for stem in ("left", "right")]
    assert (
        problem(owner.post("/v1/games", json={"game": "deja-clue", "decks": decks[:1] * 2}))[1]
        == "too-few-cards"
    )
    assert owner.post("/v1/games", json={"game": "deja-clue", "decks": decks}).status_code == 201
    monkeypatch.setattr(shelves, "MAX_CARDS", 39)
    assert problem(owner.post("/v1/games", json={"game": "deja-clue", "decks": decks})) == (
        413,
        "too-many-cards",
    )


@pytest.mark.parametrize(("limit", "most"), [("MAX_DECKS", 1), ("MAX_CARDS_IN_ALL", 2)])
def test_a_full_account_can_still_change_its_decks(limit, most, owner, monkeypatch):
    monkeypatch.setattr(own_decks, limit, most)
    deck = owner.save()
    assert problem(owner.post("/v1/decks", json={"name": "More", "cards": ["tulip"]})) == (
        409,
        "too-many-decks",
    )
    assert owner.put(f"/v1/decks/{deck}", json={"cards": FIVE[3:]}).status_code == 200
