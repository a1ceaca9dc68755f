"""Planning the day in plain mode: "me stealth 3; Bram brawn 3 plus 2, wit 1"."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from msgspec.structs import replace

from engine import IllegalActionError
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES
from engine.rescue.orders import MOST_BOOST, seats_to_come, with_order
from engine.team.calls import Deed, Order, Orders
from robin_tui.plain.command_line import Command, Do
from robin_tui.plain.narrator import Choices, seat_named
from robin_tui.plain.sitting import Sitting
from robin_tui.rescue.plain.numbers import ROWS, numbers, row_of
from robin_tui.rescue.wording import plans
from robin_tui.rescue.wording.terms import row_name
from robin_tui.session.frame import Frame, Scene
from robin_tui.session.planning.plan_session import PlanSession
from robin_tui.text.words import capital, listed

HOW = (
    "Type a name and its moves, such as: me stealth 3, Bram brawn 3 plus 2. "
    "remove 2 takes out line 2. h fills in the expert's plan."
)
USAGE = "A line is wit 1, brawn 2 plus 3, cook brawn, scout 2, move 2 to 1 or defeat 2."
DEEDS = (*ATTRIBUTES, "scout", "move", "defeat")
VERBS = (*DEEDS, "boost", "cook", "end", "pass")
FILLERS = ("attack", "row", "on", "the", "guard", "a", "of", "from", "then", "and", "pray", "turn")


class PlanSitting(Sitting[PlanSession]):
    async def begin(self) -> None:
        if self.session.typed:
            await self._write(self.session.typed.lower().replace(",", " ").split())
        else:
            self.visit.explain(HOW)
        if explanation := self.session.desk.explanation:
            self.visit.explain(explanation.say)

    def tell_news(self, frame: Frame) -> None:
        pass

    async def prepare(self, frame: Frame) -> None:
        await self.session.reckoned()
        sheet = self.session.sheet
        names = frame.seating.names
        chances = sheet.chances
        for index, order in enumerate(sheet.orders):
            prospect = chances.lines[index] if chances else None
            words = plans.line(sheet.board, order, prospect)
            text = f"Line {index + 1}, {names[order.seat]}: {words}"
            outcome = plans.outcome(sheet.board, order, prospect) if prospect else ""
            self.console.tell(f"{text}: {outcome}." if outcome else f"{text}.")
        if not sheet.orders:
            self.console.say("The plan is empty.")
        if chances:
            falls = [
                f"{row_name(sheet.board, row)} {plans.sampled(sheet.board, chance)}"
                for row, chance in enumerate(chances.rows)
                if sheet.board.rows[row].guards
            ]
            self.console.tell(f"Chances of falling today: {listed(falls)}.")

    def pose(self, frame: Frame) -> None:
        title = "Type more lines, send or leave."
        menu = Choices(title, self.items(frame.question.options), self._read)
        self.line.pose(menu, quiet=True)

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            *map(self.command, self.session.offered()),
            Command("remove", "Take out the lines with these numbers.", self._remove),
        ]

    def _read(self, words: list[str]) -> Any:
        names = {"me", *(seat.name.lower() for seat in self.session.desk.seats)}
        words_alone = [word.strip(";:.") for word in words]
        is_a_line = words_alone[0] in names or not {*words_alone}.isdisjoint((*VERBS, "pray"))
        if not is_a_line or words[0] in ("help", "?", "rule", "rules"):
            return None
        return Do(partial(self._write, words))

    async def _write(self, words: list[str]) -> None:
        session = self.session
        scene = Scene(session.view, session.frame().seating)

        def change() -> None:
            try:
                session.change(session.sheet.checked(read(scene, session.sheet.orders, words)))
            except IllegalActionError as error:
                raise IllegalActionError(f"Nothing was added. {error}") from error

        await session.attempt(change)

    async def _remove(self, typed: str) -> None:
        orders = self.session.sheet.orders
        gone = numbers(typed.replace(",", " ").split(), len(orders), "line")
        self.session.change(tuple(order for at, order in enumerate(orders) if at not in gone))


def read(scene: Scene, orders: Orders, words: list[str]) -> Orders:
    """With the typed lines too. An attack takes the place of its seat's of the same kind."""
    board: Board = scene.view.board
    coming = seats_to_come(board)
    seat = scene.view.seat if scene.view.seat in coming else next(iter(coming), 0)
    text = re.sub(r"[;:.]", " ", " ".join(words)).replace("+", " plus ")
    rest = [word for word in text.split() if word not in FILLERS]
    boosts = Counter[tuple[int, str, str]]()
    while rest:
        if name := _take_while(rest, lambda word: word not in VERBS):
            seat = _seat(name, scene)
        if not rest:
            raise IllegalActionError(USAGE)
        verb = rest.pop(0)
        attribute = rest.pop(0) if verb in ("boost", "cook") and rest else ""
        details = _take_while(rest, _is_a_detail)
        if attribute in ATTRIBUTES:
            boosts[seat, attribute, verb] += _amount(details or ["1"])
        elif verb in DEEDS:
            order = _order(board, seat, cast(Deed, verb), details)
            if verb in ATTRIBUTES:
                orders = tuple(old for old in orders if (old.seat, old.deed) != (seat, verb))
            orders = with_order(board, orders, order)
        elif verb not in ("end", "pass"):
            raise IllegalActionError(USAGE)
    return _boosted(orders, boosts)


def _seat(words: list[str], scene: Scene) -> int:
    try:
        return seat_named(words, scene)
    except IllegalActionError as error:
        said = " ".join(words)
        raise IllegalActionError(f'"{said}" is no name and no move. {error} {USAGE}') from error


def _take_while(words: list[str], fits: Callable[[str], bool]) -> list[str]:
    taken = []
    while words and fits(words[0]):
        taken.append(words.pop(0))
    return taken


def _is_a_detail(word: str) -> bool:
    return word in ROWS or word in ("plus", "to", "into", "all") or word.isdecimal()


def _amount(words: list[str]) -> int:
    if words == ["all"]:
        return MOST_BOOST
    if len(words) != 1 or not re.fullmatch("[0-9]{1,2}", words[0]):
        raise IllegalActionError(USAGE)
    return int(words[0])


def _order(board: Board, seat: int, deed: Deed, details: list[str]) -> Order:
    boost = None
    if deed in ATTRIBUTES and "plus" in details:
        at = details.index("plus")
        boost = _amount(details[at + 1 :])
        details = details[:at]
    match deed, details:
        case "move", [row, "to" | "into", to]:
            return Order(seat, deed, row_of(row), to=row_of(to))
        case "move", _:
            pass
        case _, [] if len(board.open_rows) == 1:
            return Order(seat, deed, board.open_rows[0], boost)
        case _, [row]:
            return Order(seat, deed, row_of(row), boost)
    raise IllegalActionError(f"{USAGE} A plan names rows, and leaves the guards for later.")


def _boosted(orders: Orders, boosts: Counter[tuple[int, str, str]]) -> Orders:
    """`boosts` are by seat, attribute, and "boost" or "cook"."""
    attacks = {(order.seat, order.deed) for order in orders}
    for seat, name, _ in boosts:
        if (seat, name) not in attacks:
            raise IllegalActionError(f"{capital(name)} is boosted, but has no line in that turn.")
    changed = []
    for order in orders:
        jolly = boosts[order.seat, order.deed, "boost"]
        cooks = boosts[order.seat, order.deed, "cook"]
        if jolly or cooks:
            boost = min(MOST_BOOST, (order.boost or 0) + jolly)
            order = replace(order, boost=boost, cooks=order.cooks + cooks)
        changed.append(order)
    return tuple(changed)
