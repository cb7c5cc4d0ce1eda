"""What the single and the vector environment do alike."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from carom import _checks
from carom.envs._episodes import Episodes

RENDER_MODES = ["rgb_array"]


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None:
        _checks.choice("render_mode", mode, RENDER_MODES)
    return mode


def check_options(options: object, known: tuple[str, ...]) -> dict[str, Any]:
    if options is None:
        return {}
    if not isinstance(options, dict):
        raise TypeError(f"options must be a dict, not {type(options).__name__}")
    return {name: options[name] for name in known if name in options}  # others are for wrappers


def check_seed(seed: Any) -> int | None:
    return None if seed is None else _checks.whole("seed", seed, 0, 2**128)


def draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**64, dtype=np.uint64))


def observation_space(episodes: Episodes) -> spaces.Box:
    low, high = (
        np.tile(end, (*episodes.sides, 1)) for end in (episodes.game.low, episodes.game.high)
    )
    return spaces.Box(low, high, dtype=np.float32)
