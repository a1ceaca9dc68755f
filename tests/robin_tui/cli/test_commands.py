"""How commands are spelt, what they find, and how they end."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest

import engine
from robin_tui.cli import main
from robin_tui.deals import deal_codes
from robin_tui.storage import Storage
from tests.engine.rescue.positions import FROZEN_PACK
from tests.pty import ROOT
from tests.robin_tui.storage.games import saved


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return Storage(tmp_path / "home")


@pytest.fixture
def robin(home, monkeypatch, capsys):
    """Runs a command, and gives its status, its output and the game that it would have played."""

    def run(command):
        games = []

        def launch(profile, plain, page):
            game = page.game
            game.slot.write(game.store.state, game.meta)
            game.slot.close()
            games.append(game)
            return 0

        monkeypatch.setattr("robin_tui.cli.play.launch", launch)
        monkeypatch.setattr(sys, "argv", ["robin", *shlex.split(command)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, "".join(capsys.readouterr()), games[0] if games else None

    return run


def test_capitals_and_spaces_do_not_matter_but_in_names(robin):
    game = robin(
        "Play Rescue --Difficulty Hard --variant 'Rivals, Short' --twist 'Barred gate' --name '*'"
    )[2]
    options = game.store.state.options
    assert (options.difficulty, options.variant) == ("hard", "short+rivals")
    assert (options.twists, game.meta.names[0]) == (("barred-gate",), "*")


@pytest.mark.parametrize("command", ["-h", "play -h", "pack check -h"])
def test_short_help(robin, command):
    assert robin(command)[:2] == robin(command.replace("-h", "--help"))[:2] != (2, "")


def test_the_twists_are_listed_by_the_names_that_the_flag_takes(robin):
    assert set(engine.TWISTS) <= set(robin("twists")[1].split())


def test_a_save_is_found_by_its_listed_name(robin, home):
    path = saved(home.saves, 2)
    for name in (path.name, path.stem):
        assert robin(f"resume {name}")[2].slot.path == path
    assert robin("resume other.json")[:2] == (
        1,
        "robin: Cannot open other.json: it does not exist.\n",
    )


@pytest.mark.parametrize("name", ["mine", "mine/cards.csv", "home/packs/mine/layouts.toml"])
def test_a_pack_is_found_by_its_name_or_one_of_its_files(robin, home, name):
    shutil.copytree(FROZEN_PACK, home.root / "packs" / "mine")
    assert robin(f"play rescue --pack {name}")[2].store.state.options.cards.startswith("Frozen ")
    assert robin(f"pack check {name}")[0] == 0


@pytest.mark.parametrize("folder", ["home/saves", "my games"])
def test_the_advice_for_a_damaged_save_works_as_it_is_given(robin, home, tmp_path, folder):
    saved(home.saves, 8, 9).write_text("{")
    home.saves.folder.rename(tmp_path / folder)
    (path,) = (tmp_path / folder).glob("*.json")
    status, advice, _ = robin(f"resume {shlex.quote(str(path))}")
    recovered = robin(advice.partition(" run robin ")[2])[2]
    assert (status, len(recovered.store.state.moves)) == (1, 8)
    home.saves.delete(path)
    listed = json.loads(robin("saves --json")[1])
    assert [(save["status"], save["moves"]) for save in listed] == [("ok", 8)]


def test_a_friends_code_deals_their_game_for_your_table(robin):
    state = engine.new_game("rescue", 2, seed=77, twists=["fog"])
    code = deal_codes.write(state).replace("-", " ")
    game = robin(f"deal {code} --seats human,expert")[2]
    assert (game.store.state, game.meta.standing) == (state, "seeded")
    assert "has 2 seats, not 1" in robin(f"deal {code} --seats human")[1]


def test_no_name_of_a_file_reaches_the_terminal_as_a_command(robin, home):
    saved(home.saves, 1).rename(home.saves.folder / "a\x1b]0;mine\x07.json")
    (home.saves.folder / "b\x1b]0;mine\x07\x9b.json").touch()
    for command in ("saves", "resume", "resume 'c\x1b]0;mine\x07'", "play rescue --pack '\x1b[2J'"):
        text = robin(command)[1]
        assert text and text.replace("\n", "").isprintable()


def test_a_closed_output_is_no_crash(robin, home, monkeypatch):
    saved(home.saves, 1)
    monkeypatch.setattr(sys, "stdout", None)
    assert robin("saves")[:2] == (0, "")
    sys.stdout.close()


def python(code, folder):
    command = [sys.executable, "-c", f"import sys; sys.path.insert(1, {str(ROOT)!r})\n{code}"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


INTERRUPTED = """
class Interrupting:
    def find_spec(self, name, *_):
        if name in ("click", "msgspec"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
from robin_tui.cli import main
main()
"""


def test_ctrl_c_during_the_first_imports_is_quiet(tmp_path):
    ended = python(INTERRUPTED, tmp_path)
    assert (ended.returncode, ended.stderr) == (130, "")
