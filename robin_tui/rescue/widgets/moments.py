"""The pictures and words of the pages between decisions."""

from collections.abc import Iterator
from itertools import takewhile

from engine.rescue import events as did
from engine.rescue.board import Board
from engine.rescue.rules.castle import castle_bonus
from robin_tui.drawing import landscapes
from robin_tui.drawing.spans import Block, Span, beside, centred, fit, line, wrap
from robin_tui.rescue import cards
from robin_tui.rescue.wording import in_force
from robin_tui.rescue.wording.in_force import sheriffs_ways
from robin_tui.rescue.wording.terms import colour, names_of
from robin_tui.text.words import capital, listed, some
from robin_tui.widgets.view_canvas import ViewCanvas

TITLES = 12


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


class Story(Moment):
    """How a ballad begins, or the verse for one of its days, and what it asks."""

    def landscape(self, width: int, height: int) -> Block:
        if self.view.board.at_castle:
            return landscapes.castle(width, height)
        return landscapes.forest(width, height, "dusk")

    def words(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        assert board.ballad is not None
        room = min(76, width - 2)
        story = board.ballad.story if "opening" in self.seating.marks else in_force.verse(board)
        text = [*wrap(Span(board.ballad.title, "accent bold"), room), [], *wrap(story, room), []]
        for aim in in_force.aims(board):
            text += wrap(cards.rule_line(aim), room)
        return text if len(text) <= height else [row for row in text if row][:height]


class Nightfall(Moment):
    def landscape(self, width: int, height: int) -> Block:
        return landscapes.camp(width, height, "night")

    def words(self, width: int, height: int) -> Block:
        text: Block = []
        for title, words in self._facts():
            said = wrap(words, min(60, width - TITLES - 2))
            text += beside([[fit(title, TITLES, role="accent bold")], said], gap=1)
        return text

    def _facts(self) -> Iterator[tuple[str, Span]]:
        log = self.view.log
        names = self.seating.names
        end = max(at for at, event in enumerate(log) if isinstance(event, did.DayEnded))
        night = log[end]
        today = list(takewhile(lambda event: not isinstance(event, did.DayBegan), log[end::-1]))
        today.reverse()

        freed = sum(len(event.villagers) for event in today if isinstance(event, did.Rescued))
        won = sum(isinstance(event, did.AttackWon) for event in today)
        lost = sum(isinstance(event, did.AttackFailed) for event in today)
        haul = f"{capital(some(freed, 'villager'))}, with {won} of {won + lost} attacks won"
        yield "Rescued", Span(haul, "good")

        recruited = [event for event in today if isinstance(event, did.Recruited)]
        for seat, name in enumerate(names):
            if recruits := [event.villager for event in recruited if event.seat == seat]:
                yield name, Span(f"recruited {names_of(recruits)}")
        if night.to_forest:
            yield "To Sherwood", Span(names_of(night.to_forest))
        for title, kind, role in (
            ("Defeated", did.OfficerFell, "good"),
            ("Got away", did.OfficerEscaped, "bad"),
        ):
            if officers := [event.officer for event in today if isinstance(event, kind)]:
                later = ", to the castle" if role == "bad" and self.view.board.has_castle else ""
                yield title, Span(names_of(officers) + later, role)
        yield "Jailed", Span(capital(names_of(night.jailed)), "bad" if night.jailed else "good")

        brewers = [f"{count} for {names[seat]}" for seat, count in enumerate(night.mead) if count]
        if brewers:
            yield "Mead brewed", Span(f"{listed(brewers)}, from unspent Cookery")


class CastleGate(Moment):
    def landscape(self, width: int, height: int) -> Block:
        return landscapes.castle(width, height)

    def words(self, width: int, height: int) -> Block:
        board: Board = self.view.board
        told = [
            "Break the Wall, then clear the Courtyard, and Robin is free.",
            "Beat the Sheriff too, and all Nottingham is.",
        ]
        if bonus := castle_bonus(board):
            forest = capital(some(len(board.forest), "villager"))
            cheer = f"will cheer whoever fells the Castle with {bonus} Jolliness"
            told.append(f"{forest} in Sherwood {cheer}.")
        text = colour(" ".join([*told, sheriffs_ways(board)]).strip())
        size = cards.LARGE if height >= 40 else cards.WIDE
        foes = [
            cards.draw(card, size, self.pictures)
            for card in (board.castle, board.robin, board.sheriff)
        ]
        room = min(74, width - 2)
        if cards.across(size, room) < len(foes):
            foes = [cards.draw(board.robin, size, self.pictures)]
        return [*centred(beside(foes, gap=2), room), [], *wrap(text, room)]


class Triumph(Moment):
    """The Castle has fallen, or Robin is free."""

    def landscape(self, width: int, height: int) -> Block:
        if "robin" in self.seating.marks:
            return landscapes.victory(width, height)
        return landscapes.castle(width, height, fallen=True)

    def words(self, width: int, height: int) -> Block:
        words = "Robin is free!" if "robin" in self.seating.marks else "The Castle has fallen!"
        return [line(f"  ✦  {words}  ✦  ", role="good bold reverse")]
