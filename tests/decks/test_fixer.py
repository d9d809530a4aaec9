import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueref.decks import fix, lint
from tests.decks.files import WORDS, answers, deck, fixed

CARD = "\n".join(WORDS[:5])


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "a.txt",
            "# Fruit\r\n- apple \r\n- APPLE\r\n\r\n- ice  cream # cold\r\n",
            "# Fruit\r\n- apple\r\n\r\n- ice cream # cold\r\n",
        ),
        ("a.txt", "apple\nriver\u200b\napple", "apple\nriver\n"),
        ("a.txt", "apple, river, apple, tiger\napple, river, piano\n", "apple, river, tiger\npiano\n"),
        ("a.txt", f"{CARD} \n\n{CARD}\n", f"{CARD}\n\n{CARD}\n"),
        (
            "a.csv",
            'word;n\napple;1\nApple;1\napple;2\n"a ""b"" ";3\n',
            'word;n\napple;1\napple;2\n"a ""b""";3\n',
        ),
        ("a.csv", "word,hint\napple,red\napple,wet\napple,wet\n", "word,hint\napple,red\napple,wet\n"),
        ("a.json", '["apple", "Apple", " caf\\u00e9", "apple"]', '["apple", "caf\\u00e9"]'),
        (
            "a.json",
            '[\n  {"word": "é ", "n": 1.0},\n  {"n": 1.0, "word": "é"}\n]\n',
            '[\n  {"word": "é", "n": 1.0}\n]\n',
        ),
        ("a.json", '{"apple": "red", "Apple": "red", "river ": "wet"}', '{"apple": "red", "river": "wet"}'),
        ("a.jsonl", '{"word": "apple"}\n{"word": "apple"}\n', '{"word": "apple"}\n'),
        (
            "a.yaml",
            "# Top\ncards:\n  - apple # red\n  - Apple\n  - '007 '\n",
            "# Top\ncards:\n  - apple # red\n  - '007'\n",
        ),
        (
            "a.yaml",
            "- word: é\n  n: [1]\n- word: É\n  n: [1]\n- word: No\n",
            "- word: é\n  n: [1]\n- word: No\n",
        ),
        ("a.yaml", "cards: [apple, apple, river]\n", "cards: [apple, river]\n"),
    ],
)
def test_only_the_fault_changes(name, before, after):
    assert fixed(name, before) == after


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "apple\napple # keep: it is easy\n"),
        ("a.txt", f"{CARD}\n\n{CARD}\n"),
        ("a.csv", "apple,river,tiger,piano,apple\n"),
        ("a.csv", "word,hint\napple,red\napple,green\n"),
        ("a.csv", "word\n =1+1\n @home\n\t+44\n -1\n"),
        ("a.csv", 'word,hint\n"apple\nriver",two\n'),
        ("a.json", '[["apple", "river"], ["apple", "tiger"]]'),
        ("a.json", '[{"word": "apple", "n": 1}, {"word": "apple", "n": 2}]'),
        ("a.json", '{"easy": ["river", "apple"], "hard": ["tiger", "apple"]}'),
        ("a.json", '{"apple ": "red", "apple": "green"}'),
        ("a.yaml", "- apple\n- apple # keep\n"),
        ("a.yaml", "- word: apple\n  n: 1\n- word: apple\n# keep\n  n: 1\n"),
        ("a.yaml", "easy: &few [apple, apple]\nhard: *few\n"),
    ],
)
def test_what_is_not_safe_is_reported_and_left(name, text):
    findings = lint(deck(name, text), select="duplicate,stray-space").findings
    assert findings
    assert not any(finding.fix for finding in findings)
    assert fixed(name, text) == text


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "cp1252"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_the_encoding_is_kept(mark, encoding):
    assert fixed("a.csv", mark + "café\r\ncafé\r\n".encode(encoding)) == mark + "café\r\n".encode(encoding)


@pytest.mark.parametrize(
    "options", [{"ignore": "duplicate"}, {"select": "stray-space"}, {"allow": ["duplicate:Apple"]}]
)
def test_what_is_silenced_is_not_fixed(options):
    assert fixed("a.txt", "apple\napple\nriver \n", **options) == "apple\napple\nriver\n"


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["apple", "Apple", "apple ", " river", "ice  cream", "icecream", "007"]), min_size=1
    )
)
def test_every_format_is_fixed_alike_and_once(words):
    files = {
        "a.txt": "tiger\n" + "\n".join(words),
        "a.csv": "word,n\ntiger,1\n" + "".join(f"{word},1\n" for word in words),
        "a.json": json.dumps(["tiger", *words], indent=1),
        "a.yaml": "- tiger\n" + "".join(f'- "{word}"\n' for word in words),
    }
    expected = {"tiger": "tiger"}
    for word in words:
        expected.setdefault(word.lower().replace(" ", ""), " ".join(word.split()))
    for name, text in files.items():
        once = fixed(name, text)
        assert answers(name, once) == list(expected.values())
        assert fix(deck(name, once)).changes == 0


@pytest.mark.parametrize("escaped", [r"caf\xe9", r"\u6771\u4eac", r"pizza \U0001f355"])
def test_an_escape_in_yaml_stays_an_escape(escaped):
    assert fixed("deck.yaml", f'- apple\n- "{escaped} "\n') == f'- apple\n- "{escaped}"\n'
