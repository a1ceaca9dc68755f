"""A game behind PettingZoo's turn-based (AEC) interface."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
from operator import index
from random import Random
from typing import Any, SupportsIndex, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from engine.actions import Action
from engine.arithmetic import as_int
from engine.errors import IllegalActionError, MalformedActionError, OptionsError
from engine.game import State, View, rules_of
from engine.pettingzoo.coding import Coding, Numbers
from engine.pettingzoo.rescue import RescueCoding
from engine.pettingzoo.treasure import TreasureCoding
from engine.setup import new_game

CODINGS: dict[str, Callable[[State], Coding]] = {"rescue": RescueCoding, "treasure": TreasureCoding}
HIGHEST = 2**15
"""No number of an observation reaches this, even with a pack at its limits."""

VERSIONS = {"rescue": 1}
"""From 0. A game's is raised whenever its layout changes for any options."""


class Observation(TypedDict):
    observation: Numbers
    action_mask: NDArray[np.int8]


def env(
    game: str, *, shaping: float = 0.0, render_mode: str | None = None, **options: Any
) -> "Environment":
    """The options are those of `engine.new_game`. `shaping` is the reward for each point gained."""
    return Environment(game, shaping, render_mode, options)


class Environment(AECEnv):  # type: ignore[misc]
    """The agent `player_0` has seat 0, and so on. At the end, a winner gets 1 and the others -1."""

    def __init__(
        self, game: str, shaping: float, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        self.metadata = {
            "name": f"robin_{game}_v{VERSIONS.get(game, 0)}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, "ansi", "human"):
            raise OptionsError(f"There is no render_mode {render_mode!r}: choose ansi or human.")
        self.render_mode = render_mode
        self._shaping = float(shaping)
        self._deal = partial(new_game, game, **options)
        self._seeds = Random()
        self.game: State = self._deal()
        """The whole game so far, hidden cards included."""
        self._coding = CODINGS[game](self.game)
        self._seats = {f"player_{seat}": seat for seat in range(self.game.players)}
        self._actions = [tuple(self._coding.actions(seat)) for seat in self._seats.values()]
        self._numbers = [{a: n for n, a in enumerate(actions)} for actions in self._actions]
        fields = self._coding.fields(self.game.view(0))
        ends = [0, *accumulate(map(len, fields.values()))]
        self.fields = {
            name: slice(*part) for name, part in zip(fields, pairwise(ends), strict=True)
        }
        """Where each named part lies in an observation."""
        self.possible_agents = list(self._seats)
        size = len(self._actions[0])
        self.action_spaces = {agent: spaces.Discrete(size) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST, (ends[-1],), np.float32),
                action_mask=spaces.Box(0, 1, (size,), np.int8),
            )
            for agent in self._seats
        }
        self.reset(options.get("seed"))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal as `new_game` does with this seed. It also fixes the deals of later resets."""
        if seed is None:
            game = self._deal(seed=self._seeds.getrandbits(128))
        else:
            self._seeds.seed(index(seed))
            game = self._deal(seed=index(seed))
        if game.options != self.game.options:
            raise OptionsError("The pack has changed since this environment was made.")
        self.game = game
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._points = self._coding.points(game.view(None))
        self.agent_selection = self.possible_agents[game.to_act or 0]

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        numbers = self._numbers[self._seats[agent]]
        mask = np.zeros(len(numbers), np.int8)
        for action in view.legal:
            mask[numbers[action]] = 1
        observation = np.concatenate([*self._coding.fields(view).values()], dtype=np.float32)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask rules out raises IllegalActionError, and changes nothing."""
        agent = self.agent_selection
        if not self.agents:
            raise IllegalActionError("The game is over: call reset() for another.")
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        self.game = self.game.apply(self.action_of(action))
        self._cumulative_rewards[agent] = 0.0
        if self._shaping or self.game.outcome:
            self._reward()
        if (seat := self.game.to_act) is None:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def _reward(self) -> None:
        outcome = self.game.outcome
        before = self._points
        self._points = self._coding.points(self.game.view(None))
        for agent, seat in self._seats.items():
            self.rewards[agent] = self._shaping * (self._points[seat] - before[seat])
            if outcome:
                self.rewards[agent] += 1 if seat in outcome.winners else -1
        self._accumulate_rewards()

    def view(self, agent: str) -> View:
        """What the agent knows, as a bot gets it."""
        return self.game.view(self._seats[agent])

    def action_of(self, number: SupportsIndex | None, agent: str | None = None) -> Action:
        """What a number stands for; by default, for the agent that is to act."""
        actions = self._actions[self._seats[agent or self.agent_selection]]
        number = as_int(number)
        if not isinstance(number, int) or not 0 <= number < len(actions):
            raise MalformedActionError(
                f"An action is a whole number from 0 to {len(actions) - 1}, not {number!r}."
            )
        return actions[number]

    def number_of(self, action: Action | str, agent: str | None = None) -> int:
        """The reverse of `action_of`."""
        action = rules_of(self.game.game).action(action)
        number = self._numbers[self._seats[agent or self.agent_selection]].get(action)
        if number is None:
            raise IllegalActionError(f"'{action}' is never possible with these options.")
        return number

    def render(self) -> str | None:
        """The table as a watcher sees it."""
        text = str(self.game.view(None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
