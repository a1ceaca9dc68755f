"""Calls as a game goes on: making them, letting them lapse, and what the bots have to say."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine import IllegalActionError, State, View, team
from engine.team.calls import Answer, Call, Decision, Order
from robin_tui.deals.seating import SaveMeta
from robin_tui.live.updates import Remark


class Talk:
    """Collects remarks until the next update takes them."""

    def __init__(self) -> None:
        self._unheard: list[Remark] = []
        self._answered: set[tuple[int, Call, str | None, Order | None]] = set()

    def take(self) -> tuple[Remark, ...]:
        remarks = tuple(self._unheard)
        self._unheard = []
        return remarks

    def call(self, state: State, meta: SaveMeta, call: Call) -> SaveMeta:
        view = state.view(call.seat)
        calls = team.make(view, meta.calls, call)
        self._answered = {answered for answered in self._answered if answered[1] != call}
        self._unheard.append(Remark(call.seat, call, view))
        return replace(meta, calls=calls)

    def answer(self, view: View, answers: Iterable[Answer]) -> None:
        """A bot gives each answer once, however many of its moves the call bears on."""
        assert view.seat is not None
        for answer in answers:
            if (
                key := (view.seat, answer.call, answer.refusal, answer.order)
            ) not in self._answered:
                self._answered.add(key)
                self._unheard.append(Remark(view.seat, answer, view))

    def declare(self, state: State, meta: SaveMeta, decision: Decision) -> SaveMeta:
        """The bot that is to act answers the calls, makes its own and says its plan."""
        view = state.view(state.to_act)
        if view.seat is None or view.seat not in team.allies(view):
            return meta
        self.answer(view, decision.answers)
        for call in decision.calls:
            try:
                meta = self.call(state, meta, call)
            except IllegalActionError:
                continue  # It was about a later step of the move.
        self._unheard.append(Remark(view.seat, decision.steps, view))
        return meta

    def advise(self, state: State, meta: SaveMeta) -> SaveMeta:
        """The first waiting bot with something to tell the person who is to act says it."""
        for seat, sitter in enumerate(meta.seats):
            if sitter.bot and not sitter.own_bot:
                for call in team.speak(sitter.bot, state.view(seat), meta.calls):
                    return self.call(state, meta, call)
        return meta


def lapsed(state: State, meta: SaveMeta) -> SaveMeta:
    """Without the calls that no longer stand."""
    return replace(meta, calls=team.standing(state.view(None), meta.calls)) if meta.calls else meta
