"""The built-in decks. Each file's first line is `# Title: description`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType

from clueref.decks.reader import read_deck
from clueref.referee import Game

FOLDER = Path(__file__).with_name("builtin")


@dataclass(frozen=True, slots=True)
class BuiltinDeck:
    id: str
    name: str
    description: str
    game: Game
    cards: tuple[tuple[str, ...], ...]


@cache
def builtin_decks() -> Mapping[str, BuiltinDeck]:
    return MappingProxyType({path.stem: _read(path) for path in sorted(FOLDER.glob("*.txt"))})


def _read(path: Path) -> BuiltinDeck:
    heading = path.read_text(encoding="utf-8").partition("\n")[0]
    name, _, description = heading.removeprefix("# ").partition(": ")
    # A deck that is named for no game is one of Déjà Clue's themes.
    game = next((game for game in Game if game == path.stem), Game.DEJA_CLUE)
    return BuiltinDeck(path.stem, name, description, game, tuple(read_deck(path).cards))
