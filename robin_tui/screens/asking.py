"""What a terminal is being asked: a move, a loan, to change places, or nothing but to wait."""

from robin_tui.cursor import MENU, Grid, Option, grid
from robin_tui.live.seat_client import SeatUpdate
from robin_tui.presenter import Presenter
from robin_tui.words import uncapital


def has_the_move(news: SeatUpdate) -> bool:
    return bool(news.view.legal) and not news.request and news.view.seat not in news.stand_ins


def is_lender(news: SeatUpdate) -> bool:
    return news.request is not None and news.request.owner == news.view.seat


def title(presenter: Presenter, news: SeatUpdate) -> str:
    names = news.meta.names
    if news.curtain is not None:
        return f"Pass the keyboard to {names[news.curtain]}"
    if request := news.request:
        asker, owner = names[request.seat], names[request.owner]
        return f"{owner}: {asker} asks for your token" if is_lender(news) else f"Asking {owner}"
    if news.view.outcome:
        return presenter.verdict(news.view, names)[0]
    return presenter.question(news.view, names)


def options(presenter: Presenter, news: SeatUpdate) -> Grid:
    names = news.meta.names
    if news.curtain is not None:
        about = f"Everybody but {names[news.curtain]}, look away."
        return grid([Option(f"I am {names[news.curtain]}", command="lift", about=about), MENU])
    if request := news.request:
        order = presenter.label(news.view, request.action, names)
        wish = f"{names[request.seat]} would like to {uncapital(order)}."
        if is_lender(news):
            replies = [
                Option("Lend it", command="yes", about=wish),
                Option("Always lend", command="always", about=f"{wish} Never ask me again."),
                Option("Refuse", command="no", about=f"{wish} No, until after the next attack."),
            ]
            return grid([*replies, MENU])
        withdraw = [Option("Take it back", command="undo")] * (request.seat == news.view.seat)
        return grid([Option("Wait", command="wait", about=wish), *withdraw, MENU])
    if has_the_move(news):
        return presenter.options(news.view, names)
    if news.view.outcome:
        return grid([Option("The result", command="ending"), MENU])
    seat = news.view.to_act
    bots_turn = seat is not None and (news.meta.seats[seat].bot or seat in news.stand_ins)
    return grid([Option("Skip ahead" if bots_turn else "Wait", command="wait"), MENU])
