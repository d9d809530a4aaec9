"""What an object in JSON or YAML is: a wrapper, one card, named groups, or answers with their hints."""

import re
from enum import Enum, auto

from clueref.decks.deck import LONGEST_CARD
from clueref.decks.formats.tree import Branch, Node
from clueref.decks.headings import OTHER, are_numbered, is_header, names_answers, rank_of
from clueref.decks.layouts.columns import ambiguous, is_named

_WRAPPERS = ("data", "deck", "decks", "packs", "categories", "list", "results", "rows")
_GROUP_NAME = re.compile(
    r".*[^su]s|easy|medium|normal|hard|food|people|nature|misc|other|en|english", re.IGNORECASE
)


class Part(Enum):
    KEYS = auto()
    VALUES = auto()
    GROUPS = auto()
    RECORD = auto()


def part_of(branch: Branch, wanted: str | None) -> tuple[Part, list[Node]]:
    """The part of an object that holds the answers, with the values in question."""
    pairs = branch.pairs()
    values = [value for _, value in pairs]
    nested = [(key.text, value) for key, value in pairs if isinstance(value, Branch)]
    if named := [value for name, value in nested if wanted and is_named(name, wanted)]:
        return Part.GROUPS, [*named]
    if wrapped := _wrapped(nested, len(pairs)):
        return Part.GROUPS, wrapped
    if wanted == "keys" or not pairs:
        return Part.KEYS, values
    names = [key.text for key, _ in pairs]
    if is_header(names):
        return Part.RECORD, values
    if wanted == "values" or are_numbered(names) or any(map(_has_answer, values[:1])):
        return Part.VALUES, values
    if not nested:
        return Part.KEYS, values
    return _keys_or_groups(nested, len(pairs)), [value for _, value in nested]


def _wrapped(nested: list[tuple[str, Branch]], size: int) -> list[Node]:
    """The "cards" of {"name": ..., "cards": [...]}. Among many keys, "Card" is an answer like the rest."""
    ranked = []
    for name, value in nested:
        rank = 1 if name.casefold() in _WRAPPERS else rank_of(name)
        is_field = size <= LONGEST_CARD and (name.islower() or len(nested) < size)
        if rank is not None and rank < OTHER and (is_field or len(value.children) > LONGEST_CARD):
            ranked.append((rank, value))
    if ranked:
        best = min(rank for rank, _ in ranked)
        return [value for rank, value in ranked if rank == best]
    return [nested[0][1]] if len(nested) == 1 and size <= LONGEST_CARD else []


def _keys_or_groups(nested: list[tuple[str, Branch]], size: int) -> Part:
    lists = [value for _, value in nested if not value.is_object]
    if not lists:  # Objects of objects: {"Apple": {"points": 2}}, or {"Fruit": {"Apple": [...]}}.
        inner = [key.text for _, value in nested[:50] for key, _ in value.pairs()]
        return Part.KEYS if len(set(inner)) * 2 <= len(inner) or is_header(inner or ["word"]) else Part.GROUPS
    mean = sum(len(value.children) for value in lists) / len(lists)
    holds_more = any(isinstance(child, Branch) for child in lists[0].children)
    headings = sum(bool(_GROUP_NAME.fullmatch(name[:40])) for name, _ in nested)
    if holds_more or headings * 2 > size or mean > max(size, LONGEST_CARD):
        return Part.GROUPS
    if size > mean and (mean <= LONGEST_CARD or size > 5 * mean):
        return Part.KEYS
    keys = f'the keys ("{nested[0][0][:30]}", ...)'
    detail = f"It is not plain whether the answers are {keys} or the lists under them."
    raise ambiguous(f"{detail} Choose with --column keys or --column values.")


def _has_answer(node: Node) -> bool:
    """Whether this is an object that names its own answer or cards, so that its key is only an id."""
    return (
        isinstance(node, Branch)
        and node.is_object
        and any(names_answers(key.text) for key, _ in node.pairs())
    )
