"""The numbers that say something about quality: those that `audit` tests and a judge can be told of."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from dramalake.suites.rubric import Dimension


class Measure(NamedTuple):
    sign: Literal[1, -1]
    """1 where more should go with better ratings. It is declared, so that no audit can fit it."""
    tag: str
    """The fault whose spans go with it."""
    meaning: str


MEASURES = {
    "picture.edge_width": Measure(-1, "blur", "width of the strongest edges in pixels (1.5 is sharp)"),
    "picture.noise": Measure(-1, "noise", "grain in grey levels of 255"),
    "picture.blocking": Measure(-1, "blocking", "share of detail that lies on a block grid"),
    "picture.highlights": Measure(1, "exposure", "grey level of the highlights, of 255"),
    "picture.blown": Measure(-1, "exposure", "share of the picture that is pure white"),
    "temporal.flash": Measure(-1, "flicker", "change of light a frame, in grey levels of 255"),
    "temporal.jumping": Measure(-1, "jump", "share of the time in which the picture leaps"),
    "temporal.swerve": Measure(-1, "warp", "change of motion a frame, in percent of the picture"),
    "temporal.unexplained": Measure(-1, "warp", "share of texture that motion does not carry over"),
    "temporal.blank": Measure(-1, "black_frames", "share of frames that are blank"),
    "motion.travel": Measure(1, "static", "pace of the liveliest part, in percent of the picture a second"),
    "motion.jolt": Measure(-1, "shake", "jolt of the whole picture a frame, in percent of it"),
    "motion.frozen": Measure(-1, "freeze", "share of the time in which the picture stands still"),
    "motion.stuttering": Measure(-1, "stutter", "share of the time in which the picture stops and starts"),
    "colour.cast": Measure(-1, "colour_drift", "largest change of colour within a shot (0.15 is plain)"),
    "sound.silent": Measure(-1, "silence", "share of the time that is silent"),
    "sound.clipped": Measure(-1, "clipping", "share of samples that are cut flat"),
    "sound.jump_db": Measure(-1, "loudness_jump", "largest sudden change of gain in dB"),
    "sync.apart_s": Measure(-1, "av_offset", "seconds between events in the sound and in the picture"),
    "keyframe_likeness.distance": Measure(
        -1, "keyframe_mismatch", "distance from the keyframe (0 is the same, 1 is unrelated)"
    ),
    "style_drift.mean": Measure(-1, "colour_drift", "mean distance of the parts' colour from the usual"),
    "dialogue.line_lost": Measure(-1, "line_lost", "scripted lines that are missing"),
    "dialogue.line_reassigned": Measure(-1, "line_reassigned", "scripted lines with another speaker"),
    "dialogue.line_altered": Measure(-1, "line_altered", "scripted lines with other words"),
    "line_timing.fullest": Measure(-1, "line_too_long", "speech over duration in the fullest shot"),
    "identity.least": Measure(
        1, "appearance_drift", "lowest likeness of the subject to itself (1 is the same)"
    ),
    "scene.least": Measure(1, "set_drift", "lowest likeness of the set to itself (1 is the same)"),
    "speech.heard": Measure(1, "line_lost", "share of the scripted words that are heard"),
}
_OF_PRETRAINED_MODELS = ("identity", "scene", "speech")


def reading_of(measurement: str) -> str:
    return measurement.partition(".")[0]


def hinted(dimension: Dimension, routing: Mapping[str, str]) -> dict[str, bool]:
    """The measurements that a model judge is told of, each with whether an audit kept it."""
    return {
        name: name in routing
        for name, measure in MEASURES.items()
        if reading_of(name) not in _OF_PRETRAINED_MODELS
        and routing.get(name) != "dropped"
        and (name in routing or reading_of(name) == dimension.signal or measure.tag in dimension.tags)
    }
