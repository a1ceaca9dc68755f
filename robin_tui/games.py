"""The games. Shared code is handed their parts, and never imports one.

Each part is imported when it is first needed, which keeps the launch quick.
"""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from engine import State
    from robin_tui.plain.narrator import Narrator
    from robin_tui.results.scorecard import Names, Scorecard, Seats
    from robin_tui.screens.stage import Screens
    from robin_tui.session.presenter import Presenter


class Game(Protocol):
    def presenter(self) -> "Presenter": ...
    def narrator(self) -> "Narrator": ...
    def screens(self) -> "Screens": ...


class Rescue:
    def presenter(self) -> "Presenter":
        from robin_tui.rescue.presenter import PRESENTER

        return PRESENTER

    def narrator(self) -> "Narrator":
        from robin_tui.rescue.plain.narrator import NARRATOR

        return NARRATOR

    def screens(self) -> "Screens":
        from robin_tui.rescue.screens import SCREENS

        return SCREENS


class Treasure:
    def presenter(self) -> "Presenter":
        from robin_tui.treasure.presenter import PRESENTER

        return PRESENTER

    def narrator(self) -> "Narrator":
        from robin_tui.treasure.plain.narrator import NARRATOR

        return NARRATOR

    def screens(self) -> "Screens":
        from robin_tui.treasure.screens import SCREENS

        return SCREENS


GAMES: dict[str, Game] = {"rescue": Rescue(), "treasure": Treasure()}


def presenter_of(game: str) -> "Presenter":
    return GAMES[game].presenter()


def scorecard(state: "State", names: "Names", seats: "Seats") -> "Scorecard":
    return presenter_of(state.game).scorecard(state, names, seats)
