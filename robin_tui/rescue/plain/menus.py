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
from robin_tui.plain.narrator import Choices, Seen
from robin_tui.rescue.plain import attacks
from robin_tui.rescue.plain.numbers import numbers
from robin_tui.rescue.wording import forecast as outlook
from robin_tui.rescue.wording.log import label, question
from robin_tui.rescue.wording.table import places, twist_text, under_way
from robin_tui.rescue.wording.terms import names_of, row_name, strengths, values_of, worth
from robin_tui.text.words import capital, number, some


def choices(seen: Seen) -> Choices:
    view = seen.view
    board: Board = view.board
    title = question(view, seen.names)
    title += "" if title.endswith("?") else "."
    match board.phase, board.pending:
        case "turn", None:
            return Choices(title, attacks.turn(seen))
        case "turn", Outwitting():
            found = [attacks.item(seen, (action,)) for action in view.legal]
            return Choices(f"{under_way(board)} {title}", found)
        case "refine", Keeping(kept):
            return refining(seen, kept, ())
        case "auction", Bidding() as bidding:
            return _bidding(seen, bidding)
        case "scheme" | "ruse", _ if not view.secret.marked:
            return _scheming(seen, title)
        case "recruit", _:
            title = f"{goal_in_sight(board)} {title}"
    return Choices(title, [item(seen, action) for action in view.legal])


def goal_in_sight(board: Board) -> str:
    now = forecast.forecast(board)
    return f"{outlook.castle(now)}. {outlook.course(now)}." if now else ""


def item(seen: Seen, action: Action) -> Item[Any]:
    board: Board = seen.view.board
    seat = board.to_act or 0
    match action:
        case do.Lead(name):
            leader = named(board.outlaws[seat].offer or board.spare_leaders, name)
            power = power_of(leader)
            text = f"{name}: {values_of(leader)}" + (f". {twist_text(power)}" if power else "")
        case do.Recruit(name) | Auction(name):
            text = f"{name}: {_recruit(board, seat, named(board.rescued, name))}"
        case Mark(row, place):
            guard = seen.view.secret.rows[row][place]
            spot = f"{capital(row_name(board, row))}, {places([place])}"
            text = f"{spot}: {guard.kind}, {strengths(guard)}"
        case _:
            text = label(seen.view, action, seen.names)
    return Item(text, (action,))


def _recruit(board: Board, seat: int, card: Card) -> str:
    now, then = forecast.forecast(board), forecast.with_recruit(board, seat, card)
    if not now or not then or card not in then.parties[seat].villagers:
        return f"{values_of(card)}. Not among your best four"
    gain = then.parties[seat].strength - now.parties[seat].strength
    return f"{values_of(card)}. Your best four gain {gain:.0f}"


def refining(seen: Seen, kept: Cards, dropped: Cards) -> Choices:
    """One list and one answer, about whichever is fewer: those who go, or those who stay."""
    board: Board = seen.view.board
    seat = board.to_act or 0
    owned, keep = board.outlaws[seat].villagers, board.today.keep
    keeping = keep < len(owned) - keep
    now = forecast.forecast(board)
    best = now.parties[seat].villagers if now else ()
    left = sorted(
        (c for c in owned if c not in kept + dropped), key=lambda c: (c not in best, worth(c))
    )
    left = left if keeping else left[::-1]
    count = keep - len(kept) if keeping else len(owned) - keep - len(dropped)

    def after(cards: Cards) -> Steps | Choices:
        if len(cards) > count:
            raise IllegalActionError(f"Name {number(count)}, not {number(len(cards))}.")
        if len(cards) < count:
            return refining(
                seen, *((kept + cards, dropped) if keeping else (kept, dropped + cards))
            )
        staying = kept + cards if keeping else [c for c in owned if c not in dropped + cards]
        assert isinstance(board.pending, Keeping)
        new = (card for card in staying if card not in board.pending.kept)
        return (*(do.Keep(card.name) for card in new), do.Refine())

    def read(words: list[str]) -> Steps | Choices | None:
        words = words[1:] if words[0] == ("keep" if keeping else "drop") else words
        if not words or not words[0][0].isdigit():
            return None
        return after(tuple(left[index] for index in numbers(words, len(left), "villager")))

    if count <= 0:
        return Choices(f"{seen.names[seat]}: nobody has to go.", [Item("Keep these", after(()))])
    order = "keep {}, the strongest first" if keeping else "drop {}, the weakest first"
    example = " ".join(str(n + 1) for n in range(count))
    so_far = names_of(kept if keeping else dropped)
    title = f"So far: {so_far}." if (kept if keeping else dropped) else goal_in_sight(board)
    title += f" {seen.names[seat]}: {order.format(some(count, 'villager'))}."
    title += f" Type their numbers on one line, as in: {example}." if count > 1 else ""
    items = [Item(f"{card.name}: {values_of(card)}", partial(after, (card,))) for card in left]
    return Choices(title, items, read, paged=False)


def _bidding(seen: Seen, bidding: Bidding) -> Choices:
    board: Board = seen.view.board
    seat, card = board.to_act or 0, bidding.villager
    bids = [action for action in seen.view.legal if isinstance(action, Bid)]
    lead = (
        "No bid yet"
        if bidding.bidder is None
        else f"{seen.names[bidding.bidder]} has bid {bidding.high}"
    )
    title = (
        f"{card.name}: {_recruit(board, seat, card)}. {lead}. "
        f"{seen.names[seat]}: you have {board.outlaws[seat].renown} renown, and bid once."
    )
    offered = dict.fromkeys([*bids[:3], *bids[-1:], do.Pass()])
    more = " Type any other as: bid 7." if len(bids) > 4 else ""
    return Choices(title + more, [item(seen, action) for action in offered])


def _scheming(seen: Seen, title: str) -> Choices:
    board, legal = seen.view.board, seen.view.legal
    found = [item(seen, do.Pass())]
    if any(isinstance(action, Mark) for action in legal):
        left = SECRET_SWAPS - seen.view.secret.swaps
        more = f": {some(left, 'secret swap')} left" if board.phase == "scheme" else ""
        found.append(Item(f"Swap two guards of a colour{more}", partial(swapping, seen)))
    return Choices(title, found + [item(seen, a) for a in legal if isinstance(a, Reinforce)])


def swapping(seen: Seen, first: Mark | None = None) -> Choices:
    def colour(mark: Mark) -> str:
        return str(seen.view.board.rows[mark.row].guards[mark.place].kind)

    marks = [action for action in seen.view.legal if isinstance(action, Mark)]
    if first is None:
        found = [Item(item(seen, mark).text, partial(swapping, seen, mark)) for mark in marks]
        return Choices("Which guard? Or type both, as in: swap 1 2 with 3 1.", found)
    others = [mark for mark in marks if mark != first and colour(mark) == colour(first)]
    return Choices("With which?", [Item(item(seen, mark).text, (first, mark)) for mark in others])
