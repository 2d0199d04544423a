"""The `temporal` reading: whether each frame follows from the one before."""

from dataclasses import replace

import numpy as np

from dramalake.judging.case import Defect
from dramalake.judging.measurements.boxes import joined
from dramalake.judging.measurements.colour import colour
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import (
    Fault,
    Reading,
    Run,
    cost,
    reversals,
    runs,
    share,
    span,
    stretches,
    windows,
)
from dramalake.judging.measurements.leaps import leaps
from dramalake.judging.measurements.local import flickering
from dramalake.judging.measurements.motion import freeze, static
from dramalake.judging.measurements.order import disordered
from dramalake.judging.measurements.track import Track

_NATURAL_SWERVE = 0.15
"""What real movement and the error of the flow come to, in percent of the picture a frame."""


def temporal(evidence: Evidence) -> Reading:
    track, steps = evidence.moving, evidence.within_shots()
    moved = steps & ~track.repeated
    # A swerve compares two steps, so both must lie within the shot.
    swerve = np.where(moved & np.roll(steps, 1), track["swerve"], 0)
    unexplained = np.where(moved, track.unexplained, 0)
    flash = np.where(steps, track["flash"], 0)
    means = {
        name: float(np.abs(values).sum() / max(moved.sum(), 1))
        for name, values in {"swerve": swerve, "unexplained": unexplained, "flash": flash}.items()
    }
    still, jump = static(evidence), _jump(evidence, moved)
    patches = flickering(track, evidence.shots(track["time"]), steps)
    faults = (
        joined(_flicker(track, flash, means["flash"]), patches, track.edges[-1]),
        *colour(evidence).faults,
        jump,
        _warp(track, swerve, unexplained, means),
        _black_frames(track),
        # A picture that stands still can't be inconsistent, which is no merit.
        freeze(evidence),
        replace(still, loss=0.3 * still.loss if still.defects else 0),
    )
    return Reading(
        faults, {**means, "jumping": jump.covers(track.edges[-1]), "blank": float(track.blank.mean())}
    )


def _flicker(track: Track, flash: np.ndarray, mean: float) -> Fault:
    reach = max(2, track.frames_in(0.3))
    # Where things change much from frame to frame, their light does too.
    least = np.maximum(2 + 0.02 * track["light"], track["residual"])
    marked = reversals(flash, np.maximum(least, 0.2 * windows(np.abs(flash), 3 * reach).max(axis=1)), reach)
    doublings = np.log2(np.maximum(np.abs(flash) / least, 1)) * marked
    found = [(start, max(end - 1, start + 1)) for start, end in runs(marked, reach - 1, at_least=2)]
    # It takes many swings or deep ones. A few mild ones are lamps and passing shadows.
    found = [(start, end) for start, end in found if doublings[start : end + 1].sum() >= 3]
    depths = [float(np.abs(flash[start : end + 1]).max()) for start, end in found]
    defects = tuple(
        span("flicker", track.edges, run, f"light swings by {depth:.0f} levels")
        for run, depth in zip(found, depths, strict=True)
    )
    loss = cost(share(track.edges, found), min(0.25 + max(depths, default=0) / 80, 0.7))
    return Fault("flicker", loss, f"light changes by {mean:.1f} levels a frame", defects)


def _jump(evidence: Evidence, moved: np.ndarray) -> Fault:
    """Single leaps, and stretches of frames that are out of order."""
    track = evidence.moving
    change, bridge = track["change"], max(2, track.frames_in(0.15))
    marked = leaps(track) & moved
    for start, end in disordered(evidence):
        marked[start : end + 1] = True
    found = [
        (start - 1, end - 1) if end - start == 1 else (start, end - 1) for start, end in runs(marked, bridge)
    ]
    defects = tuple(
        span("jump", track.edges, (a, b), f"the picture leaps by {change[a : b + 1].max():.1f} levels")
        for a, b in found
    )
    says = f"the largest step is {change[moved].max(initial=0):.1f} levels"
    return Fault("jump", cost(share(track.edges, found), 0.6), says, defects)


def _warp(track: Track, swerve: np.ndarray, unexplained: np.ndarray, means: dict[str, float]) -> Fault:
    """Real things keep their shape and their momentum. Generated ones that don't, melt and boil."""
    strength = np.maximum(swerve / 3 + unexplained, track["worst"] * (unexplained > 0))

    # In a steady clip it takes far less, if most of the picture wobbles.
    wobble = track["spread"] * (swerve > 0)
    calm = np.quantile(wobble[swerve > 0], 0.3) if swerve.any() else 0
    plain = strength > 1.2
    for start, end in stretches(np.log2(wobble / (0.25 + 2.5 * calm) + 1e-6).clip(-1, 1), 2.5):
        plain[start:end] = True

    def locate(run: Run) -> Defect:
        at = run[0] + int(strength[slice(*run)].argmax())
        note = f"motion swerves by {swerve[at]:.1f}% of the picture a frame"
        x, y = track["worst_x"][at], track["worst_y"][at]
        dx, dy = track["worst_width"][at] / 2, track["worst_height"][at] / 2
        x0, y0, x1, y1 = np.clip([x - dx, y - dy, x + dx, y + dy], 0, 1).round(3).tolist()
        return replace(span("warp", track.edges, run, note), x0=x0, y0=y0, x1=x1, y1=y1)

    worst = int(strength.argmax())
    return Fault(
        "warp",
        1 - 1 / (1 + max(means["swerve"] - _NATURAL_SWERVE, 0) / 3 + means["unexplained"] / 2),
        f"motion swerves by {means['swerve']:.2f}% of the picture a frame and leaves "
        f"{means['unexplained']:.0%} of the texture unexplained",
        tuple(map(locate, runs(plain, track.frames_in(0.2), at_least=3))),
        locate((worst, worst + 1)),
    )


def _black_frames(track: Track) -> Fault:
    found = runs(track.blank & ~track.fading)
    covered = share(track.edges, found)
    defects = tuple(span("black_frames", track.edges, run, "the picture is blank") for run in found)
    return Fault("black_frames", cost(covered, 1), f"blank for {covered:.0%} of the time", defects)
