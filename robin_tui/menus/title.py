"""The title menu. What an item leads to is imported when it is chosen, to keep the launch quick."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine import Options
from robin_tui.deals.catalogue import CATALOGUE, GameRequest, usual_seats
from robin_tui.session.book import OpenBook
from robin_tui.session.dialogs import Ask, Menu, Play, Quit, SetUp
from robin_tui.session.options import Next, Option
from robin_tui.session.profile import Profile
from robin_tui.storage.saves import Entry
from robin_tui.storage.titles import title_of
from robin_tui.text.words import sentence


@dataclass
class Place(Next):
    """A page that `app.py` and `plain_app.py` each show in a way of their own."""

    name: Literal["results", "gallery", "ladder"]


@dataclass
class Rulebook(Next):
    game: str


class TitleItem(NamedTuple):
    id: str
    """Also the word for it in plain mode."""
    label: str
    about: str
    key: str
    opens: Callable[[Profile], Next | Awaitable[Next]]

    def option(self, profile: Profile) -> Option:
        job = partial(self.opens, profile)
        return Option(self.label, id=self.id, job=job, about=self.about, key=self.key)


def _lessons(profile: Profile) -> Next:
    from robin_tui.menus.checklists import Lessons

    return Lessons(profile)


def _puzzles(profile: Profile) -> Next:
    from robin_tui.menus.checklists import Puzzles

    return Puzzles(profile)


def _saves(profile: Profile) -> Next:
    from robin_tui.menus.saves import SavedGames

    return SavedGames(profile)


def _settings(profile: Profile) -> Next:
    from robin_tui.menus.settings import SettingsForm

    return SettingsForm(profile)


def _challenges(profile: Profile) -> Next:
    return Menu("Challenges", [item.option(profile) for item in CHALLENGES], explained=True)


async def _daily(profile: Profile) -> Next:
    return Play(await asyncio.to_thread(profile.launcher.daily, profile.settings.name))


def _friends_deal(profile: Profile) -> Next:
    from robin_tui.deals import deal_codes

    async def deal(code: str) -> Next:
        packs = [*profile.storage.packs(), *profile.storage.ballads()]
        request = await asyncio.to_thread(deal_codes.find, code, packs, profile.settings.name)
        return await profile.start(request)

    text = "Type or paste its code, or the line of a day's deal."
    return Ask("A friend's deal", text, deal_codes.LONGEST, deal)


def _rules(profile: Profile) -> Next:
    options = [
        Option(listing.title, id=game, job=partial(Rulebook, game))
        for game, listing in CATALOGUE.items()
    ]
    return Menu("The rules", options)


def _ways_to_learn(profile: Profile) -> Next:
    items = {item.id: item for item in (*ITEMS, *SHORTCUTS)}
    ways = ("lessons", "puzzles", "rules", "cards")
    return Menu("Learn", [items[way].option(profile) for way in ways])


async def _usual_game(game: str, profile: Profile) -> Next:
    options = Options(game, len(CATALOGUE[game].seats))
    request = GameRequest(options, usual_seats(options, profile.settings.name))
    if profile.is_newcomer:
        request = replace(request, options=replace(options, first=0), tips=True)
    return await profile.start(request)


ITEMS = [
    TitleItem(
        "setup", "New game", "Two games, alone or with friends and bots.", "n", lambda _: SetUp()
    ),
    TitleItem("lessons", "Tutorial", "Learn to play, a minute at a time.", "t", _lessons),
    TitleItem(
        "challenges",
        "Challenges",
        "Today's deal, ballads, the ladder, puzzles, a friend's deal.",
        "",
        _challenges,
    ),
    TitleItem("load", "Load", "Continue, review, rename or delete a saved game.", "l", _saves),
    TitleItem("results", "Results", "Your wins, ranks and feats.", "r", lambda _: Place("results")),
    TitleItem("cards", "Gallery", "Meet everybody on the cards.", "g", lambda _: Place("gallery")),
    TitleItem("settings", "Settings", "Theme, pace and more.", "s", _settings),
    TitleItem("quit", "Quit", "A game in progress waits under Continue.", "q", lambda _: Quit()),
]
CHALLENGES = [
    TitleItem("daily", "Today's deal", "The same cards for everyone", "d", _daily),
    TitleItem("ballads", "The book of ballads", "Twelve adventures", "b", lambda _: OpenBook()),
    TitleItem("ladder", "The ladder", "Eight ranks for each leader", "", lambda _: Place("ladder")),
    TitleItem("puzzles", "Puzzles", "Two minutes at the castle", "p", _puzzles),
    TitleItem("code", "A friend's deal", "From its code", "", _friends_deal),
]
SHORTCUTS = [
    *CHALLENGES,
    TitleItem("rules", "The rules", "", "question_mark", _rules),
    TitleItem("learn", "Learn", "", "", _ways_to_learn),
    *(
        TitleItem(game, listing.title, listing.blurb, "", partial(_usual_game, game))
        for game, listing in CATALOGUE.items()
    ),
]
"""Not listed, but reached by a key, or by a word in plain mode."""


class Title:
    def __init__(self, profile: Profile, first: Callable[[], list[Option]] = list) -> None:
        """`first` gives what a server adds."""
        self.profile = profile
        self.is_new = not (profile.progress.welcomed or profile.progress.lessons)
        """The player has not been here before, and is pointed to the tutorial."""
        self._first = first
        self._latest: Entry | None = None

    async def refresh(self) -> None:
        """Whenever the player comes to it."""
        self._latest = await asyncio.to_thread(self.profile.storage.saves.latest)
        if self.is_new:
            results = await asyncio.to_thread(self.profile.storage.results.all)
            self.is_new = not results

    async def note_welcome(self) -> None:
        if self.is_new and not self.profile.progress.welcomed:
            await self.profile.remember(lambda progress: replace(progress, welcomed=True))

    async def note_choice(self, id: str) -> None:
        """A look around, or a reload, leaves a newcomer new."""
        if id not in ("cards", "settings", "challenges"):
            await self.note_welcome()
            self.is_new = False

    def options(self) -> list[Option]:
        options = [*self._first(), *(item.option(self.profile) for item in ITEMS)]
        if (latest := self._latest) and latest.summary:
            about = f"{sentence(title_of(latest))} {latest.summary.progress}"
            resume = partial(self.profile.resume, latest.path)
            options.insert(0, Option("Continue", id="continue", job=resume, about=about, key="c"))
        return options

    def shortcuts(self) -> list[Option]:
        return [item.option(self.profile) for item in SHORTCUTS]
