"""The tables as they are today. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _game_id(*, primary_key: bool = True) -> Column[str]:
    owner = ForeignKey("games.id", ondelete="CASCADE")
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
