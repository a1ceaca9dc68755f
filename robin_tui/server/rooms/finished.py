"""A person's finished games on a server: their own, and those of shared tables."""

import asyncio
from pathlib import Path
from typing import NamedTuple

from engine import record
from robin_tui.deals.catalogue import CATALOGUE
from robin_tui.deals.seating import SaveMeta
from robin_tui.server.rooms.hall import Hall
from robin_tui.server.rooms.kept import game_id
from robin_tui.storage import files, writer
from robin_tui.text.dates import ago
from robin_tui.text.errors import RobinError


class Finished(NamedTuple):
    id: str
    when: str
    title: str
    game: str
    ending: str
    names: tuple[str, ...]
    path: Path
    going: bool
    """It has had to make room, and will be erased."""

    def __str__(self) -> str:
        going = ". Soon to be erased" if self.going else ""
        return f"{self.title}, {self.when}: {self.game}. {self.ending}{going}"


def own_seats(meta: SaveMeta, name: str) -> tuple[int, ...]:
    """Whom a review is to follow. In a copy that does not say, a name may tell."""
    alike = [s for s in meta.people if meta.names[s].casefold().startswith(name.casefold())]
    return tuple(alike) if meta.own_seat is None and len(alike) == 1 else meta.own_seats


async def finished_games(hall: Hall, player: str) -> list[Finished]:
    """Newest first."""
    storage = hall.people.storage(player)
    kept = hall.people.kept(player)

    def read() -> list[Finished]:
        going = kept.going()
        entries = [*kept.entries(), *going, *storage.saves.list()]
        verdicts = {r.id: "You won" if r.won else "You lost" for r in storage.results.all()}
        found: dict[str, Finished] = {}
        for entry in sorted(entries, key=lambda entry: -entry.modified):
            meta = entry.meta
            summary = entry.summary
            if entry.status == "ok" and meta and summary and summary.finished:
                game = Finished(
                    id=game_id(meta),
                    when=ago(entry.modified),
                    title=meta.title or "Your own game",
                    game=CATALOGUE[summary.game].title,
                    ending=verdicts.get(meta.id, summary.progress),
                    names=meta.names,
                    path=entry.path,
                    going=entry in going,
                )
                found.setdefault(game.id, game)
        return list(found.values())

    return await asyncio.to_thread(read)


async def exported(hall: Hall, player: str, wanted: str) -> str:
    """One of the player's finished games, as the text of a save."""
    for game in await finished_games(hall, player):
        if game.id == wanted.lower():
            with files.trying_to("read", game.path):
                data = await asyncio.to_thread(writer.read, game.path, record.MAX_BYTES)
            return data.decode(errors="replace")
    raise RobinError("You have no finished game with that ID.")
