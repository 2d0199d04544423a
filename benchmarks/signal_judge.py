"""The signal judge's CPU beside only decoding, and its peak memory on a long 1080p clip.

With `--accuracy` it prints instead how the judge agrees with FETV's raters, and what it finds of damage
planted in every clip of ../shared/data. That takes about ten minutes.
"""

import csv
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import groupby, islice
from multiprocessing import get_context
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
import pyarrow.compute as pc
import pyarrow.parquet as pq
from timing import SHARED

from dramalake import init
from dramalake.analysis.probes import summarize
from dramalake.judging.case import Assessment
from dramalake.judging.probes.kinds import KINDS
from dramalake.judging.signal import SignalJudge
from dramalake.media.assemble import assemble
from dramalake.media.encode import encode_video
from dramalake.providers.journal import Journal

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from media_files import tone
from signal_cases import case, panning

REAL_720P = (
    "chronomagic/videos/3d_printing_08.mp4",
    "clips/videoalign/B/example_1.mp4",
    "clips/videoalign/B/example_2.mp4",
)
READINGS = ("picture", "temporal", "motion", "colour", "sound", "sync")
_COLUMNS = ("kind", "n", "recall", "false_alarms", "temporal_iou", "box_iou", "falls_with_strength")


def _judged(clip: Path, *readings: str) -> tuple[Assessment, float]:
    """With an empty journal. Also gives the CPU seconds."""
    with TemporaryDirectory() as folder:
        (link := Path(folder) / clip.name).symlink_to(clip)
        one, journal = case(link, *readings), Journal(Path(folder) / "journal")
        start = time.process_time()
        [result] = SignalJudge(journal).assess([one], lambda: None)
        seconds = time.process_time() - start
        journal.close()
    return result, seconds


def _decoding(clip: Path) -> float:
    start = time.process_time()
    with av.open(clip) as container:
        container.streams.video[0].thread_count = 1
        for _ in container.decode(*container.streams.video, *container.streams.audio):
            pass
    return time.process_time() - start


def _thinned(clip: Path, copy: Path) -> Path:
    """The fewer bits, the less decoding there is to set the judge's work against."""
    with av.open(clip) as source, av.open(copy, "w") as target:
        stream = target.add_stream("libx264", 24, {"preset": "veryfast"})
        stream.width, stream.height, stream.bit_rate = 1280, 720, 200_000
        for frame in [*source.decode(video=0), None]:
            target.mux(stream.encode(frame))
    return copy


def _peak_megabytes(clip: Path) -> float:
    _judged(clip, *READINGS)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure() -> list[dict]:
    import_module("dramalake.judging.measurements.scan")
    rows = []
    with TemporaryDirectory() as folder:
        clips = {name: SHARED / name for name in REAL_720P if SHARED.is_dir()}
        if clips:
            clips["the first at 0.2 Mbit/s"] = _thinned(clips[REAL_720P[0]], Path(folder) / "thin.mp4")
        for name, clip in clips.items():
            ours = min(_judged(clip, *READINGS)[1] for _ in range(3))
            floor = min(_decoding(clip) for _ in range(3))
            row = {"figure": f"signal judge on {name}, beside decoding it", "ours": ours, "floor": floor}
            rows.append(row | {"unit": "CPU s", "target": "at most 4×"})
        shot, minute = Path(folder) / "shot.mp4", Path(folder) / "minute.mp4"
        frames = (frame.repeat(4, 0).repeat(4, 1) for frame in panning(48, width=480, height=270))
        shot.write_bytes(encode_video(frames, 24, tone(2)))
        minute.write_bytes(assemble([shot] * 30))
        with ProcessPoolExecutor(1, get_context("forkserver")) as fresh:
            peak = fresh.submit(_peak_megabytes, minute).result()
    figure = "signal judge's peak memory on 60 s of 1080p"
    return [*rows, {"figure": figure, "ours": peak, "floor": None, "unit": "MB", "target": "under 500"}]


def planted_damage(seed: int) -> list[dict]:
    """`dramalake probe` on every clip, on the MP4s, and on the prompts that rules are not tried on."""
    with TemporaryDirectory() as folder:
        workspace = init(Path(folder) / "probe", empty=True)
        for name in ("fetv", "videoalign", "videophy"):
            workspace.add(name, SHARED / "clips" / name, suite="video-bench")
        kinds = [name for name, kind in KINDS.items() if kind.medium == "picture"]
        workspace.probe(items=100, kinds=kinds, seed=seed)
        probes = pq.read_table(workspace.root / "data/lake/probes")
    prompts = [
        (fork, item.rpartition("/")[2])
        for fork, item in zip(probes["fork"].to_pylist(), probes["item"].to_pylist(), strict=True)
    ]
    aside = {
        each
        for _, own in groupby(sorted(set(prompts)), key=itemgetter(0))
        for each in islice(own, 0, None, 3)
    }
    rows = []
    for name, part in {
        "all": probes,
        "MP4s": probes.filter(pc.field("fork") != "fetv"),
        "set aside": probes.filter([each in aside for each in prompts]),
    }.items():
        rows += [{"clips": name} | {key: row[key] for key in _COLUMNS} for row in summarize(part)]
        twins = part.group_by("artifact").aggregate([("false_alarm", "any")])["false_alarm_any"]
        rows.append({"clips": name, "twins": len(twins), "with any planted tag": pc.sum(twins).as_py()})
    return rows


def agreement() -> list[dict]:
    with (SHARED / "clips/fetv/ratings.csv").open(encoding="utf-8") as file:
        ratings = list(csv.DictReader(file))
    rows = []
    for rated, reading in (("temporal_quality", "temporal"), ("static_quality", "picture")):
        triples = []
        for rating in (each for each in ratings if each["dimension"] == rated):
            result = _judged(SHARED / "clips/fetv" / rating["model"] / f"{rating['item']}.gif", reading)[0]
            triples.append(
                (float(rating["mos"]), result.verdicts[0].score, result.measurements[f"{reading}.quality"])
            )
        _, of_score, of_quality = np.corrcoef(np.array(triples).T)[0].round(2).tolist()
        rows.append(
            {"reading": reading, "n": len(triples), "PLCC of score": of_score, "PLCC of quality": of_quality}
        )
    return rows


if __name__ == "__main__":
    for row in [*agreement(), *planted_damage(seed=1)] if "--accuracy" in sys.argv else measure():
        print(row)
