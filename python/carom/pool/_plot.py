"""A picture in matplotlib, which is imported only here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from carom import _checks
from carom.pool._picture import Disc, Label, Line, Picture, Shape

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.patches import Patch

_WIDTH = 10  # inches, of a new figure
_Z_ORDER = 0.5  # under whatever else is drawn on the axes


def draw(picture: Picture, ax: Axes | None) -> Axes:
    try:
        from matplotlib.axes import Axes
    except ImportError as error:
        raise ImportError("plot() needs matplotlib: pip install matplotlib") from error
    x, y = picture.corner
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.figure(figsize=(_WIDTH, _WIDTH * y / x + 0.6)).add_axes((0.02, 0.02, 0.96, 0.9))
    _checks.instance("ax", ax, Axes)
    box = ax.get_window_extent()
    points_per_metre = 72 / ax.figure.dpi * min(box.width / x, box.height / y) / 2
    placed = [(shape, 0.0, 0.0) for shape in picture.shapes]
    placed += [(shape, ball.x, ball.y) for ball in picture.balls for shape in ball.shapes]
    for shape, at_x, at_y in placed:
        patch = _patch(shape, at_x, at_y, points_per_metre)
        patch.set_zorder(_Z_ORDER)
        ax.add_artist(patch)
    ax.set(xlim=(-x, x), ylim=(-y, y), aspect="equal")
    ax.set_axis_off()
    return ax


def _patch(shape: Shape, x: float, y: float, points_per_metre: float) -> Patch:
    from matplotlib.font_manager import FontProperties
    from matplotlib.patches import Circle, PathPatch, Polygon
    from matplotlib.textpath import TextPath
    from matplotlib.transforms import Affine2D

    if isinstance(shape, Label):  # as an outline, so that it scales with the ball
        path = TextPath((0, 0), shape.text, size=1, prop=FontProperties(weight="bold"))
        box = path.get_extents()
        place = Affine2D().translate(-(box.x0 + box.x1) / 2, -(box.y0 + box.y1) / 2)
        place = place.scale(0.9 * shape.size).translate(x, y)
        return PathPatch(path.transformed(place), color=shape.colour, linewidth=0)
    if isinstance(shape, Line):
        return Polygon(
            shape.points + (x, y),
            closed=False,
            fill=False,
            color=shape.colour,
            alpha=shape.opacity,
            linewidth=shape.width * points_per_metre,
            joinstyle="round",
            capstyle="round",
        )
    if isinstance(shape, Disc):
        centre = x + shape.x, y + shape.y
        return Circle(centre, shape.radius, color=shape.colour, alpha=shape.opacity, linewidth=0)
    return Polygon(shape.points + (x, y), color=shape.colour, alpha=shape.opacity, linewidth=0)
