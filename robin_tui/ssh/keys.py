"""The server's own key, and the file of keys that it lets in."""

import os
from pathlib import Path

import asyncssh
from asyncssh import SSHAuthorizedKeys, SSHKey

from robin_tui.errors import RobinError
from robin_tui.storage import files


def host_key(path: Path) -> SSHKey:
    """Made once. A damaged key is never replaced: every visitor's ssh would raise the alarm."""
    if not files.present(path):
        draft = files.hidden(path, "tmp")
        with files.trying_to("write", path):
            files.discard(draft)
            os.close(os.open(draft, os.O_CREAT | os.O_EXCL, 0o600))
            key = asyncssh.generate_private_key("ssh-ed25519")
            files.write(path, key.export_private_key(), draft=draft)
    try:
        with files.trying_to("read", path):
            return asyncssh.read_private_key(path)
    except ValueError as error:
        raise RobinError(
            f"{path} is not a private key. Restore it, or delete it to have a new one made."
        ) from error


def authorized_keys(path: Path) -> SSHAuthorizedKeys:
    with files.trying_to("read", path), files.open_file(path) as file:
        text = file.read().decode("utf-8-sig", errors="replace")
    try:
        return asyncssh.import_authorized_keys(text)
    except ValueError as error:
        raise RobinError(
            f"Cannot use {path}: {error}. It needs a public key on each line, as in id_ed25519.pub."
        ) from error
