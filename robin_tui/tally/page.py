"""How the App knows a tally board from its other pages, without the time of importing one."""

from robin_tui.session.options import Next


class TallyPage(Next):
    pass
