"""Card packs: a folder with a file of cards and one of layouts. docs/packs.md gives the format."""

from engine.rescue.packs.pack import Pack
from engine.rescue.packs.reading import BUILT_IN, FILES, Reading, built_in, read, read_pack

__all__ = ["BUILT_IN", "FILES", "Pack", "Reading", "built_in", "read", "read_pack"]
