"""A workspace's stages, run in this process and without DVC."""

import shutil
from concurrent.futures import ThreadPoolExecutor

from dramalake.pipeline import generate, judge, pin, publish
from dramalake.pipeline.job import read_artifacts
from dramalake.pipeline.orders import STAGES, read_resolved
from dramalake.workspace.layout import Layout


def run_stages(workspace):
    # In a thread, since this one may hold the browser's event loop.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(_run_stages, Layout(workspace.root)).result()


def generated(workspace, *keys):
    """Makes these forks in turn, and gives the artifacts of the last."""
    pin.run(layout := Layout(workspace.root))
    for key in keys:
        shutil.rmtree(layout.outputs("generate") / key, ignore_errors=True)
        generate.run(layout, key)
    return read_artifacts(layout, keys[-1])


def _run_stages(layout):
    for stage in STAGES:
        shutil.rmtree(layout.outputs(stage), ignore_errors=True)
    pin.run(layout)
    for stage in (generate, judge):
        for key in read_resolved(layout)["forks"]:
            stage.run(layout, key)
    publish.run(layout)
