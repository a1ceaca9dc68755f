import os
import subprocess
import sys

import pytest

from robin_tui.terminal.abilities import Abilities, is_interactive
from tests.pty import ROOT


@pytest.mark.parametrize(
    ("environ", "colours"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, "true"),
        ({"TERM": "xterm-kitty"}, "true"),
        ({"TERM": "tmux-256color"}, "256"),
        ({"TERM": "xterm-256color", "NO_COLOR": ""}, "256"),
        ({"TERM": "linux"}, "16"),
        ({"TERM": "never-heard-of-it"}, "16"),
        ({}, "16"),
        ({"SYSTEMROOT": "C:\\Windows"}, "true"),
        ({"TERM": "vt100"}, "none"),
        ({"TERM": "xterm-direct", "NO_COLOR": "1"}, "none"),
    ],
)
def test_colours(environ, colours):
    assert Abilities.detect(environ).colours == colours


@pytest.mark.parametrize(
    ("environ", "encoding", "unicode"),
    [
        ({}, None, True),
        ({}, "cp1252", False),
        ({"LANG": "en_GB.utf8"}, None, True),
        ({"LC_CTYPE": "UTF-8"}, None, True),
        ({"LANG": "de_DE.ISO-8859-1"}, "utf-8", False),
        ({"LANG": "de_DE"}, None, False),
        ({"LANG": "en_IN"}, "utf-8", True),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "POSIX"}, "utf-8", False),
    ],
)
def test_unicode(environ, encoding, unicode):
    assert Abilities.detect(environ, encoding).unicode == unicode


@pytest.mark.parametrize(
    ("locale", "unicode"),
    [
        ({"LANG": "C"}, False),
        ({"LC_CTYPE": "C"}, False),
        ({"LANG": "xx_XX.ISO-8859-1"}, False),
        ({"LANG": "xx_XX.UTF-8"}, True),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, True),
    ],
)
def test_python_does_not_hide_the_real_locale(locale, unicode):
    code = (
        "import os, sys; from robin_tui.terminal.abilities import Abilities;"
        "print(Abilities.detect(os.environ, sys.stdout.encoding).unicode, 'textual' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], env=locale, cwd=ROOT, text=True)
    assert output.split() == [str(unicode), "False"]


def test_the_full_screen_needs_a_terminal_at_both_ends(monkeypatch):
    master, slave = os.openpty()
    with os.fdopen(master), os.fdopen(slave) as terminal, open(os.devnull) as nothing:  # noqa: PTH123
        for term, stdin, stdout, interactive in [
            ("xterm", terminal, terminal, True),
            ("dumb", terminal, terminal, False),
            ("xterm", nothing, terminal, False),
            ("xterm", terminal, nothing, False),
            ("xterm", None, terminal, False),
        ]:
            with monkeypatch.context() as patch:
                patch.setenv("TERM", term)
                patch.setattr(sys, "stdin", stdin)
                patch.setattr(sys, "stdout", stdout)
                assert is_interactive() is interactive
