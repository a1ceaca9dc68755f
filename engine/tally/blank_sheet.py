"""A `cards.csv` to fill in from a real box. A row with nothing but its kind counts as no card."""

from engine.rescue.packs.card_file import COLUMNS

_ROWS = {
    "Band Leader": 8,
    "Starting Villager": 40,
    "Bronze Villager": 10,
    "Silver Villager": 10,
    "Gold Villager": 10,
    "Blue Guard": 10,
    "Red Guard": 10,
}
_NAMED = ("Robin Hood", "Nottingham Castle", "Sheriff of Nottingham")


def blank_sheet() -> bytes:
    """With a byte-order mark, so that a spreadsheet saves it as UTF-8 again."""
    header = [column.title() for column in (*COLUMNS, "count")]
    rows = [header, *([name, name] for name in _NAMED)]
    rows += [[kind] for kind, count in _ROWS.items() for _ in range(count)]
    lines = (",".join(row + [""] * (len(header) - len(row))) for row in rows)
    return "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig")
