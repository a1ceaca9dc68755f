"""Where the shipped styles and saves are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """Inside the package once it is installed; beside it in a checkout."""
    package = Path(__file__).parents[1]
    if (package / folder).is_dir():
        return package / folder
    return package.parent / folder
