"""What an action would lead to, and its exact odds."""

from collections.abc import Sequence
from fractions import Fraction

from engine import Action
from engine.rescue import actions as do
from engine.rescue import odds
from engine.rescue.attacks import outermost
from engine.rescue.board import (
    COURTYARD,
    SHERIFFS_ROW,
    Bidding,
    Board,
    Keeping,
    Moving,
    Outwitting,
    Scouting,
    Smiting,
    Sneaking,
)
from engine.rescue.cards import ATTRIBUTES, Attribute
from engine.rescue.castle import castle_bonus
from engine.rescue.days import band_of, named
from engine.rescue.skills import COOKERY_BONUS
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.variants.sheriff import Mark, Reinforce
from engine.rescue.view import RescueView
from robin_tui.drawing.spans import Block, Line, Span, bar, line
from robin_tui.presenter import Names, Scene
from robin_tui.rescue.options import cards_on_offer
from robin_tui.rescue.wording.log import label, passed_on
from robin_tui.rescue.wording.terms import (
    against,
    chance_to_clear,
    colour,
    guard_name,
    names_of,
    reach,
    row_name,
    values_of,
)
from robin_tui.words import capital, percent, some

LONGEST_FUSE = 16
"""Up to this much Wit is drawn point by point, as the guards use it up."""


def prize(board: Board, row: int) -> str:
    """What clearing the row does."""
    if not board.at_castle:
        return (
            f"frees {names_of(board.rows[row].villagers)}"
            if board.rows[row].villagers
            else "clears it"
        )
    if row == SHERIFFS_ROW:
        return "liberates Nottingham"
    if row == COURTYARD or not board.rows[COURTYARD].guards:
        return "frees Robin"
    return "opens the Courtyard"


def explain(scene: Scene) -> Block:
    view, action = scene.view, scene.option.action
    assert action is not None
    if view.board.phase == "turn":
        return _attack(scene, action) or _sentences(_spending(scene, action))
    return _sentences(_between_turns(view, action, scene.names))


def _sentences(texts: Sequence[str]) -> Block:
    return [colour(text) for text in texts if text]


def _gauge(scene: Scene, chance: Fraction, attribute: str, text: str) -> Line:
    if not scene.odds:
        return colour(capital(text))
    assumed = " (assuming a random deal)" * (
        scene.view.board.variant == "sheriff" and 0 < chance < 1
    )
    figure = Span(f" {percent(chance)}", "bold" if chance else "bad bold")
    return line(bar(float(chance), 12, attribute), figure, Span(assumed, "dim"), " ", colour(text))


def _attack(scene: Scene, action: Action) -> Block:
    board: Board = scene.view.board
    match action, board.pending:
        case do.AttackBrawn(row), _:
            heir = board.next_to_attack
            gain = prize(board, row)
            if heir is not None and scene.view.odds(action) and len(gain) < 30:
                gain += f"; {scene.names[heir]} gets what is left"
            return [
                _weighing(
                    board, "brawn", row, range(len(board.rows[row].guards)), "All or nothing"
                ),
                _gauge(scene, scene.view.odds(action), "brawn", gain),
            ]
        case do.AttackWit(row), _:
            first = board.rows[row].guards[-1].wit
            start = (
                f"Push your luck: Wit {board.band.wit} faces one guard at a time. First: {first}."
            )
            if not scene.view.odds(action):
                return [colour(start), [Span("That first guard is already too much.", "bad")]]
            return [colour(start), _best_bet(scene, "wit", row)]
        case do.Sneak(row), _:
            start = f"Pick and choose: Stealth {board.band.stealth} takes on any guards you pick."
            return [colour(start), _best_bet(scene, "stealth", row)]
        case do.PressOn(), Outwitting(row, faced):
            places = outermost(board, row, faced + 1)
            gain = prize(board, row) if places[-1] == 0 else "to outwit one more"
            risk = f"{gain}; fail, and {'he stays' if faced == 1 else 'they all stay'} too"
            return [
                _weighing(board, "wit", row, places, "Press on"),
                _gauge(scene, scene.view.odds(action), "wit", risk),
            ]
        case do.Stop(), Outwitting(row, faced):
            left = len(board.rows[row].guards) - faced
            more = odds.chance(board, "wit", row, outermost(board, row, faced + 1))
            tempting = f" Pressing on: {percent(more)}." * scene.odds
            return [
                _weighing(board, "wit", row, outermost(board, row, faced), "So far"),
                colour(f"Stop to defeat {some(faced, 'guard')} and leave {left}.{tempting}"),
            ]
        case do.Pick(place), Sneaking(row, picks):
            verb, after = (
                ("Without him", set(picks) - {place})
                if place in picks
                else ("With him", {*picks, place})
            )
            return _sneaking(scene, row, sorted(after), verb)
        case do.AttackStealth(), Sneaking(row, picks):
            return _sneaking(scene, row, picks, "Strike")
    return []


def _best_bet(scene: Scene, name: Attribute, row: int) -> Line:
    board: Board = scene.view.board
    if not scene.odds:
        return colour(f"Defeating them all {prize(board, row)}.")
    count, chance = reach(board, name, row)
    if count == len(board.rows[row].guards):
        return _gauge(scene, chance, name, f"for the whole row, which {prize(board, row)}")
    rest = percent(chance_to_clear(board, name, row))
    return _gauge(scene, chance, name, f"for {some(count, 'guard')}; {rest} for the whole row")


def _weighing(board: Board, name: Attribute, row: int, places: Sequence[int], lead: str) -> Line:
    guards = [board.rows[row].guards[place] for place in places]
    strength = f"{name.title()} {board.band.value(name)}"
    text = colour(f"{lead}: your {strength} against {against(guards, name)}")
    known, limit = sum(guard.value(name) for guard in guards), board.band.value(name)
    if name != "wit" or not known <= limit <= LONGEST_FUSE:
        return text
    fuse = [Span("●" * known, "wit"), Span("○" * (limit - known), "dim")]
    return line(text, "  ", fuse, Span(f" {limit - known} to spare", "dim"))


def _sneaking(scene: Scene, row: int, places: Sequence[int], lead: str) -> Block:
    board: Board = scene.view.board
    if not places:
        return [colour("Enter lets him go again.")]
    left = len(board.rows[row].guards) - len(places)
    gain = f"defeats {some(len(places), 'guard')}, leaves {left}" if left else prize(board, row)
    chance = odds.chance(board, "stealth", row, places)
    return [_weighing(board, "stealth", row, places, lead), _gauge(scene, chance, "stealth", gain)]


def _spending(scene: Scene, action: Action) -> list[str]:
    board: Board = scene.view.board
    order = label(scene.view, action, scene.names) + "."
    match action, board.pending:
        case do.Boost(attribute), _:
            return [order, _stronger(scene, attribute, 1)]
        case do.Cook(attribute=attribute), _:
            return [order, _stronger(scene, attribute, COOKERY_BONUS)]
        case do.Drink(), _:
            return [
                f"Mead gives 1 Jolliness. You have {board.band.mead}.",
                "It keeps overnight." * (not board.at_castle),
            ]
        case do.Scout(), _:
            return [order, "Two of its face-down guards are turned up."]
        case do.PrayMove(row=row) | do.PrayDefeat(row=row), _:
            last = len(board.rows[row].guards) == 1
            return [order, f"He is the last, so that {prize(board, row)}." * last]
        case do.Pick(place), Scouting(picks=picks) if place in picks:
            return ["Enter lets him go again."]
        case do.Pick(place), Scouting(row) | Moving(row) | Smiting(row):
            verb = {Scouting: "Turn up", Moving: "Move", Smiting: "Defeat"}[type(board.pending)]
            return [f"{verb} {guard_name(board.rows[row].guards[place])}."]
        case do.Put(row), Moving(source):
            emptied = row != source and len(board.rows[source].guards) == 1
            return [order, f"Emptying {row_name(board, source)} {prize(board, source)}." * emptied]
    return _ending_the_turn(board, scene.names)


def _stronger(scene: Scene, name: Attribute, by: int) -> str:
    board: Board = scene.view.board
    now, row = board.band.value(name), scene.row
    change = f"{name.title()} {now} → {now + by}"
    if not scene.odds or row is None or row not in board.open_rows:
        return change
    (had, before), (count, after) = (reach(board, name, row, more) for more in (0, by))
    then = percent(before) + f" for {had}" * (had != count)
    better = f"{percent(after)} for {some(count, 'guard')}"
    return f"{change}. In {row_name(board, row)}: {then} → {better}."


def _ending_the_turn(board: Board, names: Names) -> list[str]:
    heir, unused = board.next_to_attack, board.turn.attacks_left * bool(board.open_rows)
    spare = f"You still have {some(unused, 'attack')}." if unused else ""
    if heir is not None and board.open_rows:
        gift = passed_on(board.brawn_passed_on, board.band.jolliness)
        return [
            f"{names[heir]} gets {gift} from you.",
            spare,
        ]
    if board.at_castle:
        return [
            "This ends the game" + ("." if board.robin_free else ", with Robin still in prison."),
            spare,
        ]
    held = [villager for row in board.rows for villager in row.villagers]
    return [
        "This ends the day. " + (f"{names_of(held)} will be jailed." if held else "All are free!"),
        spare,
    ]


def _between_turns(view: RescueView, action: Action, names: Names) -> list[str]:
    board, seat = view.board, view.board.to_act or 0
    match action, board.pending:
        case do.Lead(name), _:
            leader = named(cards_on_offer(board), name)
            return [f"{name} brings {values_of(leader)} to your band, every day."]
        case do.StartWith(first), _:
            order = [
                names[(first + step) % len(board.outlaws)] for step in range(len(board.outlaws))
            ]
            return [
                " → ".join(order) + ".",
                f"Whoever fells the Castle gains {castle_bonus(board)} Jolliness.",
            ]
        case do.Recruit(name) | Auction(name), _:
            owned = board.outlaws[seat].villagers
            total = band_of(owned)
            weakest = min(ATTRIBUTES, key=total.value)
            strongest = max(ATTRIBUTES, key=total.value)
            mine = (
                f"Your deck is strongest in {strongest.title()} and weakest in {weakest.title()}."
            )
            return [f"{name}: {values_of(named(board.rescued, name))}.", mine]
        case do.Keep(name), Keeping(kept):
            card = named(cards_on_offer(board), name)
            after = tuple(c for c in kept if c != card) if card in kept else (*kept, card)
            verb = "Let go of" if card in kept else "Keep"
            return [f"{verb} {name}, and you have {values_of(band_of(after))}."]
        case do.Refine(), Keeping(kept):
            leaving = len(board.outlaws[seat].villagers) - len(kept)
            return [
                f"You keep {values_of(band_of(kept))}.",
                f"{capital(some(leaving, 'villager'))} will go to Sherwood.",
            ]
        case Bid() | do.Pass(), Bidding(villager, _, high, bidder):
            lead = "No bid yet." if bidder is None else f"{names[bidder]} has bid {high}."
            mine = f"You have {board.outlaws[seat].renown} renown, and bid only once."
            return [f"{villager.name}: {values_of(villager)}.", f"{lead} {mine}"]
        case Mark(row, place), _ if view.secret:
            guard = guard_name(view.secret.rows[row][place])
            if marked := view.secret.marked:
                return [f"Swap {guard_name(view.secret.rows[marked[0]][marked[1]])} with {guard}."]
            return [f"Swap {guard} with another of his colour.", _sheriffs_means(view)]
        case Reinforce(), _:
            return [
                label(view, action, names) + ", face down and innermost.",
                _sheriffs_means(view),
            ]
    if board.phase == "recruit":
        return [
            "Take nobody for now. Whoever is left goes to Sherwood, "
            "where every three villagers are worth 1 Jolliness at the castle."
        ]
    waits = (
        "Let the day begin." if board.phase == "scheme" else f"Let {names[board.turn.seat]} play."
    )
    return [waits, _sheriffs_means(view)]


def _sheriffs_means(view: RescueView) -> str:
    if view.board.phase == "scheme" and view.secret:
        return f"You have made {view.secret.swaps} of your 2 secret swaps. Up picks a guard."
    return f"You have {some(view.board.ruses, 'ruse')} for the rest of the campaign."
