"""The gallery in sentences, for plain mode."""

from pathlib import Path

from engine import TWISTS
from engine.rescue.packs import built_in, read_pack
from robin_tui.drawing.spans import Block
from robin_tui.gallery.exhibits import Exhibit, rescue_sections, treasure_section


def sections(pack: Path | None) -> dict[str, list[tuple[str, str]]]:
    """By each section's title, its cards' names and descriptions."""
    shown = rescue_sections((read_pack(pack) if pack else built_in()).cards)
    shown += [] if pack else [treasure_section()]
    found = {title: [(e.name, _description(e)) for e in exhibits] for title, exhibits in shown}
    return found | {"Twists": [(twist.title, twist.sentence) for twist in TWISTS.values()]}


def _description(exhibit: Exhibit) -> str:
    facts = ", ".join(_texts(exhibit.facts)) or "nothing"
    return " ".join([f"{exhibit.kind}: {facts}.", *_texts(exhibit.power), exhibit.remark])


def _texts(block: Block) -> list[str]:
    return ["".join(span.text for span in line) for line in block]
