"""The twists, and the ladder of ranks that is made of them."""

from engine.rescue.cards import ATTRIBUTES, COLOURS
from engine.rescue.effects.kinds import (
    Alter,
    Arm,
    Bar,
    Expose,
    Gain,
    Limit,
    Post,
    Toll,
    Twist,
    When,
)

_BOONS = (
    Twist("feast-day", "Feast day", "Each band has +2 Jolliness.", (Gain("jolliness", 2),)),
    Twist("informer", "Informer", "One more guard in each row lies face up.", (Expose(1),)),
    Twist("full-moon", "Full moon", "Scouting turns up one guard more.", (Alter("scouted", 1),)),
    Twist(
        "holy-day",
        "Holy day",
        "Each band gains a Prayer token.",
        (Gain("prayer", 1),),
        where="road",
    ),
    Twist(
        "harvest",
        "Harvest",
        "Each band gains a Cookery token, and Cookery gives 1 more.",
        (Gain("cookery", 1), Alter("cookery", 1)),
        where="road",
    ),
    Twist(
        "ale-cart",
        "Ale cart",
        "Blue guards have 1 less Wit.",
        (Arm(("blue",), -1, ("wit",)),),
    ),
    Twist(
        "midsummer",
        "Midsummer",
        "Each player may attack with all three attributes.",
        (Alter("attacks", 1),),
        where="road",
    ),
    Twist(
        "cheering-crowd",
        "Cheering crowd",
        "Clearing a row gives 3 Jolliness.",
        (When("rescue", Gain("jolliness", 3)),),
        where="road",
    ),
)

_MIXED = (
    Twist(
        "plate-armour",
        "Plate armour",
        "Guards have +1 Brawn and 1 less Stealth.",
        (Arm(COLOURS, 1, ("brawn",)), Arm(COLOURS, -1, ("stealth",))),
        "mixed",
    ),
    Twist(
        "night-watch",
        "Night watch",
        "Guards have +1 Stealth and 1 less Wit.",
        (Arm(COLOURS, 1, ("stealth",)), Arm(COLOURS, -1, ("wit",))),
        "mixed",
    ),
    Twist(
        "greybeards",
        "Greybeards",
        "Guards have +1 Wit and 1 less Brawn.",
        (Arm(COLOURS, 1, ("wit",)), Arm(COLOURS, -1, ("brawn",))),
        "mixed",
    ),
    Twist(
        "bravado",
        "Bravado",
        "Each successful attack gives 2 Jolliness, but no Jolliness is passed on.",
        (*(When(name, Gain("jolliness", 2)) for name in ATTRIBUTES), Toll("jolliness")),
        "mixed",
    ),
)

_BANES = (
    Twist("fog", "Fog", "Scouting turns up one guard fewer.", (Alter("scouted", -1),), "bane"),
    Twist(
        "alarm",
        "Alarm",
        "A failed attack adds a blue guard to its row.",
        (When("failure", Post()),),
        "bane",
    ),
    Twist(
        "captains",
        "Captains",
        "Red guards have +1 Brawn.",
        (Arm(("red",), 1, ("brawn",)),),
        "bane",
    ),
    Twist(
        "hounds",
        "Hounds",
        "Blue guards have +1 Stealth.",
        (Arm(("blue",), 1, ("stealth",)),),
        "bane",
    ),
    Twist(
        "narrow-lane",
        "Narrow lane",
        "Stealth picks three guards at most.",
        (Limit("stealth", 3),),
        "bane",
    ),
    Twist(
        "passwords",
        "Passwords",
        "Wit faces three guards at most.",
        (Limit("wit", 3),),
        "bane",
    ),
    Twist("mud", "Mud", "Passing Brawn on loses 3 of it.", (Toll("brawn", 3),), "bane"),
    Twist("lent", "Lent", "Bands get no Cookery tokens.", (Bar("cookery"),), "bane"),
    Twist(
        "interdict",
        "Interdict",
        "Bands get no Prayer tokens.",
        (Bar("prayer"),),
        "bane",
        "road",
    ),
    Twist(
        "patrols",
        "Patrols",
        "Each row is dealt one more blue guard.",
        (Post((0, 1, 2)),),
        "bane",
        "road",
    ),
    Twist(
        "hue-and-cry",
        "Hue and cry",
        "Clearing a row adds a blue guard to each of the others.",
        (When("rescue", Post((0, 1, 2))),),
        "bane",
        "road",
    ),
    Twist(
        "barred-gate",
        "Barred gate",
        "No guard is moved into the Sheriff's row.",
        (Bar("gate"),),
        "bane",
        "castle",
    ),
    Twist(
        "high-walls",
        "High walls",
        "The Castle has +3 Wit, Brawn and Stealth.",
        (Arm(("castle",), 3),),
        "bane",
        "castle",
    ),
    Twist(
        "garrison",
        "Garrison",
        "The Courtyard has +1 blue guard, +4 per outlaw over three.",
        (Post((1,), crowd=4),),
        "bane",
        "castle",
    ),
)

TWISTS: dict[str, Twist] = {twist.name: twist for twist in (*_BOONS, *_MIXED, *_BANES)}

NEVER_OMENS = ("barred-gate", "garrison")
"""Each costs so much at the castle that drawing it would decide a campaign."""

_LADDER = (
    "alarm",
    "hounds",
    "hue-and-cry",
    "fog",
    "high-walls",
    "captains",
    "garrison",
    "barred-gate",
)
RANKS = range(1, len(_LADDER) + 1)


def banes(rank: int) -> tuple[str, ...]:
    """The twists that stand for the whole campaign at a rank. The last is the one that it adds."""
    return _LADDER[:rank]
