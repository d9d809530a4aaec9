"""The one place that decides who sees what. A view starts with what is public, and secrets are added."""

from datetime import UTC, datetime

from clueref.games import deja_clue, just_one, wagering_words
from clueref.games.clue_game import ClueGame
from clueref.games.deja_clue import DejaClue, Mode
from clueref.games.engine import open_actions
from clueref.games.hosting import PLAYING
from clueref.games.just_one import JustOne
from clueref.games.table import Phase, Table, Viewer
from clueref.games.view_shapes import (
    BareGuess,
    DejaClueView,
    JustOneView,
    RoundView,
    TableView,
    View,
    WageringWordsView,
)
from clueref.games.wagering_words import WageringWords, rank_of, suit_of, wager_of
from clueref.referee import Game


def view(table: Table, viewer: Viewer, now: float) -> View:
    if isinstance(table, JustOne):
        return _just_one(table, viewer)
    if isinstance(table, WageringWords):
        return _wagering_words(table, viewer)
    assert isinstance(table, DejaClue)
    return _deja_clue(table, viewer, now)


def _table(table: Table, viewer: Viewer) -> TableView:
    return {
        "id": table.id,
        "code": table.code,
        "match": table.match,
        "version": table.version,
        "step": table.step,
        "phase": table.phase,
        "round": table.round,
        "players": [
            {"seat": seat, "name": player.name, "skipped": player.skipped, "reissued": player.reissued}
            for seat, player in enumerate(table.players)
        ],
        "options": table.options,
        "role": "host" if viewer.host else "spectator" if viewer.seat is None else "player",
        "seat": viewer.seat,
        "actions": open_actions(table, viewer),
    }


def _round(game: ClueGame, viewer: Viewer) -> RoundView:
    writing, guessing = game.phase is Phase.WRITE, game.phase is Phase.GUESS
    seen: RoundView = {
        "guesser": game.guesser if game.phase in PLAYING else None,
        "waiting_for": [seat for seat in game.writers if seat not in game.written] if writing else [],
        "clues": [clue.text for clue in game.clues if not clue.hidden] if guessing else [],
        "guesses": [BareGuess(text=answer.text, right=answer.right) for answer in game.guesses],
    }
    if game.target and (game.is_judge(viewer) or game.phase is Phase.RECAP):
        seen["target"] = game.target
        seen["clues"] = game.clues
        seen["guesses"] = game.guesses
        seen["disputes"] = game.ballots
        if game.earlier_clues:
            seen["earlier_clues"] = game.earlier_clues
    if viewer.seat in game.written:
        seen["written"] = game.written[viewer.seat]
    if game.outcome:
        seen["outcome"] = game.outcome
    return seen


# Each ignore below is for mypy's fear that an unpacked part has keys beyond those that it declares.
def _just_one(game: JustOne, viewer: Viewer) -> JustOneView:
    seen = JustOneView(
        game=Game.JUST_ONE,
        **_table(game, viewer),
        **_round(game, viewer),  # type: ignore[typeddict-item]
        clues_each=game.clues_each,
        numbers=game.numbers if game.phase is Phase.CHOOSE else [],
        number=game.number,
        rescuing=game.rescuing,
        cards_left=just_one.CARDS if game.phase is Phase.LOBBY else len(game.pile),
        cards_lost=game.lost,
        score=game.score,
    )
    if game.phase is Phase.OVER:
        seen["result"] = {"score": game.score, "rating": game.rating, "rescue": game.options.rescue}
    return seen


def _wagering_words(game: WageringWords, viewer: Viewer) -> WageringWordsView:
    seen = WageringWordsView(
        game=Game.WAGERING_WORDS,
        **_table(game, viewer),
        **_round(game, viewer),  # type: ignore[typeddict-item]
        wagers=game.wagers,
        guesses_left=wagering_words.GUESSES - len(game.guesses),
        scores=game.scores or [0 for _ in game.seats],
    )
    if viewer.seat is not None:
        seen["hand"] = [
            {"id": card, "suit": suit_of(card), "rank": rank_of(card), "wager": wager_of(card)}
            for card in (game.hands[viewer.seat] if game.hands else [])
        ]
    if game.phase is Phase.RECAP:
        seen["score_changes"] = game.score_changes
    if game.phase is Phase.OVER:
        seen["result"] = {"scores": game.scores, "winners": _highest(game.scores)}
    return seen


def _deja_clue(game: DejaClue, viewer: Viewer, now: float) -> DejaClueView:
    playing, in_turn = game.phase in PLAYING, game.phase in (Phase.TURN, Phase.LAST_GUESS)
    seen = DejaClueView(
        game=Game.DEJA_CLUE,
        **_table(game, viewer),  # type: ignore[typeddict-item]
        mode=game.mode,
        teams=game.sides,
        rule=deja_clue.ROUND_RULES[game.round - 1] if playing else None,
        cluegiver=game.rotation.cluegiver if playing else None,
        guessers=game.rotation.guessers if playing else [],
        cards_left=deja_clue.CARDS if game.phase is Phase.LOBBY else len(game.queue),
        deadline=None if game.deadline is None else _rfc_3339(game.deadline),
        seconds_left=round(game.seconds_left(now), 3) if in_turn else None,
        paused=game.paused_with is not None,
        scores=game.scores,
        misses=game.misses,
    )
    if in_turn and viewer.seat == game.rotation.cluegiver:
        seen["card"] = game.answers[game.queue[0]]
    if game.phase is Phase.OVER:
        best = _highest(game.scores)
        teams = best if game.mode is Mode.TEAMS else []
        winners = sorted(seat for team in teams for seat in game.sides[team]) or best or list(game.seats)
        seen["result"] = {
            "scores": game.scores,
            "misses": game.misses,
            "winners": winners,
            "winning_teams": teams,
        }
    return seen


def _highest(scores: list[int]) -> list[int]:
    return [place for place, score in enumerate(scores) if score == max(scores)]


def _rfc_3339(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
