"""An outlaw's turn, laid out for the cursor, and the moves that have keys of their own."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, takewhile

from msgspec.structs import replace

from engine import Action
from engine.rescue import actions as do
from engine.rescue.bets import ATTRIBUTE_OF, OPENINGS, best_bet
from engine.rescue.board import Board, Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.cards import ATTRIBUTES, Attribute, Skill
from engine.rescue.events import Boosted
from engine.rescue.view import RescueView
from robin_tui.rescue import spending
from robin_tui.session.frame import Scene
from robin_tui.session.options import BACK, Grid, Option, StepsOrUndos, TakeBack, grid

ROWS = range(3)
Tabs = Sequence[Option]


def attacks(board: Board, others: Tabs) -> Grid:
    """A line of tabs for each row of the table, so that up and down always aim."""
    return _by_row(
        board,
        lambda row: [*(Option(a.title(), OPENINGS[a](row), key=a[0]) for a in ATTRIBUTES), *others],
    )


def _by_row(board: Board, tabs: Callable[[int], Tabs]) -> Grid:
    """The cursor passes over the line of a row that is clear."""
    lines = []
    for row in ROWS:
        first, *rest = tabs(row)
        lines.append([replace(first, passed_over=not board.rows[row].guards), *rest])
    return grid(*lines)


def _payers(scene: Scene, skill: Skill, tokens: int = 1) -> list[tuple[int, ...]]:
    """Who could pay so many tokens, the best first; or the active player, if nobody could."""
    board: Board = scene.view.board
    seats = spending.owners(scene, skill)
    ways = dict.fromkeys(tuple(sorted(way)) for way in combinations(seats, tokens))
    return list(ways) or [(board.turn.seat,) * tokens]


def means(scene: Scene) -> Tabs:
    """The tabs for Jolliness and for tokens."""
    view: RescueView = scene.view
    board = view.board
    names = scene.names

    def level(tabs: Callable[[int], Tabs]) -> Grid:
        return _by_row(board, lambda row: [*tabs(row), BACK])

    def spend(
        label: str, row: int, skill: Skill, make: Callable[..., Action], n: int = 1
    ) -> Option:
        """`make` takes the row and the owners. Several possible owners are one more level."""
        able = _payers(scene, skill, n)
        if len(able) == 1 or make(row, *able[0]) not in view.legal:
            return Option(label, make(row, *able[0]))
        whose = {" + ".join(f"{names[o][:10]}'s" for o in owners): owners for owners in able}
        choice = level(lambda y: [Option(title, make(y, *o)) for title, o in whose.items()])
        return Option(label, opens=choice, about=f"Next, choose whose {skill.title()} to spend.")

    def cookery(row: int) -> Tabs:
        return [
            spend(f"On {name.title()}", row, "cookery", lambda _, owner, a=name: do.Cook(owner, a))
            for name in ATTRIBUTES
        ]

    def tokens(row: int) -> Tabs:
        about = "Cookery adds to Wit, Brawn or Stealth."
        return [
            Option("Cookery", opens=dishes, about=about),
            spend("Scouting", row, "scouting", lambda y, owner: do.Scout(owner, y)),
            spend("Prayer: move", row, "prayer", lambda y, owner: do.PrayMove(owner, y)),
            spend("Prayer: defeat", row, "prayer", lambda y, a, b: do.PrayDefeat(a, b, y), 2),
        ]

    dishes = level(cookery)
    boosts = [Option(f"+1 {name.title()}", do.Boost(name)) for name in ATTRIBUTES]
    jolly = (
        "Each point of Jolliness adds 1 to an attack that you have yet to make. "
        f"You have {board.band.jolliness} Jolliness and {board.band.mead} Mead."
    )
    drinks = level(lambda _: [*boosts, Option("Drink Mead", do.Drink())])
    return [
        Option("Jolliness", id="jolliness", opens=drinks, key="j", about=jolly),
        Option("Tokens", id="tokens", opens=level(tokens), key="t", about=_tokens_at_hand(board)),
    ]


def _tokens_at_hand(board: Board) -> str:
    bands = [board.bands[seat] for seat in board.lenders]
    cookery = sum(band.cookery for band in bands)
    scouting = sum(band.scouting for band in bands)
    prayer = sum(band.prayer for band in bands)
    whose = "Your allies' tokens are yours to ask for. " if len(bands) > 1 else ""
    return f"{whose}At hand: {cookery} Cookery, {scouting} Scouting and {prayer} Prayer."


def picking(view: RescueView, others: Tabs) -> Grid:
    """The guards of the row in question, or the places where Prayer can put one."""
    board = view.board
    pending = board.pending
    assert isinstance(pending, Sneaking | Scouting | Moving | Smiting)
    picks = () if isinstance(pending, Smiting) else pending.picks
    about = "Change your mind. Nothing is spent."
    back = Option(BACK.label, id=BACK.id, steps=_unpicking(pending), about=about)
    if isinstance(pending, Moving) and picks:
        puts = [action for action in view.legal if isinstance(action, do.Put)]
        places = ([Option(action=put) for put in puts if put.row == row] for row in ROWS)
        return grid(*places, [back, *others])
    guards = [
        Option(action=do.Pick(x), steps=(TakeBack(do.Pick(x)),) if x in picks else ())
        for x in range(len(board.rows[pending.row].guards))
    ]
    tabs = [back, *others]
    if isinstance(pending, Sneaking):
        tabs.insert(0, Option("Strike", do.AttackStealth(), key="s"))
    return grid(guards, tabs)


def _unpicking(pending: Sneaking | Scouting | Moving | Smiting) -> StepsOrUndos:
    """Take back the picks, and then the step that asked for them."""
    picks = () if isinstance(pending, Smiting) else pending.picks
    return (*(TakeBack(do.Pick(place)) for place in reversed(picks)), TakeBack())


def aimed_attribute(board: Board, action: Action | None) -> Attribute | None:
    """The value that matters to what is under way or selected."""
    match board.pending, action:
        case Outwitting(), _:
            return "wit"
        case Sneaking(), _:
            return "stealth"
        case _, do.Boost(attribute) | do.Cook(attribute=attribute):
            return attribute
    return ATTRIBUTE_OF.get(type(action)) if action else None


def boosting(view: RescueView, selected: Action | None, points: int) -> StepsOrUndos | str:
    """So many points more on the selected attack, or one fewer; or else why not."""
    board = view.board
    name = aimed_attribute(board, selected)
    if problem := _cannot_strengthen(view, name):
        return problem
    assert name is not None
    if points < 0:
        recent = takewhile(lambda event: not event.final, reversed(view.log))
        if Boosted(board.turn.seat, name) not in recent:
            return f"No Jolliness can come off {name.title()}."
        return (TakeBack(do.Boost(name)),)
    if not spending.points(board):
        return "You have no Jolliness left."
    count = min(points, board.band.jolliness) or 1  # Mead is drunk one at a time.
    return _around_picks(board, spending.boosts(board, name, count))


def cooking(scene: Scene) -> StepsOrUndos | str:
    """A Cookery token on the selected attack."""
    view: RescueView = scene.view
    board = view.board
    name = aimed_attribute(board, scene.option.action)
    if problem := _cannot_strengthen(view, name):
        return problem
    assert name is not None
    (owner,) = _payers(scene, "cookery")[0]
    if not board.bands[owner].cookery:
        return "There is no Cookery token to spend."
    return _around_picks(board, (do.Cook(owner, name),))


def _cannot_strengthen(view: RescueView, name: Attribute | None) -> str:
    board = view.board
    if name is None:
        return "Select Wit, Brawn or Stealth first."
    too_late = name in board.turn.used or isinstance(board.pending, Outwitting)
    if too_late or not board.turn.attacks_left:
        return view.why_not(do.Boost(name)) or ""
    return ""


def _around_picks(board: Board, steps: StepsOrUndos) -> StepsOrUndos:
    """Nothing is spent during an attack, so Stealth's picks are taken back and made again."""
    if not isinstance(sneaking := board.pending, Sneaking):
        return steps
    return (*_unpicking(sneaking), *steps, do.Sneak(sneaking.row), *map(do.Pick, sneaking.picks))


def sneaking_past(view: RescueView, selected: Action | None, everyone: bool) -> StepsOrUndos | str:
    """Pick the whole row for Stealth, or its best bet, in place of what is picked."""
    board = view.board
    if isinstance(board.pending, Sneaking):
        row = board.pending.row
        undo = _unpicking(board.pending)
    elif isinstance(selected, do.Sneak) and selected in view.legal:
        row = selected.row
        undo = ()
    else:
        return "Select Stealth first."
    count = len(board.rows[row].guards)
    most = board.reach("stealth", row)
    if everyone and count > most:
        return f"Stealth can pick only {most} guards today."
    places = range(count) if everyone else best_bet(board, "stealth", row).places
    return (*undo, *stealth_picks(row, places))


def stealth_picks(row: int, places: Iterable[int]) -> tuple[Action, ...]:
    """From the end of the row inwards, since the Sheriff can only be picked last."""
    return (do.Sneak(row), *map(do.Pick, sorted(places, reverse=True)))
