"""The live game: who may move, what can be undone, and what subscribers are told."""

import pytest

import engine
from engine import IllegalActionError, StaleMoveError, Store, WrongSeatError
from engine.rescue.actions import Boost, Pick
from tests.engine.playing import play, table
from tests.engine.rescue.positions import Up, evening, guard, guards, position, seen, siege
from tests.engine.treasure import positions as treasure


def store_after(state, *moves):
    store = Store(state)
    for move in moves:
        store.dispatch(store.state.to_act, move, store.revision)
    return store


def undo(store, seat=0, bots=()):
    store.undo(seat, store.revision, bots)


def test_a_move_advances_the_state_and_the_revision():
    store = store_after(position(jolliness=1), "boost wit")
    assert (table(store.state).band.wit, store.revision) == (1, 1)


@pytest.mark.parametrize(
    ("seat", "move", "revision", "error"),
    [
        (1, "end turn", 1, WrongSeatError),
        (0, "end turn", 0, StaleMoveError),
        (0, "end turn", 2, StaleMoveError),
        (0, "boost wit", 1, IllegalActionError),
        (0, "dance", 1, engine.MalformedActionError),
    ],
)
def test_a_refused_move_changes_nothing_and_nobody_hears_of_it(seat, move, revision, error):
    store, told = store_after(position(jolliness=1), "boost wit"), []
    before = store.state
    store.subscribe(None, told.append)
    with pytest.raises(error):
        store.dispatch(seat, move, revision)
    assert (store.state, store.revision, told) == (before, 1, [])


def test_a_wrong_seat_learns_nothing_from_the_refusal():
    store = Store(treasure.acting("gems 3 4 5"))
    for move in ("rob up to gems 5", "rob up to gold 5"):
        with pytest.raises(WrongSeatError, match=r"^It is not your turn\.$"):
            store.dispatch(1, move, 0)


def test_a_move_chosen_before_an_undo_is_stale_though_the_position_is_the_same():
    store = store_after(position(jolliness=1), "boost wit")
    undo(store)
    with pytest.raises(StaleMoveError):
        store.dispatch(0, "boost wit", 0)


def test_a_planned_move_shows_nowhere_until_it_is_committed_and_commits_once():
    store = Store(position(jolliness=1))
    change = store.plan_move(0, "boost wit", 0)
    assert store.state.moves == ()
    store.commit(change)
    assert store.state == change.state
    with pytest.raises(StaleMoveError):
        store.commit(change)


def test_subscribers_get_their_own_view_and_nothing_else():
    store, told = Store(treasure.position("gems 3", hands={1: "gold 7"})), {0: [], 1: [], None: []}
    for seat, updates in told.items():
        store.subscribe(seat, updates.append)
    before = store.state
    store.dispatch(0, "take gold 1", 0)
    for seat, updates in told.items():
        assert updates == [engine.Update(store.state.view(seat), 1, True, before.view(seat))]
    assert told[None][0].view.secret is None


def test_an_undo_is_told_but_not_as_a_move():
    store, told = store_after(position(jolliness=1), "boost wit"), []
    store.subscribe(1, told.append)
    undo(store)
    assert [update.view for update in told] == [store.look(1).view]
    assert (told[0].revision, told[0].moved) == (2, False)


def test_a_shared_keyboard_is_told_the_view_of_whichever_seat_it_names():
    store, told = Store(position(players=2)), []
    store.subscribe(lambda: store.state.to_act, told.append)
    store.republish()
    store.dispatch(0, "end turn", 0)
    assert [(u.view.seat, u.revision, u.moved) for u in told] == [(0, 0, False), (1, 1, True)]


def test_a_restart_is_told_and_leaves_nothing_to_undo():
    store, told = store_after(position(jolliness=2), "boost wit"), []
    store.subscribe(0, told.append)
    store.restart(store.state.apply("boost wit"))
    assert told == [store.look(0)] and told[0].revision == 2
    with pytest.raises(IllegalActionError):
        undo(store)


def test_a_subscriber_can_stop():
    store, told = Store(position()), []
    stop = store.subscribe(0, told.append)
    stop()
    stop()
    store.dispatch(0, "end turn", 0)
    assert told == []


def test_nobody_subscribes_for_a_seat_that_is_not_at_the_table():
    with pytest.raises(engine.OptionsError):
        Store(position()).subscribe(2, print)


def test_subscribers_can_play_a_whole_game_and_all_hear_of_it_in_order():
    store, heard = Store(engine.new_game("treasure", seed=1)), []

    def move(update):
        if legal := update.view.legal_actions():
            store.dispatch(update.view.seat, legal[0], update.revision)

    for seat in range(3):
        store.subscribe(seat, move)
    store.subscribe(None, lambda update: heard.append(update.revision))
    move(store.look(store.state.to_act))
    assert store.state.outcome
    assert heard == list(range(1, len(store.state.moves) + 1))


def test_a_subscriber_that_failed_once_does_not_silence_the_store():
    store, told = Store(position(jolliness=2)), []
    stop = store.subscribe(0, lambda update: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        store.dispatch(0, "boost wit", 0)
    stop()
    store.subscribe(0, told.append)
    store.dispatch(0, "boost wit", 1)
    assert [update.revision for update in told] == [2]


def test_undo_takes_back_one_step_at_a_time():
    start = position(row=guards(3), jolliness=1)
    store = store_after(start, "boost stealth", "sneak into 1", "pick 1")
    undo(store)
    assert store.state == play(start, "boost stealth", "sneak into 1")
    undo(store)
    undo(store)
    assert store.state == start
    with pytest.raises(IllegalActionError, match="Nothing to undo"):
        undo(store)


THEFT = treasure.acting("gems 5 5 5", hands={1: "gold 5"}, loose={1: "gold 8"})
STEAL = "steal from 2 with gems 5, gems 5, gems 5"


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (position(row=guards(2)), ["attack brawn 1"]),
        (position(row=guards(3), wit=5), ["attack wit 1", "press on"]),
        (position(row=guards(3), wit=5), ["attack wit 1", "stop"]),
        (position(row=guards(2), scouting=1), ["scout 1 from 1"]),
        (position(players=1, day=2), ["end turn"]),
        (
            evening(players=1, day=2),
            [*map(str, evening(players=1, day=2).legal_actions()), "refine"],
        ),
        (treasure.acting(), ["end turn"]),
        (THEFT, [STEAL]),
        (THEFT, [STEAL, "allow"]),
        (THEFT, [STEAL, "block with gold 5"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_undo_never_crosses_a_reveal_a_draw_or_a_shuffle(state, moves):
    store = store_after(state, *moves)
    for seat in range(state.players):
        with pytest.raises(IllegalActionError, match="Nothing to undo"):
            undo(store, seat, bots=range(state.players))


def test_undo_never_crosses_another_persons_move_but_does_cross_a_bots():
    start = position(jolliness=1)
    store = store_after(start, "end turn", "boost wit")
    with pytest.raises(IllegalActionError, match="Another player has moved"):
        undo(store)
    undo(store, bots=[1])
    assert store.state == start


def test_the_end_of_the_game_stands():
    with pytest.raises(IllegalActionError, match="The game is over"):
        undo(store_after(siege(players=1), "end turn"))


def test_a_resumed_game_can_be_undone_just_as_far():
    state = play(position(row=guards(2), jolliness=1), "attack brawn 1", "boost wit")
    store = Store(engine.loads(engine.dumps(state)))
    undo(store)
    assert table(store.state).band.jolliness == 1
    with pytest.raises(IllegalActionError, match="Nothing to undo"):
        undo(store)


def test_one_earlier_step_can_be_taken_back_alone():
    start = position(jolliness=2)
    store = store_after(start, "boost wit", "boost brawn")
    store.commit(store.plan_undo(0, store.revision, step=Boost("wit")))
    assert store.state == play(start, "boost brawn")


def test_a_reveal_that_follows_from_taking_back_a_step_stands_too():
    secret = guard(wit=6)
    start = position(row=[Up(guard(stealth=5)), secret, guard()], stealth=1)
    store = store_after(start, "sneak into 1", "pick 1", "pick 3", "attack stealth")
    store.commit(store.plan_undo(0, store.revision, step=Pick(0)))
    assert seen(store.state, 1)[-1] == secret
    with pytest.raises(IllegalActionError, match="Nothing to undo"):
        undo(store)
