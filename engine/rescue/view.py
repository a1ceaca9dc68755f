"""What a seat knows of a campaign."""

from collections.abc import Collection
from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from engine.actions import Action
from engine.game import View, rules_of
from engine.rescue import odds
from engine.rescue.board import Board
from engine.rescue.variants.sheriff import Plans


class RescueView(View, frozen=True):
    board: Board
    secret: Plans | None

    def odds(self, action: Action | str) -> Fraction | None:
        action = rules_of("rescue").action(action)
        target = odds.target(self.board, action) if action in self.legal else None
        return odds.chance(self.board, *target) if target else None

    def refused_by(self, owners: Collection[int]) -> Self:
        """Their skill tokens are also taken off the board, so that no plan counts on them."""
        view = View.refused_by(self, owners)
        if view.legal == self.legal:
            return self
        bands = tuple(
            replace(band, cookery=0, scouting=0, prayer=0) if seat in owners else band
            for seat, band in enumerate(self.board.bands)
        )
        return replace(view, board=replace(self.board, bands=bands))
