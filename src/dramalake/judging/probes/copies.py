"""The cases that a probe shows to a judge: an item's clean twin, and its damaged copies."""

from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from dramalake.chain.documents import Line
from dramalake.chain.reading import read_script, read_storyboard
from dramalake.hashing import digest
from dramalake.judging.case import Case, Defect
from dramalake.judging.probes import storyboards
from dramalake.judging.probes.clips import Clip
from dramalake.judging.probes.kinds import KINDS, STRENGTHS, dimensions_for
from dramalake.media.probe import probe
from dramalake.media.store import Media, MediaStore


@dataclass(frozen=True)
class Copy:
    """Only `case` reaches the judge."""

    kind: str
    strength: str
    truth: Defect
    case: Case


def copies(
    case: Case, kinds: list[str], seed: int, store: MediaStore, pool: Executor
) -> tuple[Case, list[Copy]]:
    """The twin, and a copy at each strength of each kind that the item can take. Raises BadMedia.

    Time and place follow from the seed and the item's content, and are the same at every strength.
    """
    source = case.output[0].content

    def planted(name: str, strength: str) -> Copy | None:
        content = source if isinstance(source, str) else source.sha256
        random = np.random.default_rng(int(digest([seed, name, content]), 16))
        asked = replace(case, dimensions=dimensions_for(name, case.dimensions))
        if isinstance(source, str):
            board = storyboards.planted(
                read_storyboard(source), KINDS[name], STRENGTHS[strength], random, _scripted(case)
            )
            return board and Copy(name, strength, board[1], _showing(asked, board[0].as_text()))
        clip = Clip(source.path).planted(KINDS[name], STRENGTHS[strength], random)
        return clip and Copy(name, strength, clip[1], _showing(asked, store.put(clip[0], ".mp4")))

    made = [each for each in pool.map(lambda pair: planted(*pair), product(kinds, STRENGTHS)) if each]
    asked = {dimension.key for each in made for dimension in each.case.dimensions}
    twin = replace(case, dimensions=tuple(each for each in case.dimensions if each.key in asked))
    if made and isinstance(source, Media):
        twin = _showing(twin, store.put(Clip(source.path).twin(), ".mp4"))
    return twin, made


def _scripted(case: Case) -> list[Line]:
    texts = (each.content for each in case.context if each.role == "script")
    return [line for text in texts if isinstance(text, str) for line in read_script(text).lines]


def _showing(case: Case, content: str | Media) -> Case:
    if isinstance(content, str):
        extent = replace(case.extent, characters=len(content))
    else:
        extent = replace(case.extent, duration_s=probe(content.path).duration_s)
    return replace(case, output=(replace(case.output[0], content=content),), extent=extent)
