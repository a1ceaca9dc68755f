"""The pictures and words of the pages between decisions."""

from itertools import takewhile

from engine.rescue import events as did
from engine.rescue.board import Board
from engine.rescue.rules.castle import castle_bonus
from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, Span, beside, centred, fit, line, wrap
from robin_tui.rescue import cards
from robin_tui.rescue.wording.terms import colour, names_of
from robin_tui.text.words import capital, listed, some
from robin_tui.widgets.view_canvas import ViewCanvas


class Moment(ViewCanvas):
    """A landscape in the room that is left over some words."""

    def words(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def landscape(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def paint(self, width: int, height: int) -> Block:
        words = centred(self.words(width, height), width)
        room = height - len(words) - 1
        if not self.pictures or room < 6:
            return centred(words, width, height)
        return [*self.landscape(width, room), [], *words]


class Nightfall(Moment):
    def landscape(self, width: int, height: int) -> Block:
        return landscapes.camp(width, height, "night")

    def words(self, width: int, height: int) -> Block:
        log, names = self.view.log, self.seating.names
        end = max(at for at, event in enumerate(log) if isinstance(event, did.DayEnded))
        night, today = (
            log[end],
            list(takewhile(lambda e: not isinstance(e, did.DayBegan), log[end::-1])),
        )
        freed = sum(len(e.villagers) for e in today if isinstance(e, did.Rescued))
        won, lost = (
            sum(isinstance(e, kind) for e in today) for kind in (did.AttackWon, did.AttackFailed)
        )
        facts = [
            (
                "Rescued",
                f"{capital(some(freed, 'villager'))}, with {won} of {won + lost} attacks won",
                "good",
            )
        ]
        for seat, name in enumerate(names):
            if recruits := [
                e.villager for e in today if isinstance(e, did.Recruited) and e.seat == seat
            ]:
                facts.append((name, f"recruited {names_of(reversed(recruits))}", ""))
        if night.to_forest:
            facts.append(("To Sherwood", names_of(night.to_forest), ""))
        facts.append(("Jailed", capital(names_of(night.jailed)), "bad" if night.jailed else "good"))
        if brewers := [
            f"{count} for {names[seat]}" for seat, count in enumerate(night.mead) if count
        ]:
            facts.append(("Mead brewed", f"{listed(brewers)}, from unspent Cookery", ""))
        text: Block = []
        for title, words, role in facts:
            text += beside(
                [[fit(title, 14, role="accent bold")], wrap(Span(words, role), 60)], gap=1
            )
        return text


class CastleGate(Moment):
    def landscape(self, width: int, height: int) -> Block:
        return landscapes.castle(width, height)

    def words(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        text = colour(
            "Break the Wall, then clear the Courtyard, and Robin is free. "
            "Beat the Sheriff too, and all Nottingham is. "
            f"{capital(some(len(board.forest), 'villager'))} in Sherwood will cheer whoever fells "
            f"the Castle with {castle_bonus(board)} Jolliness."
        )
        size = cards.LARGE if height >= 40 else cards.WIDE
        foes = [
            cards.draw(card, size, self.pictures)
            for card in (board.castle, board.robin, board.sheriff)
        ]
        return [*centred(beside(foes, gap=2), 74), [], *wrap(text, 74)]


class Triumph(Moment):
    """The Castle has fallen, or Robin is free."""

    def landscape(self, width: int, height: int) -> Block:
        if "robin" in self.seating.marks:
            return landscapes.victory(width, height)
        return landscapes.castle(width, height, fallen=True)

    def words(self, width: int, height: int) -> Block:
        words = "Robin is free!" if "robin" in self.seating.marks else "The Castle has fallen!"
        return [line(f"  ✦  {words}  ✦  ", role="good bold reverse")]
