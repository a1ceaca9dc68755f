"""A person's finished games on a server: their own, and those of shared tables."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from robin_tui.catalogue import CATALOGUE
from robin_tui.errors import RobinError
from robin_tui.rooms.hall import Hall
from robin_tui.rooms.kept import game_id
from robin_tui.seating import SaveMeta
from robin_tui.storage import files
from robin_tui.storage.saves import Saves


class Finished(NamedTuple):
    id: str
    date: str
    title: str
    game: str
    ending: str
    names: tuple[str, ...]
    path: Path


def own_seats(meta: SaveMeta, name: str) -> tuple[int, ...]:
    """Whom a review is to follow: the seat with the player's name, or else every person's."""
    return tuple(seat for seat in meta.people if meta.names[seat] == name) or meta.people


async def finished_games(hall: Hall, player: str) -> list[Finished]:
    """Newest first. A game that ended before copies were kept is still on its table."""
    on_tables = [
        room.files.game(room.config.round)
        for room in hall.tables_of(player)
        if room.match.finished and room.config.seat_of(player) is not None
    ]

    def read() -> list[Finished]:
        entries = [
            *hall.people.kept(player).entries(),
            *hall.people.storage(player).saves.list(),
            *(Saves(path.parent).describe(path) for path in on_tables),
        ]
        results = hall.people.storage(player).results.all()
        verdicts = {r.id: "You won" if r.won else "You lost" for r in results}
        found: dict[str, Finished] = {}
        for entry in sorted(entries, key=lambda entry: -entry.modified):
            meta, summary = entry.meta, entry.summary
            if entry.status == "ok" and meta and summary and summary.finished:
                date = datetime.fromtimestamp(entry.modified, UTC).date().isoformat()
                about = (
                    meta.title or "Your own game",
                    CATALOGUE[summary.game].title,
                    verdicts.get(meta.id, summary.progress),
                )
                game = Finished(game_id(meta), date, *about, meta.names, entry.path)
                found.setdefault(game.id, game)
        return list(found.values())

    return await asyncio.to_thread(read)


async def exported(hall: Hall, player: str, wanted: str) -> str:
    """One of the player's finished games, as the text of a save."""
    for game in await finished_games(hall, player):
        if game.id == wanted.lower():
            with files.trying_to("read", game.path):
                return (await asyncio.to_thread(game.path.read_bytes)).decode(errors="replace")
    raise RobinError("You have no finished game with that ID.")
