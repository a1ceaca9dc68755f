"""A bot as an ally: it follows the calls that bear on its move, unless that loses the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.bots import choices
from engine.flow import Steps
from engine.game import rules_of
from engine.judge.trials import Trials
from engine.piles import put
from engine.rescue import actions as do
from engine.rescue.board import Board, Keeping
from engine.rescue.bots import aims, decks, greedy, tactics
from engine.rescue.bots.candidates import candidates
from engine.rescue.bots.expert import Expert
from engine.rescue.bots.outlook import Outlook
from engine.rescue.bots.plans.following import free_outlook, next_move
from engine.rescue.bots.reckoning import Reckoning
from engine.rescue.bots.search import Search
from engine.rescue.moves import futile, trace
from engine.rescue.orders import remaining, yet_to_attack
from engine.rescue.view import RescueView
from engine.team.calls import (
    Answer,
    Call,
    Calls,
    PassCall,
    PlanCall,
    RowCall,
    TokenCall,
    TryCall,
    VillagerCall,
)

RUINOUS = 0.2
"""A call throws the game away if it costs this much of the chance to win, and half of it too."""
FEEBLE = 0.6
"""A deck throws the game away if its best band has less than this share of the best's might."""


class Ally:
    def __init__(self, bot: str, view: RescueView, seed: int) -> None:
        choices(view, "rescue")
        assert view.seat is not None
        self.view = view
        self.board = view.board
        self.seat = view.seat
        self.seed = seed
        self.searches = bot == "expert"

    def own_move(self) -> Steps:
        if self.searches:
            return Expert(self.seed).plan(self.view)
        steps = greedy.move(self.board, self.view.secret, self.seed)
        return steps if steps[0] in self.view.legal else self.view.legal[:1]

    def heed(self, calls: Calls) -> tuple[Steps, list[Answer]]:
        """A suggested move comes first, then a plan, and a later call before an earlier."""
        suggestions = [call for call in calls if isinstance(call, TryCall)]
        if suggestions:
            *earlier, last = suggestions
            steps = tuple(map(rules_of("rescue").action, last.steps))
            steps, answers = self._unless_ruinous(self._with_mead(steps), [Answer(last)])
            if answers[0].followed:
                return steps, [*(Answer(call, "overruled") for call in earlier), *answers]
            steps, others = self.heed(tuple(call for call in calls if call != last))
            return steps, answers + others
        plan = next((call for call in calls if isinstance(call, PlanCall)), None)
        if plan and self.board.phase == "turn" and len(self.view.legal) > 1:
            return self._follow(plan)
        if self.board.phase == "recruit":
            return self._recruit([c for c in calls if isinstance(c, VillagerCall)])
        if self.board.phase == "turn" and self.board.pending is None and len(self.view.legal) > 1:
            return self._attack([c for c in calls if not isinstance(c, VillagerCall)])
        return self.own_move(), []

    def _follow(self, plan: PlanCall) -> tuple[Steps, list[Answer]]:
        """An attack that the plan leaves free spends nothing that its later lines count on."""
        board = self.board
        orders = remaining(self.view, plan)
        steps, _, spoilt = next_move(board, orders)
        if board.pending is not None:
            return steps or self.own_move(), []
        given_up = [Answer(plan, "spoilt", order=order) for order in spoilt]
        if not steps:
            free = self._best(free_outlook(board, Reckoning(board.unseen), orders))
            return self._unless_ruinous(free, [])[0], given_up
        steps, answers = self._unless_ruinous(self._with_mead(steps), [Answer(plan)])
        return steps, given_up + answers

    def _with_mead(self, steps: Steps) -> Steps:
        """At the castle it first drinks any Mead that the steps leave, which can then pass on."""
        if not self.board.at_castle or do.Drink() not in self.view.legal:
            return steps
        return (do.Drink(),) * (self.board.band.mead - steps.count(do.Drink())) + steps

    def _recruit(self, calls: Sequence[VillagerCall]) -> tuple[Steps, list[Answer]]:
        """Any villager but those whom allies want. Only a call that changes that is answered."""
        own = self.own_move()
        wanted = {do.Recruit(call.name) for call in calls if call.seat != self.seat}
        if own[0] not in wanted:
            return own, []
        if self.searches:
            ranked = decks.recruits(self.board, self.seat)
        else:
            ranked = greedy.moves_between_turns(self.board, self.seed)
        chosen = next(steps for steps in ranked if steps[0] not in wanted)
        spared = {steps[0] for steps in ranked[: ranked.index(chosen)]}
        others = (call for call in calls if call.seat != self.seat)
        return chosen, [Answer(call) for call in others if do.Recruit(call.name) in spared]

    def _attack(self, calls: Sequence[Call]) -> tuple[Steps, list[Answer]]:
        answers = []
        for index, call in enumerate(calls):
            if answer := self._first_answer(call, later=calls[index + 1 :]):
                answers.append(answer)
        heeded = [answer.call for answer in answers if answer.followed]
        claimed = [
            replace(call, mine=False)
            for call in calls
            if isinstance(call, RowCall) and call.seat == self.seat and call.mine
        ]
        if aims.at_stake(self.board):  # Its own word does not bind it to lose a ballad.
            claimed = []
        if not heeded and not claimed:
            return self.own_move(), answers
        outlook = self._outlook(heeded)
        asked = [call for call in heeded if isinstance(call, RowCall) and not call.mine]
        hopeless = [call for call in asked + claimed if not self._has_an_attack(heeded, call.row)]
        answers = [Answer(a.call, "unable") if a.call in hopeless else a for a in answers]
        for urged in (asked, claimed):
            if rows := [call.row for call in urged if call not in hopeless]:
                _aim_at(outlook, rows)
                break
        return self._unless_ruinous(self._best(outlook), answers)

    def _first_answer(self, call: Call, later: Sequence[Call]) -> Answer | None:
        """None if the call asks nothing of this move."""
        board = self.board
        if call.seat == self.seat:
            return None
        match call:
            case PassCall(tracker="brawn") if "brawn" in board.turn.used:
                return None
            case PassCall(tracker=tracker) if not board.band.value(tracker):
                return None
            case TokenCall(mine=False):
                return None
            case RowCall(row=row) if row not in board.open_rows:
                return None
            case TokenCall(skill="cookery") if not board.at_castle:  # It can be kept, as Mead.
                return Answer(call)
            case RowCall(mine=True) | TokenCall() if not yet_to_attack(board, call.seat):
                return Answer(call, "late")
            case RowCall(row=row, mine=mine) if any(
                isinstance(c, RowCall) and (c.row, c.mine) == (row, not mine) for c in later
            ):
                return Answer(call, "overruled")
        return Answer(call)

    def _outlook(self, heeded: Sequence[Call]) -> Outlook:
        """The turn as it looks without all that is to be left to others."""
        board = replace(self.board)
        for call in heeded:
            match call:
                case TokenCall(seat=owner, skill=skill):
                    _empty(board, owner, skill)
                case PassCall(tracker="jolliness"):
                    _empty(board, self.seat, "jolliness")
        outlook = Outlook(board, Reckoning(board.unseen))
        for call in heeded:
            match call:
                case PassCall(tracker="brawn"):
                    outlook.unused = [name for name in outlook.unused if name != "brawn"]
                case RowCall(row=row, mine=True):
                    outlook.rows = [other for other in outlook.rows if other != row]
                    outlook.keenness[row] = 1.0  # So that Prayer sends no guard there.
        return outlook

    def _has_an_attack(self, heeded: Sequence[Call], row: int) -> bool:
        outlook = self._outlook(heeded)
        _aim_at(outlook, [row])
        return outlook.best_attack() is not None

    def _best(self, outlook: Outlook) -> Steps:
        steps = tactics.best_move(outlook)
        if not self.searches or not outlook.rows:
            return steps
        moves = [move for move in candidates(outlook) if self._fits(outlook, move)]
        return Search(self.view, self.seed).rank(moves or [steps])[0]

    def _fits(self, outlook: Outlook, steps: Steps) -> bool:
        attempt = trace(self.view, steps).attempt
        if attempt is None:
            return True
        allowed = attempt.attribute in outlook.unused and attempt.row in outlook.rows
        return allowed and not futile(self.view, steps)

    def _unless_ruinous(self, steps: Steps, answers: list[Answer]) -> tuple[Steps, list[Answer]]:
        """The steps, or the bot's own move if they would throw the game away.

        That is checked only at the castle, and when a deck is refined.
        """
        board = self.board
        chances = None
        if not board.at_castle and not isinstance(board.pending, Keeping):
            return steps, answers
        own = self.own_move()
        if steps == own or board.robin_free:
            return steps, answers
        if board.at_castle:
            trials = Trials.of(self.view, self.seat)
            following = trials.after(steps)
            declining = trials.after(own)
            much_worse = following <= min(declining - RUINOUS, declining / 2)
            ruinous = much_worse or following == 0 < declining
            chances = (following, declining)
        else:
            ruinous = self._might(steps) < FEEBLE * self._might(own)
        if not ruinous:
            return steps, answers
        return own, [Answer(a.call, "loses", chances) if a.followed else a for a in answers]

    def _might(self, steps: Steps) -> float:
        """The might of the best band that can be left after these steps of refining."""
        board = trace(self.view, steps).board
        assert isinstance(board.pending, Keeping)
        cards = board.outlaws[self.seat].villagers
        if isinstance(steps[-1], do.Refine):
            cards = board.pending.kept
        return decks.promise(decks.role(board, self.seat, False), cards, False)


def _empty(board: Board, seat: int, name: str) -> None:
    board.bands = put(board.bands, seat, replace(board.bands[seat], **{name: 0}))


def _aim_at(outlook: Outlook, rows: Sequence[int]) -> None:
    """Attack only these rows, and count on allies to finish them."""
    outlook.rows = [row for row in outlook.rows if row in rows]
    if outlook.attacks > 1:
        outlook.keenness.update(dict.fromkeys(outlook.rows, 1.0))
