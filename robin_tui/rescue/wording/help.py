"""The rules in brief, and which of them applies now."""

from engine.rescue.board import Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.view import RescueView

RULES = {
    "The goal": (
        "Rescue villagers day by day, recruit the best into your band, and on the last day break "
        "into the castle. If Robin is freed, you have all won."
    ),
    "Leaders": (
        "You keep one leader, who adds their values and tokens to your band every day. Each "
        "morning four villagers from your deck join them."
    ),
    "A turn": (
        "Make up to two attacks, with two of Wit, Brawn and Stealth. You win if the guards' total "
        "is at most yours. Spend Jolliness and tokens before an attack. An empty row frees its "
        "villagers. Spare Brawn and Jolliness pass to the next player."
    ),
    "Wit": (
        "Face a row's guards one at a time from its end, adding up their Wit. After each you may "
        "stop and defeat them. If the total passes yours, they all stay."
    ),
    "Brawn": (
        "Turn up a whole row and defeat all of it or none. After a win the surplus passes on; "
        "after a loss nothing does; unused Brawn passes on whole."
    ),
    "Stealth": (
        "Pick any guards of one row, and only then turn them up. If their Stealth adds up to yours"
        " or less they are defeated. Otherwise they stay, face up."
    ),
    "Guards": (
        "Blue backs (light shading) hide values from 1 to 6, with a mean of 3. Red backs (dark "
        "shading) hide 2 to 9, with a mean of 5. Beside each row is the best bet for each attack: "
        "how many guards it could defeat, and the exact chance."
    ),
    "Jolliness, Cookery and Mead": (
        "A point of Jolliness adds 1, and a Cookery token 2, to an attack that you have yet to "
        "make. Unspent Cookery becomes Mead overnight, which keeps and gives 1 Jolliness."
    ),
    "Scouting": (
        "A token turns up two face-down guards of one row. Any ally's token will do, if they "
        "agree. Tokens that are unspent at nightfall are lost."
    ),
    "Prayer": (
        "One token moves a guard to any place in a row that still has guards. Two tokens defeat a "
        "guard outright. Prayer cannot touch the Castle or the Sheriff."
    ),
    "Recruiting": (
        "Take turns to recruit one rescued villager or pass. Those left over go to Sherwood "
        "Forest, and those still guarded go to prison."
    ),
    "Refining": (
        "Keep your best eight villagers at the first refining, and your best four at the second: "
        "those four storm the castle. The rest go to Sherwood Forest."
    ),
    "The castle": (
        "Clear the Wall, then the Courtyard, and Robin is free and joins the attacker. Whoever "
        "fells the Castle gains 1 Jolliness for every three villagers in Sherwood. Attacks that "
        "remain may go after the Sheriff. You choose who starts."
    ),
    "Variant: rivals": (
        "Defeated guards earn renown: 1 for blue, 2 for red, 5 for the Castle or the Sheriff. "
        "Recruits are auctioned for it, with one bid each. Nobody lends tokens. If Robin is freed,"
        " the most renown wins."
    ),
    "Variant: the Sheriff": (
        "The Sheriff sees every guard and wins if Robin stays in prison. After each deal he may "
        "secretly swap two pairs of guards of one colour. Three times in the campaign, before an "
        "outlaw's turn, he may openly swap two face-down guards or add a blue one."
    ),
}

_BY_STEP = {
    Outwitting: "Wit",
    Sneaking: "Stealth",
    Scouting: "Scouting",
    Moving: "Prayer",
    Smiting: "Prayer",
}
_BY_PHASE = {
    "leaders": "Leaders",
    "turn": "A turn",
    "recruit": "Recruiting",
    "refine": "Refining",
    "starter": "The castle",
    "auction": "Variant: rivals",
    "scheme": "Variant: the Sheriff",
    "ruse": "Variant: the Sheriff",
    "over": "The goal",
}


def rule(view: RescueView) -> tuple[str, str]:
    board = view.board
    title = _BY_STEP.get(type(board.pending)) or _BY_PHASE[board.phase]  # type: ignore[arg-type]
    if title == "A turn" and board.at_castle:
        title = "The castle"
    variant = {"rivals": "Variant: rivals", "sheriff": "Variant: the Sheriff"}.get(
        board.variant or ""
    )
    more = f" {RULES[variant]}" if variant and title in ("Leaders", "The goal") else ""
    return title, RULES[title] + more
