"""Revisions of the code whose results are pinned.

Raise one whenever the same input would give another result: that changes the pins that hold it, and
so reruns the stages that depend on them.
"""

REVISIONS = {
    "probe": 1,  # media facts
    "signal": 6,  # measurements, and the scores made from them
    "model_judge": 2,  # frame sampling, prompts and the reading of replies
    "chain": 2,  # the stages' prompts, checks and assembly
    "sketch": 1,  # what the sketch studio draws
    "publish": 2,  # the join of ratings, the boards, the agreement and the remembered diffs
}
