"""The input that is billed for the 20 dimensions of a shot, beside the same requests with no prompt cache.

The shot is the demo's second, with its sheets, keyframe and neighbours: as it is drawn, and enlarged to the
720p that generators give. A look is a round in which a dimension calls one tool. The judges have their
default settings. The provider is the tests' stand-in, which bills by the rules in tests/cache_meter.py.
"""

import sys
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from dramalake.chain.documents import Premise
from dramalake.chain.family import Family
from dramalake.chain.models import ModelConfig
from dramalake.chain.order import Order
from dramalake.chain.produce import produce
from dramalake.judging.case import Case, Exhibit, Extent
from dramalake.judging.chain_cases import chain_case
from dramalake.judging.kinds import set_up
from dramalake.judging.prompt import TEMPLATES
from dramalake.media.encode import encode_png, encode_streams
from dramalake.media.reader import Reader, fit
from dramalake.media.store import MediaStore
from dramalake.providers.budget import Budget
from dramalake.providers.journal import Journal
from dramalake.shipped import TEMPLATE
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from cache_meter import ANSWER_S, RULES, Meter
from stand_in import Reply, StandIn, verdict

SKETCHES = {"script": "faithful", "storyboard": "faithful", "keyframe": "crisp", "video": "steady"}
SHOT = "d01/e1/s02"


def _model(name: str) -> ModelConfig:
    return ModelConfig(**yaml.safe_load((TEMPLATE / f"conf/model/sketch-{name}.yaml").read_bytes()))


def _shot(folder: Path) -> Case:
    shipped, store, made = Layout(TEMPLATE), MediaStore(folder / "media"), []
    opening = {"premises": {"d01": Premise(**conf.premises(shipped)["d01"])}, "sheets": _model("crisp")}
    with closing(Journal(folder / "making.db")) as journal:
        for stage, name in SKETCHES.items():
            own = opening if stage == "script" else {"items": ["d01/e1"]}
            order = Order(fork=stage, stage=stage, model_name=name, model=_model(name), **own)
            made += produce(order, made, store, journal, Budget(journal), folder)
    shot = next(each for each in made if (each.item, each.kind) == (SHOT, "shot_video"))
    leaves = conf.rubric(shipped, "dramachain").at("shot_video")
    assert len(leaves) == 20
    return Case(*chain_case(shot, Family(made, store)), Extent(shot.duration_s), leaves, attribution=True)


def _at_720p(case: Case, store: MediaStore) -> Case:
    def enlarged(exhibit: Exhibit) -> Exhibit:
        if isinstance(exhibit.content, str):
            return exhibit
        reader = Reader(exhibit.content.path)
        size = reader.size(reader.first_frame())
        size = fit(size, 720 / min(size))
        frames = (reader.rgb(frame, size) for _, frame in reader.frames(range(len(reader.times))))
        if exhibit.content.kind != "video":
            return replace(exhibit, content=store.put(encode_png(next(frames)), ".png"))
        rate = (len(reader.times) / reader.duration_s).limit_denominator(1001)
        video = encode_streams(frames, rate, reader.sound(24_000, "mono"), 24_000, "mono")
        return replace(exhibit, content=store.put(video, ".mp4"))

    return replace(case, output=tuple(map(enlarged, case.output)), context=tuple(map(enlarged, case.context)))


def _metered(case: Case, model: str, looks: int, journal: Journal) -> Meter:
    meter = Meter(RULES[model])

    def reply(request) -> Reply:
        meter.bill(request)
        done = sum(request.text.count(TEMPLATES[note]) for note in ("next_round", "last_round"))
        calls = [("frame_at", {"time_s": 0.5 + done})] if done < looks else []
        return Reply(verdict(request), calls=calls, stall_s=ANSWER_S)

    with StandIn(reply) as server:
        judge = set_up({"model": model, "base_url": server.url}).make(journal, Budget(journal))
        (found,) = judge.assess([case], lambda: None)
    assert {each.status for each in found.verdicts} == {"scored"}
    assert len(server.requests) == 20 * (1 + looks)
    return meter


def measure() -> list[dict]:
    rows = []
    with TemporaryDirectory() as folder, closing(Journal(Path(folder) / "judging.db")) as journal:
        case = _shot(Path(folder))
        large = _at_720p(case, MediaStore(Path(folder) / "large"))
        alone = replace(case, context=tuple(each for each in case.context if each.role != "neighbour"))
        shots = {"720p": large, "small": case, "small with no neighbours": alone}
        for model in RULES:
            for (how, shot), looks in product(shots.items(), (0, 1, 2)):
                meter = _metered(shot, model, looks, journal)
                figure = f"Billed input for a shot's 20 dimensions, `{model}`, {how}, {looks} looks each"
                tokens = {"ours": meter.billed / 1000, "floor": meter.uncached / 1000}
                rows.append({"figure": figure, **tokens, "unit": "k tokens", "target": 0.25})
    return rows


if __name__ == "__main__":
    from timing import show

    show(measure())
