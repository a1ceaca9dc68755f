"""The rules in brief, and which of them applies now."""

from engine.treasure.view import TreasureView

RULES = {
    "The goal": (
        "Have the most points when the deck has run out twice and the last open card is taken. "
        "Coins and the treasures in your hideout count; your hand does not."
    ),
    "Taking": (
        "Begin by taking one open card. You may take a second, but then you must rob or steal. "
        "You are told which open cards would complete a run or a set."
    ),
    "Robbing and stealing": (
        "A run is three of one kind with values in a row: it robs the Sheriff, for its highest "
        "card and 3 coins while they last. A set is three of one value: it steals a treasure "
        "from another hideout. You need not do either. Then discard down to nine."
    ),
    "When to hold back": (
        "Hands are never refilled, and a lone treasure is soon stolen. So spend three cards only "
        "for coins, or for a second or third treasure of one kind, and take two cards in the turn "
        "that you do. Play anything when your hand is full, or in your last turn."
    ),
    "Defence": (
        "Gems show a Hat, Royal Insignia a Stick and Gold a Bow. A set with all three symbols "
        "cannot be stopped. Any other is blocked by showing a card of its value: the defender "
        "keeps it, and the thief discards one of the three. The defender is always asked."
    ),
    "Protection": (
        "Three treasures of one kind in a hideout are safe for good. After a turn with a theft, "
        "Maid Marian goes to the last victim, and nobody can steal where she is."
    ),
}

_BY_PHASE = {
    "take": "Taking",
    "discard": "When to hold back",
    "defend": "Defence",
    "forfeit": "Defence",
    "loot": "Protection",
    "over": "The goal",
}


def rule(view: TreasureView) -> tuple[str, str]:
    title = _BY_PHASE.get(view.board.phase, "Robbing and stealing")
    return title, RULES[title]
