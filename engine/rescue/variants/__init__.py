"""The ways to play, by name. The standard game is None, and `+` joins variants that combine."""

from engine.rescue.rules.days import Campaign
from engine.rescue.variants.greenwood import Greenwood
from engine.rescue.variants.rivals import Rivals
from engine.rescue.variants.sheriff import SheriffsGame
from engine.rescue.variants.short import Short


class ShortSheriffsGame(Short, SheriffsGame):
    pass


class ShortRivals(Short, Rivals):
    pass


class ShortGreenwood(Short, Greenwood):
    pass


CAMPAIGNS: dict[str | None, type[Campaign]] = {
    "+".join(kind.traits().parts) or None: kind
    for kind in (
        Campaign,
        Short,
        SheriffsGame,
        Rivals,
        ShortSheriffsGame,
        ShortRivals,
        Greenwood,
        ShortGreenwood,
    )
}
