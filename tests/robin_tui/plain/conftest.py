import io

import pytest

from robin_tui.cli import main


@pytest.fixture
def robin(tmp_path, monkeypatch, capsys, quick_hints):
    """Runs a command with these typed lines. Returns its status, its output and its errors."""
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    # The chance to win is read out at every turn. These tests are not about its precision.
    monkeypatch.setattr("engine.rescue.bots.playout.DEALS", range(2, 3))

    def run(command, *typed):
        data = b"".join(text if isinstance(text, bytes) else f"{text}\n".encode() for text in typed)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        monkeypatch.setattr("sys.argv", ["robin", *command.split()])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        return exit.value.code or 0, out, err

    return run
