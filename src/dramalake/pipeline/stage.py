"""The entry point of the scripts in `stages/`."""

import gc
import sys
from importlib import import_module
from pathlib import Path

from dramalake.errors import DramalakeError
from dramalake.workspace.layout import Layout
from dramalake.workspace.versioning import stop_with


def run_stage(stage: str, *arguments: str) -> None:
    # Large libraries make many objects that last, which the collector would go over again and again.
    gc.set_threshold(10_000)
    if stage in ("generate", "judge"):
        _spare_pandas()
    try:
        import_module(f"dramalake.pipeline.{stage}").run(Layout.find(Path.cwd()), *arguments)
    except (DramalakeError, OSError) as error:
        stop_with(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    gc.freeze()


def _spare_pandas() -> None:
    """Arrow imports pandas for its first array, only to see whether it was given a Series. It looks once."""
    import pyarrow

    sys.meta_path.insert(0, finder := _NoPandas())
    pyarrow.array([])
    sys.meta_path.remove(finder)


class _NoPandas:
    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ImportError(name)
