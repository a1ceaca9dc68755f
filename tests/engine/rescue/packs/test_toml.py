"""TOML from a player is measured before it is parsed."""

import tomllib
import tracemalloc

import pytest

from engine import PackError
from engine.rescue.packs.layout_file import PERIODS, LayoutFile
from engine.rescue.packs.pack import ADJUSTABLE
from engine.rescue.parsing import limits, toml
from tests.engine.rescue.packs.small import LAYOUTS, problems

DEEP = "a." * 20_000 + "a"
PARTS = "a dotted key of more than 8 parts"
NESTED = "brackets nested more than 8 deep"
MANY = "more than 20,000 keys and values"
PAST_A_LIMIT = {
    "a key": (f"{DEEP} = 1", PARTS),
    "a key with no value": (DEEP, PARTS),
    "nine parts": ("a.b.c.d.e.f.g.h.i = 1", PARTS),
    "a table": (f"[{DEEP}]", PARTS),
    "a list of tables": (f"[[{DEEP}]]", PARTS),
    "an inline table": (f"x = {{ {DEEP} = 1 }}", PARTS),
    "quoted parts": ("\"=\".'#,'." * 5000 + "a = 1", PARTS),
    "spaces": ("a \t.\xa0" * 5000 + "a = 1", PARTS),
    "after an escaped quote": (f'x = {{ y = "\\"#", {DEEP} = 1 }}', PARTS),
    "after a backslash": (f"x = {{ y = '\\', {DEEP} = 1 }}", PARTS),
    "after four quotes": (f'x = {{ y = """a"""", {DEEP} = 1 }}', PARTS),
    "after four apostrophes": (f"x = {{ y = '''a'''', {DEEP} = 1 }}", PARTS),
    "after quotes in a comment": (f'# """\n{DEEP} = 1', PARTS),
    "lists": ("x = " + "[" * 5000, NESTED),
    "lists over lines": ("x = " + "[ # ]\n" * 5000, NESTED),
    "inline tables": ("x = " + "{ a = " * 5000, NESTED),
    "many keys": ("".join(f"k{n}.b.c.d.e.f.g.h = 1\n" for n in range(9000)), MANY),
    "many tables": ("".join(f"[k{n}.b.c.d.e.f.g.h]\n" for n in range(9000)), MANY),
    "many lists": ("x = [" + "[]," * 30_000 + "]", MANY),
    "a number": ("x = 0x" + "f" * 5000, "a key or a number of more than 100 characters"),
}


@pytest.mark.parametrize("form", PAST_A_LIMIT)
def test_what_is_past_a_limit_is_refused_unparsed(write, monkeypatch, form):
    text, cause = PAST_A_LIMIT[form]
    monkeypatch.delattr(tomllib, "loads")
    (problem,) = problems(write(layouts=(LAYOUTS + text).encode("utf-8-sig")))
    assert problem.startswith("layouts.toml, line ")
    assert problem.endswith(cause)


def test_the_refusal_names_the_line():
    with pytest.raises(PackError, match=f"^a.toml, line 3: {PARTS}$"):
        toml.parse("a.toml", f'x = """\n"""\n{DEEP} = 1')


@pytest.mark.parametrize(
    "form",
    ["# %s", 'x = "\\"%s"', "x = '%s'", 'x = """\n""%s\\\n"""', "x = '''\n''%s'''", '"%s" = 1'],
)
def test_strings_and_comments_may_hold_anything(form):
    text = form % ("Wait... a.b.c [[{ and so on. " * 5000)
    assert toml.parse("a.toml", text) == tomllib.loads(text)


def test_the_dots_of_numbers_do_not_add_up():
    assert toml.parse("a.toml", f"x = {[1.5] * 20}") == {"x": [1.5] * 20}


def test_the_deepest_and_most_keys_that_pass_take_little_memory():
    keys = (f"k{n}.b.c.d.e.f.g.h = []\n" for n in range(limits.TOML_ITEMS // 9 - 1))
    text = "[a.b.c.d.e.f.g.h]\n" + "".join(keys) + "[z]"
    tracemalloc.start()
    try:
        toml.parse("a.toml", text)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


def test_the_fullest_layouts_are_within_the_limits():
    lines = []
    for players in range(1, 6):
        for period, at_castle in PERIODS.items():
            row = "1 red" if at_castle else "gold, 1 red"
            lines.append(
                f"players.{players}.{period} = {[[row, row, row, 'fog']] * limits.LAYOUTS}"
            )
        for name in ADJUSTABLE:
            for part in ("castle", "sheriff", "wall", "courtyard"):
                lines.append(f"players.{players}.adjust.{name}.{part} = 1.0")
    assert LayoutFile("\n".join(lines)).problems == []
