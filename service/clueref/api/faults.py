"""Says what is wrong with a request's fields in plain sentences, without quoting their values."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

Fault = Mapping[str, Any]
Place = tuple[str | int, ...]

MOST_SENTENCES = 5

# pydantic reports each branch of a union apart, with the branch's name as a step in the place.
_BRANCH = re.compile(r"(constrained-)?(int|str)|list\[.*|[A-Z]\w+")
_KINDS = {
    "int_type": "a whole number",
    "string_type": "text",
    "list_type": "a list",
    "model_type": "an object",
    "model_attributes_type": "an object",
}


def describe(faults: Sequence[Fault]) -> str:
    sentences: list[str] = []
    misfits: defaultdict[Place, list[str]] = defaultdict(list)
    explained: set[Place] = set()
    # A megabyte of wrong items is a long list, and only its start is told.
    for fault in faults[: 10 * MOST_SENTENCES]:
        place, ends_in_branch = _place(fault)
        if ends_in_branch and fault["type"] in _KINDS:
            misfits[place].append(_KINDS[fault["type"]])
        else:
            sentences.append(_sentence(fault, place))
            explained.update(place[: end + 1] for end in range(len(place)))
    # Where one branch fitted well enough to have a fault of its own, the others are beside the point.
    sentences += [
        f"{_name(place)}: Input should be {' or '.join(kinds)}."
        for place, kinds in misfits.items()
        if place not in explained
    ]
    return " ".join(list(dict.fromkeys(sentences))[:MOST_SENTENCES])


def _place(fault: Fault) -> tuple[Place, bool]:
    steps = fault["loc"]
    branches = [isinstance(step, str) and bool(_BRANCH.fullmatch(step)) for step in steps]
    if fault["type"] == "extra_forbidden":  # The last step is the caller's own word, which may be any.
        branches[-1] = False
    return tuple(step for step, branch in zip(steps, branches, strict=True) if not branch), branches[-1]


def _sentence(fault: Fault, place: Place) -> str:
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON: {fault['ctx']['error']}."
    if isinstance(fault.get("input"), bytes):
        return "The body must be sent as Content-Type: application/json."
    if fault["type"] == "union_tag_invalid":  # Its own message quotes the input, however long.
        return f"{fault['ctx']['discriminator']} must be one of {fault['ctx']['expected_tags']}."
    return f"{_name(place)}: {fault['msg'].removesuffix('.')}."


def _name(place: Place) -> str:
    source, *path = place
    name = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in path)
    return name.removeprefix(".") or str(source)
