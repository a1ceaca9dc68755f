"""A pack for one player, with not a card to spare."""

import pytest

from engine import PackError
from engine.rescue.packs import read_pack

MARIAN = "leader,Marian d'Été,2,0,1,0,0,1,0"
CARDS = "\n".join(
    [
        "kind,name,wit,brawn,stealth,jolliness,cookery,scouting,prayer",
        MARIAN,
        "leader,John,0,4,0,0,0,0,0",
        "robin,Robin,5,5,5,3,0,0,0",
        "castle,Castle,6,6,6,0,0,0,0",
        "sheriff,Sheriff,7,7,7,0,0,0,0",
        *(f"starting,Serf {number},1,1,1,0,0,0,0" for number in range(8)),
        *(f"bronze,Smith {number},0,3,0,1,1,0,0" for number in range(12)),
        *["blue,Guard,1,2,3,0,0,0,0"] * 3,
        "red,Knight,4,5,6,0,0,0,0",
        "",
    ]
)
LAYOUTS = """name = "Café"
[players.1]
days_1_2 = [["bronze, 1 blue", "bronze, 1 blue", "bronze, 1 blue"]]
days_3_4 = [["bronze, 2 blue", "bronze, 1 blue", "bronze, 1 red"]]
day_5 = [["1 blue", "2 blue", "1 red"]]
"""


def problems(folder):
    with pytest.raises(PackError) as caught:
        read_pack(folder)
    return list(caught.value.problems)
