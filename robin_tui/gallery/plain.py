"""The gallery in sentences, for plain mode."""

import asyncio
from pathlib import Path

from engine import TWISTS
from engine.rescue.packs import read_pack
from robin_tui.drawing.spans import Block
from robin_tui.gallery.exhibits import Exhibit, rescue_sections
from robin_tui.gallery.greenwood import built_in_sections
from robin_tui.plain.console import Item, NumberedList
from robin_tui.plain.visit import Visit
from robin_tui.storage import Storage


async def browse(visit: Visit) -> None:
    """By section or by a card's name."""
    console = visit.console
    folder = None
    if packs := visit.profile.storage.packs():
        among: list[Item[tuple[Path | None]]] = [Item("The built-in cards", (None,))]
        among += [Item(pack.name, (pack,)) for pack in packs]
        if not (chosen := await console.choose("Which cards?", among)):
            return
        (folder,) = chosen
    sections = await asyncio.to_thread(_sections, visit.profile.storage, folder)
    entries = {
        title: [Item(name, [f"{name}. {text}"]) for name, text in section]
        for title, section in sections.items()
    }
    by_name: dict[str, list[str]] = {}  # A villager may have a knack on a second card.
    for item in (item for found in entries.values() for item in found):
        by_name.setdefault(item.text, []).extend(item.value)
    menu: NumberedList[str | list[str]] = NumberedList(
        "The cards. Type a number, or a card's name. b goes back.",
        [Item(f"{title}: {len(found)}", title, title) for title, found in entries.items()],
        paged=False,
        unlisted=[Item(name, told) for name, told in by_name.items()],
    )
    found = await console.come_back(menu)
    while found is not None:
        if isinstance(found, str):
            everyone = Item("All of them", [item.value[0] for item in entries[found]], "all")
            await console.browse(f"{found}.", [everyone, *entries[found]])
            found = await console.come_back(menu)
        else:
            console.tell(*found)
            found = await console.pick(menu)


def _sections(storage: Storage, pack: Path | None) -> dict[str, list[tuple[str, str]]]:
    """By each section's title, its cards' names and descriptions."""
    shown = rescue_sections(read_pack(pack).cards) if pack else built_in_sections(storage)
    found = {title: [(e.name, _description(e)) for e in exhibits] for title, exhibits in shown}
    return found | {"Twists": [(twist.title, twist.sentence) for twist in TWISTS.values()]}


def _description(exhibit: Exhibit) -> str:
    facts = ", ".join(_texts(exhibit.facts)) or "nothing"
    return " ".join([f"{exhibit.kind}: {facts}.", *_texts(exhibit.power), exhibit.remark])


def _texts(block: Block) -> list[str]:
    return ["".join(span.text for span in line) for line in block]
