"""What an action would lead to, in sentences."""

from engine.rescue import actions as do
from engine.rescue.bets import best_bet
from engine.rescue.board import (
    COURTYARD,
    SHERIFFS_ROW,
    Bidding,
    Board,
    Moving,
    Scouting,
    Smiting,
)
from engine.rescue.cards import Attribute, Card
from engine.rescue.rules.castle import castle_bonus
from engine.rescue.rules.days import named
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.variants.sheriff import Mark, Reinforce
from engine.rescue.view import RescueView
from robin_tui.rescue.cast import character
from robin_tui.rescue.wording import roads
from robin_tui.rescue.wording.in_force import knack
from robin_tui.rescue.wording.log import label, passed_on
from robin_tui.rescue.wording.terms import guard_name, names_of, row_name, values_of
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, number, percent, some


def prize(board: Board, row: int) -> str:
    """What clearing the row does."""
    if not board.at_castle:
        if villagers := board.rows[row].villagers:
            return f"frees {names_of(villagers)}"
        return "clears it"
    if row == SHERIFFS_ROW:
        return "liberates Nottingham"
    if row == COURTYARD or not board.rows[COURTYARD].guards:
        return "frees Robin"
    return "opens the Courtyard"


def spending(scene: Scene) -> list[str]:
    """The preview of a selected action of a turn that is no attack."""
    board: Board = scene.view.board
    action = scene.option.action
    assert action is not None
    order = label(scene.view, action, scene.names) + "."
    match action, board.pending:
        case do.Boost(attribute), _:
            return [order, _stronger(scene, attribute, 1)]
        case do.Cook(owner, attribute), _:
            return [order, _stronger(scene, attribute, board.terms(owner).cookery)]
        case do.Drink(), _:
            return [
                f"Mead gives 1 Jolliness. You have {board.band.mead}.",
                "" if board.last_day else "It keeps overnight.",
            ]
        case do.Scout(owner), _:
            seen = number(board.terms(owner).scouted)
            return [order, f"It turns up {seen} of the face-down guards."]
        case do.PrayMove(row=row) | do.PrayDefeat(row=row), _:
            if len(board.rows[row].guards) == 1:
                return [order, f"He is the last, so that {prize(board, row)}."]
            return [order, ""]
        case do.Pick(place), Scouting(picks=picks) if place in picks:
            return ["Enter lets him go again."]
        case do.Pick(place), Scouting(row) | Moving(row) | Smiting(row):
            verb = {Scouting: "Turn up", Moving: "Move", Smiting: "Defeat"}[type(board.pending)]
            return [f"{verb} {guard_name(board.rows[row].guards[place])}."]
        case do.Put(row), Moving(source):
            if row != source and len(board.rows[source].guards) == 1:
                return [order, f"Emptying {row_name(board, source)} {prize(board, source)}."]
            return [order, ""]
    giver = "you" if scene.seating.own_seat is None else scene.names[board.turn.seat]
    spare = ""
    if board.open_rows and board.turn.attacks_left:
        spare = f"That gives up {some(board.turn.attacks_left, 'attack')}."
    return [_ending_the_turn(board, scene.names, giver), spare]


def _stronger(scene: Scene, name: Attribute, by: int) -> str:
    board: Board = scene.view.board
    now = board.band.value(name)
    row = scene.aim.row
    change = f"{name.title()} {now} → {now + by}"
    if not scene.odds or row is None or row not in board.open_rows:
        return change
    before, after = (best_bet(board, name, row, more) for more in (0, by))
    then = percent(before.chance)
    if len(before.places) != len(after.places):
        then += f" for {len(before.places)}"
    better = f"{percent(after.chance)} for {some(len(after.places), 'guard')}"
    return f"{change}. In {row_name(board, row)}: {then} → {better}."


def _ending_the_turn(board: Board, names: Names, giver: str) -> str:
    heir = board.next_to_attack
    if heir is not None and board.open_rows:
        gift = passed_on(board.brawn_passed_on, board.jolliness_passed_on)
        return f"{names[heir]} gets {gift} from {giver}."
    if board.robin_free:
        return "This ends the game."
    if board.at_castle:
        return "This ends the game, with Robin still in prison."
    if board.last_day:
        return "This ends the ballad."
    if held := [villager for row in board.rows for villager in row.villagers]:
        return f"This ends the day. {names_of(held)} will be jailed."
    return "This ends the day. All are free!"


def between_turns(scene: Scene) -> list[str]:
    """The preview of a selected action of any other phase."""
    view = scene.view
    action = scene.option.action
    names = scene.names
    board: Board = view.board
    seat = board.to_act or 0
    assert action is not None
    match action, board.pending:
        case do.Lead(name), _:
            leader = named(board.on_offer(seat), name)
            return [f"{name} brings {values_of(leader)} to your band, every day."]
        case do.StartWith(first), _:
            order = [
                names[(first + step) % len(board.outlaws)] for step in range(len(board.outlaws))
            ]
            bonus = castle_bonus(board)
            return [
                f"The order of attack: {' → '.join(order)}.",
                f"Whoever fells the Castle gains {bonus} Jolliness." if bonus else "",
            ]
        case do.Recruit(name) | Auction(name), _:
            return [introduction(board, seat, named(board.rescued, name))]
        case do.TakeRoad(road), _:
            return [f"{capital(roads.summary(board, board.roads[road]))}."]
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
    if board.phase == "recruit" and not board.has_castle:
        return ["Take nobody for now. Whoever is left goes to Sherwood."]
    if board.phase == "recruit":
        return [
            "Take nobody for now. Whoever is left goes to Sherwood, "
            "where every three villagers are worth 1 Jolliness at the castle."
        ]
    if board.phase == "scheme":
        return ["Let the day begin.", _sheriffs_means(view)]
    return [f"Let {names[board.turn.seat]} play.", _sheriffs_means(view)]


def introduction(board: Board, seat: int, card: Card) -> str:
    """The villager's knack and who in the deck is of the family, or else a line of character."""
    if not card.rule:
        return f"{card.name}: {character(card)}"
    return f"{card.name}: {knack(board, card)} {kin(board, seat, card)}".strip()


def kin(board: Board, seat: int, card: Card) -> str:
    if not card.family:
        return ""
    deck = board.outlaws[seat].villagers
    count = sum(other.family == card.family and other != card for other in deck)
    other = f"other {card.family.title()}"
    return f"The deck has {some(count, other)}." if count else f"The deck has no {other}."


def _sheriffs_means(view: RescueView) -> str:
    if view.board.phase == "scheme" and view.secret:
        return f"You have made {view.secret.swaps} of your 2 secret swaps. Up picks a guard."
    return f"You have {some(view.board.ruses, 'ruse')} for the rest of the campaign."
