"""The verbs that read and write files for other tools and for people."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dramalake.api.base import File, Rows, Verbs, listed


class Exchanging(Verbs):
    def import_(self, form: str, path: File, **options: Any) -> Rows:
        """Stores ratings or verdicts, with the command's options. The next run publishes them."""
        from dramalake.formats import exchange

        return exchange("import_", form, self._layout, Path(path), options)

    def export(self, form: str, path: File, **options: Any) -> Rows:
        """Writes a file or folder, with the command's options."""
        from dramalake.formats import exchange

        return exchange("export", form, self._layout, Path(path), options)

    def report(
        self,
        path: File | None = None,
        *,
        language: str = "en",
        forks: Sequence[str] = (),
        hide_names: bool = False,
        hide: Sequence[str] = (),
        media: bool = True,
        at: str | None = None,
        since: str | None = None,
    ) -> Rows:
        """Writes a folder or a .zip. Gives each `fork` in it, with `shown_as` and the `path` to open."""
        from dramalake.report.site import write_report

        return write_report(
            self._layout,
            self.root / "report" if path is None else Path(path),
            language=language,
            forks=listed(forks),
            hide_names=hide_names,
            hide=listed(hide),
            media=media,
            at=at,
            since=since,
        )
