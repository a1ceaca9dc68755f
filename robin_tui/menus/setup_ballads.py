"""Set-up's rows for what a player has won: the ballads that are open, and companions."""

from collections.abc import Sequence
from pathlib import Path

from engine import BALLADS, Options
from engine.setup import named_ballad
from robin_tui.deals.catalogue import ballad_title
from robin_tui.menus.forms import Choice, Field
from robin_tui.results import book
from robin_tui.storage.results import Result

NO_BALLAD = Choice(None, "None", "A ballad is a short campaign, with a story and its own goal.")
NONE_WON = "Each ballad that you win, in Challenges, brings one."
ABOUT_COMPANION = "Takes the place of a starting villager."


def file_of(ballad: str | None, files: Sequence[Path]) -> Path | None:
    return next((file for file in files if named_ballad(file, None)[0] == ballad), None)


def ballad_field(options: Options, results: Sequence[Result], files: Sequence[Path]) -> Field:
    """A deal code may have chosen one that is not open."""
    from engine.rescue import goals

    choices = [NO_BALLAD]
    for name, record in book.records(results).items():
        if record.is_open or name == options.ballad:
            ballad = BALLADS[name]
            about = f"{goals.sentence(ballad.goal)} A win opens the next."
            choices.append(Choice(name, ballad.title, about))
    own = [named_ballad(file, None)[0] for file in files]
    for file in dict.fromkeys([*own, options.ballad]):
        if file and file not in BALLADS:
            choices.append(Choice(file, ballad_title(file), "From the ballads folder."))
    return Field("ballad", "Ballad", "", choices, options.ballad)


def companion_of(options: Options, seat: int) -> str:
    return options.companions[seat] if seat < len(options.companions) else ""


def companion_field(options: Options, seat: int, won: Sequence[str]) -> Field:
    """Nobody is offered who goes with another band."""
    own = companion_of(options, seat)
    names = [name for name in won if name not in options.companions or name == own]
    if own and own not in names:
        names.append(own)
    choices = [Choice("", "None", "" if won else NONE_WON), *map(_companion, names)]
    return Field(f"companion{seat + 1}", f"Companion {seat + 1}", ABOUT_COMPANION, choices, own)


def _companion(name: str) -> Choice:
    from engine.rescue.ballads import greenwood, telling

    content = greenwood.content()
    return Choice(name, name, telling.card_text(content.companion(name), content.book))
