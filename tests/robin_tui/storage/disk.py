"""A disk that a test can fill and free."""

import errno
import os

from robin_tui.storage import files


class Disk:
    def __init__(self, patch):
        self.full = False
        self.writes = 0
        self.refuses = lambda number: False
        self.fits = 0
        """The size of a file that is written even so."""
        self.after_each = lambda: None
        self._write = files.write
        patch.setattr(files, "write", self.write)

    def write(self, path, data, **options):
        self.writes += 1
        if (self.full or self.refuses(self.writes)) and len(data) >= self.fits:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self._write(path, data, **options)
        self.after_each()
