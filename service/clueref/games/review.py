"""The writers check the rulings while the guesser's eyes are closed, and vote on any that they dispute."""

from clueref.errors import NotNowError
from clueref.games.actions import Dispute, Plain, Vote
from clueref.games.clue_game import JUDGE, ClueGame
from clueref.games.moves import Moment, Move, Moves, Obstacle
from clueref.games.records import Ballot, Clue, place_of
from clueref.games.table import Phase, Viewer
from clueref.referee import Reason


def dispute(game: ClueGame, action: Dispute, _: Moment) -> None:
    named = [place_of(clue, game.clues, "clue") for clue in (action.clue, *action.matches)]
    clues = _with_matches(game, named)
    overlapping = [ballot for ballot in game.ballots if set(ballot.clues) & set(clues)]
    if any(ballot.open for ballot in overlapping):
        raise NotNowError("already-disputed", "A vote on that clue is already open.")
    game.ballots = [ballot for ballot in game.ballots if ballot not in overlapping]
    game.ballots.append(Ballot(named[0], clues))


def vote(game: ClueGame, action: Vote, moment: Moment) -> None:
    place = place_of(action.clue, game.clues, "clue")
    ballot = next((ballot for ballot in game.ballots if place in ballot.clues), None)
    if ballot is None or not _may_vote(ballot, moment.viewer):
        raise NotNowError("no-vote", "That clue is not in dispute, or you have voted on it.")
    if moment.viewer.host:
        _close(game, ballot, hide=action.hide)
    else:
        (ballot.hide if action.hide else ballot.keep).append(moment.seat)
        _count(game, ballot)


def reveal(game: ClueGame, _action: Plain, _moment: Moment) -> None:
    game.reveal()


def withdraw(game: ClueGame, seat: int) -> None:
    """Take a writer's clues and votes off the table. A clue that matched theirs is ruled on again."""
    kept = [(place, clue) for place, clue in enumerate(game.clues) if clue.seat != seat]
    moved = {old: new for new, (old, _) in enumerate(kept)}
    if len(kept) < len(game.clues):
        afresh = game.rule([(clue.seat, clue.text) for _, clue in kept])
        for _, clue in kept:
            clue.matches = [moved[place] for place in clue.matches if place in moved]
        game.clues = [clue if clue.voted else new for (_, clue), new in zip(kept, afresh, strict=True)]
        # Places now name other clues, so a vote on its way must be stale.
        game.step += 1
    game.ballots = [ballot for ballot in game.ballots if ballot.clue in moved]
    for ballot in game.ballots:
        ballot.clue = moved[ballot.clue]
        ballot.clues = [moved[place] for place in ballot.clues if place in moved]
        ballot.hide = [voter for voter in ballot.hide if voter != seat]
        ballot.keep = [voter for voter in ballot.keep if voter != seat]
        _count(game, ballot)


def _may_vote(ballot: Ballot, viewer: Viewer) -> bool:
    # A vote that crosses with the deciding one is still taken down, though it can change nothing.
    return ballot.open if viewer.host else viewer.seat not in ballot.hide + ballot.keep


def _count(game: ClueGame, ballot: Ballot) -> None:
    voters, hide, keep = len(game.writers), len(ballot.hide), len(ballot.keep)
    if ballot.open and (2 * max(hide, keep) > voters or hide + keep == voters):
        _close(game, ballot, hide=hide >= keep)


def _close(game: ClueGame, ballot: Ballot, *, hide: bool) -> None:
    """Matching clues stand or fall together. A match that was only claimed binds them if they fall."""
    ballot.open = False
    places = _with_matches(game, ballot.clues if hide else [ballot.clue])
    matching = [game.clues[place] for place in places]
    banned = any(clue.reason not in (None, Reason.DUPLICATE) for clue in matching)
    if banned and len(matching) > 1 and not hide:
        _lift_ban(matching, game.clues[ballot.clue])
        return
    for place, clue in zip(places, matching, strict=True):
        clue.hidden, clue.doubtful, clue.voted = hide, False, True
        clue.matches = [other for other in places if other != place]
        clue.reason = (clue.reason or (Reason.DUPLICATE if clue.matches else "vote")) if hide else None
        clue.explanation = f"The table voted to {'hide' if hide else 'keep'} {clue.text}."


def _lift_ban(matching: list[Clue], disputed: Clue) -> None:
    """Copies of a banned clue are hidden twice over, and one vote answers only the ban."""
    for clue in [clue for clue in matching if clue.reason == disputed.reason]:
        clue.reason, clue.doubtful, clue.voted = Reason.DUPLICATE, False, True
        clue.explanation = f"The table allowed {clue.text}, but it matches a clue that is hidden."


def _with_matches(game: ClueGame, places: list[int]) -> list[int]:
    """These clues, all that match them, and all that match those."""
    found: set[int] = set()
    reached = set(places)
    while reached:
        found |= reached
        reached = {match for place in reached for match in game.clues[place].matches} - found
    return sorted(found)


VOTE_OPEN: Obstacle[ClueGame] = Obstacle(
    "vote-open", "A vote is still open.", lambda game, _: any(ballot.open for ballot in game.ballots)
)
NO_VOTE: Obstacle[ClueGame] = Obstacle(
    "no-vote",
    "No dispute is waiting for your vote.",
    lambda game, viewer: not any(_may_vote(ballot, viewer) for ballot in game.ballots),
)
ALL_DISPUTED: Obstacle[ClueGame] = Obstacle(
    "already-disputed",
    "No clue is left to dispute.",
    lambda game, _: sum(len(ballot.clues) for ballot in game.ballots if ballot.open) == len(game.clues),
)

MOVES: Moves[ClueGame] = {
    "dispute": Move(dispute, JUDGE, {Phase.REVIEW}, [ALL_DISPUTED]),
    "vote": Move(vote, JUDGE, {Phase.REVIEW}, [NO_VOTE]),
    "reveal": Move(reveal, JUDGE, {Phase.REVIEW}, [VOTE_OPEN]),
}
