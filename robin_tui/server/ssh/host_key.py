"""The server's own key."""

from pathlib import Path

import asyncssh
from asyncssh import SSHKey

from robin_tui.storage import files
from robin_tui.text.errors import RobinError


def host_key(path: Path) -> SSHKey:
    """Made once. A damaged key is never replaced: every visitor's ssh would raise the alarm."""
    if not files.present(path):
        key = asyncssh.generate_private_key("ssh-ed25519")
        files.write_secret(path, key.export_private_key())
    try:
        with files.trying_to("read", path):
            return asyncssh.read_private_key(path)
    except ValueError as error:
        raise RobinError(
            f"{path} is not a private key. Restore it, or delete it to have a new one made."
        ) from error
