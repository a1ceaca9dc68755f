"""The first screen."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Static

from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, Span, centred
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Open, Place, Quit, Resume
from robin_tui.screens.modals import Menu
from robin_tui.session.profile import Profile
from robin_tui.storage.saves import Entry
from robin_tui.widgets.canvas import Canvas
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar

LOGO = r"""
 ___    ___   ___  ___  _  _
| _ \  / _ \ | _ )|_ _|| \| |
|   / | (_) || _ \ | | | .` |
|_|_\  \___/ |___/|___||_|\_|

   >>>------------------>
"""


class Way(NamedTuple):
    """An entry of the menu. `to` is a place, or an action of this screen."""

    label: str
    about: str
    to: str


WAYS = [
    Way("New game", "Two games, alone or with friends and bots.", "setup"),
    Way("Tutorial", "Learn to play in ten minutes.", "tutorial"),
    Way("Challenges", "Today's deal, the ladder, puzzles, or a friend's deal.", "challenges"),
    Way("Load", "Continue, review, rename or delete a saved game.", "load"),
    Way("Results", "Your wins, ranks and feats.", "results"),
    Way("Gallery", "Meet everybody on the cards.", "gallery"),
    Way("Settings", "Theme, pace and more.", "settings"),
    Way("Quit", "A game in progress waits under Continue.", "quit"),
]
START_HERE = " ← New? Start here."
CHALLENGES: list[tuple[str, Place]] = [
    ("Today's deal: the same cards for everyone", "daily"),
    ("The ladder: eight ranks for each leader", "ladder"),
    ("Puzzles: two minutes at the castle", "puzzles"),
    ("A friend's deal, from its code", "code"),
]


class Logo(Canvas):
    def paint(self, width: int, height: int) -> Block:
        if self.pictures:
            return landscapes.title(width, height)
        return centred([[Span(row, "accent bold")] for row in LOGO.splitlines()], width, height)


class TitleScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("c", "go('continue')", show=False),
        Binding("m", "go('lobby')", show=False),
        Binding("n", "go('setup')", show=False),
        Binding("t", "go('tutorial')", show=False),
        Binding("d", "go('daily')", "Today's deal", key_display="d"),
        Binding("p", "go('puzzles')", "Puzzles", key_display="p"),
        Binding("l", "go('load')", show=False),
        Binding("r", "go('results')", show=False),
        Binding("g", "go('gallery')", show=False),
        Binding("s", "go('settings')", show=False),
        Binding("q", "go('quit')", "Quit", key_display="q"),
    ]

    def __init__(self, profile: Profile, welcome: bool = True, first: Sequence[Way] = ()) -> None:
        """`first` is what a server adds. Without a `welcome`, another screen follows at once."""
        super().__init__()
        self.profile, self.first = profile, first
        self.ways: list[Way] = []
        self._latest: Entry | None = None
        self._welcome = welcome and not profile.progress.welcomed

    def compose(self) -> ComposeResult:
        yield Logo()
        yield Center(MenuList())
        yield Static(id="about", markup=False)
        yield KeyBar()

    async def on_screen_resume(self) -> None:
        if self.is_active:
            self._latest = await asyncio.to_thread(self.profile.storage.saves.latest)
            self.list_ways()
        if self._welcome and not self.profile.progress.welcomed:
            await self.profile.remember(lambda progress: replace(progress, welcomed=True))

    def list_ways(self) -> None:
        ways, latest = [*self.first, *WAYS], self._latest
        if latest and latest.summary:
            title = latest.meta.title if latest.meta else ""
            ways.insert(
                0,
                Way(
                    "Continue",
                    ": ".join(filter(None, [title, latest.summary.progress])),
                    "continue",
                ),
            )
        if self._welcome:
            ways = [w._replace(label=w.label + START_HERE * (w.to == "tutorial")) for w in ways]
        if ways != self.ways:
            menu, same = self.query_one(MenuList), len(ways) == len(self.ways)
            self.ways, at = ways, menu.highlighted if same else 0
            menu.set_options(Content(way.label) for way in ways)
            menu.highlighted = at

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#about", Static).update(self.ways[event.option_index].about, layout=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_go(self.ways[event.option_index].to)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        optional = parameters in (("continue",), ("lobby",))
        return not optional or any((way.to,) == parameters for way in self.ways)

    def action_go(self, to: str | None) -> None:
        if to == "continue" and self._latest:
            self.post_message(Resume(self._latest.path))
        elif to == "challenges":
            self.app.push_screen(Menu("Challenges", CHALLENGES), self.action_go)
        elif to == "quit":
            self.post_message(Quit())
        elif to:
            self._welcome = self._welcome and to in ("gallery", "settings")
            self.post_message(Open(to))  # type: ignore[arg-type]
