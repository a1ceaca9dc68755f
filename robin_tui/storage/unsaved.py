"""What players and hosts are told of the writes that are owed."""

from collections.abc import Sequence

from robin_tui.storage.writer import Owed

MOST_NAMED = 5


def warning(owed: Sequence[Owed]) -> str:
    """One short line, or nothing if all is saved."""
    if not owed:
        return ""
    return f"Not saved, still trying: {owed[0].cause}."


def at_risk(owed: Sequence[Owed]) -> str:
    return f"Not saved, because {owed[0].cause}: {_names(owed)}."


def lost(owed: Sequence[Owed]) -> str:
    return f"Lost, because {owed[0].cause}: {_names(owed)}."


def _names(owed: Sequence[Owed]) -> str:
    names = list(dict.fromkeys(each.write.what for each in owed))
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [f"and {len(names) - MOST_NAMED} more"]
    return "; ".join(names)
