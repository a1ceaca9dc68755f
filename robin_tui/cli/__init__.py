"""The `robin` command. Each module imports what is slow (Textual, asyncssh) only when it runs."""

import os
import sys


def main() -> None:
    """Nothing is imported before this, so that an early Ctrl+C is as quiet as a late one."""
    try:
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:  # It was closed, as by `>&-`.
                setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        if stray := _stray_engine():
            sys.exit(
                f"robin: another package named 'engine' hides Robin's own: {stray!r}. "
                "Start Robin from another folder, or install it in an environment of its own."
            )
        from robin_tui.cli.root import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)


def _stray_engine() -> str | None:
    """The file that `import engine` would run, if it is another project's."""
    from importlib.util import find_spec
    from pathlib import Path

    spec = find_spec("engine")
    if spec is None or spec.origin is None:
        return None
    # An installer lets another project overwrite our __init__.py, so its place proves nothing.
    file = Path(spec.origin)
    ours = (file.parent / "rescue").is_dir() and b"EngineError" in file.read_bytes()
    return None if ours else spec.origin
