"""What stands at the outer end of a row: its figure, or the attack that is being shown there."""

from robin_tui.drawing.spans import Block, Line, Span, bar, line, wrap
from robin_tui.rescue.beats import Clash
from robin_tui.rescue.wording.figure import WITH_JOLLINESS, Figure
from robin_tui.text.words import percent

WIDTH = 18
NARROW_WIDTH = 8
VERDICTS = {True: ("✓", "fall", "good"), False: ("✗", "hold", "bad")}


def figure_block(figure: Figure, width: int, aimed: bool) -> Block:
    """The attack and its chance, what that is the chance of, and a bar in the aimed row."""
    words = wrap(Span(figure.words, _role(figure, aimed)), width)
    if figure.attribute is None:
        return words
    lines = [line(Span(f"{figure.attribute.title()} ", figure.attribute), _chance(figure, aimed))]
    if figure.note and len(words) == 1 and aimed:
        words.append([Span(figure.note, "accent")])
    elif figure.chance is not None and len(words) == 1 and aimed:
        words.append(bar(float(figure.chance), width - 2, figure.attribute))
    return lines + words


def narrow_block(figure: Figure, aimed: bool) -> Block:
    """The row's own title names whom it frees."""
    words = figure.words.partition(",")[0]
    if words.startswith("beats"):
        words = words.rpartition(" ")[0]
    if words == WITH_JOLLINESS:
        words = "boosted"
    if figure.frees:
        words = "to free" if words.startswith("frees") else "to clear"
    lines = wrap(Span(words, _role(figure, aimed)), NARROW_WIDTH)
    if figure.chance is None:
        return lines[:2]
    return [_chance(figure, aimed), *lines]


def _chance(figure: Figure, aimed: bool) -> Line:
    if figure.chance is None:
        return []
    if aimed:
        return [Span(f" {percent(figure.chance)} ", f"{figure.attribute} bold reverse")]
    return [Span(percent(figure.chance), "bold")]


def _role(figure: Figure, aimed: bool) -> str:
    if figure.frees:
        return "good bold"
    return "" if aimed or figure.chance else "dim"


def clash_block(clash: Clash, width: int) -> Block:
    """The guards' total climbs towards the band's strength."""
    share = min(1.0, clash.total / max(1, clash.strength))
    meter = bar(share, width - 2, "bad" if clash.total > clash.strength else clash.attribute)
    name = clash.attribute
    score = line(Span(str(clash.strength), f"{name} bold"), " to ", Span(str(clash.total), "bold"))
    if width == WIDTH:
        score.insert(0, Span(f"{name.title()} ", f"{name} bold"))
    if clash.won is None:
        return [score, meter]
    sign, verb, role = VERDICTS[clash.won]
    verdict = f" {sign} They {verb} " if width == WIDTH else f" {sign} {verb.title()} "
    return [score, meter, [Span(verdict, f"{role} bold reverse")]]
