"""The `robin` command. Each module imports what is slow (Textual, asyncssh) only when it runs."""

import os
import sys


def main() -> None:
    """Nothing is imported before this, so that an early Ctrl+C is as quiet as a late one."""
    try:
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:  # It was closed, as by `>&-`.
                setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        from robin_tui.cli.root import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)
