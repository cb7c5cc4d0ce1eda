"""Many episodes in one call to C: what `gymnasium.make_vec` returns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from carom import _checks
from carom.envs import _common
from carom.envs._episodes import MAX_COUNT, Episodes
from carom.envs.games import Floats


class CaromVectorEnv(VectorEnv[Floats, Any, NDArray[Any]]):
    """It plays exactly as a SyncVectorEnv of as many CaromEnvs would."""

    metadata: dict[str, Any] = {
        "render_modes": _common.RENDER_MODES,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        opponent: str = "easy",
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = _checks.whole("num_envs", num_envs, 1, MAX_COUNT)
        self.render_mode = _common.check_render_mode(render_mode)
        limit = 0
        if max_episode_steps not in (None, -1):  # as gymnasium.make spells no limit
            limit = _checks.whole("max_episode_steps", max_episode_steps, 1, 2**31 - 1)
        self._episodes = episodes = Episodes(game, self.num_envs, opponent, limit, options)
        self._is_seeded = False
        self.metadata = {**self.metadata, "render_fps": episodes.game.frames_per_second}
        self.single_observation_space = _common.observation_space(episodes)
        self.single_action_space = episodes.game.action_space(episodes.sides)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def _info(self) -> dict[str, Any]:
        players = self._episodes.players()
        return (
            {} if players is None else {"player": players, "_player": np.ones(len(players), bool)}
        )

    def _seeds(self, seed: Any) -> list[int | None]:
        if isinstance(seed, (list, tuple)) or np.ndim(seed) == 1:
            if len(seed) != self.num_envs:
                raise ValueError(f"seed must be one number or {self.num_envs}, not {len(seed)}")
            seeds = [_common.check_seed(each) for each in seed]
        elif (first := _common.check_seed(seed)) is not None:
            super().reset(seed=first)
            seeds = list(range(first, first + self.num_envs))
        else:
            seeds = [None] * self.num_envs
        if self._is_seeded:
            return seeds
        return [_common.draw_seed(self.np_random) if each is None else each for each in seeds]

    def _chosen(self, options: dict[str, Any] | None) -> Sequence[int]:
        mask = _common.check_options(options, ("reset_mask",)).get("reset_mask")
        if mask is None:
            return range(self.num_envs)
        mask = np.asarray(mask)
        if mask.dtype != bool or mask.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask must be {self.num_envs} bools, not {mask.dtype} of shape {mask.shape}"
            )
        if not (self._episodes.is_started or mask.all()):
            raise ResetNeeded("cannot use reset_mask before a reset() of every environment")
        chosen: list[int] = np.flatnonzero(mask).tolist()
        return chosen

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Floats, dict[str, Any]]:
        """Environment i gets `seed + i`. `options={"reset_mask": bools}` resets only some."""
        chosen = self._chosen(options)
        seeds = self._seeds(seed)
        observations = self._episodes.restart((index, seeds[index]) for index in chosen)
        self._is_seeded = True
        return observations, self._info()

    def step(
        self, actions: Any
    ) -> tuple[Floats, Floats, NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        return (*self._episodes.step(actions), self._info())

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override]
        if self.render_mode is None:
            gymnasium.logger.warn(
                'For pictures, make the environment with render_mode="rgb_array".'
            )
            return None
        return tuple(self._episodes.draw(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_episodes"):  # Gymnasium closes even one whose __init__ failed
            self._episodes.close()
