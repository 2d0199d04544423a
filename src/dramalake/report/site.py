"""Writes the whole report, or leaves what was there."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, is_zipfile

from dramalake.analysis.history import History
from dramalake.errors import DramalakeError
from dramalake.lake.spill import within_memory
from dramalake.progress import say
from dramalake.report.boards import read_boards, write_boards
from dramalake.report.catalogue import Catalogue
from dramalake.report.context import Report
from dramalake.report.exhibits import Exhibits
from dramalake.report.findings import write_findings
from dramalake.report.items import write_items
from dramalake.report.listings import write_listings
from dramalake.report.names import Names
from dramalake.report.provenance import write_provenance
from dramalake.report.words import Words
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

_MANIFEST = ".dramalake-report"


def write_report(
    layout: Layout,
    target: Path,
    *,
    language: str,
    forks: Sequence[str],
    hide_names: bool,
    hide: Sequence[str],
    media: bool,
    at: str | None,
    since: str | None,
) -> list[Row]:
    """A row for each fork that is shown, with what the report calls it."""
    target, words, history = target.resolve(), Words(language), History(layout)
    zipped = target.suffix.lower() == ".zip"
    _check_replaceable(target, zipped)
    entry = history.find(at)
    earlier = history.find(since) if since else history.before(entry)
    names = Names(history.reader, entry, words, chosen=forks, hide=hide_names, also=hide)
    if not names.current:
        raise DramalakeError("This version has no fork to report on. `dramalake add` makes one.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=target.parent) as scratch:
        folder = Path(scratch) / "report"
        shutil.copytree(Path(__file__).with_name("assets"), folder / "assets", copy_function=shutil.copyfile)
        within_memory(history.reader.connection)
        report = Report(layout, history, entry, words, names, folder)
        boards, catalogue = read_boards(report), Catalogue(report)
        write_findings(report, boards, catalogue, earlier)
        write_boards(report, boards)
        write_provenance(report, boards, catalogue)
        write_listings(report, boards, catalogue)
        exhibits = Exhibits(report, catalogue, with_media=media)
        write_items(report, catalogue, exhibits)
        _deliver(folder, target, zipped)
    if exhibits.missing:
        say(
            f"{exhibits.missing:,} files are not in this workspace, and so not in the report. Try `dvc pull`."
        )
    path = str(target if zipped else target / "index.html")
    return [{"fork": fork, "shown_as": names.fork(fork), "path": path} for fork in names.current]


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}


def _check_replaceable(target: Path, zipped: bool) -> None:
    """Only an earlier report is replaced, and all of it: a page that stayed could hold a hidden name."""
    if not target.exists():
        return
    if zipped and is_zipfile(target):
        with ZipFile(target) as archive:
            if f"report/{_MANIFEST}" in archive.namelist():
                return
    if zipped or not target.is_dir():
        raise DramalakeError(f"{target} is there already, and is not a report. Give another path.")
    manifest = target / _MANIFEST
    ours = {_MANIFEST, *manifest.read_text("utf-8").splitlines()} if manifest.is_file() else set()
    if others := sorted(name for name in _files(target) - ours if not name.endswith(".DS_Store")):
        raise DramalakeError(f"{target} holds {others[0]}, which is no part of a report. Give a new folder.")
    if Path.cwd().is_relative_to(target):
        raise DramalakeError(f"A report replaces its folder, so it can't be written from inside {target}.")


def _deliver(folder: Path, target: Path, zipped: bool) -> None:
    if not zipped:
        (folder / ".gitignore").write_text("*\n")
    (folder / _MANIFEST).write_text("\n".join(sorted(_files(folder))))
    _check_replaceable(target, zipped)
    if zipped:
        Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name)).replace(target)
        return
    if target.exists():
        target.rename(folder.with_name("replaced"))
    folder.rename(target)
