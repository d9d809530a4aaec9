"""The tables as they are today. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _part_of(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


def _game_id(*, primary_key: bool = True) -> Column[str]:
    owner = _part_of("games.id")
    return Column("game_id", String, owner, primary_key=primary_key, index=not primary_key, nullable=False)


games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("code", String, nullable=False, unique=True),
    Column("game", String, nullable=False),
    Column("version", Integer, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    Column("state", Text, nullable=False),
)

# The box and the finished rounds stand apart from the state, which every action reads and writes whole.
boxes = Table("boxes", metadata, _game_id(), Column("cards", Text, nullable=False))

recaps = Table(
    "recaps",
    metadata,
    _game_id(),
    Column("match", Integer, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("recap", Text, nullable=False),
)

game_tokens = Table(
    "game_tokens",
    metadata,
    Column("digest", String, primary_key=True),
    _game_id(primary_key=False),
    Column("holder", Integer, nullable=False),
    Column("reissued", Integer, nullable=False),
    Column("by_account", Boolean, nullable=False, server_default=false()),
)

replays = Table(
    "replays",
    metadata,
    _game_id(),
    Column("holder", Integer, primary_key=True),
    Column("key", String, primary_key=True),
    Column("request_digest", String, nullable=False),
    Column("answer", Text, nullable=False),
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("name_key", String, nullable=False, unique=True),
    Column("password_hash", String, nullable=False),
    Column("created_at", Double, nullable=False),
)

account_tokens = Table(
    "account_tokens",
    metadata,
    Column("digest", String, primary_key=True),
    Column("account_id", String, _part_of("accounts.id"), nullable=False, index=True),
    Column("expires_at", Double, nullable=False, index=True),
)

attempts = Table(
    "attempts",
    metadata,
    Column("digest", String, primary_key=True),
    Column("made", Integer, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
)

# Two accounts are friends when there is a row each way.
friend_requests = Table(
    "friend_requests",
    metadata,
    Column("account_id", String, _part_of("accounts.id"), primary_key=True),
    Column("friend_id", String, _part_of("accounts.id"), primary_key=True, index=True),
)

# `match` is the last that the account agreed to have on its record.
account_seats = Table(
    "account_seats",
    metadata,
    Column("game_id", String, _part_of("games.id"), primary_key=True),
    Column("account_id", String, _part_of("accounts.id"), primary_key=True, index=True),
    Column("holder", Integer, nullable=False),
    Column("seated_by", String, ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
    Column("match", Integer, nullable=False),
)

# A result outlasts its game. `number` counts an account's results from 1.
results = Table(
    "results",
    metadata,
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

# Kept up as results come in, so that statistics never read them.
totals = Table(
    "totals",
    metadata,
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

decks = Table(
    "decks",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("owner_id", String, _part_of("accounts.id"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("description", String, nullable=False),
    Column("game", String),
    Column("public", Boolean, nullable=False),
    Column("size", Integer, nullable=False),
)

deck_cards = Table(
    "deck_cards",
    metadata,
    Column("number", Integer, _part_of("decks.number"), primary_key=True),
    Column("cards", Text, nullable=False),
)

# The search index: a row for each shelf that a deck stands on and each term that finds it.
deck_terms = Table(
    "deck_terms",
    metadata,
    Column("shelf", String, primary_key=True),
    Column("term", String, primary_key=True),
    Column("number", Integer, _part_of("decks.number"), primary_key=True, index=True),
)
