"""Lets a policy play in the real window, by starting `carom` and talking to it through pipes."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any

import numpy as np

from carom import _checks
from carom.envs.games import LEVELS, Floats, Game, make_game

#: From one side's observation to its action, as the environment has them.
Policy = Callable[[Floats], Any]

_HOW_TO_GET = (
    "Install Carom's package for your system, or build it with `scripts/play` in a checkout. "
    "Then put it on the PATH, or name it with program= or the variable CAROM_PROGRAM."
)
_WINDOW_RULES = ("scoring", "reflection", "bounce", "carry", "serve_spread")


def _environment() -> dict[str, str]:
    """Has the window keep its files apart from the player's own matches and record."""
    data = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(data):
        data = os.path.expanduser("~/.local/share")
    folder = os.path.join(data, "carom-watch")
    return {**os.environ, "XDG_DATA_HOME": folder, "XDG_STATE_HOME": os.path.join(folder, "state")}


def _find_program(program: str | os.PathLike[str] | None) -> str:
    wanted = os.fspath(program) if program is not None else os.environ.get("CAROM_PROGRAM")
    found = shutil.which(wanted or "carom")
    if found is None and not wanted:
        found = shutil.which("carom", path="/usr/games:/usr/local/games")
    if found is None:
        raise FileNotFoundError(
            f"The window is a program of its own, and {wanted or 'carom'!r} was not found. "
            + _HOW_TO_GET
        )
    return found


def _answer(game: Game, policy: Policy, numbers: Sequence[str]) -> str:
    observation = np.array(numbers, np.float32)
    if game.rescaling:
        observation = observation * game.rescaling[0] + game.rescaling[1]
    length = game.action_length + game.action_padding
    action = game.native_action(policy(observation), np.empty(length, game.action_type))
    return " ".join(f"{float(number):.9g}" for number in action[: game.action_length])


def _serve(
    game: Game, policies: Sequence[Policy], questions: IO[str], answers: int
) -> Iterator[tuple[int, int]]:
    """Yields the score of each match that ends, until the window closes."""
    for line in questions:
        kind, *words = line.split() or [""]
        if kind == "result":
            yield int(words[0]), int(words[1])
        elif kind == "observe" and line.endswith("\n"):
            number, side, *numbers = words
            answer = f"{number} {_answer(game, policies[int(side)], numbers)}\n"
            with contextlib.suppress(BrokenPipeError):  # the window closed meanwhile
                os.write(answers, answer.encode())


def watch(
    game: str,
    policy: Policy,
    *,
    opponent: str | Policy = "easy",
    side: int = 0,
    matches: int | None = None,
    seed: int | None = None,
    program: str | os.PathLike[str] | None = None,
    **options: Any,
) -> list[tuple[int, int]]:
    """Opens the window, with a policy playing one side of an environment's game.

    `game` and `options` are as for `gymnasium.make`. `opponent` is "person", a level, "self" or
    another policy. `side` is 0 for the left, Red or the first to break, and 1 for the other.

    It returns when the window is closed, or after a number of `matches`, with each finished match's
    score, the policy's first. If the policy raises an exception, the window closes.
    """
    chosen = make_game(game, options)
    usual = make_game(game, {}).fields
    for name in _WINDOW_RULES:
        if chosen.fields.get(name) != usual.get(name):
            raise ValueError(f"the window starts with the default rules, so leave out {name}")
    if not callable(policy):
        raise TypeError(f"policy must be a function of an observation, not {type(policy).__name__}")
    side = _checks.whole("side", side, 0, 1)
    if matches is not None:
        matches = _checks.whole("matches", matches, 1, 2**31)
    arguments = [chosen.command, *chosen.window_options]
    if seed is not None:
        arguments += ["--seed", str(_checks.seed(seed))]
    policies = [policy, policy]
    if callable(opponent):
        policies[1 - side] = opponent
    else:
        _checks.choice("opponent", opponent, ("person", *LEVELS, "self"))
    if callable(opponent) or opponent == "self":
        arguments += ["--agent", "both"]
    else:
        arguments += ["--agent", ("first", "second")[side], "--opponent", opponent]

    command = [_find_program(program), *arguments]
    scores: list[tuple[int, int]] = []
    with tempfile.TemporaryFile() as errors:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=errors, env=_environment(), text=True
        ) as window:
            assert window.stdin and window.stdout
            try:
                for score in _serve(chosen, policies, window.stdout, window.stdin.fileno()):
                    scores.append((score[side], score[1 - side]))
                    if len(scores) == matches:
                        return scores
                status = window.wait()
            finally:
                window.kill()
        errors.seek(0)
        message = errors.read().decode(errors="replace").strip()
    if status != 0 and "unknown option" in message:
        raise RuntimeError(f"{command[0]} is too old to take an agent. {_HOW_TO_GET}")
    if status != 0:
        raise RuntimeError(f"{command[0]} ended with status {status}: {message}")
    return scores
