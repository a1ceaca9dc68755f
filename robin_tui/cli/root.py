"""The group that holds every command."""

from importlib import import_module

import click

COMMANDS = {
    "play": "play",
    "resume": "play",
    "daily": "play",
    "tutorial": "play",
    "replay": "play",
    "saves": "saves",
    "simulate": "simulate",
    "serve": "serve",
    "pack": "pack",
}
"""Each command's module in this package, which is imported only when it is needed."""


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"robin_tui.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(cls=LazyGroup, invoke_without_command=True)
@click.version_option(package_name="robin")
@click.pass_context
def robin(context: click.Context) -> int | None:
    """Two Robin Hood card games. With no command, open the title screen."""
    if context.invoked_subcommand is None:
        from robin_tui.cli.play import title

        return title()
    return None
