"""The twists and powers that every game knows, from data/twists.toml."""

import tomllib
from pathlib import Path

from msgspec.structs import replace

from engine.errors import PackError
from engine.rescue.effects import reading
from engine.rescue.effects.kinds import Holder, Twist
from engine.rescue.parsing.findings import Findings
from engine.rescue.parsing.table import Table

FILE = Path(__file__).parent.parent / "data" / "twists.toml"
_DATA = tomllib.loads(FILE.read_text("utf-8"))


def rules(holder: Holder) -> dict[str, Twist]:
    problems = Findings()
    found = {}
    for table in Table(FILE.name, _DATA, problems).tables(f"{holder}s", holder):
        rule = reading.rule(table, holder, table.name("name"))
        found[rule.name] = replace(rule, sentence=table.get("sentence"))
    if messages := problems.messages():
        raise PackError(*messages)
    return found
