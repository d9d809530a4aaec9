"""Friends: two accounts, each of which has asked for the other."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select

from clueref.accounts.account import Account, key_of, unknown_token
from clueref.errors import FieldError, MalformedError, NotFoundError, NotNowError, NotYoursError
from clueref.store.accounts import lock, may_seat
from clueref.store.connecting import upsert
from clueref.store.schema import accounts, friend_requests

MAX_FRIENDS = 1000

_ACCOUNTS = select(accounts.c.id, accounts.c.name, accounts.c.created_at)
_asker, _asked = friend_requests.c.account_id, friend_requests.c.friend_id


@dataclass
class Friends:
    """`sent` and `received` are the requests that wait for an answer."""

    friends: list[str]
    sent: list[str]
    received: list[str]


@dataclass
class Friendship:
    """`mutual` is false until the other account has asked too."""

    name: str
    mutual: bool


def friends_of(connection: Connection, account: Account) -> Friends:
    names = select(accounts.c.name, may_seat(account.id, accounts.c.id)).order_by(accounts.c.name_key)
    asked = accounts.c.id.in_(select(_asked).where(_asker == account.id))
    asking = accounts.c.id.in_(select(_asker).where(_asked == account.id))
    own = connection.execute(names.where(asked)).all()
    return Friends(
        friends=[name for name, mutual in own if mutual],
        sent=[name for name, mutual in own if not mutual],
        received=list(connection.scalars(names.where(asking, ~asked).limit(MAX_FRIENDS))),
    )


def ask(connection: Connection, account: Account, name: str) -> Friendship:
    other = _named(connection, name)
    if other.id == account.id:
        raise MalformedError("own-name", "An account cannot be its own friend.")
    existing = lock(connection, [account.id, other.id])
    if len(existing) < 2:
        raise _no_such_account() if account.id in existing else unknown_token()
    others = select(func.count()).where(_asker == account.id, _asked != other.id)
    if connection.execute(others).scalar_one() >= MAX_FRIENDS:
        raise NotNowError("too-many-friends", f"An account can ask for {MAX_FRIENDS:,} friends at most.")
    request = upsert(connection, friend_requests).values(account_id=account.id, friend_id=other.id)
    connection.execute(request.on_conflict_do_nothing())
    answer = connection.scalar(select(_asker).where(_asker == other.id, _asked == account.id))
    return Friendship(other.name, mutual=answer is not None)


def part(connection: Connection, account: Account, name: str) -> None:
    """End a friendship, or withdraw or decline a request. To be friends again, both must ask again."""
    pair = [account.id, _named(connection, name).id]
    connection.execute(delete(friend_requests).where(_asker.in_(pair), _asked.in_(pair)))


def pick(connection: Connection, account: Account, names: Mapping[int, str]) -> dict[int, Account]:
    """The accounts with these names, by seat. Each must be this account or a friend."""
    picked: dict[int, Account] = {}
    for seat, name in names.items():
        query = _ACCOUNTS.where(accounts.c.name_key == key_of(name), may_seat(account.id, accounts.c.id))
        if (row := connection.execute(query).first()) is None:
            raise NotYoursError("not-a-friend", f"Player {seat + 1} is neither you nor a friend of yours.")
        if (friend := Account(*row)) in picked.values():
            raise FieldError("name-taken", f"players[{seat}]", f"is {friend.name}, who already has a seat.")
        picked[seat] = friend
    return picked


def _named(connection: Connection, name: str) -> Account:
    if (row := connection.execute(_ACCOUNTS.filter_by(name_key=key_of(name))).first()) is None:
        raise _no_such_account()
    return Account(*row)


def _no_such_account() -> NotFoundError:
    return NotFoundError("no-such-account", "There is no account with this name.")
