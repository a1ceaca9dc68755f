"""What a waiting player means by pointing at something on the table."""

from engine import Action
from engine.rescue import actions as do
from engine.rescue.bets import best_bet
from engine.rescue.view import RescueView
from engine.team.calls import Call, VillagerCall


def meant(view: RescueView, caller: int, action: Action) -> Call | tuple[Action, ...]:
    """Pointing at a villager calls for that villager. Anything else suggests a move."""
    if isinstance(action, do.Recruit):
        return VillagerCall(caller, view.board.day, action.name)
    if isinstance(action, do.Sneak):
        places = sorted(best_bet(view.board, "stealth", action.row).places, reverse=True)
        return (action, *map(do.Pick, places), do.AttackStealth())
    return (action,)
