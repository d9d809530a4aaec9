"""Decks: reading, linting and fixing them, and the built-in ones."""

from clueref.decks.codes import Code, Severity
from clueref.decks.deck import Deck, DeckFile
from clueref.decks.fixer import Fixed, fix
from clueref.decks.linter import lint
from clueref.decks.options import Options
from clueref.decks.reader import deck_of, read_cards, read_deck
from clueref.decks.report import Finding, Report

__all__ = [
    "Code",
    "Deck",
    "DeckFile",
    "Finding",
    "Fixed",
    "Options",
    "Report",
    "Severity",
    "deck_of",
    "fix",
    "lint",
    "read_cards",
    "read_deck",
]
