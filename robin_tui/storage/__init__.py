"""One player's files: saves, settings and results. docs/saves.md describes them.

Reading never fails for want of a folder. A write that fails stays owed: see `writer`.
"""

from robin_tui.storage.files import StorageError
from robin_tui.storage.home import Storage

__all__ = ["Storage", "StorageError"]
