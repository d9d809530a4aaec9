import json

import pytest
import yaml

from clueref.decks import read_deck
from clueref.errors import MalformedError, TooLargeError
from tests.decks.files import WORDS, answers, cards, deck

THREE = ["apple", "river", "tiger"]
WRITERS = {
    "deck.json": json.dumps,
    "deck.yaml": lambda value: yaml.safe_dump(value, sort_keys=False),
    "<stdin>": lambda value: json.dumps(value, indent=2),
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    "value",
    [
        THREE,
        {"name": "Party", "tags": ["fun"], "cards": THREE},
        {"data": {"words": THREE}},
        [{"id": at, "name": word, "description": "A thing"} for at, word in enumerate(THREE)],
        [{"word": word, "taboo": ["red", "wet"]} for word in THREE],
        ["apple", {"word": "river", "hint": "wet"}, "tiger"],
        [["hint", "word"], *(["thing", word] for word in THREE)],
        {word: ["one hint", "another"] for word in THREE},
        dict.fromkeys(THREE, "a hint"),
        {word: {"points": 1} for word in THREE},
        dict(enumerate(THREE)),
        {f"x{word}": {"word": word} for word in THREE},
        {"easy": ["apple", "river"], "hard": ["tiger"]},
        [{"name": "Things", "words": ["apple", "river"]}, {"name": "Beasts", "words": ["tiger"]}],
    ],
)
def test_shapes(name, value):
    assert answers(name, WRITERS[name](value)) == THREE


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    "wrap",
    [
        list,
        lambda card: {"id": 1, "words": card},
        lambda card: {f"word{at}": word for at, word in enumerate(card)},
    ],
)
def test_cards_of_five(name, wrap):
    text = WRITERS[name]([wrap(WORDS[:5]), wrap(WORDS[5:])])
    assert cards(name, text) == [tuple(WORDS[:5]), tuple(WORDS[5:])]


def test_json_lines():
    assert answers("deck.jsonl", '{"word": "apple"}\n{"word": "river"}\n') == ["apple", "river"]


def test_nothing_is_retyped():
    written = ["007", "1984", "1.50", "NULL", "No", "~", "2001-09-11", "1e3"]
    assert answers("deck.yaml", "".join(f"- {text}\n" for text in written)) == written
    assert answers("deck.json", "[1984, 1.50, 1e3, true]") == ["1984", "1.50", "1e3", "true"]


def test_a_repeated_key_is_kept():
    assert answers("deck.json", '{"apple": "red", "apple": "green"}') == ["apple", "apple"]


def test_blank_cards_and_objects_without_the_key_are_not_dropped_silently():
    read = read_deck(deck("deck.json", '[{"word": "apple"},\n{"word": null},\n{"hint": "wet"}]'))
    assert sorted(skipped.cell.line for skipped in read.skipped) == [2, 3]


def test_keys_or_lists_can_be_chosen_when_it_is_not_plain():
    text = json.dumps({"Kitchen": WORDS[:5], "Garden": WORDS[5:]})
    with pytest.raises(MalformedError, match="--column keys or --column values"):
        answers("deck.json", text)
    assert answers("deck.json", text, column="keys") == ["Kitchen", "Garden"]
    assert answers("deck.json", text, column="values") == WORDS


def test_an_ordinary_alias_is_read():
    assert answers("deck.yaml", "easy: &few [apple]\nhard: *few\n") == ["apple", "apple"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("deck.json", '["apple",\n"river"', "not valid JSON.* line 2"),
        ("deck.json", '["apple",]', "comma after the last item"),
        ("deck.json", '// Fruit\n["apple"]', "comment"),
        ("deck.json", '["\\ud83d"]', "half of a character"),
        ("deck.json", "[" * 100_000, "nested more than 32"),
        ("deck.json", "[" * 40 + "]" * 40, "nested more than 32"),
        ("deck.yaml", "[" * 100_000, "nest"),
        ("deck.yaml", "- " * 40 + "apple", "nested more than 32"),
        ("deck.yaml", "apple\nriver\n", "one value and no list"),
        ("deck.yaml", "cards:\n\t- apple\n", "not valid YAML.* line 2"),
        ("deck.yaml", "&cards [apple, *cards]", "refers to itself"),
        ("deck.yaml", "- apple\n- Alien: Covenant\n", "Line 2 .* put it in quotes"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(name, text, cause):
    with pytest.raises(MalformedError, match=cause):
        answers(name, text)


def test_aliases_count_for_all_that_they_stand_for():
    levels = "".join(f"a{at + 1}: &a{at + 1} [{f'*a{at}, ' * 9}]\n" for at in range(12))
    with pytest.raises(TooLargeError):
        answers("deck.yaml", "a0: &a0 [apple]\n" + levels)


def test_aliases_count_towards_the_depth():
    levels = "".join(f"- &a{at + 1} [*a{at}]\n" for at in range(1000))
    with pytest.raises(MalformedError, match="nested more than 32"):
        answers("deck.yaml", "- &a0 [apple]\n" + levels)
