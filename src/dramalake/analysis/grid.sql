-- Each fork's score for one item on one dimension, the mean of its raters.
-- A board holds the forks that share a suite, granularity, upstream fork, kind of rater, judge and pin.

create or replace temp table board_cells as
select suite, granularity, upstream, rater_kind, case when rater_kind = 'judge' then rater end as judge,
  scores.pin, scores.fork, scores.item, dimension, coalesce(cluster, scores.item) as cluster,
  md5_number_lower(scores.item) as items_hash, md5_number_lower(artifact) as artifacts_hash,
  avg(score) as mean,
  bool_or(scores.status in ('scored', 'not_applicable')) as covered,
  bool_or(scores.status in ('bad_input', 'refused', 'failed')) as unscored,
  bit_xor(md5_number_lower(concat_ws('/', scores.item, dimension, rater, scores.status, score))) as scores_hash
from scores join artifacts using (artifact)
group by all
