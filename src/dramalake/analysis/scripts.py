"""The SQL files of this package."""

from pathlib import Path


def script(name: str) -> str:
    return (Path(__file__).parent / f"{name}.sql").read_text("utf-8")
