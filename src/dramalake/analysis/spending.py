"""What each fork's output cost to make: its calls, or the price that the user entered."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from dramalake.errors import DramalakeError, unknown
from dramalake.lake.query import Reader, literal
from dramalake.rows import Row

_PRICE = re.compile(
    r"\$?\s*(\d{1,12}(?:\.\d*)?|\.\d+)\s*(?:(?:/|per )\s*(second|minute|item))?", re.IGNORECASE
)
_PAID_FOR = ["shot_video", "episode_video", "drama", "clip", "document", "keyframe", "storyboard"]
"""A price is for the first of these that a fork has."""

# Earlier takes and failed attempts are in the same slot: the same item, from the same pin and parents.
_CALLS = """
select asked.fork, coalesce(sum(cost_usd), 0) as usd,
  bool_or(cost_usd is null and status = 'usable') as unpriced
from (
  select distinct now.fork, ever.request
  from artifacts as now join every_artifact as ever using (fork, kind, item, pin)
  where ever.parents is not distinct from now.parents
) as asked join calls on conversation = asked.request
group by asked.fork
"""
_OUTPUT = f"""
select fork, bool_or(pin is not null) as by_model, count(distinct cluster) as clusters,
  coalesce(sum(take - (status in ('refused', 'blocked'))::int), 0)::int as item,
  sum(coalesce(duration_s, usual_s) * (take - (status in ('refused', 'blocked'))::int)) as second,
  second / 60 as minute
from (from artifacts select *, avg(duration_s) over (partition by fork, kind) as usual_s)
group by fork, kind
qualify row_number() over (partition by fork order by list_position({_PAID_FOR}, kind), kind) = 1
"""
_PARENTS = """
select distinct child.fork, parent.fork as parent
from (select fork, unnest(parents) as artifact from artifacts) as child
join artifacts as parent using (artifact)
where child.fork != parent.fork
"""


@dataclass(frozen=True)
class Spent:
    usd: float | None
    unknown: str | None = None
    """Why `usd` is None."""


class Spending:
    def __init__(self, reader: Reader, prices: Mapping[str, str | float], until: str | None) -> None:
        """`reader` has the version's `artifacts`. Calls count up to the time `until`."""
        reader.attach("artifacts", name="every_artifact")
        reader.attach("calls", f"time <= {literal(until)}" if until else "true")
        self._output, self._calls = (
            {row["fork"]: row for row in reader.rows(each)} for each in (_OUTPUT, _CALLS)
        )
        self._parents = reader.rows(_PARENTS)
        self._prices = {
            unicodedata.normalize("NFC", fork): _parsed(fork, text) for fork, text in prices.items()
        }

    def check(self, fork: str) -> None:
        if unicodedata.normalize("NFC", fork) not in self._output:
            raise unknown("fork in this version called", fork, sorted(self._output))

    def on(self, board: Row, fork: str) -> Spent:
        usd = 0.0
        for each in sorted(self.forks_behind(board, fork)):
            if (own := self._own(each)).usd is None:
                return own
            usd += own.usd * min(self._output[fork]["clusters"] / self._output[each]["clusters"], 1)
        return Spent(usd)

    def forks_behind(self, board: Row, fork: str) -> set[str]:
        """All that sets the fork apart on the board: for episodes and dramas, its whole pipeline."""
        whole = board["granularity"] in ("episode_video", "drama") and board["upstream"]
        return self._pipeline(fork, board["upstream"]) if whole else {fork}

    def _pipeline(self, fork: str, start: str) -> set[str]:
        above = (row["parent"] for row in self._parents if row["fork"] == fork and row["parent"] != start)
        return {fork}.union(*(self._pipeline(each, start) for each in above))

    def _own(self, fork: str) -> Spent:
        output, calls = self._output[fork], self._calls.get(fork, {"usd": 0.0, "unpriced": False})
        if fork in self._prices:
            usd, unit = self._prices[fork]
            if unit and output[unit] is None:
                return Spent(None, f"{fork} has no length to price by the {unit}")
            return Spent(usd * output[unit] if unit else usd)
        if calls["unpriced"] or not output["by_model"]:
            return Spent(None, f"{fork} has no price")
        return Spent(calls["usd"])


def _parsed(fork: str, text: str | float) -> tuple[float, str | None]:
    if not (found := _PRICE.fullmatch(str(text).strip())):
        raise DramalakeError(
            f"The price of {fork} is {text!r}. Write US dollars as 3/minute, 0.05/second, 0.40/item, "
            "or 120 for all of it."
        )
    return float(found[1]), found[2] and found[2].lower()
