"""A review, with no screen."""

import re
from itertools import cycle

import pytest

import engine
from engine.analysis import Assessment
from engine.swings import Swing
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import presenter_of
from robin_tui.session.review.review import Review
from tests.engine.playing import play, play_out
from tests.engine.rescue.positions import Band, guard, siege

META = SaveMeta(seat_players(["human", "human", "greedy"], ["Marian", "Tuck"]))


async def analysed(game, seats, meta=META):
    review = Review(game, meta, seats, presenter_of(game.game))
    for analyst in review.analysts:
        await analyst.run(None, lambda: None)
    return review


async def test_a_blunder_is_told_as_its_makers_in_each_players_story():
    start = siege([], [guard(wit=9, brawn=3, stealth=9)], allies=[Band(brawn=3)])
    review = await analysed(play(start, "end turn", "end turn"), [0, 1])
    assert review.sentence(review.parts()[-1]) == (
        "In all: from 100% to 0%. Marian's decisions no change, allies down 100, luck no change."
    )
    assert review.summary().endswith("and lost, mostly through the allies' decisions.")
    review.next_player()
    assert "Tuck's decisions down 100, allies no change" in review.sentence(review.parts()[-1])
    (told,) = review.turning_points()
    assert told.headline == "Day 5: Tuck's mistake cost 100, leaving 0% in place of 100%"
    assert review.cost() == "One mistake cost 100 points, in ending a turn early."
    assert [text.partition(":")[0] for text in told.details] == ["Played", "Better"]
    review.timeline.go(told.point.start)
    assert review.here() == told


@pytest.mark.parametrize(
    ("own", "others", "luck", "cause"),
    [
        (-20, -15, -25, "their own and the allies' decisions"),
        (-10, 5, -55, "luck"),
        (-40, -5, -15, "their own decisions"),
    ],
)
def test_a_loss_is_put_down_to_luck_only_if_that_outweighs_all_decisions(own, others, luck, cause):
    review = Review(engine.new_game("rescue", 3, 1), META, [0], presenter_of("rescue"))
    assert review.through(Swing(0, 1, 60, 0, own, others, luck)) == f", mostly through {cause}"


@pytest.mark.parametrize(("game", "others"), [("rescue", "Allies"), ("treasure", "Rivals")])
async def test_the_parts_join_up_and_agree_with_the_chart(judged_by, game, others):
    def judge(moment):
        chance, effect = moment.index % 7 / 10 + 0.204, (moment.index % 3 - 1) * 0.126
        mover = None if moment.view.seat == moment.seat else moment.view.seat
        effect = effect if moment.played else 0
        return Assessment(
            moment.index, moment.seat, chance, moment.played, effect=effect, mover=mover
        )

    judged_by(judge)
    review = await analysed(play_out(engine.new_game(game, 3, 5)), [0])
    *parts, whole = (part.swing for part in review.parts())
    assert 1 < len(parts) <= 6 and review.others == others
    assert [part.start for part in parts[1:]] == [part.end for part in parts[:-1]]
    for cause in ("own", "others", "luck"):
        assert sum(getattr(part, cause) for part in parts) == getattr(whole, cause)
    for told in review.turning_points():
        start, end, cause, _ = told.point
        if cause == "luck":
            assert told.headline.endswith(f" to {review.story.chance(end)}%")
        else:
            assert f"from {review.story.chance(start)}% to " in told.headline


async def test_a_move_chosen_for_a_bot_is_its_authors():
    start = siege([], [guard(wit=9, brawn=3, stealth=9)], allies=[Band(brawn=3)])
    game = play(start, "end turn", "end turn")
    meta = SaveMeta(seat_players(["human", "greedy"], ["Marian", "Bram"])).crediting(2, 0)
    review = await analysed(game, [0], meta)
    assert review.parts()[-1].swing[-3:] == (-100, 0, 0)
    assert review.turning_points()[0].headline.startswith("Day 5: Marian's mistake for Bram")


async def test_luck_at_the_castle_names_its_rows(judged_by):
    seesaw = cycle([0, 1])
    judged_by(lambda moment: Assessment(moment.index, moment.seat, next(seesaw)))
    game = play_out(engine.new_game("rescue", 2, 0, "easy", variant="short"), "greedy")
    review = await analysed(game, [0])
    words = ""
    for point in review.story.turning_points():
        if review.timeline.states[point.start].position.board.at_castle:
            words += " ".join(review.told(point).details)
    assert "the Wall" in words
    assert not re.search(r"row \d", words)
