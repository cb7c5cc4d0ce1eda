"""The Gymnasium environments, which `import carom` registers. docs/gymnasium.md describes them."""

from __future__ import annotations

import importlib.util

from carom.envs.games import GAMES


def register() -> None:
    """Makes the environments known to Gymnasium, if it is installed."""
    if importlib.util.find_spec("gymnasium") is None:
        return
    import gymnasium

    for name, game in GAMES.items():
        if name not in gymnasium.registry:
            gymnasium.register(
                name,
                entry_point="carom.envs.single:CaromEnv",
                vector_entry_point="carom.envs.vector:CaromVectorEnv",
                max_episode_steps=game.max_episode_steps,
                kwargs={"game": name},
            )
