"""The limits on a deck, and the refusals that go with them."""

from clueref.errors import MalformedError, TooLargeError

MAX_BYTES = 20 * 1024 * 1024
MAX_CARDS = 200_000
# Everything that a file holds, its other columns too: room for a full deck with ten fields a card.
MAX_VALUES = 2_400_000
# Lists and objects cost the most to hold: room for a full deck with three a card.
MAX_BRANCHES = 650_000
MAX_HEADING_ROWS = 12
MAX_DEPTH = 32
MAX_UNPACKED_BYTES = 100 * 1024 * 1024
# A full deck with five columns has about 3 million.
MAX_XML_ELEMENTS = 4_000_000
# Far past the longest playable answer, which is only a finding: this much text is no card at all.
MAX_ANSWER_LENGTH = 1000


def check_rows(count: int) -> None:
    """Which rows are cards is settled only once all are read, so this leaves room for headings."""
    if count > MAX_CARDS + MAX_HEADING_ROWS:
        raise too_many_cards()


def too_many_cards() -> TooLargeError:
    return TooLargeError("too-many-cards", f"It has more than {MAX_CARDS:,} cards.")


def too_many_values() -> TooLargeError:
    return TooLargeError("too-large", f"It has more than {MAX_VALUES:,} cells or values.")


def too_many_branches() -> TooLargeError:
    return TooLargeError("too-large", f"It has more than {MAX_BRANCHES:,} lists and objects.")


def too_deep() -> MalformedError:
    return MalformedError("too-deep", f"It is nested more than {MAX_DEPTH} levels deep.")


def unreadable(detail: str) -> MalformedError:
    return MalformedError("unreadable-deck", detail)
