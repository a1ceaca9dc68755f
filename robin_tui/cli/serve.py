"""`robin serve`."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import click

from robin_tui.server.plan import Plan, is_loopback, origin_of, shown_name
from robin_tui.server.rooms.limits import Limits
from robin_tui.storage import Storage

if TYPE_CHECKING:
    from robin_tui.server.service import Service

PORT = click.IntRange(0, 65535)


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. :: is all of them, IPv4 and IPv6.",
)
@click.option("--port", default=2222, show_default=True, type=PORT, help="The port for ssh.")
@click.option("--web", "web_port", type=PORT, metavar="PORT", help="Also serve browsers.")
@click.option("--web-url", metavar="URL", help="The address in links, if a proxy is in front.")
@click.option("--new-secret", is_flag=True, help="Change the link, and shut out the old one.")
@click.option(
    "--authorized-keys",
    "keys_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Let in only the public keys in this file, and browsers with the link.",
)
@click.option("--open", "to_all", is_flag=True, help="Let in anybody who can reach the address.")
@click.option("--limit", "limits", multiple=True, metavar="NAME=N", help="As in clients=20.")
def serve(
    host: str,
    port: int,
    web_port: int | None,
    web_url: str | None,
    new_secret: bool,
    keys_file: Path | None,
    to_all: bool,
    limits: tuple[str, ...],
) -> None:
    """Host shared tables for friends to reach with ssh or a browser."""
    base = "" if web_url is None else origin_of(web_url)
    plan = Plan(host, port, keys_file, to_all, web_port, base, new_secret, Limits.parse(limits))
    plan.check()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # asyncssh names ciphers that cryptography has deprecated.
        from robin_tui.server import process

    process.host(
        Storage.default(),
        plan,
        ready=lambda service: click.echo(greeting(plan, service)),
        relinked=lambda link: click.echo(f"The link is now:\n\n    {link}\n"),
    )


def greeting(plan: Plan, service: "Service") -> str:
    ways = [f"    ssh -p {service.port} {shown_name(plan.ssh_host)}"]
    if service.link:
        ways.append(f"    {service.link}")
    return "\n".join(
        [
            "Robin is serving. Join with:",
            "",
            *ways,
            "",
            f"Host key: ED25519 {service.fingerprint}",
            _who_gets_in(plan),
            f"Tables and players are kept in {service.server.root}. Ctrl+C stops the server.",
        ]
    )


def _who_gets_in(plan: Plan) -> str:
    linked = plan.web_port is not None and not plan.to_all
    if plan.keys_file:
        browsers = ", and browsers with that link" if linked else ""
        return f"Only the keys in {plan.keys_file} get in{browsers}."
    if linked:
        return "Anybody with that link gets in. ssh works only on this machine."
    if is_loopback(plan.host) and not plan.web_url:
        return "Anybody on this machine gets in. For friends elsewhere, add --host."
    return "Anybody who can reach this address gets in."
