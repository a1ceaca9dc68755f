"""`robin serve`."""

import socket
import warnings
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING

import click

from robin_tui.errors import RobinError
from robin_tui.ssh.limits import Limits
from robin_tui.storage import Storage

if TYPE_CHECKING:
    from robin_tui.ssh.server import Server


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=2222, show_default=True, type=click.IntRange(0, 65535))
@click.option(
    "--authorized-keys",
    "keys_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Let in only the public keys in this file.",
)
@click.option("--open", "to_all", is_flag=True, help="Let in anybody who can reach the address.")
@click.option("--limit", "limits", multiple=True, metavar="NAME=N", help="As in clients=20.")
def serve(
    host: str, port: int, keys_file: Path | None, to_all: bool, limits: tuple[str, ...]
) -> None:
    """Host shared tables for friends to reach with ssh."""
    if keys_file and to_all:
        raise RobinError("Choose either --authorized-keys or --open.")
    if not (is_loopback(host) or keys_file or to_all):
        raise RobinError(
            f"Other machines could reach --host {host}. "
            "Add --authorized-keys FILE to let in your friends, or --open to let in anybody."
        )
    chosen = Limits.parse(limits)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # asyncssh names ciphers that cryptography has deprecated.
        from robin_tui.ssh import hosting

    def ready(server: "Server") -> None:
        click.echo(greeting(host, server))

    hosting.host(Storage.default().root / "server", host, port, chosen, keys_file, ready)


def is_loopback(host: str) -> bool:
    """Any other name could lead anywhere."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def greeting(host: str, server: "Server") -> str:
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    if server.keys_file:
        who = f"Only the keys in {server.keys_file} get in."
    elif is_loopback(host):
        who = "Anybody on this machine gets in. For friends elsewhere, add --host."
    else:
        who = "Anybody who can reach this address gets in."
    return "\n".join(
        [
            "Robin is serving. Join with:",
            "",
            f"    ssh -p {server.port} {name}",
            "",
            f"Host key: ED25519 {server.fingerprint}",
            who,
            f"Tables and players are kept in {server.root}. Ctrl+C stops the server.",
        ]
    )
