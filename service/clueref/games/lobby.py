"""Taking seats and forming teams."""

from cluelex import fold
from clueref.errors import MalformedError, NotNowError
from clueref.games.actions import OnSeat, SetTeams
from clueref.games.moves import Moment
from clueref.games.table import Phase, Player, Table
from clueref.referee import Game, accept_text

MAX_NAME_LENGTH = 40
SMALLEST_TEAM = 2


def take_seat(table: Table, name: str, field: str = "name") -> Player:
    name = accept_text(name, field, MAX_NAME_LENGTH)
    if table.phase is not Phase.LOBBY:
        raise NotNowError("already-started", "The game has started: join it as a spectator.")
    if len(table.players) == table.most_players:
        raise NotNowError("table-full", f"This game seats {table.most_players} players at most.")
    if namesake := next((player for player in table.players if fold(player.name) == fold(name)), None):
        raise NotNowError("name-taken", f"There is already a player called {namesake.name}.")
    if table.teams:
        min(table.teams, key=len).append(len(table.players))
    table.arrivals += 1
    table.players.append(player := Player(table.arrivals, name))
    return player


def player_at(table: Table, seat: int) -> Player:
    if seat not in table.seats:
        raise MalformedError("no-such-seat", f"There is nobody in that seat: {len(table.players)} are taken.")
    return table.players[seat]


def form_teams(table: Table, teams: list[list[int]]) -> None:
    if table.game is not Game.DEJA_CLUE:
        raise MalformedError("bad-teams", "Only Déjà Clue has teams.")
    if len(teams) < 2 or min(map(len, teams)) < SMALLEST_TEAM:
        raise MalformedError("bad-teams", "There must be two teams or more, each of two players or more.")
    if sorted(seat for team in teams for seat in team) != list(table.seats):
        raise MalformedError("bad-teams", "Every player's seat must be in exactly one team.")
    table.teams = [list(team) for team in teams]


def set_teams(table: Table, action: SetTeams, _: Moment) -> None:
    form_teams(table, action.teams)


def remove(table: Table, action: OnSeat, _: Moment) -> None:
    leaving = player_at(table, action.seat)
    moved = {old: new for new, old in enumerate(seat for seat in table.seats if seat != action.seat)}
    if table.teams:
        teams = [[moved[seat] for seat in team if seat in moved] for team in table.teams]
        table.teams = teams if min(map(len, teams)) >= SMALLEST_TEAM else None
    if (first := table.options.first_guesser) is not None and first in table.seats:
        table.options.first_guesser = moved.get(first)
    table.players.remove(leaving)
    # Seats now name other players, so a second tap on the same one must be stale.
    table.step += 1
