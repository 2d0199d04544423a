-- Each defect of the chain with the earliest one that it follows from. Needs tree.sql, and the forks
-- to trace in `wanted`. The tables `some_…` hold whole dramas.

-- The shots that each artifact shows, and in a video when. An episode that was brought whole is one shot 0.
create or replace temp table shown as
with made as (select *, episode_of(item) as episode from some_artifacts where step_of(kind) is not null),
shots as (
  select fork, episode, number_of(item) as shot, duration_s,
    sum(duration_s) over (partition by fork, episode order by number_of(item)) - duration_s as begins
  from made where kind = 'shot_video'
),
cut as (
  select artifact, fork, episode, coalesce(shot, 0) as shot, coalesce(begins, 0) as begins,
    coalesce(shots.duration_s, made.duration_s) as seconds, earlier
  from (
    select *, sum(duration_s) over (partition by fork, cluster order by number_of(item)) - duration_s as earlier
    from made where kind = 'episode_video'
  ) as made left join shots using (fork, episode)
)
select artifact, episode, shot, begins, seconds from cut
union all select made.artifact, cut.episode, shot, earlier + begins, seconds
  from made join cut on (made.kind, made.fork, made.item) = ('drama', cut.fork, split_part(cut.episode, '/', 1))
union all select artifact, episode, number_of(item), 0, duration_s from made where kind in ('keyframe', 'shot_video')
union all select artifact, episode, unnest(range(1, shots + 1)), null, null
  from made where kind in ('storyboard', 'episode_keyframes');

-- The tags that each tag can follow from, its own among them.
create or replace temp table causes as
select distinct suite, tag, unnest([tag] || coalesce((causes -> format('$."{}"', tag))::varchar[], [])) as cause
from (select suite, causes, unnest(tags) as tag from dimensions);

-- Ids rise down the chain, so the least of a defect's matches is the earliest.
create or replace temp table found as
select row_number() over (order by step_of(kind), item, dimension, rater, defects.pin, number, fork, suite, rater_kind) as id,
  defects.*, kind as granularity, step_of(kind) as step, stage
from some_defects as defects join (select artifact, kind from some_artifacts) using (artifact) join forks using (fork)
where step_of(kind) is not null and fork in (select above from line semi join wanted using (fork));

-- The shots that a defect lies in, with its times inside each. One that only brushes a shot is not in it.
create or replace temp table spots as
select id, suite, fork, rater_kind, tag, step, episode, shot,
  start_s - begins as since, end_s - begins as until
from found join shown using (artifact)
where case
  when start_s is not null and seconds is not null
    then least(end_s, begins + seconds) - greatest(start_s, begins)
      >= least(0.25, (end_s - start_s) / 2, seconds / 2) - 1e-6
  when first_shot is not null and shot > 0 and granularity != 'drama' then shot between first_shot and last_shot
  else true
end;

create or replace temp table matched as
select distinct own.id, up.id as origin, up.fork = own.fork as repeats
from (from spots join causes using (suite, tag) join line using (fork)) as own
join spots as up
  on (up.suite, up.fork, up.rater_kind, up.tag, up.episode, up.shot)
    = (own.suite, own.above, own.rater_kind, own.cause, own.episode, own.shot)
where up.step < own.step and coalesce(own.since <= up.until + 0.25 and up.since <= own.until + 0.25, true);

-- The earliest stage above that could have shown the defect, where nobody looked for it.
create or replace temp table unseen as
with unjudged as (
  select distinct suite, fork, rater_kind, cause, replace(kind, 'episode_keyframes', 'keyframe') as stage, episode, shot
  from (
    select suite, artifact, fork, kind, rater_kind, dimension
    from some_artifacts join dimensions on kind = granularity, (select distinct rater_kind from found)
    where kind in ('storyboard', 'keyframe', 'episode_keyframes')
    except select suite, artifact, fork, granularity, rater_kind, dimension from some_scores
    where status in ('scored', 'not_applicable') and granularity in ('storyboard', 'keyframe', 'episode_keyframes')
  )
  join (select suite, dimension, unnest(tags) as cause from dimensions) using (suite, dimension)
  join shown using (artifact)
)
select own.id, arg_min(up.stage, step_of(up.stage)) as not_judged
from (from spots join causes using (suite, tag) join line using (fork)) as own
join unjudged as up
  on (up.suite, up.fork, up.rater_kind, up.cause, up.episode, up.shot)
    = (own.suite, own.above, own.rater_kind, own.cause, own.episode, own.shot)
where up.fork != own.fork
group by own.id;

create or replace temp table blamed as
with recursive followed as (
  select id, id as origin from found semi join wanted using (fork)
  union select followed.id, matched.origin from followed join matched on matched.id = followed.origin
),
ends as (
  select id, min(origin) as origin, arg_min(not_judged, step_of(not_judged)) as blind
  from followed left join (select id as origin, not_judged from unseen) using (origin) group by id
)
select own.id, nullif(origin, own.id) as origin, own.id in (select id from matched where repeats) as repeats,
  case when step_of(blind) < first.step and blind != first.stage then blind end as not_judged,
  case
    when first.fork != own.fork then 'inherited'
    when not_judged is not null then 'upstream not judged'
    else 'new at this stage'
  end as verdict,
  case when verdict = 'upstream not judged' then verdict else first.stage end as started,
  case when verdict != 'upstream not judged' then first.fork end as at_fault
from ends join found as own using (id) join found as first on first.id = origin;
