"""Two small workspaces, whose stages run in this process."""

import json

import av
import pytest
from in_process import run_stages
from media_files import counting, tone, write
from stand_in import StandIn

import dramalake

MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script> $\\frac{a$ {{ 7*7 }}'
SUITE = """\
usable: 3
axes: {Q: {en: Quality, zh: 质量}, S: {en: Sense, zh: 语义}}
dimensions:
  look:
    name: {en: Look, zh: 观感}
    axis: Q
    scale: [1, 5]
    question: How good does it look?
    tags: {blur: {en: 'Soft <script>window.ran=1</script>', zh: 模糊}}
    levels: {2: '"><script>window.ran=1</script>'}
    signal: picture
  story:
    name: '<script>window.ran=1</script> $\\frac{a$'
    axis: S
    scale: [1, 5]
    question: Does it tell the story?
"""
ITEMS = ("take 2", "take 10", "=1+1", "Made by Kling")


def sign(path, name):
    """Puts a maker's name where generators do: in the container, in a track, and among the pictures."""
    plain = path.rename(path.with_name(f"plain{path.suffix}"))
    message = bytes(range(1, 17)) + name.encode()
    unit = bytes([6, 5, len(message)]) + message + b"\x80"
    with av.open(plain) as source, av.open(path, "w") as signed:
        signed.metadata["comment"] = name
        tracks = [signed.add_stream_from_template(each) for each in source.streams]
        tracks[0].metadata["handler_name"] = name
        for read in source.demux():
            if read.size:
                before = len(unit).to_bytes(4) + unit if read.stream.type == "video" else b""
                packet = av.Packet(before + bytes(read))
                for field in ("pts", "dts", "time_base", "duration", "is_keyframe"):
                    setattr(packet, field, getattr(read, field))
                packet.stream = tracks[read.stream_index]
                signed.mux(packet)
    plain.unlink()


def _verdict(request):
    if "How good does it look?" not in request.text:
        return json.dumps({"reason": f"=HYPERLINK(1) {MARKUP}", "score": 4, "defects": []})
    box = {"left": 0.25, "top": 0.5, "right": 0.75, "bottom": 1}
    defect = {"tag": "blur", "note": "@SUM(1) by KLING_v2", "start_s": 1.0, "end_s": 1.5, "box": box}
    reason = "Blurred under a KlingAI logo, as with Zephyr or 可灵."
    return json.dumps({"reason": reason, "score": 2, "defects": [defect]}, ensure_ascii=False)


@pytest.fixture(scope="session")
def clips(tmp_path_factory):
    """Three forks, judged by `signal` and then by a model, and rated by two people."""
    root = tmp_path_factory.mktemp("clips")
    workspace = dramalake.init(root / "Li's 短剧 #1", empty=True)
    (workspace.root / "conf/suite/small.yaml").write_text(SUITE)
    prompts = root / "prompts.jsonl"
    prompts.write_text("\n".join(json.dumps({"item": item, "prompt": item + MARKUP}) for item in ITEMS))
    forks = {"kling-v2": ".mp4", "zephyr": ".mkv", "<i>odd</i>": ".gif"}
    for number, (fork, extension) in enumerate(forks.items()):
        (folder := root / str(number)).mkdir()
        for index, item in enumerate(ITEMS):
            sound = tone(2, 48_000) if extension == ".mp4" else None
            path = write(folder / f"{item}{extension}", counting(20 + index), sound=sound)
            if extension == ".mp4":
                sign(path, "Kling Studio")
        if fork == "zephyr":
            path.write_text("<html>Zephyr is over its quota</html>")
        workspace.add(fork, folder, suite="small", prompts=prompts)
    with (workspace.root / "params.yaml").open("a") as params:
        params.write("prices: {kling-v2: 3/minute}\n")
    run_stages(workspace)
    ratings = ["model,item,dimension,rater,score"] + [
        f"{fork},{item},look,{rater},{1 + (index + len(fork)) % 4 + (rater == 'rater-x9' and index % 2)}"
        for fork in ("kling-v2", "<i>odd</i>")
        for index, item in enumerate(ITEMS)
        for rater in ("rater-x8", "rater-x9")
    ]
    (root / "ratings.csv").write_text("\n".join(ratings))
    workspace.import_("ratings", root / "ratings.csv", suite="small")
    with StandIn(_verdict) as server:
        workspace.judge("vlm", model="openai-chat:kling-critic", base_url=server.url)
        run_stages(workspace)
    return workspace


@pytest.fixture(scope="session")
def chain(tmp_path_factory):
    """One episode of the demo, with a second pipeline that differs in its keyframes."""
    workspace = dramalake.init(tmp_path_factory.mktemp("chain"), empty=True)
    workspace.sample("first", ["d01/e1"])
    for name, stage, model, parent in (
        ("writer", "script", "faithful", None),
        ("planner", "storyboard", "hasty", "writer"),
        ("sharp", "keyframe", "crisp", "planner"),
        ("hazy", "keyframe", "soft", "planner"),
        ("on-sharp", "video", "shaky", "sharp"),
        ("on-hazy", "video", "shaky", "hazy"),
    ):
        workspace.add(name, stage=stage, model=f"sketch-{model}", parent=parent, sample="first")
    run_stages(workspace)
    return workspace


@pytest.fixture(scope="session")
def markup():
    return MARKUP
