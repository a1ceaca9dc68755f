"""Each decision of the treasure game, laid out for the cursor."""

from engine import Action
from engine.treasure import actions as do
from engine.treasure.board import HAND_LIMIT
from engine.treasure.cards import Cards, outright, runs, sets
from engine.treasure.view import TreasureView
from robin_tui.cursor import BACK, MENU, Grid, Option, grid
from robin_tui.presenter import Names
from robin_tui.treasure.wording.log import short
from robin_tui.treasure.wording.previews import safety


def options(view: TreasureView, names: Names) -> Grid:
    board = view.board
    takes = [Option(action=do.Take(card)) for card in dict.fromkeys(board.open)]
    discards = [Option(action=do.Discard(card)) for card in dict.fromkeys(view.hand)]
    if board.phase == "take":
        return grid(takes, [MENU])
    if board.phase == "discard":
        return grid(discards, [MENU])
    if board.phase != "act":
        return grid([*(Option(_tab(action), action) for action in view.legal), MENU])
    robberies = [Option(f"Rob {short(do.Rob(top).cards)}", do.Rob(top)) for top in runs(view.hand)]
    safest_first = sorted(sets(view.hand), key=outright, reverse=True)
    thefts = [_theft(view, three, names) for three in safest_first]
    end = Option("End turn", do.EndTurn(), key="e")
    if len(view.hand) > HAND_LIMIT and not board.must_act:
        about = f"End your turn by discarding down to {HAND_LIMIT} cards."
        end = Option("Discard and end", opens=grid(discards, [BACK]), key="e", about=about)
    return grid(takes * (board.taken == 1 and not board.acted), [*robberies, *thefts, end, MENU])


def _tab(action: Action) -> str:
    match action:
        case do.Block(card):
            return f"Block with {short([card])}"
        case do.Forfeit(card) | do.Loot(card):
            return short([card])
    return "Allow it"


def _theft(view: TreasureView, three: Cards, names: Names) -> Option:
    board, title = view.board, f"Steal {short(three)}"
    if not board.victims:
        others = [seat for seat in range(len(board.players)) if seat != board.active]
        richest = max(others, key=lambda seat: len(board.players[seat].loose))
        return Option(title, do.Steal(richest, *three))
    if len(board.victims) == 1:
        return Option(title, do.Steal(board.victims[0], *three))
    victims = [Option(names[seat][:12], do.Steal(seat, *three)) for seat in board.victims]
    about = f"Steal a treasure that is not safe. {safety(three)} Next, choose from whom."
    return Option(title, opens=grid([*victims, BACK]), about=about)


def preselect(view: TreasureView, last: Action | None, aim: int | None) -> Action | str | None:
    """A robbery or a theft; failing that, a second card that allows one; failing that, the end."""
    if view.board.phase != "act":
        return None
    if not any(isinstance(action, do.Rob | do.Steal) for action in view.legal):
        for action in view.legal:
            if isinstance(action, do.Take):
                return action
    tabs = options(view, [""] * view.options.players)[-1]
    return next(tab.label for tab in tabs if tab.usable(view))
