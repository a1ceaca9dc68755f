"""A game retold from start to finish, with its costliest decisions."""

from engine import State
from engine.analysis import assess, moments, worst
from robin_tui.plain.lines import say
from robin_tui.presenter import presenter_of
from robin_tui.seating import SaveMeta


def retell(game: State, label: SaveMeta) -> int:
    presenter, view, names = presenter_of(game.game), game.view(None), label.names
    say(*presenter.story(view.log, names))
    if game.outcome is None:
        say("The game is not over, so the analysis waits.")
        return 0
    say(*presenter.verdict(view, names), "Analysing. Ctrl+C cancels.")
    points = {(moment.index, moment.seat): moment for moment in moments(game, label.people or [0])}
    mistakes = worst(map(assess, points.values()))
    for mistake in mistakes:
        then = points[mistake.index, mistake.seat].view
        say(
            f"{presenter.chapter(then)[0]}, {names[mistake.seat]}: "
            f"about {100 * mistake.loss:.0f} points of chance.",
            *(f"  {told}" for told in presenter.critique(then, mistake, names)),
        )
    if not mistakes:
        say("No decision cost more than the estimate's own noise.")
    return 0
