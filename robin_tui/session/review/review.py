"""A game under review: its timeline, and its story for one player at a time."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine import State, team
from engine.judge.advice import Advice, Plan
from engine.swings import Story, Swing, TurningPoint
from robin_tui.deals.seating import SaveMeta
from robin_tui.session.presenter import Presenter
from robin_tui.session.review.analyst import Analyst
from robin_tui.session.review.timeline import Timeline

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
        self.meta, self.names = meta, meta.names
        self.timeline = Timeline(game, seats, presenter)
        self.stretches = self.timeline.stretches()
        starts = [start for _, start in self.stretches]
        self.analysts = [Analyst(game, seat, starts) for seat in seats or (0,)]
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
        last, marks = self.timeline.last, [*self.stretches, ("", self.timeline.last)]
        spans = [(title, start, end) for (title, start), (_, end) in pairwise(marks)]
        swings = [
            (title, self.story.swing(*span)) for title, *span in (*spans, ("In all", 0, last))
        ]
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
        causes = {"their own decisions": swing.own, "luck": swing.luck}
        causes[f"the {self.others.lower()}' decisions"] = swing.others
        way = 1 if swing.after else -1
        cause = max(causes, key=lambda cause: way * causes[cause])
        result = "won" if swing.after else "lost"
        through = f", mostly through {cause}" if way * causes[cause] > 0 else ""
        return f"{self.player} began at {swing.before}% and {result}{through}."

    def turning_points(self) -> list[Told]:
        """The player's worst mistakes and the weightiest of the rest, in the order of play."""
        found = self.story.turning_points()
        mistakes = [point for point in found if point.cause == "own" and point.points < 0]
        rest = [point for point in found if point not in mistakes]
        chosen = [*mistakes[:POINTS], *rest][: 2 * POINTS]
        return [self._told(point) for point in sorted(chosen, key=lambda p: (p.step, p.start))]

    def here(self) -> Told | None:
        """The clear decision that is about to be made on the timeline, if there is one."""
        points = (p for p in self.story.turning_points() if p.start == self.timeline.index)
        return next((self._told(point) for point in points if point.cause != "luck"), None)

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

    def _told(self, point: TurningPoint) -> Told:
        timeline, presenter = self.timeline, self.timeline.presenter
        first, last = timeline.states[point.start], timeline.states[point.end]
        when, kind = timeline.chapters[point.step][0], "good" if point.points > 0 else "bad"
        if point.cause == "luck":
            after = self.story.chance(point.end) or 0
            headline = f"{when}: {kind} luck, from {after - point.points}% to {after}%"
            events = last.log[len(first.log) :]
            telling = [event for event in events if event.kind in TELLING[kind]] or events
            told = presenter.story(telling, self.names, 2)
            return Told(point, headline, [f"Meanwhile: {' '.join(told)}"] if told else [])
        found, view = self.story.assessments[point.start], first.view(first.to_act)
        name, before = self.names[view.seat or 0], self.story.chance(point.start) or 0
        friend = view.seat in self._side
        deed = "fine move" if (point.points > 0) == friend else "mistake" if friend else "move"
        moves = [("Played", found.played), ("Better", found.better)]
        details = [
            f"{title}: {presenter.coach(view, Advice(Plan(steps)), self.names)}"
            for title, steps in moves
            if steps
        ]
        headline = f"{when}: {name}'s {deed}, from {before}% to {before + point.points}%"
        return Told(point, headline, details)


def _change(points: int) -> str:
    if not points:
        return "no change"
    return f"up {points}" if points > 0 else f"down {-points}"
