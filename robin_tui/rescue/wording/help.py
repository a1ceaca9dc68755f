"""The rules in brief, and which of them applies now."""

from engine.rescue.board import Moving, Outwitting, Scouting, Smiting, Sneaking
from engine.rescue.view import RescueView
from robin_tui.rescue.wording import in_force

PLANNING = "Planning the day"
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
        "Blue backs hide values from 1 to 6, with a mean of 3. Red backs hide 2 to 9, with a mean "
        "of 5. Each row shows the exact chance that the selected attack clears it or, if that is "
        "a long shot, how many guards it could beat."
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
        "guard outright. Prayer cannot touch the Castle or the Sheriff. At the castle, one token "
        "that moves a guard into the Sheriff's row does the work of two."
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
        "remain may go after the Sheriff. One outlaw enters the team's choice of who starts; if "
        "that is a bot, you can suggest it."
    ),
    PLANNING: (
        "A plan says who attacks which row with what, and whose tokens go where. It shows each "
        "row's chance as you change it, with any attack that you leave out counted as a bot would "
        "make it. It binds no person. A bot follows it unless that would throw the game away, and "
        "says so."
    ),
    "Calls": (
        "Offer an ally a token of yours, or say which villager you want. While you wait, you can "
        "suggest a whole move. A call binds no person."
    ),
    "Allies": (
        "The bots on your team can play on their own, ask you before each move, or leave their "
        "moves to you. You can change this at any time."
    ),
    "Twists and omens": (
        "A twist is an extra rule that everyone knows, for a day or the whole campaign. With "
        "omens, each day draws one more, which you see a day ahead. The values and the odds that "
        "you are shown already allow for them."
    ),
    "Powers and ranks": (
        "With powers, each leader has a twist for their own band, and so favours some recruits "
        "over others. A rank, from 1 to 8, is the normal game with powers, omens and one more "
        "lasting bane for each rank."
    ),
    "Variant: short": (
        "Three days instead of five. You refine after each of the first two, and the castle is "
        "weaker. It combines with either of the other variants."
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
    "Variant: greenwood": (
        "Some villagers have a knack, which holds while they are in your band and often counts "
        "others of their family. Each day an officer stands in one row: his rule holds until he "
        "falls, which earns his reward. Left standing, he joins the castle. There the Sheriff "
        "carries out his schemes as you attack."
    ),
    "Roads": (
        "At nightfall the team chooses where to strike tomorrow. Each road shows its prisoners' "
        "tiers, its guards, its twist and its officer. A richer road has more guards."
    ),
    "Ballads": (
        "A ballad is a short campaign that is won by its own goal. A star marks the rows that the "
        "goal is about. The flourish is a harder aim, for a better win."
    ),
}

_BY_STEP: dict[type, str] = {
    Outwitting: "Wit",
    Sneaking: "Stealth",
    Scouting: "Scouting",
    Moving: "Prayer",
    Smiting: "Prayer",
}
_BY_PHASE = {
    "leaders": "Leaders",
    "turn": "A turn",
    "road": "Roads",
    "recruit": "Recruiting",
    "refine": "Refining",
    "starter": "The castle",
    "auction": "Variant: rivals",
    "scheme": "Variant: the Sheriff",
    "ruse": "Variant: the Sheriff",
    "over": "The goal",
}
_BY_VARIANT = {
    "short": "Variant: short",
    "rivals": "Variant: rivals",
    "sheriff": "Variant: the Sheriff",
    "greenwood": "Variant: greenwood",
}


def rule(view: RescueView) -> tuple[str, str]:
    board = view.board
    title = _BY_STEP.get(type(board.pending)) or _BY_PHASE[board.phase]
    if title == "A turn" and board.at_castle:
        title = "The castle"
    if title == "The goal" and board.ballad:
        title = "Ballads"
    parts = [RULES[title], *map(str, in_force.aims(board))]
    if title in ("Leaders", "The goal"):
        parts += [RULES[_BY_VARIANT[part]] for part in view.options.traits.parts]
    elif board.phase == "turn":
        twists = (*board.in_force, board.power(board.turn.seat))
        parts += [f"{twist.title}: {twist.sentence}" for twist in twists if twist]
        parts += map(str, (*in_force.schemes(board), *in_force.officers(board)))
    return title, " ".join(parts)
