"""Greedy play from a position onwards, in place and without views, for searches and analysis."""

from collections.abc import Callable, Hashable

from engine.actions import Action
from engine.flow import Steps
from engine.game import Outcome, State
from engine.judge import stopping
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.board import COURTYARD, WALL, Board, Position
from engine.rescue.bots.effort import effort
from engine.rescue.bots.greedy import move
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.forecast import EVENING
from engine.rescue.game import RULES, campaign
from engine.rescue.judge import fit
from engine.rescue.rules.days import Campaign
from engine.rescue.view import RescueView

UNTIL_NIGHT = 240
TO_THE_END = 600
"""The deals of an estimate with one attack to come. With more, there are fewer in proportion."""
DEALS = range(24, 257)
"""The bounds on that number."""
DAYS_SURPRISE = 0.12
"""About what one row is worth."""

Watch = Callable[[Campaign], None]


def playout(state: State, seed: int) -> Outcome:
    """How the game ends if greedy bots with this seed take every seat.

    The state's own hidden cards are dealt, so pass `view.sample(...)` for an estimate.
    """
    play = campaign(state.position)
    while play.board.outcome is None:
        advance(play, seed)
    return play.board.outcome


def advance(play: Campaign, seed: int, reckoning: Reckoning | None = None) -> None:
    """Make one greedy move. A `reckoning` saves counting the unseen guards afresh."""
    for step in move(play.board, play.secret(play.seat), seed, reckoning):
        play.act(step)


class Playouts:
    """For the chance to win: until night, when the fit judges the board, or else to the end."""

    def __init__(self, view: RescueView, seat: int) -> None:
        self.view = view
        self.seat = seat
        self.board = board = view.board
        self.reckoning = Reckoning(board.unseen)
        self._deals: dict[int, Position] = {}
        self._evenings: dict[Hashable, float] = {}
        fits = not (board.at_castle or board.lore)  # The fit knows neither knacks nor goals.
        self.until_night = fits and fit.applies(board, RULES.cards(self.deal(0)))
        self.surprise = DAYS_SURPRISE if self.until_night else 1.0
        self.most = self._affordable()

    def _affordable(self) -> int:
        board = self.board
        if self.until_night and board.phase in EVENING:
            return 1
        if self.until_night:
            deals = UNTIL_NIGHT / effort(board)
        else:
            later = 2 * len(board.outlaws) * (len(board.schedule) - board.day)
            deals = TO_THE_END / (effort(board) + later)
        return min(max(int(deals), DEALS[0]), DEALS[-1])

    def deal(self, number: int) -> Position:
        """Deals are numbered alike in every view, which keeps the figure steady within a turn."""
        if number not in self._deals:
            self._deals[number] = RULES.imagine(self.view, f"judge {number}")
        return self._deals[number].copy()

    def result(self, deal: int, steps: Steps) -> float:
        play = campaign(self.deal(deal))
        play.until_night = self.until_night
        result = self.play_on(play, steps, deal)
        if self.until_night or self.board.last_day or self.board.outcome:
            return result
        doubt = 1 / (self.most + 2)  # So few whole campaigns cannot show that a result is certain.
        return doubt + result * (1 - 2 * doubt)

    def play_on(self, play: Campaign, steps: Steps, seed: int, watch: Watch | None = None) -> float:
        """It stops as soon as the seat's chance is known, unless it is watched."""
        stopping.check()
        board = play.board
        freed = None
        while True:
            for step in steps:
                if freed is None and board.at_castle:
                    freed = _settled(board, step)
                if freed is not None and not watch:
                    return self._share(freed)
                play.act(step)
            if watch:
                watch(play)
            if board.outcome and freed is not None:
                return self._share(freed)
            if board.outcome:
                return float(self.seat in board.outcome.winners)
            if play.until_night and (board.to_act is None or board.phase in EVENING):
                return self._evening(play)
            today = self.reckoning if board.day == self.board.day else None
            steps = move(board, play.secret(play.seat), seed, today)

    def _share(self, freed: float) -> float:
        """The Sheriff wins whenever the outlaws do not."""
        return 1 - freed if self.seat == len(self.board.outlaws) else freed

    def _evening(self, play: Campaign) -> float:
        """Nothing is left to luck until the next deal, and a day can end in few ways."""
        board = play.board
        if board.lore:
            return 0.0  # Only a hint stops at night here, and it quotes no chance.
        saved = tuple([band.mead + band.cookery for band in board.bands])
        choice = board.to_act, board.phase, board.pending, board.passes
        key = choice, board.outlaws, board.rescued, len(board.forest), saved, board.ruses
        if key not in self._evenings:
            while board.to_act is not None:
                advance(play, seed=0)
            self._evenings[key] = fit.chance(board, self.seat)
        return self._evenings[key]


def _settled(board: Board, step: Action) -> float | None:
    """The exact chance that Robin is freed, if he is free or this step begins the last attack."""
    if not board.lending:
        return None  # Rivals' renown is still at stake.
    if board.ballad:
        return None  # Its goal may be another.
    if board.robin_free:
        return 1.0
    if board.phase != "turn" or board.next_to_attack is not None or board.turn.attacks_left != 1:
        return None
    target = odds.target(board, step)
    if target is None or type(step) is do.Stop or board.terms().grants_attacks:
        return None
    attribute, row, places = target
    guards = len(board.rows[WALL].guards) + len(board.rows[COURTYARD].guards)
    whole_row = range(len(board.rows[row].guards))
    if guards > len(whole_row) or (attribute == "stealth" and len(list(places)) < guards):
        return 0.0
    return float(odds.chance_to_defeat(board, attribute, row, whole_row))
