"""Says what is wrong with a request's fields in plain sentences, without quoting their values."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from clueref.errors import FieldError, MalformedError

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
_REASONS = {"missing": "is missing", "extra_forbidden": "is not a known field"}


def refusal_for(faults: Sequence[Fault]) -> MalformedError:
    first, *others = _refusals(faults)
    details = dict.fromkeys(refusal.detail for refusal in (first, *others))
    first.detail = " ".join(list(details)[:MOST_SENTENCES])
    return first


def _refusals(faults: Sequence[Fault]) -> Iterator[MalformedError]:
    misfits: defaultdict[Place, list[str]] = defaultdict(list)
    explained: set[Place] = set()
    # A megabyte of wrong items is a long list, and only its start is told.
    for fault in faults[: 10 * MOST_SENTENCES]:
        place, ends_in_branch = _place(fault)
        if ends_in_branch and fault["type"] in _KINDS:
            misfits[place].append(_KINDS[fault["type"]])
        else:
            yield _refusal(fault, place)
            explained.update(place[: end + 1] for end in range(len(place)))
    # Where one branch fitted well enough to have a fault of its own, the others are beside the point.
    for place, kinds in misfits.items():
        if place not in explained:
            yield FieldError("malformed", _name(place), f"should be {' or '.join(kinds)}.")


def _place(fault: Fault) -> tuple[Place, bool]:
    steps = fault["loc"]
    branches = [isinstance(step, str) and bool(_BRANCH.fullmatch(step)) for step in steps]
    if fault["type"] == "extra_forbidden":  # The last step is the caller's own word, which may be any.
        branches[-1] = False
    return tuple(step for step, branch in zip(steps, branches, strict=True) if not branch), branches[-1]


def _refusal(fault: Fault, place: Place) -> MalformedError:
    if "hex escape" in fault["msg"]:  # The parser's words for it would puzzle a client.
        return MalformedError("broken-text", "The body holds half of a character (a lone surrogate).")
    if fault["type"] == "json_invalid":
        return MalformedError("malformed", f"The body is not valid JSON: {fault['ctx']['error']}.")
    if isinstance(fault.get("input"), bytes):
        return MalformedError("malformed", "The body must be sent as Content-Type: application/json.")
    if fault["type"] == "union_tag_invalid":  # Its own message quotes the input, however long.
        tag, choices = fault["ctx"]["discriminator"].strip("'"), fault["ctx"]["expected_tags"]
        return FieldError("malformed", _name((*place, tag)), f"should be one of {choices}.")
    return FieldError("malformed", _name(place), f"{_reason(fault)}.")


def _reason(fault: Fault) -> str:
    """pydantic's message, made to follow the field's name: "List should have…" becomes "should have…"."""
    message: str = fault["msg"].removesuffix(".")
    _, should, rest = message.partition("should ")
    return _REASONS.get(fault["type"]) or (should + rest if should else f"is wrong: {message}")


def _name(place: Place) -> str:
    source, *path = place
    name = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in path)
    # A field can be of the caller's own making, and JSON lets its name hold a lone surrogate.
    return name.removeprefix(".").encode(errors="replace").decode() or str(source)
