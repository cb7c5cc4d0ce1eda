"""Pool, Slime Volleyball and air hockey on one exact ball-physics engine.

`carom.pool` simulates, referees and reviews cue games. If Gymnasium is installed, importing this
package registers its environments. `watch` shows a policy in the game's window.
"""

from carom import _native, envs
from carom.window import watch

__all__ = ["PHYSICS_VERSION", "watch"]

__version__: str = f"{_native.version.major}.{_native.version.minor}.{_native.version.patch}"
#: Rises whenever the same strokes would give other bits.
PHYSICS_VERSION: int = _native.version.physics

envs.register()
