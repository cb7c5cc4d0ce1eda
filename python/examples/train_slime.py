"""Trains a Slime Volleyball player with Stable-Baselines3's PPO until it beats `easy`.

python train_slime.py            # trains, and saves slime.zip
python train_slime.py --watch    # shows that against easy, in the window
python train_slime.py --play     # you play it, with the arrow keys
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium.vector import VectorEnv, VectorWrapper
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

import carom

Array = NDArray[Any]

GAME = "carom/Slime-v0"
SELF_X, BALL_X, BALL_Y, BALL_VX = 0, 4, 5, 6
TICKS_PER_DECISION = 3
DECISIONS_PER_ROUND = 256 * 32 * 25


class AsVecEnv(VecEnv):
    """A vector environment as Stable-Baselines3 has them: each is reset as soon as it ends."""

    def __init__(self, envs: VectorEnv[Any, Any, Any]) -> None:
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Any:
        observations, _ = self.envs.reset(seed=self._seeds[0])
        self._reset_seeds()
        return observations

    def step_async(self, actions: Array) -> None:
        self.actions = actions

    def step_wait(self) -> Any:
        observations, rewards, terminated, truncated, _ = self.envs.step(self.actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        if ended.any():
            for index in np.flatnonzero(ended):
                infos[index]["terminal_observation"] = observations[index]
                infos[index]["TimeLimit.truncated"] = not terminated[index]
            observations, _ = self.envs.reset(options={"reset_mask": ended})
        return observations, rewards, ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        raise NotImplementedError("a native vector environment has no separate environments")

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def features(observations: Array) -> Array:
    """The observation near the range of -1 to 1, and the ball's offset, on which a hit depends."""
    offset = observations[..., BALL_X : BALL_Y + 1] - observations[..., :2]
    return np.concatenate([observations / 4, np.tanh(offset), np.tanh(3 * offset)], axis=-1)


class Coached(VectorWrapper):
    """Makes learning cheap: fewer decisions, and rewards long before the first point is won."""

    def __init__(self, envs: VectorEnv[Any, Any, Any]) -> None:
        super().__init__(envs)
        self.single_observation_space = gymnasium.spaces.Box(-5, 5, (16,), np.float32)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(self, *, seed: Any = None, options: Any = None) -> Any:
        self.last, info = self.env.reset(seed=seed, options=options)
        return features(self.last), info

    def step(self, actions: Array) -> Any:
        points = np.zeros(self.num_envs, np.float32)
        terminated, truncated = np.zeros((2, self.num_envs), bool)
        for _ in range(TICKS_PER_DECISION):
            now, rewards, won, out_of_time, info = self.env.step(actions)
            points += rewards
            terminated |= won
            truncated |= out_of_time
        cleared_net = (self.last[:, BALL_X] < 0) & (now[:, BALL_X] > 0) & (points == 0)
        distance = np.abs(now[:, BALL_X] - now[:, SELF_X]) * (now[:, BALL_X] < 0)
        self.last = now
        shaped = points + 0.3 * cleared_net - 0.01 * distance
        return features(now), shaped, terminated, truncated, info


def policy_of(model: PPO) -> Callable[[Array], Array]:
    """For one plain observation, or many."""
    return lambda observations: model.predict(features(observations), deterministic=True)[0]


def share_won(policy: Callable[[Array], Array], matches: int, seed: int) -> float:
    """Of whole matches against easy, in the plain environment."""
    envs = gymnasium.make_vec(GAME, matches, opponent="easy", actions="discrete")
    observations, _ = envs.reset(seed=seed)
    actions = np.zeros(matches, int)
    playing = np.ones(matches, bool)
    wins = 0
    while playing.any():
        actions[playing] = policy(observations[playing])
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        wins += np.count_nonzero(playing & terminated & (rewards > 0))
        playing &= ~(terminated | truncated)
    envs.close()
    return wins / matches


def train(seed: int, goal: float, rounds: int) -> PPO:
    envs = gymnasium.make_vec(GAME, 256, opponent="easy", actions="discrete")
    model = PPO(
        "MlpPolicy",
        AsVecEnv(Coached(envs)),
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        learning_rate=2e-3,
        gamma=0.98,
        ent_coef=0.005,
        seed=seed,
        device="cpu",
    )
    for number in range(rounds):
        model.learn(DECISIONS_PER_ROUND, reset_num_timesteps=False)
        share = share_won(policy_of(model), 200, seed=10**6 * (seed + 1) + 200 * number)
        steps = TICKS_PER_DECISION * model.num_timesteps
        print(
            f"{steps:>11,} steps, {time.process_time():3.0f} s of CPU: wins {share:.0%}", flush=True
        )
        if share >= goal:
            break
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--file", default="slime.zip", help="where the player is kept")
    parser.add_argument("--watch", action="store_true", help="watch it play easy")
    parser.add_argument("--play", action="store_true", help="play against it")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--goal", type=float, default=0.98, help="the share of wins to stop at")
    parser.add_argument("--rounds", type=int, default=60, help="the most rounds of training")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # the network is too small to gain from more
    if arguments.watch or arguments.play:
        policy = policy_of(PPO.load(arguments.file, device="cpu"))
        opponent = "person" if arguments.play else "easy"
        print(carom.watch(GAME, policy, opponent=opponent, actions="discrete"))
        return
    model = train(arguments.seed, arguments.goal, arguments.rounds)
    model.save(arguments.file)
    share = share_won(policy_of(model), 1000, seed=10**12)
    print(f"It wins {share:.1%} of 1,000 fresh matches, and is saved as {arguments.file}.")


if __name__ == "__main__":
    main()
