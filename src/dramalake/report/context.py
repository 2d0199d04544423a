"""What every page of a report is made from, and the one way that pages are written."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from dramalake.analysis.history import History
from dramalake.lake.versions import Entry
from dramalake.report.names import Names
from dramalake.report.rubrics import Rubrics
from dramalake.report.text import figure, shade
from dramalake.report.words import Words
from dramalake.workspace.layout import Layout

_TABLES = ("artifacts", "scores", "defects", "measurements", "dimensions", "pins")


class Report:
    def __init__(
        self, layout: Layout, history: History, entry: Entry, words: Words, names: Names, folder: Path
    ) -> None:
        self.layout, self.history, self.entry, self.reader = layout, history, entry, history.reader
        self.words, self.names, self.folder = words, names, folder
        self.attach()
        self.rubrics = Rubrics(layout, self.reader, words, names)
        self.sections = ["index"]
        """The pages in the menu."""
        self._pages = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._pages.filters |= {"figure": figure}
        self._pages.globals |= {"t": words, "report": self, "shade": shade}

    def attach(self) -> None:
        """Makes the tables show this version, as after an analysis that looked at another."""
        for table in _TABLES:
            self.reader.attach(table, self.entry.holds)

    def write(self, name: str, template: str, **values: object) -> None:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        page = self._pages.get_template(f"{template}.html").render(root="../" * name.count("/"), **values)
        path.write_text(page, "utf-8", errors="replace")
