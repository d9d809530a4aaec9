import pytest

from clueref.decks.catalogue import builtin_decks

pytestmark = [pytest.mark.databases("sqlite", "postgresql"), pytest.mark.usefixtures("no_workers")]


def names(who, **search):
    return [deck["name"] for deck in who.see("/v1/decks", **search)["decks"]]


def test_each_sees_the_built_in_decks_its_own_and_the_communitys(owner, friend, guest):
    builtin = [deck.name for deck in builtin_decks().values()]
    owner.save("Private")
    owner.save("Shared", public=True)
    friend.save("Bo's")
    assert names(guest) == names(owner, scope="builtin") == builtin
    assert names(owner) == [*builtin, "Shared", "Private"]
    assert names(friend) == [*builtin, "Bo's", "Shared"]
    assert (names(friend, scope="mine"), names(friend, scope="community")) == (["Bo's"], ["Shared"])
    assert names(friend, q="private") == []


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ({"q": "CAFE"}, ["Café culture"]),
        ({"q": "cu"}, ["Extraterrestrial cuisine", "Café culture"]),
        ({"q": "cu paris"}, ["Café culture"]),
        ({"q": "extraterrestrial"}, ["Extraterrestrial cuisine"]),
        ({"q": "ann caf"}, ["Café culture"]),
        ({"q": "café cuisine"}, []),
        ({"q": "%"}, []),
        ({"q": "' OR 1=1 --\0"}, []),
        ({"game": "just-one"}, ["Café culture"]),
    ],
)
def test_words_are_found_by_their_starts(search, found, owner, stranger):
    owner.save("Café culture", description="Mornings in Paris", public=True)
    owner.save("Extraterrestrial cuisine", game="deja-clue", public=True)
    assert names(stranger, scope="community", **search) == found


def test_the_search_follows_a_deck_as_it_changes(owner, stranger):
    deck = f"/v1/decks/{owner.save('Quokkas', public=True)}"
    owner.put(deck, json={"name": "Wombats"})
    assert (names(stranger, q="quokka"), names(stranger, q="wombat")) == ([], ["Wombats"])
    owner.put(deck, json={"public": False})
    assert (names(stranger, q="wombat"), names(owner, q="wombat")) == ([], ["Wombats"])
    owner.delete(deck)
    owner.save("Numbats")
    assert names(owner, q="wombat") == []


def test_pages_hold_each_deck_once(owner, stranger):
    for number in range(4):
        owner.save(f"Own {number}", public=number % 2 == 0)
        stranger.save(f"Other {number}", public=True)
    pages = [owner.see("/v1/decks", limit=3)]
    while pages[-1]["next"] is not None:
        pages.append(owner.see("/v1/decks", limit=3, cursor=pages[-1]["next"]))
    assert {len(page["decks"]) for page in pages[:-1]} == {3}
    assert [deck["name"] for page in pages for deck in page["decks"]] == names(owner)


@pytest.mark.parametrize("q", ["dont", "don’t pan", "lodz", "ŁÓD", "obrien", "brien"])
def test_apostrophes_and_barred_letters_need_not_be_typed(q, owner):
    owner.save("Don't Panic", description="O'Brien in Łódź")
    assert names(owner, scope="mine", q=q) == ["Don't Panic"]


@pytest.mark.parametrize(
    ("q", "found"),
    [
        ("動物", ["日本の動物クイズ"]),
        ("クイズ 日本", ["日本の動物クイズ"]),
        ("の動物クイズ", ["日本の動物クイズ"]),
        ("ゲーム", ["日本の動物クイズ"]),
        ("成语", ["中国成语Top100"]),
        ("top", ["中国成语Top100"]),
        ("op", []),
        ("物動", []),
    ],
)
def test_chinese_and_japanese_words_are_found_inside_a_phrase(q, found, owner):
    owner.save("日本の動物クイズ", description="パーティーゲーム")
    owner.save("中国成语Top100")
    assert names(owner, scope="mine", q=q) == found


def test_a_deck_that_was_indexed_by_its_start_alone_is_still_found(owner, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("clueref.accounts.search._is_unspaced", lambda _: False)
        deck = owner.save("日本の動物クイズ")
    assert names(owner, scope="mine", q="日本の動物クイズ") == ["日本の動物クイズ"]
    owner.put(f"/v1/decks/{deck}", json={})
    assert names(owner, scope="mine", q="動物") == ["日本の動物クイズ"]
