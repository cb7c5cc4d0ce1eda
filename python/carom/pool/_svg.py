"""A picture as SVG, in millimetres."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from carom.pool._picture import Ball, Disc, Label, Line, Picture, Shape

_WIDTH = 900  # px
_PAUSE = 0.8  # s, at each end of an animation


class Motion(NamedTuple):
    times: NDArray[np.float64]
    positions: NDArray[np.float64]  # [times, balls, 2]


def write(picture: Picture, motion: Motion | None = None) -> str:
    x, y = (1000 * side for side in picture.corner)
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" '
            f'height="{_WIDTH * y / x:.0f}" viewBox="{-x:.1f} {-y:.1f} {2 * x:.1f} {2 * y:.1f}" '
            'style="max-width:100%;height:auto" stroke-linejoin="round" stroke-linecap="round" '
            'font-family="Lato,Helvetica,Arial,sans-serif" font-weight="bold" '
            'text-anchor="middle">',
            *map(_shape, picture.shapes),
            *(_ball(ball, motion) for ball in picture.balls),
            "</svg>",
        ]
    )


def _points(points: Iterable[Iterable[float]], separator: str = " ") -> str:
    return separator.join(f"{1000 * x:.1f},{-1000 * y:.1f}" for x, y in points)


def _shape(shape: Shape) -> str:
    if isinstance(shape, Label):
        size = 1000 * shape.size
        place = f'y="{0.36 * size:.1f}" font-size="{size:.1f}"'
        return f'<text {place} fill="{shape.colour}">{shape.text}</text>'
    opacity = f' opacity="{shape.opacity}"' if shape.opacity < 1 else ""
    if isinstance(shape, Disc):
        place = (
            f'cx="{1000 * shape.x:.1f}" cy="{-1000 * shape.y:.1f}" r="{1000 * shape.radius:.1f}"'
        )
        return f'<circle {place} fill="{shape.colour}"{opacity}/>'
    points = _points(shape.points.tolist())
    if isinstance(shape, Line):
        stroke = f'stroke="{shape.colour}" stroke-width="{1000 * shape.width:.1f}"'
        return f'<polyline points="{points}" fill="none" {stroke}{opacity}/>'
    return f'<polygon points="{points}" fill="{shape.colour}"{opacity}/>'


def _ball(ball: Ball, motion: Motion | None) -> str:
    shapes = "".join(map(_shape, ball.shapes))
    moves = _animation(motion.times, motion.positions[:, ball.number]) if motion else ""
    return f'<g transform="translate({_points([(ball.x, ball.y)])})">{shapes}{moves}</g>'


def _animation(times: NDArray[np.float64], points: NDArray[np.float64]) -> str:
    total = times[-1] + 2 * _PAUSE
    shares = (times + _PAUSE) / total
    count = int(np.count_nonzero(~np.isnan(points[:, 0])))  # before it leaves the table
    loop = f'dur="{total:.3f}s" repeatCount="indefinite"'
    moved = np.flatnonzero(np.any(points[1:count] != points[: max(count - 1, 0)], axis=1))
    text = ""
    if len(moved):
        frames = range(moved[0], moved[-1] + 2)
        keys = ";".join(f"{shares[frame]:.5f}" for frame in frames)
        values = _points(points[[frames[0], *frames, frames[-1]]].tolist(), ";")
        text += (
            f'<animateTransform attributeName="transform" type="translate" {loop} '
            f'keyTimes="0;{keys};1" values="{values}"/>'
        )
    if count < len(times):
        text += (
            f'<animate attributeName="opacity" calcMode="discrete" {loop} '
            f'keyTimes="0;{shares[count]:.5f}" values="1;0"/>'
        )
    return text
