"""The book of ballads: its contents, and the page that is open."""

from collections.abc import Iterator
from functools import lru_cache, partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import reactive

from robin_tui.drawing.outlines import in_shadow
from robin_tui.drawing.pixels import enlarged, to_block
from robin_tui.drawing.spans import (
    Block,
    Line,
    Span,
    aimed,
    apart,
    beside,
    centred,
    clip,
    fit,
    framed,
    joined,
    line,
    padded,
    width_of,
    wrap,
)
from robin_tui.menus.book import TITLE, Book, Leaf
from robin_tui.rescue import cards
from robin_tui.rescue.cast import character
from robin_tui.rescue.portraits import picture_pixels
from robin_tui.rescue.wording.terms import colour
from robin_tui.results.book import Mark
from robin_tui.screens.base import BACK_KEYS, RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.dialogs import Notice
from robin_tui.text.words import capital
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.canvas import UNSET, Canvas
from robin_tui.widgets.key_bar import KeyBar
from robin_tui.widgets.scenery import Scenery

MARKS: dict[Mark, Span] = {
    "flourish": Span("★", "accent bold"),
    "won": Span("✓", "good bold"),
    "tried": Span("✗", "bad"),
    "open": Span("○", "good"),
    "closed": Span("·", "dim"),
}
BROKEN = Span("!", "bad bold")
ACROSS = 4
FACE, PORTRAIT, LARGE = 4, 6, 9
"""As `picture_pixels` names its sizes."""
PLAY = "play"


def aim_line(label: str, sentence: str, done: bool, undone: str = "○") -> Line:
    """A ballad's goal or flourish, with whether it is done."""
    mark = Span(undone, "dim")
    if done:
        mark = MARKS["flourish" if label == "Flourish" else "won"]
    return line(mark, Span(f" {label}: ", "accent bold"), colour(sentence))


def _mark(leaf: Leaf) -> Span:
    return MARKS[leaf.record.mark] if leaf.ballad else BROKEN


@lru_cache(maxsize=32)
def _picture(leaf: Leaf, size: int, width: int, times: int = 1) -> Block:
    """In shadow, until the ballad can be played."""
    pixels = picture_pixels(leaf.face, size, width)
    return to_block(enlarged(in_shadow(pixels) if leaf.obstacle else pixels, times))


class BookContents(Canvas):
    """Each chapter's ballads: as faces where there is room, or else as a list."""

    chosen: reactive[Leaf] = reactive(UNSET, init=False)
    _top = 0

    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book = book

    @property
    def across(self) -> int:
        """A narrow window shows one row of faces at a time."""
        has_room = self.size.width >= 52 and self.size.height >= 26
        return ACROSS if self.pictures and (has_room or is_narrow(self)) else 1

    def rows(self) -> list[list[Leaf]]:
        return [
            leaves[first : first + self.across]
            for leaves in self.book.chapters().values()
            for first in range(0, len(leaves), self.across)
        ]

    def paint(self, width: int, height: int) -> Block:
        """It scrolls by whole rows, and only to keep the chosen one in sight."""
        rows = self.rows()
        drawn = [self._row(row, width - 1, height) for row in rows]
        at = next(index for index, row in enumerate(rows) if self.chosen in row)
        self._top = min(self._top, at)
        while self._top < at and sum(map(len, drawn[self._top : at + 1])) > height + 1:
            self._top += 1
        lines = [spans for block in drawn[self._top :] for spans in block]
        if not lines[0] and (is_narrow(self) or sum(map(len, drawn[self._top : at + 1])) > height):
            del lines[0]
        if self.across == 1 and len(lines) < height - 2:
            lines += [[]] * (height - len(lines) - 2) + [_legend()]
        return [line(" ", spans) for spans in lines]

    def _row(self, row: list[Leaf], width: int, height: int) -> Block:
        chapters = self.book.chapters()
        leaves = chapters[row[0].chapter]
        heading: Block = []
        if row[0] is leaves[0] or self.across > 1:
            title = Span(f"{row[0].chapter} ", "accent bold")
            place = ""
            if is_narrow(self):
                place = f" {list(chapters).index(row[0].chapter) + 1} of {len(chapters)}"
            heading = [[], line(fit(title, width - 1 - len(place), fill="─", role="edge"), place)]
        if self.across == 1:
            return [*heading, *self._entry(row[0], width - 1)]
        each = (width + 1) // ACROSS - 1
        return [*heading, *beside([self._card(leaf, each, height) for leaf in row], gap=1)]

    def _entry(self, leaf: Leaf, width: int) -> Block:
        role = "dim" if leaf.obstacle else ""
        title = line(_mark(leaf), Span(f" {leaf.title}", role))
        if leaf is self.chosen:
            role = "accent reverse bold"
            title = line(f"{_mark(leaf).text} {leaf.title}", role=role)
        rows = [fit(title, width, role=role)]
        if self.touch:
            rows.append(fit(f"  {capital(leaf.state)}", width, role="dim"))
        return aimed(rows, leaf)

    def _card(self, leaf: Leaf, width: int, height: int) -> Block:
        size = LARGE if width >= 17 and height >= 36 else PORTRAIT
        if height < 7:
            size = FACE
        words = f"{_mark(leaf).text} {leaf.title}"
        role = "dim on_band" if leaf.obstacle else "bold on_band"
        if leaf is self.chosen:
            role = "accent reverse bold"
        if is_narrow(self):
            state = leaf.record.mark if leaf.ballad else "broken"
            names = [line(f"{_mark(leaf).text} {state.title()}", role=role)]
        else:
            lines = 2 if size == LARGE or height < 33 else 3
            names = wrap(Span(words, role), width)
            if len(names) > lines:
                names[lines - 1] = clip(joined(names[lines - 1 :], Span(" ", role)), width)
            names = padded(names, lines)
        plate = [fit(name, width, "centre", role=role) for name in names]
        return aimed([*_picture(leaf, size, width), *plate], leaf)


def _legend() -> Line:
    return line(MARKS["won"], " won  ", MARKS["flourish"], " with a flourish", role="dim")


class BookPage(Canvas):
    """One ballad. Its picture gives way to its words."""

    chosen: reactive[Leaf] = reactive(UNSET, init=False)

    def paint(self, width: int, height: int) -> Block:
        leaf = self.chosen
        roomy = width >= 56
        pad = 2 if roomy else 1
        inner = width - 2 - 2 * pad
        room = height - 2
        for body in self._layouts(inner, roomy):
            if len(body) <= room:
                break
        else:
            body = [*body[: room - 1], line("… i reads it all", role="dim")]
        if leaf.obstacle:
            foot = Span(leaf.obstacle if leaf.ballad else "Mend its file to play it", "dim")
        else:
            foot = Span(" Enter: choose who plays ", "accent reverse bold")
            if not self.touch:
                foot = foot._replace(target=PLAY)
        title = Span(leaf.title, "accent bold")
        role = "edge" if leaf.obstacle else "accent"
        return framed(padded(body, room), width, title, foot, role, pad=pad)

    def _layouts(self, width: int, roomy: bool) -> Iterator[Block]:
        """The most generous first."""
        leaf = self.chosen
        story = wrap(Span(leaf.story, "italic" if leaf.ballad else "bad"), width)
        aims = [row for aim in leaf.aims for row in _hanging(aim_line(*aim), width)]
        state = line(_mark(leaf), f" {capital(leaf.state)}", role="bold")
        facts = apart(state, Span(leaf.length, "dim"), width)
        pictures = []
        if self.pictures and leaf.ballad:
            sizes = [(PORTRAIT, 10, 1), (FACE, 6, 1)]
            if roomy:
                sizes.insert(0, (LARGE, 16, 1))
            if width >= 64:
                sizes.insert(0, (LARGE, 16, 2))
            pictures = [_picture(leaf, *size) for size in sizes]
        for picture in (*pictures, []):
            prize = self._prize(picture, width)
            if roomy:
                yield [[], facts, [], *story, [], *aims, [], *prize]
            yield [facts, [], *story, [], *aims, [], *prize]
            yield [*story, [], *aims, [], *prize]
            yield [*story, *aims, *prize]
        yield [*aims, *story]

    def _prize(self, picture: Block, width: int) -> Block:
        leaf = self.chosen
        if not leaf.prize:
            return centred(picture, width)
        room = width - width_of(picture[0]) - 2 if picture else width
        name = Span(leaf.face.name, "leader bold")
        knack = wrap(colour(leaf.knack), room)
        if len(picture) < 5:
            words = [*wrap(line(Span(f"{leaf.prize}: ", "dim"), name), room), *knack]
            return beside([picture, words], gap=2)
        words = [line(leaf.prize, role="dim"), [name], *cards.listed(leaf.face, room), *knack]
        if len(picture) > 5:
            words += [[], *wrap(Span(character(leaf.face), "dim italic"), room)]
        return beside([picture, centred(words, 0, len(picture))], gap=2)


def _hanging(spans: Line, width: int) -> Block:
    first, *rest = wrap(spans, width - 2)
    return [first, *(line("  ", row) for row in rest)]


class BookScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("left", "step(-1)", "Ballad", key_display="←→"),
        Binding("right", "step(1)", show=False),
        Binding("up", "climb(-1)", show=False),
        Binding("down", "climb(1)", show=False),
        Binding("tab,pagedown", "leap(1)", "Chapter", key_display="Tab"),
        Binding("shift+tab,pageup", "leap(-1)", show=False),
        Binding("enter,space", "play", "Play", key_display="Enter"),
        Binding("i", "read", "Read", key_display="i"),
        BACK_KEYS,
    ]

    chosen: reactive[Leaf] = reactive(UNSET, repaint=False, init=False)

    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book = book
        self.set_reactive(BookScreen.chosen, book.due)

    def compose(self) -> ComposeResult:
        yield Heading(TITLE, self.book.tally)
        with Horizontal():
            yield BookContents(self.book).data_bind(BookScreen.chosen)
            yield BookPage().data_bind(BookScreen.chosen)
        yield Scenery("forest")
        yield KeyBar()

    def action_step(self, by: int) -> None:
        leaves = self.book.leaves
        self.chosen = leaves[(leaves.index(self.chosen) + by) % len(leaves)]

    def action_climb(self, by: int) -> None:
        rows = self.query_one(BookContents).rows()
        at = next(index for index, row in enumerate(rows) if self.chosen in row)
        row = rows[(at + by) % len(rows)]
        self.chosen = row[min(rows[at].index(self.chosen), len(row) - 1)]

    def action_leap(self, by: int) -> None:
        chapters = self.book.chapters()
        titles = list(chapters)
        self.chosen = chapters[titles[(titles.index(self.chosen.chapter) + by) % len(titles)]][0]

    def action_play(self) -> None:
        self.post_message(Go(partial(self.book.begin, self.chosen)))

    def action_read(self) -> None:
        self.post_message(Go(Notice(self.chosen.title, " ".join(self.chosen.sentences()))))

    def on_mouse_scroll_up(self) -> None:
        self.action_climb(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_climb(1)

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        """One click selects a ballad, and another plays it."""
        if message.target in (self.chosen, PLAY):
            self.action_play()
        elif isinstance(message.target, Leaf):
            self.chosen = message.target
