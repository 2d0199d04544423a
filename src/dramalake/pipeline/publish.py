"""The `publish` stage: the one door to the lake."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from dramalake.analysis.board import stored_board
from dramalake.analysis.diff.explanation import explain, is_worth_storing
from dramalake.analysis.diff.lines import summary
from dramalake.analysis.diff.sides import Sides
from dramalake.disk import write_durably
from dramalake.hashing import file_sha256
from dramalake.lake.pack import FORMAT
from dramalake.lake.preview import Preview
from dramalake.lake.query import Reader, plain_errors
from dramalake.lake.segment import Segment, version_id
from dramalake.lake.segment_file import SegmentFile, attach, ids_of, scopes_of
from dramalake.lake.versions import Entry, read_log
from dramalake.pipeline.checking import check_new
from dramalake.pipeline.orders import RECEIPT, STAGES, Resolved, output_of, read_resolved
from dramalake.pipeline.replies import order_of_replies
from dramalake.pipeline.shares import Shares
from dramalake.pipeline.summaries import metrics, summaries
from dramalake.pipeline.sync import journal_of, publish_with_calls
from dramalake.progress import say
from dramalake.ratings import store
from dramalake.ratings.join import rating_segments
from dramalake.suites.rubric import Rubric
from dramalake.suites.table import dimensions_segment
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout
from dramalake.workspace.versioning import track_packs


@dataclass(frozen=True)
class _Results:
    """What a version is made of. The rows stay on disk."""

    outputs: dict[str, list[SegmentFile]]
    """By fork."""
    ratings: list[SegmentFile]
    """With the rubrics that they are on."""
    rubrics: list[SegmentFile]
    """Those that forks are judged on."""
    rated: set[str]
    """The forks that have ratings."""

    @property
    def files(self) -> list[SegmentFile]:
        groups = (*self.outputs.values(), self.rubrics, self.ratings)
        return list({each.id: each for group in groups for each in group}.values())


def run(layout: Layout) -> None:
    resolved = read_resolved(layout)
    with journal_of(layout) as journal, layout.archive.locked(), layout.archive.scratch() as scratch:
        paths = {
            fork["name"]: [path for stage in STAGES for path in output_of(layout, stage, key).iterdir()]
            for key, fork in resolved["forks"].items()
        }
        shares = Shares(layout.archive, journal, scratch)
        with plain_errors():
            entry, new = _log_entry(layout, _results(layout, resolved, paths, shares), shares)
        media = [
            path
            for own in paths.values()
            for path in own
            if path.name != RECEIPT and path.suffix != ".parquet"
        ]
        publish_with_calls(layout, journal, new, media)
        board = metrics(stored_board(Reader(layout.lake), entry, "overall"))
        replies = order_of_replies(layout, journal)
        latest = {"version": entry.version, "entry": entry.id, "board": board, "replies": replies}
        write_durably(layout.latest, json.dumps(latest, indent=1, sort_keys=True) + "\n")
        track_packs(layout)


def _results(layout: Layout, resolved: Resolved, paths: Mapping[str, list[Path]], shares: Shares) -> _Results:
    files = shares.outputs([path for own in paths.values() for path in own if path.suffix == ".parquet"])
    outputs = {fork: [files[path] for path in own if path in files] for fork, own in paths.items()}
    packs = layout.rating_packs()
    rated, suites = ({name for pack in packs for name in pack.manifest[key]} for key in ("forks", "suites"))
    judged = {fork["judge"]["suite"] for fork in resolved["forks"].values()}
    rubrics = {suite: Rubric.model_validate(resolved["rubrics"][suite]) for suite in judged}
    only_rated = suites.intersection(conf.files(layout, "suite")) - judged
    rubrics |= {suite: conf.rubric(layout, suite) for suite in only_rated}
    leaves = {
        suite: SegmentFile.write(dimensions_segment(each), shares.scratch) for suite, each in rubrics.items()
    }
    joined_to = [leaves[suite] for suite in suites & leaves.keys()]
    joined_to += [each for fork in rated for each in outputs.get(fork, ()) if each.table == "artifacts"]
    basis = [
        [file_sha256(path) for pack in packs for path in sorted(pack.path.iterdir())],
        ids_of(joined_to),
        resolved["removed"],
    ]
    ratings = shares.get(basis, lambda: _joined(layout, joined_to, resolved["removed"])) if packs else []
    ratings += [leaves[suite] for suite in {scope["suite"] for scope in scopes_of("scores", ratings)}]
    return _Results(outputs, ratings, [leaves[suite] for suite in judged], rated)


def _joined(layout: Layout, joined_to: Sequence[SegmentFile], removed: Sequence[str]) -> Iterator[Segment]:
    return rating_segments(attach(store.opened(layout), joined_to, "artifacts", "dimensions"), removed)


def _log_entry(layout: Layout, results: _Results, shares: Shares) -> tuple[Entry, list[Segment | Path]]:
    """The entry that stands for the results, and the segments that it needs in the lake."""
    version = version_id(results.files)
    log = read_log(Reader(layout.lake)) if layout.lake.has("versions") else []
    latest = layout.latest_entry()
    parent = next((each for each in log if each.id == latest), None)
    if parent and parent.version == version:
        say(f"Version {version} stands: no result changed.")
        return parent, []
    coming: list[SegmentFile] = []
    # A version that recurs is made of the segments, and so has the board, that it first had.
    if earlier := next((each for each in log if each.version == version), None):
        ids = earlier.segments
    else:
        published, files = {each for entry in log for each in entry.segments}, results.files
        check_new(layout, files, published)
        files += summaries(shares, results.outputs, results.rubrics, results.ratings, results.rated)
        ids, coming = ids_of(files), [each for each in files if each.id not in published]
    time = datetime.now(UTC).isoformat(timespec="milliseconds")
    draft = Entry("", version, time, parent.id if parent else None, "", ids)
    found = explain(Sides(Preview(layout.lake, coming), parent, draft), "overall")
    new: list[Segment | Path] = [each.path for each in coming]
    if parent and is_worth_storing(found):
        new.append(
            Segment.of("diffs", [{"old": parent.version, "new": version, "content": json.dumps(found)}])
        )
    changes = summary(found["lines"])
    say(f"Publishing version {version}: {changes}.")
    logged = Segment.of("versions", [vars(draft) | {"changes": changes, "format": FORMAT}])
    return replace(draft, id=logged.id, changes=changes), [*new, logged]
