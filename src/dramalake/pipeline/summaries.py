"""The boards and the agreement, worked out at `publish` so that reading them is quick."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

from dramalake.analysis.comparison import compare
from dramalake.analysis.ranking import rank
from dramalake.lake.query import connect, fetch, literal
from dramalake.lake.segment import Segment, rows_of
from dramalake.lake.segment_file import SegmentFile, attach, ids_of, rows_in, scopes_of
from dramalake.pipeline.shares import Shares
from dramalake.rows import Row

_RANKED_WITH = ("artifacts", "dimensions", "pins")


def summaries(
    shares: Shares,
    outputs: Mapping[str, Sequence[SegmentFile]],
    rubrics: Sequence[SegmentFile],
    ratings: Sequence[SegmentFile],
    rated: Collection[str],
) -> Iterator[SegmentFile]:
    """`outputs` are each fork's segments, and `rated` are the forks in `ratings`."""
    beside = [each for fork, files in outputs.items() if fork in rated for each in files]
    basis = ["imported", ids_of(beside), ids_of(ratings)]
    yield from (imported := shares.get(basis, partial(_of_ratings, beside, ratings)))

    agreement = [each for each in imported if each.table == "agreement"]
    judged: dict[tuple[str, str], list[SegmentFile]] = defaultdict(list)
    for files in outputs.values():
        for key in {(at["suite"], at["granularity"]) for at in scopes_of("scores", files)}:
            judged[key] += files
    for key, files in judged.items():
        files += [each for each in rubrics if each.scopes[0]["suite"] == key[0]]
        basis = ["judged", *key, ids_of(agreement), ids_of(files)]
        yield from shares.get(basis, partial(_of_verdicts, files, *key, agreement))


def metrics(lines: Sequence[Row]) -> Row:
    """The overall scores, nested for `dvc metrics`. The selected judge is `judge`, whichever it is."""
    tree: Row = {}
    for line in lines:
        if line["score"] is not None:
            rater = (
                "judge"
                if line["judge_hash"]
                else " ".join(filter(None, map(line.get, ("rater_kind", "judge", "pin"))))
            )
            branch = tree
            for name in filter(None, map(line.get, ("suite", "granularity", "part", "fork"))):
                branch = branch.setdefault(name, {})
            branch[rater] = round(line["score"], 4)
    return tree


def _of_ratings(outputs: Sequence[SegmentFile], ratings: Sequence[SegmentFile]) -> list[Segment]:
    if not scopes_of("scores", ratings):
        return []
    connection = attach(connect(), ratings, "scores")
    attach(connection, [*outputs, *ratings], *_RANKED_WITH)
    agreement = []
    if fetch(connection, "from scores where rater_kind != 'judge' limit 1"):
        everything = attach(connect(), [*outputs, *ratings], "scores", "defects", "artifacts", "dimensions")
        agreement = [Segment.of("agreement", compare(everything))]
        everything.close()
    return [*agreement, Segment.of("boards", rank(connection, rows_of("agreement", agreement)))]


def _of_verdicts(
    files: Sequence[SegmentFile], suite: str, granularity: str, agreement: Sequence[SegmentFile]
) -> list[Segment]:
    connection = attach(connect(), files, *_RANKED_WITH)
    own = f"suite = {literal(suite)} and granularity = {literal(granularity)}"
    connection.execute(f"create view scores as from {rows_in('scores', files)} where {own}")
    return [Segment.of("boards", rank(connection, rows_of("agreement", (each.read() for each in agreement))))]
