"""The menu for each decision. None lists more than the cards or seats that it is about."""

from functools import partial
from typing import Any

from engine import Action, IllegalActionError
from engine.flow import Steps
from engine.rescue import actions as do
from engine.rescue import forecast
from engine.rescue.board import Bidding, Board, Cards, Keeping, Outwitting
from engine.rescue.cards import Card
from engine.rescue.effects.powers import power_of
from engine.rescue.rules.days import named
from engine.rescue.variants.rivals import Auction, Bid
from engine.rescue.variants.sheriff import SECRET_SWAPS, Mark, Reinforce
from robin_tui.plain.console import Item
from robin_tui.plain.narrator import Choices, as_title
from robin_tui.rescue.options import cards_on_offer, refines_by_dropping
from robin_tui.rescue.plain import attacks
from robin_tui.rescue.plain.numbers import numbers
from robin_tui.rescue.wording import roads
from robin_tui.rescue.wording.in_force import knack
from robin_tui.rescue.wording.log import label, question
from robin_tui.rescue.wording.previews import kin
from robin_tui.rescue.wording.table import places, twist_text, under_way
from robin_tui.rescue.wording.terms import names_of, row_name, strengths, values_of, worth
from robin_tui.session.frame import Scene
from robin_tui.text.words import capital, number, some


def choices(scene: Scene) -> Choices:
    view = scene.view
    board: Board = view.board
    title = as_title(question(view, scene.names))
    match board.phase, board.pending:
        case "turn", None:
            short = f"{scene.names[board.turn.seat]}: attack {len(board.turn.used) + 1}."
            return Choices(
                title, attacks.turn(scene), short=short if board.turn.attacks_left else ""
            )
        case "turn", Outwitting(row, faced):
            found = [attacks.item(scene, (action,)) for action in view.legal]
            return Choices(f"{under_way(board)} {title}", found, short=_so_far(board, row, faced))
        case "refine", Keeping(kept):
            return refining(scene, kept)
        case "auction", Bidding() as bidding:
            return _bidding(scene, bidding)
        case "scheme" | "ruse", _ if not view.secret.marked:
            return _scheming(scene, title)
    return Choices(title, [item(scene, action) for action in view.legal])


def _so_far(board: Board, row: int, faced: int) -> str:
    guards = board.rows[row].guards
    spare = board.band.wit - sum(guard.wit for guard in guards[-faced:])
    after = guards[-faced - 1]
    ahead = after.kind if after.face_down else after.wit
    return f"{capital(number(faced))} outwitted, {spare} spare, {ahead} next."


def item(scene: Scene, action: Action) -> Item[Any]:
    board: Board = scene.view.board
    seat = board.to_act or 0
    short = ""
    match action:
        case do.Lead(name):
            leader = named(cards_on_offer(board), name)
            text = f"{name}: {values_of(leader)}"
            if power := power_of(leader):
                text += f". {twist_text(power)}"
        case do.Recruit(name) | Auction(name):
            card = named(board.rescued, name)
            text = f"{name}: {_recruit(board, seat, card)}"
            short = f"{name}: {values_of(card)}"
            if card not in forecast.party_of(board, seat, card).villagers:
                short = f"{name}, weaker"
        case do.TakeRoad(road):
            text = f"{board.roads[road].title}: {roads.summary(board, board.roads[road])}"
        case Mark(row, place):
            guard = scene.view.secret.rows[row][place]
            spot = f"{capital(row_name(board, row))}, {places([place])}"
            text = f"{spot}: {guard.kind}, {strengths(guard)}"
        case _:
            text = label(scene.view, action, scene.names)
    return Item(text, (action,), short=short)


def _recruit(board: Board, seat: int, card: Card) -> str:
    about = " ".join(filter(None, [_villager(board, card), kin(board, seat, card)]))
    if card not in forecast.party_of(board, seat, card).villagers:
        return f"{about} Not among your best four"
    ousted = forecast.ousted(board, seat, card)
    return f"{about} In your best four, in place of {names_of(ousted)}"


def _villager(board: Board, card: Card) -> str:
    return f"{values_of(card)}. {knack(board, card)}".strip()


def refining(scene: Scene, settled: Cards, chosen: Cards = ()) -> Choices:
    """One list and one answer, about whichever is fewer: those who go, or those who stay.

    The rules know already that the `settled` stay. The player has named the `chosen` so far.
    """
    board: Board = scene.view.board
    seat = board.to_act or 0
    owned = board.outlaws[seat].villagers
    keep = board.today.keep
    best = forecast.party_of(board, seat).villagers
    left = [card for card in owned if card not in settled + chosen]
    left.sort(key=lambda card: (card not in best, worth(card)))
    keeping = not refines_by_dropping(board)
    if keeping:
        so_far = settled + chosen
        count = keep - len(so_far)
        verb = "keep"
        order = "the strongest first"
    else:
        so_far = chosen
        count = len(owned) - keep - len(so_far)
        verb = "drop"
        order = "the weakest first"
        left.reverse()

    def after(cards: Cards) -> Steps | Choices:
        if len(cards) > count:
            raise IllegalActionError(f"Name {number(count)}, not {number(len(cards))}.")
        marked = chosen + cards
        if len(cards) < count:
            return refining(scene, settled, marked)
        staying = marked if keeping else [card for card in owned if card not in settled + marked]
        return (*(do.Keep(card.name) for card in staying), do.Refine())

    def read(words: list[str]) -> Steps | Choices | None:
        if words[0] == verb:
            words = words[1:]
        if not words or not words[0][0].isdigit():
            return None
        return after(tuple(left[index] for index in numbers(words, len(left), "villager")))

    if count <= 0:
        return Choices(f"{scene.names[seat]}: nobody has to go.", [Item("Keep these", after(()))])
    title = f"So far: {names_of(so_far)}. " if so_far else ""
    title += f"{scene.names[seat]}: {verb} {some(count, 'villager')}, {order}."
    short = title
    if count > 1:
        example = " ".join(str(n + 1) for n in range(count))
        title += f" Type their numbers on one line, as in: {example}."
    items = [
        Item(f"{card.name}: {_villager(board, card)[:-1]}", partial(after, (card,)))
        for card in left
    ]
    return Choices(title, items, read, paged=False, short=short)


def _bidding(scene: Scene, bidding: Bidding) -> Choices:
    board: Board = scene.view.board
    seat = board.to_act or 0
    card = bidding.villager
    bids = [action for action in scene.view.legal if isinstance(action, Bid)]
    lead = "No bid yet"
    if bidding.bidder is not None:
        lead = f"{scene.names[bidding.bidder]} has bid {bidding.high}"
    title = (
        f"{card.name}: {_recruit(board, seat, card)}. {lead}. "
        f"{scene.names[seat]}: you have {board.outlaws[seat].renown} renown, and bid once."
    )
    offered = dict.fromkeys([*bids[:3], *bids[-1:], do.Pass()])
    if len(bids) > 4:
        title += " Type any other as: bid 7."
    return Choices(title, [item(scene, action) for action in offered])


def _scheming(scene: Scene, title: str) -> Choices:
    legal = scene.view.legal
    found = [item(scene, do.Pass())]
    if any(isinstance(action, Mark) for action in legal):
        text = "Swap two guards of a colour"
        if scene.view.board.phase == "scheme":
            left = SECRET_SWAPS - scene.view.secret.swaps
            text += f": {some(left, 'secret swap')} left"
        found.append(Item(text, partial(swapping, scene)))
    return Choices(title, found + [item(scene, a) for a in legal if isinstance(a, Reinforce)])


def swapping(scene: Scene, first: Mark | None = None) -> Choices:
    def colour(mark: Mark) -> str:
        return str(scene.view.board.rows[mark.row].guards[mark.place].kind)

    marks = [action for action in scene.view.legal if isinstance(action, Mark)]
    if first is None:
        found = [Item(item(scene, mark).text, partial(swapping, scene, mark)) for mark in marks]
        return Choices("Which guard? Or type both, as in: swap 1 2 with 3 1.", found)
    others = [mark for mark in marks if mark != first and colour(mark) == colour(first)]
    return Choices("With which?", [Item(item(scene, mark).text, (first, mark)) for mark in others])
