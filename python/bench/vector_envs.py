"""Times vector environments against the C gyms, with the same random actions.

Usage: vector_envs.py build/python/bench/libbench_c_steps.so, as `scripts/bench envs` runs it.
"""

from __future__ import annotations

import ctypes
import multiprocessing
import statistics
import sys
import time
from typing import Any

import gymnasium
import numpy as np

import carom  # noqa: F401

STEPS, ROUNDS = 50, 40
PLAYERS = {"self": 0, "random": 1, "easy": 2}


def compare(game: str, count: int, opponent: str, options: dict[str, str]) -> None:
    library = ctypes.CDLL(sys.argv[1])
    random = np.random.default_rng(0)
    shape = (STEPS, count, 2)
    if options.get("actions") == "discrete":
        both: Any = random.integers(6, size=shape)
        inputs = np.array([0, 1, 5, 4, 6, 2], np.uint8)[both]
    elif game == "Slime":
        both = random.integers(2, size=(*shape, 3), dtype=np.int8)
        inputs = (both @ [1, 2, 4]).astype(np.uint8)
    else:
        both = random.uniform(-1, 1, (*shape, 2)).astype(np.float32)
        targets = (both - [1, 0]) * [5000, 5400]
        inputs = np.concatenate([targets, np.full((*shape, 1), 12000)], axis=-1).astype(np.int16)
    actions = list(both if opponent == "self" else both[:, :, 0].copy())
    envs = gymnasium.make_vec(f"carom/{game}-v0", count, opponent=opponent, **options)
    envs.reset(seed=0)
    library.bench_create.restype = ctypes.c_void_p
    gym = ctypes.c_void_p(library.bench_create(game == "Hockey", count, PLAYERS[opponent]))
    times = []
    for _ in range(ROUNDS):
        start = time.thread_time()
        library.bench_run(gym, inputs.ctypes, STEPS)
        middle = time.thread_time()
        for action in actions:
            envs.step(action)
        times.append((middle - start, time.thread_time() - middle))
    share = statistics.median(in_c / in_python for in_c, in_python in times)
    rate = count * STEPS / statistics.median(in_python for _, in_python in times)
    name = " ".join([game, f"{count:,}", opponent, *options.values()])
    print(f"{name:34}{rate / 1e6:6.2f} million steps a second, {share:4.0%} of C's")


if __name__ == "__main__":
    for case in [
        *[(game, count, "self", {}) for game in ("Slime", "Hockey") for count in (1, 64, 1024)],
        ("Slime", 1024, "self", {"actions": "discrete"}),
        ("Slime", 1024, "random", {}),
        ("Slime", 1024, "easy", {}),
        ("Slime", 1024, "easy", {"observations": "slimevolleygym"}),
        ("Hockey", 1024, "easy", {}),
    ]:
        # Each has its own process, since matches that are made in a used heap lie scattered.
        process = multiprocessing.Process(target=compare, args=case)
        process.start()
        process.join()
