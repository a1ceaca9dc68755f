"""A game's states in order, as far as the reviewer may see them."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil

from engine import State, View
from robin_tui.session.presenter import Presenter

MOST_STRETCHES = 6


def _spanning(titles: Sequence[str]) -> str:
    """Such as "Rounds 1–5"."""
    word, _, first = titles[0].partition(" ")
    return f"{word}s {first}–{titles[-1].split()[-1]}" if len(titles) > 1 else titles[0]


class Timeline:
    def __init__(self, game: State, seats: Sequence[int], presenter: Presenter) -> None:
        """`seats` are the reviewer's. An unfinished game stays within what one of them knows."""
        self.presenter = presenter
        self.states = list(game.history())
        self.finished = game.outcome is not None
        self.seat = seats[0] if len(seats) == 1 and not self.finished else None
        """Whose view is shown. None is the mover's in a finished game, or else a watcher's."""
        self.uncovered = False
        if not self.finished:
            self.states = self._noticeable()
        self.index = 0
        self.chapters = [self.presenter.chapter(state.view(None)) for state in self.states]

    def _noticeable(self) -> list[State]:
        """Without the steps that the seat saw nothing of, whose very number is a secret."""
        kept = self.states[:1]
        for state in self.states[1:]:
            before, after = kept[-1].view(self.seat), state.view(self.seat)
            if after.events or (after.board, after.secret) != (before.board, before.secret):
                kept.append(state)
        return kept

    @property
    def state(self) -> State:
        return self.states[self.index]

    @property
    def last(self) -> int:
        return len(self.states) - 1

    @property
    def view(self) -> View:
        return self.view_at(self.index)

    def view_at(self, index: int) -> View:
        state = self.states[index]
        if not self.finished:
            return state.view(self.seat)
        seat = (state.to_act or 0) if self.seat is None else self.seat
        return self.presenter.uncover(state, seat) if self.uncovered else state.view(seat)

    @property
    def chapter(self) -> str:
        """The day or round that the timeline is in."""
        return self.chapters[self.index][0]

    def stretches(self) -> list[tuple[str, int]]:
        """The game in a few parts, each with its title and its first state.

        A part begins with the step that leads into it, so that a day's deal is that day's luck.
        """
        starts: dict[str, int] = {}
        for index, (title, _) in enumerate(self.chapters[1:] or self.chapters):
            starts.setdefault(title, index)
        titles, size = list(starts), ceil(len(starts) / MOST_STRETCHES)
        groups = [titles[first : first + size] for first in range(0, len(titles), size)]
        return [(_spanning(group), starts[group[0]]) for group in groups]

    def go(self, index: int) -> None:
        self.index = max(0, min(self.last, index))

    def by_turn(self, direction: int) -> None:
        self._jump(direction, lambda index: self.chapters[index])

    def by_chapter(self, direction: int) -> None:
        self._jump(direction, lambda index: self.chapters[index][0])

    def _jump(self, direction: int, part: Callable[[int], Hashable]) -> None:
        starts = [0, *(i for i in range(1, self.last) if part(i) != part(i - 1)), self.last]
        ahead = [index for index in starts if (index - self.index) * direction > 0]
        self.go(min(ahead, key=lambda index: abs(index - self.index), default=self.index))
