"""How a turn looks to a sensible player: what each row is worth, and what each token costs.

Everything is priced in points of guards' weight (see `reckoning`).
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from engine.arithmetic import add_up
from engine.rescue import goals
from engine.rescue.board import COURTYARD, SHERIFFS_ROW, Board
from engine.rescue.bots import aims
from engine.rescue.bots.reckoning import (
    LEAST,
    MEAN,
    MOST,
    VARIANCE,
    WEIGHT,
    Estimate,
    Ladder,
    Reckoning,
    chance,
)
from engine.rescue.bots.worth import ORDINARY, PRIZE, worth
from engine.rescue.cards import ATTRIBUTES, Attribute, Card

JOLLINESS_PRICE = 1.25
BRAWN_PRICE = 0.75
"""Both are the price of spending a point that could have been passed on."""
MEAD_PRICE = 7.5
"""The price of Mead before the castle. Unspent Cookery becomes Mead, so it costs as much."""
PRAYER_PRICE = 7.0
ALARM_PRICE = 2.0
"""The price of the guard whom a failure may add to a row."""
TRIFLE = 0.001
"""The price of what is about to be lost: enough only to keep it from being spent for nothing."""

GATE_PRIZE = 3.3
LAST_CHANCE_PRIZE = 30.0
"""The prizes for clearing a row of the castle, and for doing so with no attack to spare."""
EFFICIENCY = 0.65
"""The share of the bands' strength that ends up defeating guards."""
OUT_OF_REACH = 0.35
"""The hope that remains of a row for which the strength seems too little."""
FUTILE = 0.01
"""The keenness for a row that nobody will be able to finish."""
SURE = 0.83
"""The odds at which Brawn does not wait for the turn's other attack."""

OUTLOOK_WORK = 150
BOOSTING_WORK = 5
"""What the first look at a turn, and at a way to attack, add to `Reckoning.work`."""

Purse = list[tuple[int, float]]
"""The strength gained and the price paid after each token in turn, from none onwards."""


class Prospect(NamedTuple):
    gain: float
    """What it is expected to win, less what it spends."""
    attribute: Attribute
    row: int
    places: Sequence[int]
    chance: float
    tokens: int
    """How many of the purse's tokens boost it."""
    prayed: Sequence[int] = ()
    """The guards whom Prayer removes first."""


by_gain = attrgetter("gain")


class Outlook:
    """The active band's choices in its turn, with a price on each.

    `cooks`, `scouts` and `priests` list the owner of each token that may be spent.
    The band's own come first. People tend to have the first seats, so theirs are asked for last.
    """

    def __init__(self, board: Board, reckoning: Reckoning) -> None:
        self.board = board
        self.reckoning = reckoning
        self.band = board.band
        self.terms = board.terms()
        self.rows = board.open_rows
        self.unused = [name for name in ATTRIBUTES if name not in board.turn.used]
        self.cooks: list[int] = []
        self.scouts: list[int] = []
        self.priests: list[int] = []
        for seat in sorted(board.lenders, key=lambda seat: (seat != board.turn.seat, -seat)):
            owner = board.bands[seat]
            self.cooks += [seat] * owner.cookery
            self.scouts += [seat] * owner.scouting
            self.priests += [seat] * owner.prayer
        self.turns_after = len(board.bands) - 1 - board.place_in_order(board.turn.seat)
        self.attacks = board.attacks_to_come
        """How many the outlaws have left today."""
        self.last_call = self.attacks == 1 or (not board.lending and board.turn.attacks_left == 1)
        """No later attack can use the skill tokens."""
        self.keenness: dict[int, float] = {}
        """By row, what a point of weight is worth that leaves the row still guarded."""
        self.prizes: dict[int, float] = {}
        self.bounties = aims.bounties(board) if board.orders else {}
        """By the name of his rule, what it is worth to defeat each officer."""
        self.dread = aims.dread(board) if board.lore else 0.0
        """The price of a failed attack, where a ballad counts them."""
        if board.at_castle:
            self._weigh_the_castle()
        else:
            self._weigh_the_rows()
        self.purse = self._fill_purse()
        reckoning.work += OUTLOOK_WORK + len(self.purse)

    def _fill_purse(self) -> Purse:
        point = JOLLINESS_PRICE if self.attacks > 1 else TRIFLE
        if self.board.last_day and not goals.wants_mead(self.board):
            mead = point
            kept = 0.0
        else:
            mead = kept = MEAD_PRICE  # Unspent Cookery would be kept as Mead.
        lost = self.board.turn.attacks_left == 1 and not self.terms.passed_on("jolliness", 1)
        tokens = [(1, TRIFLE if lost else point)] * self.band.jolliness
        for owner in self.cooks:
            points = self.board.terms(owner).cookery
            tokens.append((points, max(kept, points * (TRIFLE if self.last_call else point))))
        tokens += [(1, mead)] * self.band.mead
        purse: Purse = [(0, 0.0)]
        for points, price in tokens:
            extra, paid = purse[-1]
            purse.append((extra + points, paid + price))
        return purse

    def _weigh_the_castle(self) -> None:
        row = self.rows[0]
        gates = 1 + (row < COURTYARD and bool(self.board.rows[COURTYARD].guards))
        now_or_never = self.attacks <= gates
        if self.terms.gate_open:
            self.keenness[SHERIFFS_ROW] = 0.0
        if now_or_never:
            self.keenness[row] = FUTILE
            self.prizes[row] = LAST_CHANCE_PRIZE
        else:
            self.keenness[row] = 1.0
            self.prizes[row] = GATE_PRIZE

    def _weigh_the_rows(self) -> None:
        """The rows that pay best come first, as far as the bands' strength will stretch."""
        board = self.board
        band = self.band
        strength = band.jolliness + 2 * len(self.cooks) + 3 * len(self.priests)
        strength += sum([getattr(band, name) for name in self.unused])
        for step in range(1, self.turns_after + 1):
            later = board.bands[(board.turn.seat + step) % len(board.bands)]
            strength += later.wit + later.brawn + later.stealth + later.jolliness
        rates = []
        for row in self.rows:
            held = board.rows[row]
            if board.lore:
                prize = aims.prize(board, row) + self.bounty(held.guards) + TRIFLE
            else:
                prize = PRIZE * add_up([max(1.0, worth(one) - ORDINARY) for one in held.villagers])
            weight = self.reckoning.weight(held.guards)
            self.prizes[row] = prize
            rates.append((-prize / weight, row, weight))
        reach = EFFICIENCY * strength
        for rank, (_, row, weight) in enumerate(sorted(rates), 1):
            share = min(1.0, max(OUT_OF_REACH / rank, reach / weight))
            self.keenness[row] = share * share if self.attacks > 1 else TRIFLE
            reach -= weight

    def bounty(self, guards: Iterable[Card]) -> float:
        return add_up([self.bounties[guard.rule] for guard in guards if guard.rule])

    def heaviest(self, attribute: Attribute, row: int) -> list[int]:
        """The places of those whom Prayer might remove, the most troublesome first."""
        guards = self.board.rows[row].guards
        places = self.reckoning.heaviest(attribute, guards)
        if not self.bounties:
            return places
        if self.board.warden(row):
            return []
        return [place for place in places if not guards[place].rule]  # Moved, he would still stand.

    def value(self, row: int, total: Estimate, clears: bool) -> float:
        """What it is worth to defeat these guards."""
        if clears:
            return total[WEIGHT] + self.prizes[row]
        return total[WEIGHT] * self.keenness[row]

    def attack(self, attribute: Attribute, row: int, purse: Purse) -> Prospect | None:
        """The best attack of this kind on this row, if any can succeed."""
        ladder = self.reckoning.ladder(attribute, self.board.rows[row].guards)
        return self._best_step(attribute, row, purse, ladder)

    def ambush(self, row: int) -> Prospect | None:
        """The best Stealth attack that begins with the row's most wanted officer."""
        guards = self.board.rows[row].guards
        officers = [place for place, guard in enumerate(guards) if guard.rule]
        if not officers:
            return None
        first = max(officers, key=lambda place: self.bounties[guards[place].rule])
        others = self.reckoning.ladder("stealth", guards)[0]
        places = [first, *(place for place in others if place != first)]
        totals = self.reckoning.guards["stealth"].running([guards[place] for place in places])
        bounty = self.bounties[guards[first].rule]
        return self._best_step("stealth", row, self.purse, (places, totals), bounty)

    def _best_step(
        self, attribute: Attribute, row: int, purse: Purse, ladder: Ladder, bounty: float = 0.0
    ) -> Prospect | None:
        """How far to go. The `bounty` is for its first guard, and is part of the row's prize."""
        places, totals = ladder
        self.reckoning.work += len(totals)
        size = len(totals)
        utmost = getattr(self.band, attribute) + purse[-1][0]
        best: Prospect | None = None
        most = self.terms.reach(attribute, size)
        fewest = size if attribute == "brawn" else 1
        for count in range(most, fewest - 1, -1):
            total = totals[count - 1]
            if total[LEAST] > utmost or (count > 1 and count < size and total[MEAN] > utmost + 1):
                continue
            value = self.value(row, total, count == size)
            if count < size or self.board.at_castle:
                value += bounty
            if self.board.lore and self.attacks > 1:
                drawn = self.board.outlaws[self.board.turn.seat].drawn
                value += self.terms.premium(attribute, drawn, count)
            if best and value <= best.gain:
                break
            gain, odds, tokens = self._boosted(attribute, total, value, purse)
            if odds and (not best or gain > best.gain):
                best = Prospect(gain, attribute, row, places[:count], odds, tokens)
        return best

    def _boosted(
        self, attribute: Attribute, total: Estimate, value: float, purse: Purse
    ) -> tuple[float, float, int]:
        """The gain, chance and number of tokens of the best boost against these guards."""
        strength = getattr(self.band, attribute)
        passed_on = BRAWN_PRICE if attribute == "brawn" and self.turns_after else 0.0
        reward, penalty = self._stakes(attribute)
        value += reward + penalty
        best_gain = -1e9
        best_odds = 0.0
        best_tokens = tokens = 0
        for tokens, (extra, paid) in enumerate(purse):
            if strength + extra < total[LEAST]:
                continue
            odds = chance(total, strength + extra)
            gain = odds * (value + passed_on * (strength + extra - total[MEAN])) - paid
            if gain > best_gain:
                best_gain = gain
                best_odds = odds
                best_tokens = tokens
            if odds == 1 or (not passed_on and value - paid < best_gain):
                break
        self.reckoning.work += BOOSTING_WORK + tokens
        return best_gain - passed_on * strength - penalty, best_odds, best_tokens

    def _stakes(self, attribute: Attribute) -> tuple[float, float]:
        """What twists give for a success and take for a failure, if anyone attacks afterwards."""
        if not self.terms.has_triggers or self.attacks == 1:
            return 0.0, self.dread
        reward = self.terms.stakes(attribute).reward
        return reward, self.dread + ALARM_PRICE * self.terms.stakes("failure").guards

    def dump(self, row: int) -> int | None:
        """The other row that matters least, where Prayer can send a guard."""
        others = [other for other in self.keenness if other != row]
        return min(reversed(others), key=self.keenness.__getitem__, default=None)

    def prayer_price(self, row: int, weight: float, to_spare: int) -> tuple[float, int]:
        """The price and tokens of the cheaper way to be rid of a guard: a move, or a defeat."""
        token = 3 * TRIFLE if self.last_call else PRAYER_PRICE
        dump = self.dump(row)
        if dump is None:
            return 2 * token, 2
        moving = (token + weight * self.keenness[dump], 1)
        return min(moving, (2 * token, 2)) if to_spare > 1 else moving

    def prayerful_attack(self, attribute: Attribute, row: int) -> Prospect | None:
        """The best way to clear the row once Prayer has thinned it."""
        guards = self.board.rows[row].guards
        reckoned = self.reckoning.guards[attribute]
        mean, variance, least, most, weight = self.reckoning.ladder(attribute, guards)[1][-1]
        heaviest = self.heaviest(attribute, row)
        left = len(self.priests)
        paid = 0.0
        best = None
        for count, place in enumerate(heaviest, 1):
            gone = reckoned[guards[place]]
            price, needed = self.prayer_price(row, gone[WEIGHT], to_spare=0)
            left -= needed
            paid += price
            if left < 0:
                break
            mean -= gone[MEAN]
            variance -= gone[VARIANCE]
            least -= gone[LEAST]
            most -= gone[MOST]
            if not self.terms.allows(attribute, len(guards) - count):
                continue
            total = (mean, variance, least, most, weight)
            value = self.value(row, total, clears=True)
            gain, odds, tokens = self._boosted(attribute, total, value, self.purse)
            if odds and (not best or gain - paid > best.gain):
                rest = [place for place in range(len(guards)) if place not in heaviest[:count]]
                best = Prospect(gain - paid, attribute, row, rest, odds, tokens, heaviest[:count])
        return best

    def attacks_in_view(self) -> list[Prospect]:
        """The best of each kind on each row."""
        found = [self.attack(name, row, self.purse) for name in self.unused for row in self.rows]
        if self.priests:
            found += [self.prayerful_attack(name, row) for name in self.unused for row in self.rows]
        if self.bounties and "stealth" in self.unused:
            found += map(self.ambush, self.rows)
        return [attack for attack in found if attack]

    def best_attack(self) -> Prospect | None:
        """The one that gains most, unless it is a doubtful Brawn attack that another can help."""
        attacks = [attack for attack in self.attacks_in_view() if attack.gain > 0]
        best = max(attacks, key=by_gain, default=None)
        if best and best.attribute == "brawn" and self.board.turn.attacks_left > 1:
            doubtful = best.chance < SURE or (best.prayed and self.board.at_castle)
            softening = [a for a in attacks if a.row == best.row and a.attribute != "brawn"]
            if doubtful and self.keenness[best.row] > FUTILE:
                return max(softening, key=by_gain, default=best)
        return best
