"""One episode at a time: what `gymnasium.make` returns, inside its wrappers."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from carom.envs import _common
from carom.envs._episodes import Episodes
from carom.envs.games import Floats


class CaromEnv(gymnasium.Env[Floats, Any]):
    """`game` is an environment's id, and `options` are that game's."""

    metadata: dict[str, Any] = {"render_modes": _common.RENDER_MODES}

    def __init__(
        self, game: str, *, opponent: str = "easy", render_mode: str | None = None, **options: Any
    ) -> None:
        self.render_mode = _common.check_render_mode(render_mode)
        self._episodes = episodes = Episodes(game, None, opponent, 0, options)
        self._is_seeded = False
        self._has_ended = False
        self.metadata = {**self.metadata, "render_fps": episodes.game.frames_per_second}
        self.observation_space = _common.observation_space(episodes)
        self.action_space = episodes.game.action_space(episodes.sides)

    def _info(self) -> dict[str, Any]:
        players = self._episodes.players()
        return {} if players is None else {"player": int(players[0])}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        _common.check_options(options, ())
        seed = _common.check_seed(seed)
        super().reset(seed=seed)
        if seed is None and not self._is_seeded:
            seed = _common.draw_seed(self.np_random)
        observation = self._episodes.restart([(0, seed)])
        self._is_seeded, self._has_ended = True, False
        return observation, self._info()

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise ResetNeeded("cannot step before reset(): the episode has ended")
        observation, rewards, terminated, _ = self._episodes.step(action)
        self._has_ended = bool(terminated[0])
        return observation, float(rewards[0]), self._has_ended, False, self._info()

    def render(self) -> NDArray[np.uint8] | None:  # type: ignore[override]
        if self.render_mode is None:
            gymnasium.logger.warn(
                'For a picture, make the environment with render_mode="rgb_array".'
            )
            return None
        return self._episodes.draw(0)

    def close(self) -> None:
        self._has_ended = False  # so that a step says what is really wrong
        self._episodes.close()
