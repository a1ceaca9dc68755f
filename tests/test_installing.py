"""The README's commands run what is in the folder, and not an earlier build."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_uv_watches_all_that_goes_into_the_wheel():
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]
    wheel = tools["hatch"]["build"]["targets"]["wheel"]
    shipped = {f"{folder}/**/*" for folder in (*wheel["packages"], *wheel["force-include"])}
    assert {key["file"] for key in tools["uv"]["cache-keys"]} == {"pyproject.toml", *shipped}


def test_pipx_is_told_to_build_afresh():
    commands = re.findall(r"pipx (?:run|install) \S+", (ROOT / "README.md").read_text("utf-8"))
    assert set(commands) == {"pipx run --no-cache", "pipx install --force"}
