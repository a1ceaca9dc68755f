"""Each decision of a campaign, laid out for the cursor."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

from msgspec.structs import replace

from engine import Action
from engine.rescue import actions as do
from engine.rescue.board import (
    Bidding,
    Board,
    Cards,
    Keeping,
    Moving,
    Outwitting,
    Scouting,
    Smiting,
    Sneaking,
)
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.turns import lenders
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.variants.sheriff import Mark, Reinforce
from engine.rescue.view import RescueView
from robin_tui.cursor import BACK, MENU, Grid, Option, TakeBack, grid, in_rows
from robin_tui.presenter import Names
from robin_tui.rescue.wording.log import ATTACKS
from robin_tui.rescue.wording.terms import worth

COLUMNS = 4
ROWS = range(3)
OPENINGS: dict[str, Callable[[int], Action]] = {name: kind for kind, name in ATTACKS.items()}
CARD_ACTIONS: dict[str, Callable[[str], Action]] = {
    "leaders": do.Lead,
    "recruit": do.Recruit,
    "auction": Auction,
    "refine": do.Keep,
}


def cards_on_offer(board: Board) -> Cards:
    """What a phase that is about cards chooses among."""
    seat = board.to_act or 0
    if board.phase == "leaders":
        return board.outlaws[seat].offer or board.spare_leaders
    cards = board.outlaws[seat].villagers if board.phase == "refine" else board.rescued
    return tuple(sorted(cards, key=worth))


def options(view: RescueView, names: Names) -> Grid:
    board = view.board
    match board.phase, board.pending:
        case "turn", None:
            return _turn(view, names)
        case "turn", _:
            return _mid_step(view)
        case "starter", _:
            seats = range(len(board.outlaws))
            return grid([*(Option(names[seat], do.StartWith(seat)) for seat in seats), MENU])
        case "scheme" | "ruse", _:
            return _scheming(view)
        case _, Bidding():
            bids = [Option(f"Bid {a.renown}", a) for a in view.legal if isinstance(a, Bid)]
            return grid([Option("Pass", do.Pass()), *bids, MENU])
    choose = CARD_ACTIONS[board.phase]
    kept = board.pending.kept if isinstance(board.pending, Keeping) else ()
    cards = (
        Option(action=choose(card.name), steps=(TakeBack(choose(card.name)),) * (card in kept))
        for card in cards_on_offer(board)
    )
    finish = {"recruit": [Option("Pass", do.Pass())], "refine": [Option("Keep these", do.Refine())]}
    if board.phase == "refine" and len(kept) < board.today.keep:
        rest = [do.Keep(card.name) for card in cards_on_offer(board) if card not in kept]
        about = "Keep the villagers with most on their cards. You can still change any of them."
        steps = tuple(rest[: board.today.keep - len(kept)])
        finish["refine"].insert(0, Option("Auto-fill", steps=steps, key="a", about=about))
    return grid(*in_rows(cards, COLUMNS), [*finish.get(board.phase, ()), MENU])


def _turn(view: RescueView, names: Names) -> Grid:
    """Every level has a line of tabs for each row of the table, so up and down always aim."""
    board = view.board

    def level(tabs: Callable[[int], Sequence[Option]]) -> Grid:
        return _by_row(board, lambda row: [*tabs(row), BACK])

    def whose(skill: str, tokens: int = 1) -> list[tuple[int, ...]]:
        seat = board.turn.seat
        able = [
            owners
            for owners in combinations_with_replacement(lenders(board), tokens)
            if all(board.bands[owner].value(skill) >= owners.count(owner) for owner in owners)
        ]
        return sorted(able, key=lambda owners: -owners.count(seat)) or [(seat,) * tokens]

    def spend(
        label: str, row: int, skill: str, make: Callable[..., Action], tokens: int = 1
    ) -> Option:
        """`make` takes the row and the owners. Several possible owners are one more level."""
        able = whose(skill, tokens)
        if len(able) == 1 or make(row, *able[0]) not in view.legal:
            return Option(label, make(row, *able[0]))
        titles = [" + ".join(f"{names[o][:10]}'s" for o in owners) for owners in able]
        choice = level(
            lambda y: [Option(t, make(y, *o)) for t, o in zip(titles, able, strict=True)]
        )
        return Option(label, opens=choice, about=f"Next, choose whose {skill.title()} to spend.")

    def cookery(row: int) -> list[Option]:
        return [
            spend(f"+2 {name.title()}", row, "cookery", lambda _, owner, a=name: do.Cook(owner, a))
            for name in ATTRIBUTES
        ]

    def tokens(row: int) -> list[Option]:
        return [
            Option("Cookery", opens=cooking, about="Cookery adds 2 to Wit, Brawn or Stealth."),
            spend("Scouting", row, "scouting", lambda y, owner: do.Scout(owner, y)),
            spend("Prayer: move", row, "prayer", lambda y, owner: do.PrayMove(owner, y)),
            spend("Prayer: defeat", row, "prayer", lambda y, a, b: do.PrayDefeat(a, b, y), 2),
        ]

    cooking = level(cookery)
    boosts = [Option(f"+1 {name.title()}", do.Boost(name)) for name in ATTRIBUTES]
    jolly = f"You have {board.band.jolliness} Jolliness and {board.band.mead} Mead."
    others = [
        Option(
            "Jolliness",
            opens=level(lambda _: [*boosts, Option("Drink Mead", do.Drink())]),
            key="j",
            about=f"Each point of Jolliness adds 1 to an attack that you have yet to make. {jolly}",
        ),
        Option("Tokens", opens=level(tokens), key="t", about=_tokens_at_hand(board)),
        Option("End turn", do.EndTurn(), key="e"),
        MENU,
    ]
    return _by_row(
        board,
        lambda row: [*(Option(a.title(), OPENINGS[a](row), key=a[0]) for a in ATTRIBUTES), *others],
    )


def _by_row(board: Board, tabs: Callable[[int], Sequence[Option]]) -> Grid:
    lines = [(tabs(row), not board.rows[row].guards) for row in ROWS]
    return grid(*([replace(first, passed_over=clear), *rest] for (first, *rest), clear in lines))


def _tokens_at_hand(board: Board) -> str:
    bands = [board.bands[seat] for seat in lenders(board)]
    cookery, scouting, prayer = (
        sum(band.value(skill) for band in bands) for skill in ("cookery", "scouting", "prayer")
    )
    whose = "Your allies' tokens are yours to ask for. " * (len(bands) > 1)
    return f"{whose}At hand: {cookery} Cookery, {scouting} Scouting and {prayer} Prayer."


def _mid_step(view: RescueView) -> Grid:
    board, pending = view.board, view.board.pending
    if isinstance(pending, Outwitting):
        return grid([Option("Stop", do.Stop(), key="s"), Option("Press on", do.PressOn()), MENU])
    assert isinstance(pending, Sneaking | Scouting | Moving | Smiting)
    picks = () if isinstance(pending, Smiting) else pending.picks
    about = "Change your mind. Nothing is spent."
    back = Option(BACK.label, steps=(TakeBack(),) * (len(picks) + 1), about=about)
    if isinstance(pending, Moving) and picks:
        puts = [action for action in view.legal if isinstance(action, do.Put)]
        return grid(
            *([Option(action=p) for p in puts if p.row == row] for row in ROWS), [back, MENU]
        )
    guards = [
        Option(action=do.Pick(place), steps=(TakeBack(do.Pick(place)),) * (place in picks))
        for place in range(len(board.rows[pending.row].guards))
    ]
    strike = [Option("Strike", do.AttackStealth(), key="s")] * isinstance(pending, Sneaking)
    return grid(guards, [*strike, back, MENU])


def _scheming(view: RescueView) -> Grid:
    board = view.board
    guards = [
        [Option(action=Mark(row, place)) for place in range(len(board.rows[row].guards))]
        for row in ROWS
    ]
    if view.secret and view.secret.marked:
        return grid(
            *guards, [Option(BACK.label, steps=(TakeBack(),), about="Choose another."), MENU]
        )
    more = [Option(f"Reinforce {a.row + 1}", a) for a in view.legal if isinstance(a, Reinforce)]
    done = Option("Done" if board.phase == "scheme" else "Wait", do.Pass(), key="e")
    return grid(*guards, [done, *more, MENU])
