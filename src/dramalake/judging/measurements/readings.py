"""The readings that a rubric's `signal` can name. Importing this loads no decoder."""

from collections.abc import Callable

from dramalake.judging.measurements.appearance import identity, scene
from dramalake.judging.measurements.colour import colour
from dramalake.judging.measurements.dialogue import dialogue, line_timing
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Reading
from dramalake.judging.measurements.likeness import keyframe_likeness, style_drift
from dramalake.judging.measurements.motion import motion
from dramalake.judging.measurements.picture import picture
from dramalake.judging.measurements.sound import sound
from dramalake.judging.measurements.speech import speech
from dramalake.judging.measurements.sync import sync
from dramalake.judging.measurements.temporal import temporal

READINGS: dict[str, Callable[[Evidence], Reading]] = {
    reading.__name__: reading
    for reading in (
        picture,
        temporal,
        motion,
        colour,
        sound,
        sync,
        keyframe_likeness,
        style_drift,
        dialogue,
        line_timing,
        identity,
        scene,
        speech,
    )
}
