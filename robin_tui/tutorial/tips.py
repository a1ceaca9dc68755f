"""A campaign with tips. Each is shown once, at the first decision that it is about.

Their words are in `saves/tutorial/tips.toml`, as a lesson's are, and the first there that applies
is the one shown.
"""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from engine import View
from engine.rescue import actions as do
from engine.rescue.board import Outwitting, Sneaking
from engine.rescue.view import RescueView
from robin_tui.screens import asking
from robin_tui.tutorial.guided import GuidedPage
from robin_tui.tutorial.lessons import FOLDER, Remark, read_data
from robin_tui.widgets.menu import Item

MOST_PLAYERS = 2
"""Any more would need the lines that a tip takes."""


def _can(*kinds: type) -> Callable[[RescueView], bool]:
    return lambda view: any(isinstance(action, kinds) for action in view.legal)


def _can_borrow(view: RescueView) -> bool:
    return any(owner != view.seat for action in view.legal for owner in action.owners)


def _just(kind: str) -> Callable[[RescueView], bool]:
    return lambda view: any(event.kind == kind for event in view.events)


_can_attack = _can(do.AttackWit, do.AttackBrawn, do.Sneak)

WHEN: dict[str, Callable[[RescueView], bool]] = {
    "leader": _can(do.Lead),
    "recruit": _can(do.Recruit),
    "refine": _can(do.Keep),
    "starter": _can(do.StartWith),
    "robin": lambda view: view.board.robin_free and _can_attack(view),
    "castle": lambda view: view.board.at_castle and _can_attack(view),
    "wit": lambda view: isinstance(view.board.pending, Outwitting),
    "stealth": lambda view: isinstance(view.board.pending, Sneaking),
    "failed": _just("attack_failed"),
    "odds": _can_attack,
    "passing": lambda view: view.legal == (do.EndTurn(),) and view.board.next_to_attack is not None,
    "last": lambda view: _can_attack(view) and view.board.next_to_attack is None,
    "jolliness": _can(do.Boost),
    "mead": _can(do.Drink),
    "prayer": _can(do.PrayMove),
    "scouting": _can(do.Scout),
    "cookery": _can(do.Cook),
    "borrowing": _can_borrow,
}


@cache
def tips() -> dict[str, Remark]:
    return read_data(FOLDER / "tips.toml", dict[str, Remark])


def due(view: View, seen: tuple[str, ...]) -> str | None:
    if not isinstance(view, RescueView) or view.options.players > MOST_PLAYERS:
        return None
    return next((name for name in tips() if name not in seen and WHEN[name](view)), None)


class TipsPage(GuidedPage):
    _tipped_at: int | None = None
    """The revision of the last decision for which a tip was looked for."""

    async def catch_up(self) -> None:
        await super().catch_up()
        news = self.news
        if news.revision == self._tipped_at:
            return
        self.remark = None
        if self.app.screen is self and not self.beats and asking.has_the_move(news):
            self._tipped_at = news.revision
            if name := due(news.view, self.robin.progress.tips):
                self.remark = replace(tips()[name], say=f"`Tip:` {tips()[name].say}")
                await self._have_seen(name)
        self.redraw()

    async def _have_seen(self, *names: str) -> None:
        progress = self.robin.progress
        seen = tuple(dict.fromkeys((*progress.tips, *names)))
        await self.robin.remember(replace(progress, tips=seen))

    async def _stop_tips(self) -> None:
        self.remark = None
        await self._have_seen(*tips())

    def menu_items(self) -> list[Item]:
        back, *rest = super().menu_items()
        more = any(name not in self.robin.progress.tips for name in tips())
        return [back, *[Item("No more tips", self._stop_tips)] * more, *rest]
