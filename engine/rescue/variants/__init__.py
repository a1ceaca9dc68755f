"""The ways to play, by name. The standard game is None."""

from engine.rescue.days import Campaign
from engine.rescue.variants.rivals import Rivals
from engine.rescue.variants.sheriff import SheriffsGame
from engine.rescue.variants.short import Short

CAMPAIGNS: dict[str | None, type[Campaign]] = {
    None: Campaign,
    "short": Short,
    "sheriff": SheriffsGame,
    "rivals": Rivals,
}
