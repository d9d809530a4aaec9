"""Accounts, with their tokens, friends, seats, results and decks, and the count of attempts."""

from alembic import op
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Text,
    UniqueConstraint,
    false,
)

revision = "0002"
down_revision = "0001"


def _part_of(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("game_tokens", Column("by_account", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "accounts",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("name_key", String, nullable=False, unique=True),
        Column("password_hash", String, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "account_tokens",
        Column("digest", String, primary_key=True),
        Column("account_id", String, _part_of("accounts.id"), nullable=False, index=True),
        Column("expires_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "attempts",
        Column("digest", String, primary_key=True),
        Column("made", Integer, nullable=False),
        Column("expires_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "friend_requests",
        Column("account_id", String, _part_of("accounts.id"), primary_key=True),
        Column("friend_id", String, _part_of("accounts.id"), primary_key=True, index=True),
    )
    op.create_table(
        "account_seats",
        Column("game_id", String, _part_of("games.id"), primary_key=True),
        Column("account_id", String, _part_of("accounts.id"), primary_key=True, index=True),
        Column("holder", Integer, nullable=False),
        Column("seated_by", String, ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
        Column("match", Integer, nullable=False),
    )
    op.create_table(
        "results",
        Column("account_id", String, _part_of("accounts.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("game_id", String, nullable=False),
        Column("match", Integer, nullable=False),
        Column("game", String, nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("rescue", Boolean, nullable=False),
        Column("seeded", Boolean, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("name", String, nullable=False),
        Column("guests", JSON, nullable=False),
        Column("score", Integer),
        Column("won", Boolean),
        Column("misses", Integer, nullable=False),
        Column("clues_written", Integer, nullable=False),
        Column("clues_survived", Integer, nullable=False),
        UniqueConstraint("game_id", "match", "account_id"),
        Index("ix_results_by_game", "account_id", "game", "number"),
    )
    op.create_table(
        "totals",
        Column("account_id", String, _part_of("accounts.id"), primary_key=True),
        Column("game", String, primary_key=True),
        Column("rescue", Boolean, primary_key=True),
        Column("played", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("scored", Integer, nullable=False),
        Column("points", Integer, nullable=False),
        Column("misses", Integer, nullable=False),
        Column("clues_written", Integer, nullable=False),
        Column("clues_survived", Integer, nullable=False),
        Column("best_score", Integer),
        Column("fewest_misses", Integer),
    )
    op.create_table(
        "decks",
        Column("number", Integer, primary_key=True),
        Column("id", String, nullable=False, unique=True),
        Column("owner_id", String, _part_of("accounts.id"), nullable=False, index=True),
        Column("name", String, nullable=False),
        Column("description", String, nullable=False),
        Column("game", String),
        Column("public", Boolean, nullable=False),
        Column("size", Integer, nullable=False),
    )
    op.create_table(
        "deck_cards",
        Column("number", Integer, _part_of("decks.number"), primary_key=True),
        Column("cards", Text, nullable=False),
    )
    op.create_table(
        "deck_terms",
        Column("shelf", String, primary_key=True),
        Column("term", String, primary_key=True),
        Column("number", Integer, _part_of("decks.number"), primary_key=True, index=True),
    )
