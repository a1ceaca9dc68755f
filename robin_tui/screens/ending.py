"""How a game ended, and what to do next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from robin_tui.catalogue import GameRequest, game_name
from robin_tui.drawing.spans import Block, Span, fit, padded, wrap
from robin_tui.live.launcher import daily_result
from robin_tui.live.seat_client import SeatClient, SeatUpdate
from robin_tui.presenter import Presenter, Scene
from robin_tui.screens.dialogs import MenuPage
from robin_tui.screens.page import Key, heading
from robin_tui.widgets.menu import Item, buttons

if TYPE_CHECKING:
    from robin_tui.app import RobinApp

UNCOUNTED = {"seeded": "chosen seed", "practice": "practice", "repeat": "a repeated daily"}


class EndingPage(MenuPage):
    """Nothing is selected at first, so an Enter too many does not sweep the ending away."""

    def __init__(
        self, presenter: Presenter, client: SeatClient, news: SeatUpdate, items: Sequence[Item]
    ) -> None:
        super().__init__()
        self.index = None
        self.presenter, self.news, self._items = presenter, news, items
        game = client.finished_game()
        self._seed = game.seed if game else ""

    def shown(self) -> None:
        if result := daily_result(self.news.view, self.news.meta):
            self.robin.exit_message = result

    def items(self) -> Sequence[Item]:
        return self._items

    def keys(self) -> list[Key]:
        first, *rest = super().keys()
        rest = [key._replace(label="") if self.index is None else key for key in rest]
        choose = first._replace(shown="←→", label="Choose what to do next")
        return [choose, *rest, Key("escape backspace", self.robin.back)]

    def paint(self, width: int, height: int) -> Block:
        view, label = self.news.view, self.news.meta
        standing = (
            f"not counted: {UNCOUNTED[label.standing]}" if label.standing in UNCOUNTED else ""
        )
        if result := daily_result(view, label):
            small_print = wrap(Span(result, "bold"), width - 2)
        else:
            small_print = [[Span(f"Seed {self._seed}", "dim")]]
        room = height - 3 - len(small_print)
        return [
            heading(game_name(view.options), width, standing),
            *padded(self.presenter.ending(Scene(view, label.seats), width, room), room),
            *(fit(row, width, "centre") for row in small_print),
            fit(buttons(self._items, self.index), width, "centre"),
        ]


def ending_items(app: "RobinApp", client: SeatClient, news: SeatUpdate) -> list[Item]:
    async def review() -> None:
        from robin_tui.review.page import ReviewPage

        if game := client.finished_game():
            await app.open(ReviewPage(game, news.meta, client.seats))

    async def rematch() -> None:
        from robin_tui.screens.setup import SetupPage

        options = replace(news.view.options, first=None)
        order = GameRequest(options, news.meta.lending(news.meta.people, False).seats)
        same_cards = order.deal()[0].options.cards == options.cards
        await app.home()
        await (app.begin(order) if same_cards else app.open(SetupPage(app.begin, order)))

    return [
        Item("Review", review, key="r"),
        Item("Rematch", rematch),
        Item("See the table", app.back),
        Item("Title screen", app.home, key="q"),
        Item("Quit", app.quit),
    ]
