"""The limits on what the referee is given, and the one place that refuses a text."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, TypeVar

from cluelex import tidy
from clueref.errors import FieldError

MAX_CLUE_LENGTH = 80
MAX_DESCRIPTION_LENGTH = 500
MAX_CLUES = 40
MAX_KNOWN_WORDS = 200

_SURROGATE = re.compile("[\ud800-\udfff]")

Choice = TypeVar("Choice", bound=StrEnum)


def accept_text(text: object, name: str, limit: int = MAX_CLUE_LENGTH) -> str:
    """The text, tidied. A refusal calls it by `name` and never quotes it, since it may be a secret."""
    if not isinstance(text, str):
        raise FieldError("malformed", name, f"must be text, not {type(text).__name__}.")
    if not text.isascii() and _SURROGATE.search(text):
        raise FieldError("broken-text", name, "holds half of a character (a lone surrogate).")
    # Tidying only drops stray spaces and marks, so a text this long is refused without the work.
    if len(text) > 10 * limit or len(tidied := tidy(text)) > limit:
        raise FieldError("too-long", name, f"is longer than {limit} characters.")
    if not tidied:
        raise FieldError("blank", name, "is blank: it has no visible character.")
    return tidied


def accept_texts(texts: object, name: str, most: int = MAX_CLUES, limit: int = MAX_CLUE_LENGTH) -> list[str]:
    return [
        text if _is_plain_word(text, limit) else accept_text(text, f"{name}[{at}]", limit)
        for at, text in enumerate(accept_list(texts, name, most))
    ]


def _is_plain_word(text: object, limit: int) -> bool:
    """As nearly every clue is. It needs no tidying, and no name for a refusal."""
    return type(text) is str and len(text) <= limit and text.isascii() and text.isalpha()


def accept_list(items: object, name: str, most: int) -> Sequence[Any]:
    if not isinstance(items, (list, tuple)):
        raise FieldError("malformed", name, f"must be a list, not {type(items).__name__}.")
    if len(items) > most:
        raise FieldError("malformed", name, f"has {len(items):,} items, and the limit is {most:,}.")
    return items


def accept_choice(value: Any, name: str, choices: type[Choice]) -> Choice:
    try:
        return choices(value)
    except ValueError:
        raise FieldError("malformed", name, f"must be one of {', '.join(choices)}.") from None
