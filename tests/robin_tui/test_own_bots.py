"""A player's own bots, in `robin simulate` and by name."""

import json
import multiprocessing
import sys
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
from click.testing import CliRunner

import engine
from robin_tui.cli.root import robin
from robin_tui.live import own_bots
from robin_tui.live.own_bots import BotError

BOTS = """\
from engine.treasure import actions
print("loading")

class First:
    def choose(self, view):
        print("thinking")
        return str(view.legal_actions()[0])

class Seeded:
    def __init__(self, seed):
        self.seed = seed
    def choose(self, view):
        return view.legal_actions()[self.seed % len(view.legal_actions())]

class Raises:
    def choose(self, view):
        return view.legal_actions()[0] if len(view.log) < 5 else 1 / 0

class Illegal:
    def choose(self, view):
        return "end turn"

class Senseless:
    def choose(self, view):
        return actions.Steal("x", 1, 2, 3)

class Silent:
    def choose(self, view):
        pass

class Exits:
    def choose(self, view):
        raise SystemExit(0)

class Needy(First):
    def __init__(self, seed, more): ...

class NoBot: ...

import engine

class Declared(engine.Bot):
    def choose(self, view):
        return view.legal_actions()[0]

class SeedLast(Seeded):
    def __init__(self, depth=3, seed=0):
        self.seed = seed + depth - 3

class ByKeyword(Seeded):
    def __init__(self, *, seed):
        self.seed = seed

class ByPlace(Seeded):
    def __init__(self, seed=0, /):
        self.seed = seed

class Renamed(Seeded):
    def __init__(self, luck, risk=0.5):
        assert risk == 0.5
        self.seed = luck

class Tuned(First):
    def __init__(self, risk=0.5):
        assert risk == 0.5
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An otherwise empty current folder with `my_bots.py`, in a process that has loaded none."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))
    monkeypatch.setattr(own_bots, "_loaded", {})
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    Path("my_bots.py").write_text(BOTS)
    yield tmp_path
    sys.modules.pop("my_bots", None)


def simulate(seat, *more, game="treasure"):
    words = ["simulate", game, "--seed=1", "--games=2", "--json", f"--seats=random,{seat},random"]
    result = CliRunner().invoke(robin, [*words, *(more or ["--jobs=1"])], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_a_file_a_module_and_an_entry_point_seat_the_same_bot(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    point = EntryPoint("mine", "my_bots:First", own_bots.ENTRY_POINTS)
    monkeypatch.setattr(own_bots, "_installed", lambda: {"mine": point})
    names = ["my_bots.py:First", "my_bots:First", "mine"]
    found = [simulate(name) for name in names]
    assert [one["seats"][1] for one in found] == names
    assert found[0]["mean_scores"] == found[1]["mean_scores"] == found[2]["mean_scores"]
    assert found[0]["mean_scores"] != simulate("random")["mean_scores"]


@pytest.mark.parametrize(
    ("name", "alike"),
    [
        ("Declared", "First"),
        ("Tuned", "First"),
        ("ByKeyword", "Seeded"),
        ("ByPlace", "Seeded"),
        ("SeedLast", "Seeded"),
        ("Renamed", "Seeded"),
    ],
)
def test_a_bot_gets_its_seed_only_if_it_asks_for_one(name, alike):
    scores = [simulate(f"my_bots.py:{one}")["mean_scores"] for one in (name, alike)]
    assert scores[0] == scores[1]


def test_workers_that_start_afresh_load_the_bot_themselves(monkeypatch):
    alone = simulate("my_bots.py:Seeded")
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr("concurrent.futures.process.mp.get_context", lambda: spawning)
    assert simulate("my_bots.py:Seeded", "--jobs=2") == alone


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("Raises", "raised ZeroDivisionError: division by zero (my_bots.py, line 17)."),
        ("Illegal", "chose 'end turn', which is not allowed. Take an open card first."),
        ("Senseless", "chose an action with senseless fields: TypeError"),
        ("Silent", "chose no action: An action is text or an Action, not None."),
        ("Exits", "raised SystemExit: 0 (my_bots.py, line 33)."),
        ("Needy", "raised TypeError: Needy.__init__() missing 1"),
    ],
)
def test_a_bots_fault_is_named_with_the_seed_and_the_position(folder, name, fault):
    with pytest.raises(BotError) as caught:
        simulate(f"my_bots.py:{name}")
    message = str(caught.value)
    state = engine.loads((folder / "reports" / "bot-fault.json").read_text("utf-8"))
    assert message.startswith(f"The bot my_bots.py:{name} {fault}")
    assert f"seat 2, at move {len(state.moves) + 1} (Turn " in message
    assert f"game 1 of --seed 1, dealt from seed {state.seed}." in message
    assert state.to_act == 1


def test_a_fault_in_a_worker_is_told_alike(folder):
    told = []
    for jobs in (1, 2):
        with pytest.raises(BotError, match=r"ZeroDivisionError.*saved as") as caught:
            simulate("my_bots.py:Raises", f"--jobs={jobs}")
        told.append(str(caught.value))
    assert told[0] == told[1]


def test_two_versions_of_a_bot_each_import_their_own_neighbours(monkeypatch):
    monkeypatch.setattr(own_bots, "_neighbours", {})
    for version, place in (("v1", 0), ("v2", -1)):
        Path(version).mkdir()
        Path(version, "bots_taste.py").write_text(f"PLACE = {place}")
        Path(version, "bot.py").write_text(
            "import bots_taste\nclass Bot:\n"
            "    def choose(self, view): return view.legal_actions()[bots_taste.PLACE]"
        )
    kinds = own_bots.seat_kinds("v1/bot.py:Bot,v2/bot.py:Bot", people=False)
    del sys.modules["bots_taste"]
    view = engine.new_game("treasure", seed=1, first=0).view(0)
    first, *_, last = view.legal_actions()
    assert [own_bots.new_bot("treasure", kind).choose(view) for kind in kinds] == [first, last]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.py:Bot", "There is no file gone.py"),
        ("my_bots.py:Frist", "has no class Frist. It has First, Seeded,"),
        ("my_bots.py:NoBot", "is no bot: it must be a class with a method choose"),
        ("my_bots.py:", "names no bot: expected path/to/file.py:Class"),
        ("gone:Bot", "cannot be loaded: ModuleNotFoundError: No module named 'gone'"),
        ("broken.py:Bot", r"cannot be loaded: SyntaxError: .*\(broken.py, line 2\)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(name, cause):
    Path("broken.py").write_text("\nclass Bot(:")
    with pytest.raises(BotError, match=cause):
        simulate(name)


def test_a_name_from_elsewhere_than_the_command_line_imports_nothing(capsys):
    for name in ("my_bots.py:First", "my_bots:First"):
        assert not own_bots.is_available(name)
        with pytest.raises(BotError, match="neither installed nor named on the command line"):
            own_bots.new_bot("treasure", name)
    assert capsys.readouterr().out == ""
    own_bots.load("./my_bots.py:First")
    assert own_bots.is_available("elsewhere/my_bots.py:First")
    assert not own_bots.is_available("my_bots.py:Seeded")


def test_the_example_bot_plays_a_campaign():
    bruiser = f"{Path(__file__).parents[2] / 'examples' / 'bruiser.py'}:Bruiser"
    days = simulate(bruiser, "--jobs=1", "--rank=8", game="rescue")["villagers_by_day"]
    assert sum(day["rescued"] for day in days) > 0
