"""Which measurements a judge is told of, as `dramalake audit` wrote it to `conf/routing.yaml`."""

from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from dramalake.strict import Strict
from dramalake.workspace.yaml_file import explained, read_yaml

ROUTING_FILE = "routing.yaml"
Route = Literal["kept", "dropped", "too_few_ratings"]


class Audited(Strict):
    """One measurement against people on one dimension."""

    route: Route
    srcc: float | None = None
    low: float | None = None
    high: float | None = None
    n: int | None = None


class Routing(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    suites: dict[str, dict[str, dict[str, Audited]]] = {}
    """By suite, dimension and measurement."""

    def of(self, suite: str, dimension: str) -> dict[str, str]:
        """`kept` or `dropped` by measurement: what `hints` takes, and so what a pin must hold.

        It leaves out the correlations, so that ratings which change no route re-judge nothing.
        """
        audited = self.suites.get(suite, {}).get(dimension, {})
        return {name: each.route for name, each in sorted(audited.items()) if each.route != "too_few_ratings"}


def read_routing(conf_folder: Path) -> Routing:
    """Empty before the first audit."""
    if not (path := conf_folder / ROUTING_FILE).exists():
        return Routing()
    with explained(path):
        return Routing.model_validate(read_yaml(path))
