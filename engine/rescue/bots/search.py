"""Comparing moves by playing the rest of the day out, greedily, on deals that fit the view."""

from math import exp, log2
from statistics import fmean

from engine.arithmetic import add_up
from engine.flow import Steps
from engine.judge import stopping
from engine.rescue import actions as do
from engine.rescue import goals
from engine.rescue.board import COURTYARD, WALL, Board, Position
from engine.rescue.bots import aims
from engine.rescue.bots.candidates import dash
from engine.rescue.bots.decks import Decks
from engine.rescue.bots.effort import effort
from engine.rescue.bots.greedy import move
from engine.rescue.bots.outlook import Outlook
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.bots.spending import clears
from engine.rescue.cards import Card
from engine.rescue.game import campaign
from engine.rescue.lore import Ballad
from engine.rescue.rules.castle import sheriff_beaten
from engine.rescue.rules.days import Campaign
from engine.rescue.view import RescueView

PLAYOUTS = 300
CASTLE_PLAYOUTS = 1000
"""The playouts of a search with one attack to come. With more, there are fewer in proportion."""
FULL_FIELD = 8
"""A search among fewer moves than this takes only their share of the playouts."""
FEWEST = 4
"""With no time for so many playouts, the moves keep the order in which they came."""
WORK = 1_000_000
"""Where a search stops, whatever its budget. The built-in cards seldom need half of it."""
HEAD_START = 0.5
"""Greedy's move stands unless another beats it by this many standard errors."""

BOLDNESS = 0.7
"""The odds at which a playout makes a dash for the Sheriff."""

LIBERATION = 0.4
FLOURISH = 0.15
NEAR_MISS = 0.3
"""What the Sheriff's fall, a flourish and the narrowest defeat count for, where a win counts 1."""

FOREST = 1 / 3
"""Even a villager whom nobody keeps adds to the Jolliness won at the Castle."""
RENOWN_LEAD = 1.5
"""What a point of lead over the best rival counts for, in points of strength."""


def prizes_of(board: Board) -> dict[Card, float]:
    """What each guarded villager would add to the decks, in points of strength."""
    decks = Decks(board)
    if board.last_day:  # Nobody is recruited now, and only a ballad has anybody left to free.
        return {
            card: aims.for_the_goal(board, card) for row in board.rows for card in row.villagers
        }
    seats = range(len(board.outlaws))
    return {
        villager: FOREST
        + _likely([decks.gain(seat, villager) for seat in seats])
        + aims.for_the_goal(board, villager)
        for row in board.rows
        for villager in row.villagers
    }


class Search:
    def __init__(self, view: RescueView, seed: int) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.seed = seed
        self.board = board = view.board
        self.reckoning = Reckoning(board.unseen)
        self._deal: tuple[int, Position] | None = None
        self.playouts = 0
        self.prizes = prizes_of(board)

    def rank(self, moves: list[Steps]) -> list[Steps]:
        """Every move meets the same deals. After each round, the worse half drops out."""
        if self._budget() < FEWEST or len(moves) == 1:
            return moves
        moves = moves[: max(2, int(self._budget() / 2))]
        results: dict[Steps, list[float]] = {steps: [] for steps in moves}
        rounds = max(1, round(log2(len(moves))))
        share = self._budget() * min(1, len(moves) / FULL_FIELD) / rounds
        field = moves
        beaten: list[Steps] = []
        needed = FEWEST * len(moves)
        for _ in range(rounds):
            played = len(results[field[0]])
            for number in range(played, played + max(2, int(share / len(field)))):
                found = [
                    self.play_out(self.deal(number), steps)
                    for steps in field
                    if self._affords(WORK, needed)
                ]
                if len(found) < len(field):
                    break
                for steps, result in zip(field, found, strict=True):
                    results[steps].append(result)
            if len(results[field[0]]) < FEWEST and not self._affords(WORK, needed):
                return moves
            favourite = results[min(field, key=moves.index)]
            field = sorted(field, key=lambda steps: -_lead(results[steps], favourite))
            staying = max(2, (len(field) + 1) // 2)
            beaten = field[staying:] + beaten
            field = field[:staying]
        return field + beaten

    def _affords(self, work: int, needed: int) -> bool:
        """Whether so much work allows another playout, and at this rate as many as are needed."""
        return self.reckoning.work * needed < work * min(self.playouts + 1, needed)

    def _budget(self) -> float:
        playouts = CASTLE_PLAYOUTS if self.board.last_day else PLAYOUTS
        return playouts / effort(self.board)

    def deal(self, number: int) -> Position:
        """An imagined deal. Only the last is kept, so try every move on one before the next."""
        if self._deal is None or self._deal[0] != number:
            name = f"{self.seed} {self.board.day} {self.board.turn} {number}"
            self._deal = number, self.view.sample(name).position
        return self._deal[1].copy()

    def play_out(self, deal: Position, steps: Steps) -> float:
        """The day's last attack counts by its odds, which are less noisy than its result."""
        play = campaign(deal)
        last = self._play_on(play, steps)
        board = play.board
        if board.ballad and (board.last_day or board.outcome):
            return _judge_ballad(board, board.ballad)
        score = _judge_castle(board, last) if board.at_castle else self._judge_day(board, last)
        if self.seat == len(board.outlaws):
            return -score
        if board.lending:
            return score
        lead = renown_lead(board, self.seat)
        if not board.at_castle:
            return score + RENOWN_LEAD * lead
        on_top = 0.5 + 0.5 * (lead + 0.5) / (abs(lead + 0.5) + 0.5)
        return score * on_top

    def _play_on(self, play: Campaign, steps: Steps) -> Outlook | None:
        """Play to the day's end, or to its last attack, whose outlook is then returned."""
        stopping.check()
        board = play.board
        self.playouts += 1
        while True:
            for step in steps:
                if type(step) is do.EndTurn and _day_is_done(board):
                    return None
                play.act(step)
            if board.outcome:
                return None
            if _one_attack_left(board) and not (board.lore and _plays_to_the_end(board)):
                return Outlook(board, self.reckoning)
            steps = dash(board, self.reckoning, BOLDNESS)
            steps = steps or move(board, play.secret(play.seat), self.seed, self.reckoning)

    def _judge_day(self, board: Board, last: Outlook | None) -> float:
        """The day's gain in points of strength: better bands, a fuller forest, and Mead."""
        score = add_up([self.prizes.get(villager, 0.0) for villager in board.rescued])
        score += goals.mead(board)
        if board.lore:
            score += aims.progress(self.board, board)
        if last and (attack := last.best_attack()) and clears(last, attack):
            held = board.rows[attack.row].villagers
            score += attack.chance * add_up([self.prizes[villager] for villager in held])
            score -= max(0, attack.tokens - last.band.jolliness)
        return score


def renown_lead(board: Board, seat: int) -> int:
    """By how much the seat leads its best rival."""
    renown = [outlaw.renown for outlaw in board.outlaws]
    own = renown.pop(seat)
    return own - max(renown)


def _day_is_done(board: Board) -> bool:
    return board.next_to_attack is None or not board.open_rows


def _one_attack_left(board: Board) -> bool:
    return (
        board.turn.attacks_left == 1
        and board.next_to_attack is None
        and board.phase == "turn"
        and board.pending is None
        and board.lending
        and bool(board.open_rows)
    )


def _plays_to_the_end(board: Board) -> bool:
    """Whether the last attack can do more than clear a row, and so is not judged by its odds."""
    return not board.at_castle or board.ballad is not None or board.terms().grants_attacks


def _judge_ballad(board: Board, ballad: Ballad) -> float:
    """Score its last day, or its loss before that. A near miss counts here too."""
    if goals.met(board, ballad.goal):
        flourish = ballad.flourish is not None and goals.met(board, ballad.flourish)
        return 1 + FLOURISH * flourish
    if not board.last_day:
        return -aims.WANTED
    standing = sum(len(row.guards) for row in board.rows[: 2 if board.at_castle else 3])
    done = fmean([task.done for task in goals.tasks(board, ballad.goal)])
    return NEAR_MISS * (done + exp(-standing / 3)) / 2


def _judge_castle(board: Board, last: Outlook | None) -> float:
    """Score the last day. A near miss counts, since the expert plays on better than greedy."""
    attack = None
    chance = 0.0
    if last and (attack := last.best_attack()) and clears(last, attack):
        chance = attack.chance
    if sheriff_beaten(board):
        chance = 1.0
    if board.robin_free:
        return 1 + LIBERATION * chance
    if attack is None:
        return 0.0
    wall, courtyard = (len(board.rows[row].guards) for row in (WALL, COURTYARD))
    if wall and courtyard:
        chance = 0.0
    standing = 1 + wall + courtyard - len(attack.places) - len(attack.prayed)
    return chance + (1 - chance) * NEAR_MISS * exp(-standing / 3)


def _likely(gains: list[float]) -> float:
    """A villager tends to join a deck that needs it, but turn order can prevent that."""
    return (max(gains) + fmean(gains)) / 2


def _lead(results: list[float], favourite: list[float]) -> float:
    """By how much a move beats the favourite on the same deals, less an allowance for luck."""
    leads = [one - other for one, other in zip(results, favourite, strict=True)]
    mean = fmean(leads)
    variance = fmean([(lead - mean) ** 2 for lead in leads])
    return float(mean - HEAD_START * (variance / len(leads)) ** 0.5)
