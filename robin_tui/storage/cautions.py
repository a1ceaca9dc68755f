"""What a player is told before they copy or delete a save."""

from robin_tui.deals.catalogue import CATALOGUE, game_name
from robin_tui.storage.saves import Entry, Saves
from robin_tui.storage.trash import KEPT_DAYS
from robin_tui.text.dates import Dates
from robin_tui.text.names import clean


def title_of(entry: Entry) -> str:
    meta, summary = entry.meta, entry.summary
    if meta and meta.title:
        return meta.title
    if summary and summary.game in CATALOGUE:
        return game_name(summary.options, meta.daily if meta else None)
    return clean(entry.path.name)


def before_copying(entry: Entry) -> str:
    """Nothing, if a copy could not change how the game counts."""
    if not entry.under_way or not entry.meta or entry.meta.standing != "counted":
        return ""
    if entry.meta.daily:
        effect = "this game no longer counts as your first try"
    else:
        effect = "this game's result is marked as rehearsed"
    return f"A copy has the same hidden cards. Once you play on it, {effect}."


def before_deleting(saves: Saves, entry: Entry, dates: Dates) -> str:
    """It waits for the disk."""
    sentences = [f"You can bring it back for {KEPT_DAYS} days."]
    if saves.as_given_up(entry.path):
        sentences.append("Until you do, your results show it as given up.")
    for old in saves.pushed_out():
        name = f"{title_of(old)} (played {dates.spoken(old.modified)})"
        sentences.append(f"To make room, the deleted game {name} is erased for good.")
    return " ".join(sentences)
