"""Reading a pack's folder."""

import csv
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from engine.rescue.cards import Card, RowPlan
from engine.rescue.packs.pack import Adjustment, Pack, Plans

BUILT_IN = Path(__file__).parent.parent / "data"


@cache
def built_in() -> Pack:
    return read_pack(BUILT_IN)


def read_pack(folder: Path) -> Pack:
    lines = (folder / "cards.csv").read_text("utf-8").splitlines()
    cards = msgspec.convert(list(csv.DictReader(lines)), tuple[Card, ...], strict=False)
    data = tomllib.loads((folder / "layouts.toml").read_text("utf-8"))
    return Pack(data["name"], cards, {int(n): _plans(p) for n, p in data["players"].items()})


def _plans(data: dict[str, Any]) -> Plans:
    adjust = msgspec.convert(data.pop("adjust"), dict[str, Adjustment])
    periods = {key: tuple(tuple(map(_row, rows)) for rows in data[key]) for key in data}
    return Plans(**periods, adjust=adjust)


def _row(text: str) -> RowPlan:
    parts = [part.split() for part in text.split(",")]
    guards = {part[1]: int(part[0]) for part in parts if len(part) == 2}
    villagers: Any = tuple(part[0] for part in parts if len(part) == 1)
    return RowPlan(villagers, guards.get("blue", 0), guards.get("red", 0))
