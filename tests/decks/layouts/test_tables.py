import pytest

from clueref.decks import lint, read_deck
from clueref.errors import MalformedError
from tests.decks.files import WORDS, answers, cards, deck

FIVES = f"{','.join(WORDS[:5])}\n{','.join(WORDS[5:])}\n"


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("hint,keyword\nred,apple\nwet,river\n", 'column "keyword"'),
        ("Card,Secret Word,Taboo words\n1,apple,red\n2,river,wet\n", 'column "Secret Word"'),
        ("name,description\napple,red\nriver,wet\n", 'column "name"'),
        ("thing,category\napple,food\nriver,place\n", 'column "thing"'),
        ("My deck\n\nword,hint\napple,red\n,\nriver,wet\n", 'column "word", under the heading on line 1'),
        ("Author,Ana\n\nword,hint\napple,red\nriver,wet\n", 'column "word", under the heading on line 1'),
        ("word,hint\napple,red\nword,hint\nriver,wet\n", 'column "word"'),
        ("My deck\nword\napple\nriver\n", 'column "word", one a line, under the heading on line 1'),
        ("1,apple\n2,river\n", "column 2"),
        ("apple,A round fruit that grows on a tree\nriver,Water that runs down to the sea\n", "column 1"),
        (",apple,\n,river,\n", "one a line"),
    ],
)
def test_a_plain_column_is_picked_and_named(text, layout):
    read = read_deck(deck("deck.csv", text))
    assert (read.cards, read.layout) == ([("apple",), ("river",)], layout)


def test_a_column_of_categories_is_not_the_answers():
    assert answers("deck.csv", "".join(f"thing,{word}\n" for word in WORDS)) == WORDS


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Thing,Times played", "{0},{1}"),
        ("word,category,count,added,Remarks", "{0},food,{1},2024-03-13,checked"),
        ("word,owner,status,origin,Remarks", "{0},Ana,new,{0} box,checked"),
    ],
)
def test_a_header_of_unusual_names_is_told_by_the_columns_under_it(header, row):
    rows = [row.format(word, number) for number, word in enumerate(WORDS)]
    assert answers("deck.csv", "\n".join([header, *rows])) == WORDS


@pytest.mark.parametrize("missing", ["?", "N/A"])
def test_a_first_row_without_its_number_is_no_header(missing):
    assert answers("deck.csv", f"apple,{missing}\nriver,1\ntiger,2\npiano,3\n", column="1") == WORDS[:4]


def test_word_further_down_a_column_is_a_card():
    assert answers("deck.csv", "apple\nword\nname\n") == ["apple", "word", "name"]


@pytest.mark.parametrize("top", ["", "word1,word2,word3,word4,word5\n", "1,2,3,4,5\n", "Party words,,,,\n"])
def test_five_to_a_row(top):
    assert cards("deck.csv", top + FIVES) == [tuple(WORDS[:5]), tuple(WORDS[5:])]


def test_a_card_may_hold_a_word_that_could_be_a_header():
    assert cards("deck.csv", "Name,Word,tiger,piano,rocket\n" + FIVES)[0][:2] == ("Name", "Word")


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("word,answer\napple,river\n", '"word", "answer"'),
        ("English,German\napple,Apfel\n", r"1 \(English, ...\), 2 \(German, ...\)"),
        ("category,hint\nfood,red\n", '"category", "hint"'),
    ],
)
def test_when_it_is_not_plain_the_candidates_are_named(text, candidates):
    with pytest.raises(MalformedError, match=f"{candidates}.*--column") as refusal:
        answers("deck.csv", text)
    assert refusal.value.code == "ambiguous-column"


@pytest.mark.parametrize(
    ("column", "expected"), [("german", ["Apfel"]), ("2", ["German", "Apfel"]), ("A", ["English", "apple"])]
)
def test_a_column_by_name_number_or_letter(column, expected):
    assert answers("deck.csv", "English,German\napple,Apfel\n", column=column) == expected


def test_an_unknown_column_is_refused_with_the_known_ones():
    with pytest.raises(MalformedError, match='no column "term", only "word", "hint"'):
        answers("deck.csv", "word,hint\napple,red\n", column="term")


def test_a_row_without_an_answer_is_not_dropped_silently():
    read = read_deck(deck("deck.csv", "word,hint\napple,red\n,wet\n"))
    assert [skipped.cell.line for skipped in read.skipped] == [3]


def test_columns_pasted_into_a_text_file_are_still_columns():
    with pytest.raises(MalformedError, match="--column"):
        answers("deck.txt", "apple\tfruit\nriver\twater\n")


def test_a_title_that_may_be_a_card_is_reported():
    (finding,) = lint(deck("deck.csv", "apple,\nriver,1\ntiger,2\nchair,3\ncloud,4\n")).findings
    assert (finding.code, finding.text) == ("skipped", "apple")


def test_a_heading_under_a_header_is_reported():
    (finding,) = lint(deck("deck.csv", "word\nNote:\ncat\ndog\n")).findings
    assert (finding.code, finding.text) == ("skipped", "Note:")


def test_a_header_that_may_be_a_card_is_reported():
    (finding,) = lint(
        deck("deck.csv", "Alien,n.d.\nJaws,1975\nRocky,1976\nShrek,2001\n"), select="skipped"
    ).findings
    assert finding.text == "Alien"


def test_all_the_columns_of_a_header_alone_are_no_cards():
    assert answers("deck.csv", "word,category\n", column="all") == []
