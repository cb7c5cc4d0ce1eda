"""The Gymnasium environments, which `import carom` registers. docs/gymnasium.md describes them."""

from __future__ import annotations

import importlib.util
from typing import Any

from carom.envs.games import GAMES


def register() -> None:
    """Makes the environments known to Gymnasium, if it is installed."""
    if importlib.util.find_spec("gymnasium") is None:
        return
    import gymnasium

    # An older one may be there for another package's sake. It gets no native vectors.
    has_vectors = hasattr(gymnasium.vector, "AutoresetMode")
    extras: dict[str, Any] = (
        {"vector_entry_point": "carom.envs.vector:CaromVectorEnv"} if has_vectors else {}
    )
    for name, game in GAMES.items():
        if name not in gymnasium.envs.registration.registry:
            gymnasium.register(
                name,
                entry_point="carom.envs.single:CaromEnv",
                max_episode_steps=game.max_episode_steps,
                kwargs={"game": name},
                **extras,
            )
