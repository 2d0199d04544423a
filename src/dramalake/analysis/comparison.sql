-- What judges and people are compared on, from `some_scores`, `artifacts` and `dimensions`.

-- People who read an earlier wording of a dimension have a pin, and are left out.
create or replace temp table scored as
select suite, dimension, artifact, fork, rater_kind, rater, pin, score from some_scores
where status = 'scored' and (rater_kind = 'judge' or pin is null);

create or replace temp table consensus as
select suite, dimension, rater_kind as against, artifact, count(*) as ratings, sum(score) as total,
  var_samp(score) as variance, dense_rank() over (order by min(cluster)) as unit
from scored join artifacts using (artifact)
where rater_kind != 'judge'
group by suite, dimension, rater_kind, artifact;

-- Each person's score beside the mean of the others'.
create or replace temp table paired as
select suite, dimension, against, artifact, rater, unit, score, (total - score) / (ratings - 1) as others
from scored join consensus using (suite, dimension, artifact)
where rater_kind = 'human' and against = 'human' and ratings > 1;

create or replace temp table judged as
select suite, dimension, against, rater as judge, pin, artifact, fork, unit, score, total / ratings as mean
from scored join consensus using (suite, dimension, artifact)
where rater_kind = 'judge';

create or replace temp table people as
select * from (
  select suite, dimension, against, count(*) as items, sum(ratings) as ratings, count(variance) as paired_items,
    sum(consensus.ratings * variance) as disagreement
  from consensus group by all
) join (
  select suite, dimension, rater_kind as against, count(distinct rater) filter (rater_kind = 'human') as raters
  from scored group by all
) using (suite, dimension, against) left join (
  select suite, dimension, against, count(*) * var_samp(score) as by_chance,
    list(score order by artifact, rater) as scores, list(others order by artifact, rater) as others,
    list(unit order by artifact, rater) as units
  from paired group by all
) using (suite, dimension, against) join dimensions using (suite, dimension);
