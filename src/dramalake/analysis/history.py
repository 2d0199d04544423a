"""Finds the version that a user means."""

import re
from functools import cached_property

from dramalake.errors import DramalakeError
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry, read_log
from dramalake.rows import Row
from dramalake.workspace.layout import Layout, parse_latest
from dramalake.workspace.versioning import absent_packs, git


class History:
    """The log of a workspace, and a reader of its lake."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        layout.archive.catch_up()
        self.reader = Reader(layout.lake)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By id, newest first."""
        log = read_log(self.reader) if self._layout.lake.has("versions") else []
        return {each.id: each for each in log}

    def log(self) -> list[Row]:
        if not self.entries and absent_packs(self._layout):
            raise self._not_here("The history")
        latest = self._layout.latest_entry()
        return [
            {"version": each.version, "time": each.time, "changes": each.changes, "latest": each.id == latest}
            for each in self.entries.values()
        ]

    def find(self, name: str | None) -> Entry:
        """`name` is a version's id or a prefix of it, `latest`, `latest~N` or a git revision."""
        if steps := re.fullmatch(r"latest(?:~(\d{0,9}))?", name or "latest"):
            return self._back(0 if steps[1] is None else int(steps[1] or 1))
        assert name
        found = {
            each.version: each for each in reversed(self.entries.values()) if each.version.startswith(name)
        }
        pointer = git(self._layout.root, "show", "--end-of-options", f"{name}:./data/latest.json")
        if pointer:
            entry = self._entry(parse_latest(pointer), f"The version of {name}")
            found[entry.version] = entry
        if len(found) > 1:
            raise DramalakeError(
                f"{name} could be any of the versions {', '.join(found)}. Give more of the id."
            )
        if not found:
            raise DramalakeError(
                f"{name!r} is neither a version in `dramalake log` nor a git revision that has "
                "data/latest.json."
            )
        return next(iter(found.values()))

    def before(self, entry: Entry) -> Entry | None:
        return self._entry(entry.parent, "The version before") if entry.parent else None

    def _back(self, steps: int) -> Entry:
        if not (latest := self._layout.latest_entry()):
            raise DramalakeError("Nothing is published yet. `dramalake run` publishes the first version.")
        entry = self._entry(latest, "The current version")
        for step in range(steps):
            if not (earlier := self.before(entry)):
                raise DramalakeError(f"There is no latest~{steps}: the first version is latest~{step}.")
            entry = earlier
        return entry

    def _entry(self, entry: str | None, what: str) -> Entry:
        if entry not in self.entries:
            raise self._not_here(what)
        return self.entries[entry]

    def _not_here(self, what: str) -> DramalakeError:
        return DramalakeError(
            f"{what} is not on this machine. `dvc pull` fetches it, on the branch that has it."
        )
