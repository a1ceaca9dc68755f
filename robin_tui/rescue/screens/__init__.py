"""The screens of a campaign. The view's phase chooses among them, unless a frame names one."""

from robin_tui.rescue.screens.attack import AttackScreen
from robin_tui.rescue.screens.auction import AuctionScreen
from robin_tui.rescue.screens.band import BandScreen
from robin_tui.rescue.screens.ending import campaign_ending
from robin_tui.rescue.screens.leaders import LeadersScreen
from robin_tui.rescue.screens.moments import GateScreen, NightScreen, TriumphScreen, VerseScreen
from robin_tui.rescue.screens.plan import PlanScreen
from robin_tui.rescue.screens.recruit import RecruitScreen
from robin_tui.rescue.screens.refine import RefineScreen
from robin_tui.rescue.screens.road import RoadScreen
from robin_tui.rescue.screens.sheriff import SheriffScreen

SCREENS = {
    "leaders": LeadersScreen,
    "band": BandScreen,
    "starter": AttackScreen,
    "turn": AttackScreen,
    "table": AttackScreen,
    "plan": PlanScreen,
    "scheme": SheriffScreen,
    "ruse": SheriffScreen,
    "recruit": RecruitScreen,
    "auction": AuctionScreen,
    "road": RoadScreen,
    "story": VerseScreen,
    "night": NightScreen,
    "refine": RefineScreen,
    "gate": GateScreen,
    "triumph": TriumphScreen,
    "over": campaign_ending,
}
