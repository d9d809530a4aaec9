"""Decks in memory, for the tests."""

from io import BytesIO

from openpyxl import Workbook

from clueref.decks import DeckFile, deck_of, fix, lint, read_deck

WORDS = ["apple", "river", "tiger", "piano", "rocket", "lemon", "horse", "glove", "candle", "window"]


def deck(name, content):
    return DeckFile(name, content if isinstance(content, bytes) else content.encode())


def answers(name, content, **options):
    return [answer.text for answer in read_deck(deck(name, content), **options).answers]


def cards(name, content, **options):
    return read_deck(deck(name, content), **options).cards


def fixed(name, content, **options):
    data = fix(deck(name, content), **options).file.data
    return data if isinstance(content, bytes) else data.decode()


def found(words, **options):
    """The code and text of each finding in a list of words or cards."""
    return [(finding.code, finding.text) for finding in lint(deck_of(words), **options).findings]


def workbook(prepare=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if prepare:
        prepare(book)
    data = BytesIO()
    book.save(data)
    return data.getvalue()
