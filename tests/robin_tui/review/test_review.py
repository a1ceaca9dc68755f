"""A review, with no screen."""

import pytest

import engine
from engine.analysis import Assessment
from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.games import presenter_of
from robin_tui.session.review.review import Review
from tests.engine.playing import play, play_out
from tests.engine.rescue.positions import Band, guard, siege

META = SaveMeta(seat_players(["human", "human", "greedy"], ["Marian", "Tuck"]))


async def analysed(game, seats):
    review = Review(game, META, seats, presenter_of(game.game))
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
    assert told.headline == "Day 5: Tuck's mistake, from 100% to 0%"
    assert [text.partition(":")[0] for text in told.details] == ["Played", "Better"]
    review.timeline.go(told.point.start)
    assert review.here() == told


@pytest.mark.parametrize(("game", "others"), [("rescue", "Allies"), ("treasure", "Rivals")])
async def test_the_parts_join_up_and_agree_with_the_chart(monkeypatch, game, others):
    def judge(moment):
        chance, effect = moment.index % 7 / 10 + 0.204, (moment.index % 3 - 1) * 0.126
        mover = None if moment.view.seat == moment.seat else moment.view.seat
        effect = effect if moment.played else 0
        return Assessment(moment.index, moment.seat, chance, effect=effect, mover=mover)

    monkeypatch.setattr("robin_tui.session.review.analyst.judge", judge)
    review = await analysed(play_out(engine.new_game(game, 3, 5)), [0])
    *parts, whole = (part.swing for part in review.parts())
    assert 1 < len(parts) <= 6 and review.others == others
    assert [part.start for part in parts[1:]] == [part.end for part in parts[:-1]]
    for cause in ("own", "others", "luck"):
        assert sum(getattr(part, cause) for part in parts) == getattr(whole, cause)
    for told in review.turning_points():
        start, end, cause, _ = told.point
        chart = [review.story.chance(at) for at in (start, start + 1, end)]
        if cause != "luck":
            assert f"from {chart[0]}% to " in told.headline
        else:
            assert told.headline.endswith(f" to {chart[2]}%")
        if end > start + 1:
            assert f" {chart[1]}%" in told.headline
