"""What a save is called."""

from robin_tui.deals.catalogue import CATALOGUE, game_name
from robin_tui.storage.saves import Entry
from robin_tui.text.names import clean


def title_of(entry: Entry) -> str:
    meta = entry.meta
    if meta and meta.title:
        return meta.title
    if entry.summary and entry.summary.game in CATALOGUE:
        return game_name(entry.summary.options, meta.daily if meta else None)
    return clean(entry.path.name)
