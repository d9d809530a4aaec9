"""What games need to know of accounts: that they still exist, and who is whose friend."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, exists, select

from clueref.store.schema import accounts, friend_requests


def lock(connection: Connection, account_ids: Collection[str]) -> set[str]:
    """Those that exist. Until the commit, no other server can delete them or add to what they hold."""
    found = select(accounts.c.id).where(accounts.c.id.in_(account_ids)).order_by(accounts.c.id)
    return set(connection.scalars(found.with_for_update(key_share=True)))


def may_seat(host: ColumnElement[str] | str, player: ColumnElement[str]) -> ColumnElement[bool]:
    """An account may seat itself and its friends."""
    there, back = (
        exists().where(friend_requests.c.account_id == asker, friend_requests.c.friend_id == asked)
        for asker, asked in ((host, player), (player, host))
    )
    return (player == host) | (there & back)
