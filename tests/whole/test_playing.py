"""Whole games from the command line, in the full screen."""

from tests.engine.treasure.positions import position


def finished(home):
    return [entry.summary.finished for entry in home.saves.list()]


def test_one_burst_of_hints_and_enters_finishes_a_campaign(home):
    with home.run("play", "rescue", "--seats", "human", "--variant", "short", "--seed", 1) as robin:
        robin.send("h\r" * 300)
        robin.see("Rematch")
    assert finished(home) == [True]


def test_a_hint_and_an_enter_in_one_write_finish_a_game_against_bots(home):
    home.change_settings(pace="instant")
    game = position("gems 3 4 5", deck="gold 3 4 5 6 7 8, gems 1 2 6 7 8", last_deck=True)
    with home.run("resume", home.keep(game, "human,greedy,greedy")) as robin:

        def over():
            robin.send("h\r")
            return "Rematch" in robin.text

        robin.see("Maud")
        robin.wait_until(over, "the end")
    assert finished(home) == [True]
