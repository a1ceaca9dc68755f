"""The manual stays true: its Python examples print what it says, and its links lead somewhere."""

import io
import re
import sys
from collections import defaultdict
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from urllib.parse import unquote, urlsplit

import pytest

import engine
from engine.game import rules_of

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "benchmarks" / "README.md",
    *sorted((ROOT / "docs").glob("*.md")),
]
FENCE = re.compile(r"^```(\w*).*?\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)|\b(?:src|href)=\"([^\"]+)|^\[[^]]+\]: +(\S+)", re.MULTILINE)


def read(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    """Each is padded to its place on the page, so that a traceback names the right line."""
    text = read(page)
    blocks = [block for block in FENCE.finditer(text) if block[1] == "python"]
    return ["\n" * text.count("\n", 0, block.start(2)) + block[2] for block in blocks]


def wrong_results(page, script):
    """Run the examples in order. A line that ends in `# -> text` must print just that."""
    printed = defaultdict(io.StringIO)

    def record(*values, **options):
        print(*values, **options, file=printed[sys._getframe(1).f_lineno])

    script.print = record
    promised = {}
    for example in examples(page):
        exec(compile(example, page, "exec"), vars(script))
        for number, line in enumerate(example.split("\n"), start=1):
            if "# ->" in line:
                promised[number] = line.partition("# ->")[2].strip()
    found = {number: printed[number].getvalue().strip() for number in promised}
    return [(n, promised[n], found[n]) for n in promised if promised[n] != found[n]]


def anchors(page):
    headings = re.findall(r"^#+ +(.*)", FENCE.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", read(page)))
    for link in map("".join, LINK.findall(prose)):
        url = urlsplit(link)
        target = page.parent / unquote(url.path) if url.path else page
        if url.scheme:
            continue
        if not target.exists() or (
            url.fragment and target.suffix == ".md" and url.fragment not in anchors(target)
        ):
            yield link


@pytest.fixture
def script(tmp_path, monkeypatch):
    """An empty module, run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))
    module = ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    return module


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p)], ids=lambda page: page.name)
def test_examples_print_what_the_page_says(page, script):
    assert wrong_results(page, script) == []


@pytest.mark.parametrize("page", PAGES[2:], ids=lambda page: page.name)
def test_every_name_that_a_page_gives_exists(page):
    for name in re.findall(r"`(engine(?:\.\w+)+)[`(]", read(page)):
        assert resolve_name(name) is not None


def test_every_error_in_the_manual_is_the_engines():
    names = re.findall(r"`(\w+Error)`", read(ROOT / "docs" / "python.md"))
    assert set(names) - set(engine.__all__) == {"ValueError"}


def test_the_manuals_bot_is_the_example_that_mypy_checks():
    assert read(ROOT / "examples" / "bruiser.py") in read(ROOT / "docs" / "bots.md")


def test_the_manuals_printed_view_is_that_of_its_first_example():
    state = engine.new_game("rescue", players=1, seed=7)
    assert str(state.apply(state.legal_actions()[0]).view(0)) in read(ROOT / "docs" / "views.md")


def kinds_of(base):
    """The classes with no subclass."""
    return [leaf for kind in base.__subclasses__() for leaf in kinds_of(kind) or [kind]]


@pytest.mark.parametrize("game", engine.GAMES)
def test_every_action_event_and_member_of_a_view_is_in_the_manual(game):
    rules, page = rules_of(game), read(ROOT / "docs" / "views.md")
    events = [
        kind for kind in kinds_of(engine.Event) if kind.__module__.startswith(f"engine.{game}")
    ]
    wanted = [
        f"`{kind.__name__}({', '.join(kind.__struct_fields__)})`"
        for kind in (*rules.action_types, *events)
    ]
    members = set(dir(rules.view_type)) - set(dir(engine.View)) - {"of"}
    wanted += [f"`{name}" for name in (*members, *getattr(engine, game).__all__) if name[0] != "_"]
    assert [text for text in wanted if text not in page.replace(f"engine.{game}.", "")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    assert list(broken_links(page)) == []


def test_the_checks_find_examples_and_broken_links(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `b`, c\n[ok](page.md#a-b-c) [web](https://example.org) `[code](no)`\n"
        '[x](gone.md) [y](#gone) <img src="gone.svg">\n```sh\n[z](no)\n```\n```python\n1\n```\n'
    )
    assert list(broken_links(page)) == ["gone.md", "#gone", "gone.svg"]
    assert examples(page) == ["\n" * 7 + "1\n"]


def test_the_check_finds_wrong_and_missing_results(tmp_path, script):
    page = tmp_path / "page.md"
    page.write_text("```python\nprint(1, 2)  # -> 1 2\nprint(3)  # -> 4\n5  # -> 5\n```\n")
    assert wrong_results(page, script) == [(3, "4", "3"), (4, "5", "")]
