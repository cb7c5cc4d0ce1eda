"""Cue games: tables, racks, shots, batches, the referee, the computer and the review.

    layout = carom.pool.rack("8-ball", seed=1)
    shot = carom.pool.strike(layout, carom.pool.Stroke(speed=8, angle=0))
    batch = carom.pool.simulate(layout, strokes)  # [n, 5]: speed, angle, elevation, side, top

Units are metres, seconds and radians, with the tip's offset in ball radii. The origin is the
table's centre, x runs towards the foot rail, and y to the left of someone who stands at the head.
"""

from carom.pool._api import CUES, POCKETS, RULES, TABLES
from carom.pool._batch import Batch, simulate
from carom.pool._layout import Layout
from carom.pool._match import Match, rack, read_match, referee
from carom.pool._records import Action, Plan, Rating, Ruling, ShotReview, State, Turn
from carom.pool._shot import Event, Samples, Shot, read_link, strike
from carom.pool._stroke import Stroke
from carom.pool._table import Table

__all__ = [
    "CUES",
    "POCKETS",
    "RULES",
    "TABLES",
    "Action",
    "Batch",
    "Event",
    "Layout",
    "Match",
    "Plan",
    "Rating",
    "Ruling",
    "Samples",
    "Shot",
    "ShotReview",
    "State",
    "Stroke",
    "Table",
    "Turn",
    "rack",
    "read_link",
    "read_match",
    "referee",
    "simulate",
    "strike",
]
