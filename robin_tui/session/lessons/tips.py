"""A campaign with tips. Each is shown once, at the first decision that it is about.

Their words are in `saves/tutorial/tips.toml`, as a lesson's are, and the first there that applies
is the one shown.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, partial

from msgspec.structs import replace

from engine import View
from engine.rescue import actions as do
from engine.rescue.board import Outwitting, Sneaking
from engine.rescue.view import RescueView
from robin_tui.session.frame import Explanation
from robin_tui.session.lessons.lessons import FOLDER, read_data
from robin_tui.session.options import Option
from robin_tui.session.profile import Profile
from robin_tui.storage.settings import Progress


def _can(*kinds: type) -> Callable[[RescueView], bool]:
    return lambda view: any(isinstance(action, kinds) for action in view.legal)


def _can_borrow(view: RescueView) -> bool:
    return any(owner != view.seat for action in view.legal for owner in action.owners)


def _just(kind: str) -> Callable[[RescueView], bool]:
    return lambda view: any(event.kind == kind for event in view.events)


_can_attack = _can(do.AttackWit, do.AttackBrawn, do.Sneak)


def _about_to_pass(view: RescueView) -> bool:
    """Before the turn's last attack, since the turn then ends by itself."""
    board = view.board
    return _can_attack(view) and board.turn.attacks_left == 1 and board.next_to_attack is not None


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
    "band": _can_attack,
    "backs": lambda view: _can_attack(view) and any(g.face_down for g in view.board.rows[1].guards),
    "chance": lambda view: _can_attack(view) and view.day > 1,
    "sherwood": lambda view: _can_attack(view) and bool(view.forest or view.jail),
    "passing": _about_to_pass,
    "last": lambda view: _can_attack(view) and view.board.next_to_attack is None,
    "jolliness": _can(do.Boost),
    "mead": _can(do.Drink),
    "prayer": _can(do.PrayMove),
    "scouting": _can(do.Scout),
    "cookery": _can(do.Cook),
    "borrowing": _can_borrow,
}


@cache
def tips() -> dict[str, Explanation]:
    return read_data(FOLDER / "tips.toml", dict[str, Explanation])


def due(view: View, shown: tuple[str, ...]) -> str | None:
    if not isinstance(view, RescueView):
        return None
    return next((name for name in tips() if name not in shown and WHEN[name](view)), None)


def seen(names: Iterable[str], progress: Progress) -> Progress:
    return replace(progress, tips=tuple(dict.fromkeys((*progress.tips, *names))))


class Tips:
    """A live game's collaborator. Each tip lasts for one decision."""

    def __init__(self, profile: Profile) -> None:
        self.tip: Explanation | None = None
        self._profile = profile
        self._decision: Hashable = None

    async def look(self, view: View, decision: Hashable) -> None:
        """Call it while the player is deciding."""
        if decision == self._decision:
            return
        self._decision = decision
        self.tip = None
        if name := due(view, self._profile.progress.tips):
            self.tip = tips()[name]
            await self._profile.remember(partial(seen, [name]))

    def menu(self) -> list[Option]:
        if tips().keys() <= set(self._profile.progress.tips):
            return []
        return [Option("No more tips", id="tips", job=self._stop, about="Show no more of them.")]

    async def _stop(self) -> None:
        self.tip = None
        await self._profile.remember(partial(seen, tips()))
