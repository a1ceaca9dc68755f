"""A server imports at its start all that a visitor can ask for."""

import subprocess
import sys

from tests.pty import ROOT

NOT_FOR_VISITORS = ("__main__", "cli.", "server.web.", "terminal.local")


def test_no_module_is_left_for_a_visitor_to_import():
    code = "import sys, robin_tui.server.process as p; p.warm_up(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    package = ROOT / "robin_tui"
    files = [path for path in package.rglob("*.py") if path.stem != "__init__"]
    modules = [".".join(path.relative_to(package).with_suffix("").parts) for path in files]
    wanted = [module for module in modules if not module.startswith(NOT_FOR_VISITORS)]
    assert wanted
    assert [module for module in wanted if f"robin_tui.{module}" not in loaded] == []
