"""Learn the treasure game from rewards alone, then play two random bots on fresh deals.

    pip install ".[rl]"
    python examples/learn_treasure.py [GAMES]

The policy is linear in the observation, and is trained by REINFORCE. All three seats share it,
which works because observations and actions count seats from the agent's own.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import engine
from engine.pettingzoo import Observation, env

DISCOUNT = 0.7
STEP_SIZE = 0.02

Floats = NDArray[np.floating[Any]]

table = env("treasure", players=3, shaping=0.1)
luck = np.random.default_rng(0)
SEEN = [table.fields[name] for name in ("hand", "open_cards")]
weights = np.zeros((table.action_space("player_0").n, 1 + sum(s.stop - s.start for s in SEEN)))


def policy(seen: Observation) -> tuple[Floats, NDArray[np.intp], Floats]:
    """The features of an observation, its legal actions, and the chance of each."""
    features = np.concatenate([[2.0], *(seen["observation"][part] for part in SEEN)])
    legal = np.flatnonzero(seen["action_mask"])
    scores = weights[legal] @ features
    chances = np.exp(scores - scores.max())
    return features, legal, chances / chances.sum()


def train(seed: int) -> None:
    """Play one game, then make each action likelier by how much better than usual it paid."""
    table.reset(seed)
    steps: dict[str, list[Any]] = {agent: [] for agent in table.agents}
    rewards: dict[str, list[float]] = {agent: [] for agent in table.agents}
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        rewards[agent].append(reward)  # What this agent's previous action has earned.
        if over:
            table.step(None)
            continue
        features, legal, chances = policy(seen)
        chosen = np.argmax(chances.cumsum() > luck.random())
        steps[agent].append((features, legal, (np.arange(len(legal)) == chosen) - chances))
        table.step(legal[chosen])
    for agent, earned in rewards.items():
        returns = np.array(earned[1:])
        for later in range(len(returns) - 1, 0, -1):
            returns[later - 1] += DISCOUNT * returns[later]
        for (features, legal, slope), gain in zip(
            steps[agent], returns - returns.mean(), strict=True
        ):
            weights[legal] += STEP_SIZE * gain * np.outer(slope, features)


def wins(seed: int) -> bool:
    """Whether the policy's likeliest actions win this deal against two random bots."""
    table.reset(seed)
    rival = engine.new_bot("treasure", "random", seed)
    while table.game.outcome is None:
        agent = table.agent_selection
        if agent == "player_0":
            _, legal, chances = policy(table.observe(agent))
            table.step(legal[chances.argmax()])
        else:
            table.step(table.number_of(rival.choose(table.view(agent))))
    return 0 in table.game.outcome.winners


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    for seed in range(games):
        train(seed)
    won = sum(wins(games + number) for number in range(200))
    print(f"After {games} games of training, it wins {won} of 200. A random bot wins a third.")
