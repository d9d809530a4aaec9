from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from cluelex import describe, tidy
from clueref import Game, MalformedError, check, compare, guess

# Near one another, so that random picks are often related.
WORDS = st.sampled_from(
    [
        "garden", "gardens", "gardener", "warden", "leaf", "leaves", "left", "leave", "sea", "see", "seas", "bat",
        "bit", "but", "sun", "sunflower", "flower", "flour", "ice cream", "ice", "isn't", "chien", "dog", "7",
        "seven", "Zorblax", "yellow fruit", "yellow", "New York", "elephant", "elegant", "wether", "🐶",
    ]
)  # fmt: skip


@st.composite
def slips(draw):
    word = draw(WORDS)
    at = draw(st.integers(0, len(word)))
    return (
        word[:at]
        + draw(st.text("aeioxstn '-", min_size=1, max_size=2))
        + word[at + draw(st.integers(0, 2)) :]
    )


CLUES = (WORDS | slips() | slips().map(str.title)).filter(tidy)
ANY_TEXT = st.lists(
    st.text(st.characters(exclude_categories=()), max_size=4) | WORDS | st.text("01'-&.$ ", max_size=3),
    max_size=5,
).map("".join)
GAMES = st.sampled_from(Game)


@settings(max_examples=1000)
@given(CLUES, CLUES)
def test_duplicate_is_symmetric(a, b):
    one, other = compare(a, b), compare(b, a)
    assert (one.relation, one.duplicate, one.doubtful) == (other.relation, other.duplicate, other.doubtful)


@settings(max_examples=500)
@given(CLUES, CLUES, GAMES)
def test_compare_agrees_with_check(a, b, game):
    ruling, (as_clue,) = compare(a, b, game=game), check(a, [b], game=game).clues
    assert (ruling.invalid_clue, ruling.invalid_clue_doubtful) == (as_clue.hidden, as_clue.doubtful)
    assert ruling.duplicate == bool(check(clues=[a, b], game=game).clues[0].matches)


@settings(max_examples=500)
@given(CLUES, st.lists(CLUES, max_size=7), GAMES, st.data())
def test_the_order_of_clues_changes_no_ruling(target, clues, game, data):
    order = data.draw(st.permutations(range(len(clues))))
    before = check(target, clues, game=game).clues
    after = check(target, [clues[place] for place in order], game=game).clues
    for place, ruling in zip(order, after, strict=True):
        assert replace(ruling, matches=sorted(order[match] for match in ruling.matches)) == before[place]


@settings(max_examples=300)
@given(CLUES, st.lists(CLUES, max_size=5))
def test_a_phones_keyboard_changes_no_ruling(target, clues):
    def on_a_phone(text):
        wide = "".join(chr(ord(c) + 0xFEE0) if c.isascii() and c.isalnum() else c for c in text)
        return f" {wide.replace(' ', '  ').replace(chr(39), '’')}\u00a0"

    typed = check(on_a_phone(target), list(map(on_a_phone, clues))).clues
    assert [replace(ruling, text=clue) for ruling, clue in zip(typed, clues, strict=True)] == check(
        target, clues
    ).clues


@settings(max_examples=1000)
@given(ANY_TEXT, ANY_TEXT, GAMES, st.sampled_from((1, 2)))
def test_any_text_gets_a_ruling_or_a_refusal(a, b, game, round):
    with suppress(MalformedError):
        assert compare(a, b, game=game).explanation.encode()
        assert check(a, [a, b], game=game, round=round, house_rules={"known_words": [b]}).clues[0].hidden
        assert guess(a, a).verdict == "right"
        assert describe(b).text == tidy(b)
