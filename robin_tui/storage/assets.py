"""Where the shipped styles and saves are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """Inside the package once it is installed; beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder
