"""Who may send an action, and when. A view's `actions` and every refusal come from the same entry."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from clueref.errors import NotNowError, NotYoursError
from clueref.games.box import Box
from clueref.games.records import Recap
from clueref.games.table import Phase, Table, Viewer

T = TypeVar("T", bound=Table, contravariant=True)


@dataclass(slots=True)
class Moment:
    """All that an action needs from outside its table, and what it leaves to be stored beside it."""

    viewer: Viewer
    now: float
    open_box: Callable[[], Box]  # Few actions need the box, and it is large.
    repacked: Box | None = None
    recaps: list[Recap] = field(default_factory=list)

    @property
    def seat(self) -> int:
        assert self.viewer.seat is not None
        return self.viewer.seat


@dataclass(frozen=True)
class Role(Generic[T]):
    name: str
    includes: Callable[[T, Viewer], bool]


@dataclass(frozen=True)
class Obstacle(Generic[T]):
    """A reason for "not now" other than the phase. Its detail is fixed, so it can hold no secret."""

    code: str
    detail: str
    applies: Callable[[T, Viewer], bool]


HOST: Role[Table] = Role("the host", lambda _, viewer: viewer.host)
PLAYER: Role[Table] = Role("a player", lambda _, viewer: viewer.seat is not None)


@dataclass(frozen=True)
class Move(Generic[T]):
    """`play` changes the table in place. If it refuses, it does so before it changes anything."""

    play: Callable[[T, Any, Moment], None]
    by: Role[T]
    during: Collection[Phase]
    unless: Collection[Obstacle[T]] = ()

    def is_open(self, table: T, viewer: Viewer) -> bool:
        return (
            table.phase in self.during
            and self.by.includes(table, viewer)
            and not any(obstacle.applies(table, viewer) for obstacle in self.unless)
        )

    def require_open(self, name: str, table: T, viewer: Viewer) -> None:
        in_phase = table.phase in self.during
        # Roles go round the table, so out of its phase a player's move is merely early or late.
        may_come_round = viewer.seat is not None and self.by is not HOST and not in_phase
        if not may_come_round and not self.by.includes(table, viewer):
            raise NotYoursError("not-yours", f"Only {self.by.name} can send {name}.")
        if not in_phase:
            raise NotNowError("wrong-phase", f"The game is in phase {table.phase}, which has no {name}.")
        for obstacle in self.unless:
            if obstacle.applies(table, viewer):
                raise NotNowError(obstacle.code, obstacle.detail)


Moves = Mapping[str, Move[T]]
