"""Each game's options, and the form of its observations and actions.

The environments and the window share these, so a policy sees and acts the same in both.
"""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from carom import _checks

Floats = NDArray[np.float32]

LEVELS = ("easy", "medium", "hard", "pro")

_INT8 = np.dtype(np.int8)  # of a MultiBinary's actions


def _numbers(action: Any, shape: tuple[int, ...]) -> NDArray[Any]:
    try:
        array = np.asarray(action)
    except (TypeError, ValueError, RuntimeError) as error:
        raise TypeError(f"action must be an array of numbers of shape {shape}: {error}") from None
    kind = array.dtype.kind
    if kind not in "biuf":
        found = f"ones of type {array.dtype}" if array.ndim else type(action).__name__
        raise TypeError(f"action must hold real numbers, not {found}")
    if array.shape != shape:
        raise ValueError(f"action must have shape {shape}, not {array.shape}")
    if kind == "f" and not np.isfinite(array).all():
        at = tuple(np.argwhere(~np.isfinite(array))[0].tolist())
        value = "NaN" if np.isnan(array[at]) else array[at]
        raise ValueError(f"action{list(at) or ''} must be finite, not {value}")
    return array


class Game:
    """A game with its options, which are the arguments of a subclass."""

    command: ClassVar[str]  # after `carom`
    takes_turns: ClassVar[bool] = False
    max_episode_steps: ClassVar[int]
    frames_per_second: ClassVar[int]
    picture_size: ClassVar[tuple[int, int]] = (360, 640)
    #: How C takes one side's action.
    action_length: ClassVar[int]
    action_type: ClassVar[type] = np.float32
    #: Unused numbers after each.
    action_padding = 0

    #: The bounds of an observation.
    low: Floats
    high: Floats
    #: If not None, an observation is C's times the first, plus the second.
    rescaling: tuple[Floats, Floats] | None = None
    #: Fields of the C definition.
    fields: dict[str, Any]
    #: The same for `carom`'s command line.
    window_options: Sequence[str] = ()

    def action_space(self, sides: tuple[int, ...]) -> Any:
        """For one side, or with `sides` of (2,) for both."""
        from gymnasium import spaces

        return spaces.Box(-1, 1, (*sides, self.action_length), np.float32)

    def native_action(self, action: Any, out: NDArray[Any]) -> NDArray[Any]:
        """Checks actions, and returns them as C takes them, in `out` if need be."""
        array = _numbers(action, out.shape)
        if array.dtype.itemsize > out.dtype.itemsize:
            array = np.clip(array, -1, 1)  # C does so too, but a cast could overflow first
        np.copyto(out, array)
        return out


class Slime(Game):
    command = "slime"
    max_episode_steps = 30_000
    frames_per_second = 50
    action_length = 3
    action_type = np.bool_

    # Nothing, forward, forward and jump, jump, back and jump, back. NumPy copies rows of four bytes
    # four times as fast as rows of three.
    _moves = np.array(
        [[0, 0, 0, 0], [1, 0, 0, 0], [1, 0, 1, 0], [0, 0, 1, 0], [0, 1, 1, 0], [0, 1, 0, 0]], bool
    )

    def __init__(
        self,
        *,
        observations: str = "metres",
        actions: str = "buttons",
        scoring: str = "first-to-seven",
        reflection: str = "classic",
        bounce: float = 1.0,
        carry: float = 1.0,
        serve_spread: float = 0.0,
    ) -> None:
        self._is_discrete = _checks.choice("actions", actions, ("buttons", "discrete")) == 1
        self.action_padding = int(self._is_discrete)
        self.fields = {
            "game": 0,
            "action_padding": self.action_padding,
            "scoring": _checks.choice("scoring", scoring, ("first-to-seven", "tug-of-war")),
            "reflection": _checks.choice("reflection", reflection, ("classic", "mirror")),
            "bounce": _checks.real("bounce", bounce),
            "carry": _checks.real("carry", carry),
            "serve_spread": _checks.real("serve_spread", serve_spread),
        }
        self.low = np.array([-5, -1, -20, -20] * 3, np.float32)
        self.high = np.array([5, 10, 20, 20] * 3, np.float32)
        if _checks.choice("observations", observations, ("metres", "slimevolleygym")) == 1:
            # Its court is 4.8 wide, with the floor at 0.15. Each slime's x grows away from the net,
            # and the ball's towards one's own wall.
            scale = np.array([-0.48, 0.48] * 4 + [0.48] * 4, np.float32)
            offset = np.array([0, 0.15, 0, 0] * 3, np.float32)
            self.rescaling = scale, offset
            self.low, self.high = np.sort([self.low * scale, self.high * scale], axis=0) + offset

    def action_space(self, sides: tuple[int, ...]) -> Any:
        from gymnasium import spaces

        if not self._is_discrete:
            return spaces.MultiBinary((*sides, 3) if sides else 3)
        moves = len(self._moves)
        return spaces.MultiDiscrete(np.full(sides, moves)) if sides else spaces.Discrete(moves)

    def native_action(self, action: Any, out: NDArray[Any]) -> NDArray[Any]:
        if not self._is_discrete:
            is_native = type(action) is np.ndarray and action.dtype is _INT8
            if is_native and action.shape == out.shape and action.flags.carray:
                return action  # type: ignore[no-any-return]
            np.greater(_numbers(action, out.shape), 0, out=out)
            return out
        moves = _numbers(action, out.shape[:-1])
        if moves.dtype.kind not in "iu":
            raise TypeError(f"a discrete action must be a whole number, not {moves.dtype}")
        indices = moves.astype(np.int64, copy=False)
        if indices.view(np.uint64).max() >= len(self._moves):  # as is any negative one
            wrong = moves.min() if moves.min() < 0 else moves.max()
            raise ValueError(f"a discrete action must be from 0 to 5, not {wrong}")
        self._moves.take(indices, axis=0, out=out, mode="clip")
        return out


class Hockey(Game):
    command = "hockey"
    max_episode_steps = 72_000
    frames_per_second = 120
    action_length = 2

    def __init__(self) -> None:
        self.fields = {"game": 1}
        self.high = np.array([1.1, 0.6, 20, 20] * 3, np.float32)
        self.low = -self.high


class Pool(Game):
    command = "pool"
    takes_turns = True
    max_episode_steps = 200
    frames_per_second = 1
    picture_size = (544, 960)
    action_length = 7

    def __init__(self, balls: int, rules: str, table: str) -> None:
        self.fields = {"rules": rules.encode(), "table": _checks.text("table", table)}
        self.window_options = ("--new", "--race", "1", "--rules", rules, "--table", table)
        self.window_options += ("--physics", "real", "--shot-clock", "0")
        self.low = np.array([-1.5, -0.9, 0, 0] * balls + [0] * 7, np.float32)
        self.high = np.array([1.5, 0.9, 1, 1] * balls + [1] * 5 + [3] * 2, np.float32)


class EightBall(Pool):
    def __init__(self, *, rules: str = "casual", table: str = "9ft") -> None:
        _checks.choice("rules", rules, ("casual", "wpa"))
        super().__init__(16, rules, table)


class NineBall(Pool):
    def __init__(self, *, table: str = "9ft") -> None:
        super().__init__(10, "9-ball", table)


GAMES: dict[str, type[Game]] = {
    "carom/Slime-v0": Slime,
    "carom/Hockey-v0": Hockey,
    "carom/EightBall-v0": EightBall,
    "carom/NineBall-v0": NineBall,
}


def make_game(name: str, options: dict[str, Any]) -> Game:
    _checks.choice("game", name, tuple(GAMES))
    known = inspect.signature(GAMES[name]).parameters
    for option in options:
        if option not in known:
            others = ", ".join(["opponent", *known])
            raise TypeError(f"{name} has no option {option!r}; it has {others}")
    return GAMES[name](**options)
