"""Both games as PettingZoo environments, with the `rl` extra. docs/training.md is the manual."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "engine.pettingzoo needs Robin's rl extra: in Robin's folder, run pip install '.[rl]'",
        name="pettingzoo",
    )

from engine.pettingzoo.environment import Environment, Observation, env

__all__ = ["Environment", "Observation", "env"]
