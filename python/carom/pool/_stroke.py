"""Strokes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Union

from numpy.typing import ArrayLike

from carom import _checks
from carom.pool import _api

NUMBERS = ("speed", "angle", "elevation", "side", "top")


@dataclass(frozen=True, repr=False)
class Stroke:
    """How the cue strikes the cue ball. Five numbers in this order will do in its place."""

    speed: float
    """m/s, of the cue: up to 50. A hard break is 8."""
    angle: float = 0.0
    """rad, anticlockwise from +x."""
    elevation: float = 0.0
    """rad, of the butt above the tip: from 0 to a right angle."""
    side: float = 0.0
    """Ball radii to the player's left of the centre."""
    top: float = 0.0
    """Ball radii above the centre."""
    cue: str = "playing"
    """Or "break" or "jump"."""
    lift: float = 0.0
    """rad: the part of the elevation that only takes the cue over a rail or a ball."""

    def __post_init__(self) -> None:
        for name in (*NUMBERS, "lift"):
            object.__setattr__(self, name, _checks.real(name, getattr(self, name)))
        _checks.choice("cue", self.cue, _api.CUES)

    def __repr__(self) -> str:
        shown = [f"speed={self.speed:.6g}", f"angle={self.angle:.6g}"]
        for name in (*NUMBERS[2:], "lift"):
            if getattr(self, name):
                shown.append(f"{name}={getattr(self, name):.6g}")
        if self.cue != _api.CUES[0]:
            shown.append(f"cue={self.cue!r}")
        return f"Stroke({', '.join(shown)})"


StrokeLike = Union[Stroke, ArrayLike]


def as_stroke(stroke: StrokeLike) -> Stroke:
    if isinstance(stroke, Stroke):
        return stroke
    return Stroke(*_checks.array("stroke", stroke, (len(NUMBERS),), 1000).tolist())


def stroke_in(stroke: Stroke) -> _api.Stroke:
    numbers = stroke.speed, stroke.angle, stroke.elevation, stroke.side, stroke.top, stroke.lift
    return _api.Stroke(*numbers, _api.CUES.index(stroke.cue))


def stroke_out(raw: _api.Stroke) -> Stroke:
    """The C library's own strokes need no check, which takes longer than a shot."""
    stroke = Stroke.__new__(Stroke)
    vars(stroke).update(speed=raw.speed, angle=raw.angle, elevation=raw.elevation, side=raw.side)
    vars(stroke).update(top=raw.top, cue=_api.CUES[raw.cue], lift=raw.lift)
    return stroke
