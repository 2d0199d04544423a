"""The kinds of defect that can be planted. Importing this loads no decoder."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from dramalake.suites.rubric import Dimension

STRENGTHS = {"mild": 0.25, "strong": 1.0}
_TAKEN_BY = {"picture": ("clip", "shot_video"), "sound": ("clip", "shot_video"), "text": ("storyboard",)}


@dataclass(frozen=True)
class Kind:
    tag: str
    """What a judge should call it. The kind goes to the dimensions that have this tag."""
    medium: Literal["picture", "sound", "text"]
    damage: str
    """The function that does it, in the module for its medium."""
    lasts: Literal["a_while", "by_strength", "on", "throughout"] = "a_while"
    """`on` is from a moment to the end, and that moment is what a judge should find."""
    local: bool = False


KINDS = {
    "blur": Kind("blur", "picture", "blur"),
    "noise": Kind("noise", "picture", "noise"),
    "blocking": Kind("blocking", "picture", "blocking"),
    "flicker": Kind("flicker", "picture", "flicker"),
    "local_blur": Kind("blur", "picture", "blur", local=True),
    "local_noise": Kind("noise", "picture", "noise", local=True),
    "local_blocking": Kind("blocking", "picture", "blocking", local=True),
    "local_flicker": Kind("flicker", "picture", "flicker", local=True),
    "black_frames": Kind("black_frames", "picture", "black", "by_strength"),
    "freeze": Kind("freeze", "picture", "freeze", "by_strength"),
    "shuffle": Kind("jump", "picture", "shuffle"),
    "cut": Kind("jump", "picture", "reframe", "on"),
    "shake": Kind("shake", "picture", "shake"),
    "colour_cast": Kind("colour_drift", "picture", "colour_cast"),
    "silence": Kind("silence", "sound", "silence", "by_strength"),
    "clipping": Kind("clipping", "sound", "clipping"),
    "loudness_jump": Kind("loudness_jump", "sound", "loudness_jump", "on"),
    "loudness_spell": Kind("loudness_jump", "sound", "loudness_jump"),
    "av_offset": Kind("av_offset", "sound", "delay", "throughout"),
    "line_lost": Kind("line_lost", "text", "lose"),
    "line_reassigned": Kind("line_reassigned", "text", "reassign"),
    "line_altered": Kind("line_altered", "text", "alter"),
    "line_too_long": Kind("line_too_long", "text", "rush"),
}


def dimensions_for(name: str, dimensions: Iterable[Dimension]) -> tuple[Dimension, ...]:
    """Those that should notice a kind of damage."""
    kind = KINDS[name]
    return tuple(
        each for each in dimensions if kind.tag in each.tags and each.granularity in _TAKEN_BY[kind.medium]
    )
