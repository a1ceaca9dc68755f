"""A game under review: its timeline, and its story for one player at a time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine import State, team
from engine.judge.advice import Advice, Plan
from engine.swings import Story, Swing, TurningPoint, percent
from robin_tui.deals.seating import SaveMeta
from robin_tui.session.presenter import Presenter
from robin_tui.session.review.analyst import Analyst
from robin_tui.session.review.timeline import Timeline
from robin_tui.text.words import capital, some

POINTS = 3
"""How many of the player's mistakes are told, and how many other turning points."""
TELLING = {"good": {"attack_won", "robbed", "stole"}, "bad": {"attack_failed", "robbed", "stole"}}
"""The kinds of event that are most likely to be behind a stroke of luck."""


class Part(NamedTuple):
    """A day, or some rounds."""

    title: str
    swing: Swing


class Told(NamedTuple):
    """A turning point in words."""

    point: TurningPoint
    headline: str
    details: list[str]


class Review:
    def __init__(
        self, game: State, meta: SaveMeta, seats: Sequence[int], presenter: Presenter
    ) -> None:
        """`seats` are those of the people who are looking."""
        self.meta = meta
        self.names = meta.names
        self.timeline = Timeline(game, seats, presenter)
        self.stretches = self.timeline.stretches()
        # A point on each side of a day's deal sets its luck apart.
        starts = [start + step for _, start in self.stretches for step in (0, 1)]
        starts = [start for start in starts if start <= self.timeline.last]
        self.analysts = [Analyst(game, meta, seat, starts) for seat in seats or (0,)]
        """One for each person. The first is that of the player whose story is told."""

    def next_player(self) -> None:
        self.analysts.append(self.analysts.pop(0))

    @property
    def analyst(self) -> Analyst:
        return self.analysts[0]

    @property
    def player(self) -> str:
        """Whose story it is."""
        return self.names[self.analyst.seat]

    @property
    def story(self) -> Story:
        return self.analyst.story

    @property
    def others(self) -> str:
        """What to call the other seats together; empty if there are none."""
        players = self.timeline.state.players
        if players == 1:
            return ""
        return {players: "Allies", 1: "Rivals"}.get(len(self._side), "Others")

    @property
    def _side(self) -> Sequence[int]:
        """The seats that win and lose with the player, who is one of them."""
        allies, seat = team.allies(self.timeline.state.view(None)), self.analyst.seat
        return allies if seat in allies else (seat,)

    def parts(self) -> list[Part]:
        """Those that have been analysed, and at last the whole game."""
        last = self.timeline.last
        marks = [*self.stretches, ("", last)]
        spans = [(title, start, end) for (title, start), (_, end) in pairwise(marks)]
        spans.append(("In all", 0, last))
        swings = [(title, self.story.swing(start, end)) for title, start, end in spans]
        return [Part(title, swing) for title, swing in swings if swing]

    def sentence(self, part: Part) -> str:
        swing = part.swing
        causes = [(f"{self.player}'s decisions", swing.own), ("luck", swing.luck)]
        if self.others:
            causes.insert(1, (self.others.lower(), swing.others))
        shares = ", ".join(f"{cause} {_change(points)}" for cause, points in causes)
        return f"{part.title}: from {swing.before}% to {swing.after}%. {shares}."

    def summary(self) -> str:
        """The game in a sentence, once it has been analysed."""
        swing = self.story.swing(0, self.timeline.last)
        if swing is None:
            return ""
        result = "won" if swing.after else "lost"
        return f"{self.player} began at {swing.before}% and {result}{self.through(swing)}."

    def through(self, swing: Swing) -> str:
        """Luck is named only if it outweighs everybody's decisions together."""
        way = 1 if swing.after else -1
        own, others, luck = (way * points for points in (swing.own, swing.others, swing.luck))
        if luck > max(0, own) + max(0, others):
            return ", mostly through luck"
        if max(own, others) <= 0:
            return ""
        theirs = f"the {self.others.lower()}' decisions"
        if max(own, others) < luck:
            return f", mostly through their own and {theirs}"
        return f", mostly through {'their own decisions' if own >= others else theirs}"

    def cost(self) -> str:
        """What the player's mistakes came to, and which kind of decision cost most."""
        mistakes = self.story.mistakes
        if not mistakes:
            return "No mistake was found."
        kind_of = self.timeline.presenter.kind_of
        kinds = defaultdict[str, float](float)
        for mistake in mistakes:
            state = self.timeline.states[mistake.index]
            kind = kind_of(state.view(state.to_act), mistake.played, mistake.better)
            kinds[kind] += mistake.loss
        kind = max(kinds, key=kinds.__getitem__)
        points = "a point" if self.story.cost <= 1 else f"{self.story.cost} points"
        total = f"{capital(some(len(mistakes), 'mistake'))} cost {points}"
        if len(kinds) == 1:
            return f"{total}, in {kind}."
        return f"{total}. Dearest kind: {kind}, {percent(kinds[kind])}."

    def turning_points(self) -> list[Told]:
        """The player's dearest mistakes, then the weightiest of the rest in the order of play."""
        found = self.story.turning_points()
        mistakes = [point for point in found if point.cause == "own" and point.points < 0]
        dearest = mistakes[:POINTS]
        rest = [point for point in found if point not in mistakes][: 2 * POINTS - len(dearest)]
        rest.sort(key=lambda point: (point.step, point.start))
        return [self.told(point) for point in (*dearest, *rest)]

    def here(self) -> Told | None:
        """The clear decision that is about to be made on the timeline, if there is one."""
        points = (p for p in self.story.turning_points() if p.start == self.timeline.index)
        return next((self.told(point) for point in points if point.cause != "luck"), None)

    def next_move(self) -> str:
        timeline, presenter = self.timeline, self.timeline.presenter
        if timeline.state.outcome:
            return presenter.verdict(timeline.view, self.names)[0].rstrip(".!") + "."
        if not timeline.finished:
            return "This is where the game stands." if timeline.index == timeline.last else ""
        view = timeline.state.view(timeline.state.to_act)
        action = timeline.states[timeline.index + 1].moves[-1]
        return f"Next: {presenter.label(view, action, self.names)}."

    def practice(self) -> tuple[State, SaveMeta]:
        """A game to try again from where the timeline is."""
        title = f"Practice from {self.timeline.chapter}"
        return self.timeline.state, SaveMeta(self.meta.seats, title, standing="practice")

    def told(self, point: TurningPoint) -> Told:
        when = self.timeline.chapters[point.step][0]
        tell = self._stroke_of_luck if point.cause == "luck" else self._decision
        headline, details = tell(point)
        return Told(point, f"{when}: {headline}", details)

    def _stroke_of_luck(self, point: TurningPoint) -> tuple[str, list[str]]:
        kind = "good" if point.points > 0 else "bad"
        after = self.story.chance(point.end) or 0
        headline = f"{kind} luck, from {after - point.points}% to {after}%"
        first = self.timeline.states[point.start]
        log = self.timeline.states[point.end].log
        # The whole log up to an event says where it happened, as in "the Courtyard".
        since = range(len(first.log), len(log))
        story = self.timeline.presenter.story
        telling = [index for index in since if log[index].kind in TELLING[kind]]
        told = [line for index in telling[-2:] for line in story(log[: index + 1], self.names, 1)]
        if any(log[index].kind == "day_began" for index in since) and not told:
            return headline, ["That was the deal: the day's guards, villagers and bands."]
        told = told or story(log, self.names, 2)
        return headline, [f"Meanwhile: {' '.join(told)}"]

    def _decision(self, point: TurningPoint) -> tuple[str, list[str]]:
        found = self.story.assessments[point.start]
        state = self.timeline.states[point.start]
        view = state.view(state.to_act)
        coach = self.timeline.presenter.coach
        details = [
            f"{title}: {coach(view, Advice(Plan(steps)), self.names, ())}"
            for title, steps in (("Played", found.played), ("Better", found.better))
            if steps
        ]
        mover = view.seat or 0
        author = self.meta.author_of(point.end)
        if author is None or author not in range(len(self.names)):
            author = mover
        deed = "move"
        if (point.points > 0) == (author in self._side):
            deed = "fine move"
        elif author in self._side:
            deed = "mistake"
        whose = f"{self.names[author]}'s {deed}"
        if author != mover:
            whose += f" for {self.names[mover]}"
        after = percent(found.after)
        if found.mistake:
            better = min(100, after - point.points)
            return f"{whose} cost {-point.points}, leaving {after}% in place of {better}%", details
        return f"{whose}, from {percent(found.chance)}% to {after}%", details


def _change(points: int) -> str:
    if not points:
        return "no change"
    return f"up {points}" if points > 0 else f"down {-points}"
