"""Card packs: a folder with a file of cards and one of layouts. docs/packs.md gives the format."""

from typing import TYPE_CHECKING

from engine import lazy
from engine.rescue.packs.pack import DIFFICULTIES, Pack

__all__ = ["BUILT_IN", "DIFFICULTIES", "FILES", "Pack", "Reading", "built_in", "read", "read_pack"]

if TYPE_CHECKING:
    from engine.rescue.packs.reading import BUILT_IN, FILES, Reading, built_in, read, read_pack
else:  # A save has its own cards, so opening one needs no reader.
    __getattr__ = lazy.exports(__name__, __all__, ["reading"])
