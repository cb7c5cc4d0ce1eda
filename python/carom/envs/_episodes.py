"""Many episodes of one game in C, on which both kinds of environment stand."""

from __future__ import annotations

import ctypes
import threading
import weakref
import zlib
from collections.abc import Iterable
from ctypes import POINTER, byref, c_bool, c_char_p, c_double, c_int, c_int32, c_size_t, c_void_p
from typing import Any

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from numpy.typing import NDArray

from carom import _checks, _native
from carom.envs.games import LEVELS, Floats, make_game

MAX_COUNT = 65_536

_OPPONENTS = ("self", "random", *LEVELS)  # in the order of carom_player
_ERROR_MEMORY = 8
_RELEASE = (_native.version.major, _native.version.minor, _native.version.physics)


class _Definition(ctypes.Structure):
    _fields_ = [
        *[(name, c_int32) for name in ("count", "max_steps", "opponent")],
        *[(name, c_void_p) for name in ("rewards", "terminated", "truncated", "players")],
        *[(name, c_int) for name in ("game", "action_padding")],
        *[(name, c_int) for name in ("scoring", "reflection")],
        *[(name, c_double) for name in ("bounce", "carry", "serve_spread")],
        *[(name, c_char_p) for name in ("rules", "table")],
    ]


class _Archive(ctypes.Structure):
    _fields_ = [
        ("reads", c_bool),
        ("bytes", c_void_p),
        ("capacity", c_size_t),
        ("size", c_size_t),
        ("status", c_int),
    ]


class _Calls:
    """Those that matches and racks share."""

    def __init__(self, kind: str) -> None:
        def bind(name: str, returns: Any, *arguments: Any) -> Any:
            return _native.function(f"carom_py_{kind}_{name}", returns, *arguments)

        self.create = bind("create", c_int, POINTER(_Definition), POINTER(c_void_p))
        self.destroy = bind("destroy", None, c_void_p)
        self.restart = bind("restart", None, c_void_p, c_int32, POINTER(ctypes.c_uint64))
        self.observe = bind("observe", None, c_void_p, c_void_p)
        self.archive = bind("archive", None, c_void_p, POINTER(_Archive))
        self.draw = bind("draw", None, c_void_p, c_int32, c_void_p, c_int, c_int)


_MATCHES, _RACKS = _Calls("matches"), _Calls("racks")
_step_matches = _native.function("carom_py_matches_step", None, c_void_p, c_void_p, c_void_p)
_step_slice = _native.function(
    "carom_py_racks_step_slice", c_int, c_void_p, c_void_p, POINTER(c_bool)
)
_end_step = _native.function("carom_py_racks_end_step", None, c_void_p)


def _address(array: Any) -> int:
    """Several times as fast as array.ctypes.data."""
    return ctypes.addressof(ctypes.c_char.from_buffer(array))


def _require(status: int, failure: type[Exception]) -> None:
    if status != 0:
        text = _native.status_text(status).decode()
        raise (MemoryError if status == _ERROR_MEMORY else failure)(text)


class Episodes:
    """With a count of None there is one, and its arrays have no axis for the count."""

    def __init__(
        self, name: str, count: int | None, opponent: str, max_steps: int, options: dict[str, Any]
    ) -> None:
        self._arguments = name, count, opponent, max_steps, options
        self.game = game = make_game(name, options)
        level = _checks.choice("opponent", opponent, _OPPONENTS)
        self.is_self_play = opponent == "self"
        #: The axis that one episode's observations and actions have for its sides, if any.
        self.sides: tuple[int, ...] = (2,) if self.is_self_play and not game.takes_turns else ()
        self.count = count or 1
        batch = () if count is None else (count,)
        self._shape = (*batch, *(() if game.takes_turns else (2,)), len(game.low))
        self._seen: Any = ... if game.takes_turns or self.sides else (..., 0, slice(None))
        self._rescaling = game.rescaling and [  # whole arrays are faster than broadcasting
            np.broadcast_to(part, self._shape).copy() for part in game.rescaling
        ]
        self._actions: NDArray[Any] = np.zeros(
            (*batch, *self.sides, game.action_length + game.action_padding), game.action_type
        )
        self._rewards = np.zeros(self.count, np.float32)
        self._terminated, self._truncated = np.zeros((2, self.count), bool)
        self._players = np.zeros(self.count, np.int8)
        self._scenery: NDArray[np.uint8] | None = None
        self.is_started = False
        self._lock = threading.Lock()
        self._calls = _RACKS if game.takes_turns else _MATCHES

        arrays = self._rewards, self._terminated, self._truncated, self._players
        addresses = (array.ctypes.data for array in arrays)
        definition = _Definition(self.count, max_steps, level, *addresses, **game.fields)
        handle = c_void_p()
        _require(self._calls.create(byref(definition), byref(handle)), ValueError)
        self._handle = handle.value
        self._destroy = weakref.finalize(self, self._calls.destroy, self._handle)
        # At the exit, a daemon thread may still be in a call.
        self._destroy.atexit = False  # type: ignore[misc, unused-ignore]

    def close(self) -> None:
        with self._lock:
            self._handle = None
            self._destroy()

    def _require_open(self, verb: str) -> None:
        if self._handle is None:
            raise ClosedEnvironmentError(f"cannot {verb} an environment that has been closed")

    def _require_started(self, verb: str) -> None:
        self._require_open(verb)
        if not self.is_started:
            raise ResetNeeded(f"cannot {verb} before reset(): no episode is under way")

    def _as_seen(self, observations: Floats) -> Floats:
        if self._rescaling:
            observations *= self._rescaling[0]
            observations += self._rescaling[1]
        seen: Floats = observations[self._seen]
        return seen

    def restart(self, starts: Iterable[tuple[int, int | None]]) -> Floats:
        """Begins the next episode at each index, or the first of a seed. Observes them all."""
        observations = np.empty(self._shape, np.float32)
        with self._lock:
            self._require_open("reset")
            for index, seed in starts:
                bits = None if seed is None else ctypes.c_uint64(seed % 2**64)
                self._calls.restart(self._handle, index, bits)
            self._calls.observe(self._handle, _address(observations))
            self.is_started = True
        return self._as_seen(observations)

    def step(self, actions: Any) -> tuple[Floats, Floats, NDArray[np.bool_], NDArray[np.bool_]]:
        """Observations, rewards, terminations and truncations, which are the caller's to keep."""
        observations = np.empty(self._shape, np.float32)
        with self._lock:
            if self._handle is None or not self.is_started:
                self._require_started("step")
            actions = self.game.native_action(actions, self._actions)
            if self._calls is _MATCHES:
                _step_matches(self._handle, _address(actions), _address(observations))
            else:
                self._step_racks(_address(actions))
                self._calls.observe(self._handle, _address(observations))
            return (
                self._as_seen(observations),
                self._rewards.copy(),
                self._terminated.copy(),
                self._truncated.copy(),
            )

    def _step_racks(self, actions: int) -> None:
        self.is_started = False  # if Ctrl-C leaves the step half played
        done = c_bool()
        try:
            while not done:
                _require(_step_slice(self._handle, actions, byref(done)), RuntimeError)
        finally:
            _end_step(self._handle)
        self.is_started = True

    def players(self) -> NDArray[np.int64] | None:
        """Who is to act in each episode, if the agent plays both sides in turn."""
        in_turn = self.is_self_play and self.game.takes_turns
        return self._players.astype(np.int64) if in_turn else None

    def draw(self, index: int) -> NDArray[np.uint8]:
        height, width = self.game.picture_size
        with self._lock:
            self._require_open("render")
            if self._scenery is None:
                scenery = np.zeros((height, width, 3), np.uint8)
                self._calls.draw(self._handle, -1, _address(scenery), width, height)
                self._scenery = scenery
            picture = self._scenery.copy()
            self._calls.draw(self._handle, index, _address(picture), width, height)
        return picture

    def __getstate__(self) -> dict[str, Any]:
        state = {"release": _RELEASE, "arguments": self._arguments, "saved": None}
        with self._lock:
            if self._handle is None:
                return state
            archive = _Archive()
            self._calls.archive(self._handle, byref(archive))
            saved = np.empty(archive.size, np.uint8)
            self._calls.archive(self._handle, byref(_Archive(False, _address(saved), len(saved))))
            packed = zlib.compress(saved.data, 1)  # which also adds a checksum
            return {**state, "saved": packed, "is_started": self.is_started}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["release"] != _RELEASE:
            words = "Carom {}.{} with physics {}".format
            raise ValueError(
                f"this environment was pickled by {words(*state['release'])}, "
                f"and cannot go on the same in {words(*_RELEASE)}"
            )
        Episodes.__init__(self, *state["arguments"])
        if state["saved"] is None:
            self.close()
            return
        try:
            saved = np.frombuffer(zlib.decompress(state["saved"]), np.uint8)
            archive = _Archive(True, saved.ctypes.data, len(saved))
            self._calls.archive(self._handle, byref(archive))
            _require(archive.status, ValueError)
            if archive.size != len(saved):
                raise ValueError("it has bytes left over")
        except (zlib.error, ValueError) as error:
            self.close()
            raise ValueError(f"the pickled environment is damaged: {error}") from None
        self.is_started = state["is_started"]
