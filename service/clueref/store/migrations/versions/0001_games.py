"""Games, with their boxes, finished rounds, tokens and idempotent answers."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def _game_id(*, primary_key: bool = True) -> Column[str]:
    owner = ForeignKey("games.id", ondelete="CASCADE")
    return Column("game_id", String, owner, primary_key=primary_key, index=not primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", String, primary_key=True),
        Column("code", String, nullable=False, unique=True),
        Column("game", String, nullable=False),
        Column("version", Integer, nullable=False),
        Column("expires_at", Double, nullable=False, index=True),
        Column("state", Text, nullable=False),
    )
    op.create_table("boxes", _game_id(), Column("cards", Text, nullable=False))
    op.create_table(
        "recaps",
        _game_id(),
        Column("match", Integer, primary_key=True),
        Column("round", Integer, primary_key=True),
        Column("recap", Text, nullable=False),
    )
    op.create_table(
        "game_tokens",
        Column("digest", String, primary_key=True),
        _game_id(primary_key=False),
        Column("holder", Integer, nullable=False),
        Column("reissued", Integer, nullable=False),
    )
    op.create_table(
        "replays",
        _game_id(),
        Column("holder", Integer, primary_key=True),
        Column("key", String, primary_key=True),
        Column("request_digest", String, nullable=False),
        Column("answer", Text, nullable=False),
    )
