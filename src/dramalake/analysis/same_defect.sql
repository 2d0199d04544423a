-- Whether two raters of one item found the same defect. A judge is set against one person at a time, as
-- people are against each other. `judge` is null for pairs of people.

create or replace temp macro common(a0, a1, b0, b1) as greatest(least(a1, b1) - greatest(a0, b0), 0);
create or replace temp macro over_union(shared, both_sizes) as shared / nullif(both_sizes - shared, 0);
create or replace temp macro span_overlap(a0, a1, b0, b1) as over_union(common(a0, a1, b0, b1), a1 - a0 + b1 - b0);

-- Ratings that were imported as bare scores say nothing about defects.
create or replace temp view tagging as
select rowid as verdict, *, case when rater_kind = 'judge' then rater end as judge from scored
where rater_kind = 'judge' and pin is not null
  or (suite, rater_kind, rater) in (select (suite, rater_kind, rater) from taggers);

-- Pairs are many, so they hold numbers only.
create or replace temp table compared as
select row_number() over () as line, * from (select distinct suite, dimension, judge, pin from tagging);

create or replace temp table pairs as
select line, one.verdict as own, other.verdict as theirs
from tagging as one join tagging as other using (suite, dimension, artifact)
join compared on (one.suite, one.dimension) = (compared.suite, compared.dimension)
  and one.judge is not distinct from compared.judge and one.pin is not distinct from compared.pin
where other.rater_kind = 'human' and one.verdict != other.verdict;

-- A moment counts as a quarter of a second, so that it can overlap another.
create or replace temp table found as (
  select verdict, number, tag, x0, y0, x1, y1, first_shot, last_shot, text_start, text_end,
    greatest(0.25 - (end_s - start_s), 0) / 2 as padding, start_s - padding as start_t, end_s + padding as end_t
  from some_defects as defects join tagging using (suite, dimension, artifact, rater_kind, rater)
  where defects.pin is not distinct from tagging.pin
);

create or replace temp table tagged as
with tags as (select verdict, list(distinct tag) as tags from found group by all)
select line, coalesce(sum(len(list_intersect(one.tags, other.tags))), 0) as shared,
  sum(len(one.tags)) as own_tags, sum(len(other.tags)) as their_tags
from pairs left join tags as one on one.verdict = own left join tags as other on other.verdict = theirs
group by all;

-- Each defect with the other rater's nearest one under the same tag.
with nearest as (
  select line, own, theirs, a.number,
    max(span_overlap(a.start_t, a.end_t, b.start_t, b.end_t)) as time_overlap,
    max(span_overlap(a.first_shot, a.last_shot + 1, b.first_shot, b.last_shot + 1)) as shots_overlap,
    max(span_overlap(a.text_start, a.text_end, b.text_start, b.text_end)) as text_overlap,
    max(over_union(
      common(a.x0, a.x1, b.x0, b.x1) * common(a.y0, a.y1, b.y0, b.y1),
      (a.x1 - a.x0) * (a.y1 - a.y0) + (b.x1 - b.x0) * (b.y1 - b.y0)
    )) as box_overlap
  from pairs join found as a on a.verdict = own join found as b on (b.verdict, b.tag) = (theirs, a.tag)
  group by all
)

select suite, dimension, judge, pin, shared / own_tags as tag_precision, shared / their_tags as tag_recall,
  columns('_overlap$')
from tagged join compared using (line)
left join (select line, avg(columns('_overlap$')) from nearest group by line) using (line)
