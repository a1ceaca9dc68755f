"""The treasures in one hideout, as pictures with labels or as text alone."""

from functools import lru_cache
from typing import NamedTuple

from engine.treasure import actions as do
from engine.treasure.board import Player
from engine.treasure.cards import Card, Cards
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    beside,
    centred,
    fit,
    flowed,
    joined,
    line,
    padded,
    width_of,
)
from robin_tui.treasure import pictures
from robin_tui.treasure.pictures import SIZES, SMALL, PictureSize
from robin_tui.treasure.wording.log import SUITS, short

SCENE_LINES = 4
"""The least that the picture of a hideout needs."""


class Hoard(NamedTuple):
    player: Player
    wanted: Card | None = None
    """The loose treasure that the cursor is on."""
    fresh: Cards = ()
    """What the last move brought."""
    exposed: bool = False
    """Whether a click on a loose treasure means to steal it."""
    tapped: bool = False
    """Its label alone is too small for that, and only its picture will do."""

    def words(self, brief: bool = False) -> list[Span]:
        """Each safe three in brackets, as its total if `brief`, and then each loose treasure."""
        loose = self._loose_labels()
        if self.tapped:
            loose = [label._replace(target=None) for label in loose]
        return [*(_safe_label(three, brief) for three in self._threes()), *loose]

    def text(self, width: int) -> Line:
        whole = joined(self.words())
        if width_of(whole) <= width:
            return whole
        return joined(self.words(brief=True))

    def tiles(self, size: PictureSize, width: int, with_marian: bool) -> Block:
        """In as many rows as it takes."""
        tiles = []
        for three in self._threes():
            label = _safe_label(three, brief=size.width < 8)
            tiles.append(_labelled(pictures.strongbox(three[0].kind, size), label, size))
        for card, label in zip(self.player.loose, self._loose_labels(), strict=True):
            tile = _labelled(pictures.treasure(card, size), label, size)
            tiles.append(aimed(tile, label.target))
        if with_marian:
            tiles.append(_labelled(pictures.marian(size), Span(""), size))
        across = max(1, (width + 1) // (size.width + 1))
        rows = (beside(tiles[at : at + across], gap=1) for at in range(0, len(tiles), across))
        return [spans for row in rows for spans in centred(row, width)]

    def _threes(self) -> list[Cards]:
        safe = self.player.safe
        return [safe[first : first + 3] for first in range(0, len(safe), 3)]

    def _loose_labels(self) -> list[Span]:
        loose = self.player.loose
        labels = []
        for index, card in enumerate(loose):
            name = short([card])
            first_of_its_kind = loose.index(card) == index
            if first_of_its_kind and card == self.wanted:
                label = Span(f"▶{name}", "accent reverse bold")
            elif first_of_its_kind and card in self.fresh:
                label = Span(f"+{name}", f"{card.kind} bold reverse")
            else:
                label = Span(name, f"{card.kind} bold")
            if self.exposed:
                label = label._replace(target=do.Loot(card))
            labels.append(label)
        return labels


@lru_cache(maxsize=48)
def inside(
    hoard: Hoard, seat: int, guarded: bool, pictured: bool, width: int, height: int
) -> Block:
    """The first that fits of: the hideout over its treasures, the treasures alone, or text."""

    def scene(lines: int) -> Block:
        return pictures.hideout(seat, hoard.player.coins, guarded, width, lines)

    if pictured:
        for size in SIZES:
            tiles = hoard.tiles(size, width, with_marian=False)
            spare = height - max(len(tiles), size.height + 1)
            if spare >= SCENE_LINES + 2 * (size.height - SMALL.height):
                return padded([*scene(spare), *(tiles or _nothing(width, size.height))], height)
        if not hoard.words():
            return scene(height)
        for with_marian in (guarded, False):
            if len(tiles := hoard.tiles(SMALL, width, with_marian)) <= height:
                return padded(centred(tiles, 0, height), height)
    rows = flowed(hoard.words(), width)
    if len(rows) > height:
        rows = flowed(hoard.words(brief=True), width)
    if not rows:
        return padded(_nothing(width, height), height)
    return padded(centred(rows, width, height), height)


def _nothing(width: int, height: int) -> Block:
    return centred([line("No treasure", role="dim")], width, height)


def _safe_label(three: Cards, brief: bool) -> Span:
    values = [card.value for card in three]
    text = str(sum(values)) if brief else " ".join(map(str, values))
    return Span(f"[{text}{SUITS[three[0].kind]}]", f"{three[0].kind} on_band")


def _labelled(picture: Block, label: Span, size: PictureSize) -> Block:
    return [*picture, fit(label, size.width, "centre")]
