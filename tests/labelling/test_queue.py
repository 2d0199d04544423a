"""Assignment, sheets, review and the hand-over to the ratings store, in process."""

import json
import shutil
import time
from collections import Counter
from dataclasses import replace

import pytest
from rating_app import BLUR, LOOK, SPEECH, plan_of, queue_up, sheet

from dramalake import DramalakeError
from dramalake.chain.artifact import Artifact
from dramalake.judging.case import Exhibit
from dramalake.labelling import outdated, planning, raters, review, rounds
from dramalake.labelling.database import Refusal, opened, value
from dramalake.labelling.handover import hand_over
from dramalake.labelling.queue import Queue
from dramalake.labelling.settings import Settings
from dramalake.labelling.sheets import Sheet
from dramalake.labelling.units import freeze
from dramalake.lake.pack import Pack
from dramalake.ratings import store


@pytest.fixture
def database(layout):
    with opened(layout) as database:
        yield database


@pytest.fixture
def timing(layout):
    return Settings.read(layout).queue


@pytest.fixture
def hire(database, timing):
    def hire(name, *skills):
        person = raters.holder_of(database, raters.add(database, name, skills, lead=False))
        return Queue(database, name, person.skills, timing)

    return hire


def parsed(content):
    return Sheet.model_validate_json(json.dumps(content))


def rate(queue, content=None):
    """The id of the sheet on the rater's next task, if there is one."""
    task = queue.next()["task"]
    return task and queue.submit(task, parsed(content or sheet()))


def pass_hours(monkeypatch, hours):
    later = time.time() + hours * 3600
    monkeypatch.setattr(time, "time", lambda: later)


def test_each_output_gets_three_different_raters_with_the_skill_each_in_their_own_order(
    layout, database, clip, hire
):
    queue_up(layout, clip, items=list("abcdefghij"), forks=["kling", "wan"])
    writer, people = hire("writer", "script"), [hire(f"r{n}", "video") for n in range(3)]
    assert writer.next()["task"] is None
    orders = []
    for each in people:
        while rate(each):
            pass
        orders.append(
            [unit for (unit,) in database.execute("select unit from sheets where rater = ?", [each.rater])]
        )
    assert all(len(set(order)) == len(order) == 20 for order in orders)
    assert len(set(map(tuple, orders))) == 3
    assert hire("late").next()["task"] is None
    assert [(row["done"], row["open"]) for row in rounds.progress(database)] == [(60, 0)]


def test_a_round_costs_only_the_sheets_that_are_still_missing(layout, database, clip, hire, timing):
    plan = plan_of(clip, items="ab", forks=["kling", "wan"])
    (cost,) = rounds.cost(database, plan, 3, timing)
    assert (cost["sheets"], cost["hours"], cost["qualified"]) == (12, 4.6, 0)

    plan = replace(plan, rated={plan.units[0]["id"]: {"r1"}})
    rounds.create(database, "first", plan, 3)
    assert [(row["sheets"], row["stuck"]) for row in rounds.progress(database)] == [(11, 11)]
    r1 = hire("r1")
    assert sum(bool(rate(r1)) for _ in range(4)) == 3
    assert rounds.cost(database, plan, 4, timing)[0]["sheets"] == 4
    with pytest.raises(DramalakeError, match="already give each"):
        rounds.create(database, "second", plan, 3)


def test_abandoned_work_goes_to_another_rater_without_its_draft(layout, clip, hire, monkeypatch):
    queue_up(layout, clip, raters=1)
    first, second = hire("r1"), hire("r2")
    task = first.next()["task"]
    first.save(task, parsed(sheet(3)))
    pass_hours(monkeypatch, 23)
    assert second.next()["task"] is None
    assert first.next()["draft"]["answers"]["look"]["score"] == 3
    pass_hours(monkeypatch, 2)
    assert second.next()["draft"] is None
    with pytest.raises(Refusal, match="not_yours"):
        first.submit(task, parsed(sheet()))


def test_a_task_that_is_passed_or_whose_rater_is_revoked_returns_at_once(layout, database, clip, hire):
    queue_up(layout, clip, raters=1)
    first, second, third = (hire(name) for name in ("r1", "r2", "r3"))
    first.give_up(first.next()["task"], 1, "No headphones")
    assert first.next()["task"] is None
    assert second.next()["task"]
    raters.revoke(database, "r2")
    assert rate(third)
    assert [row["reason"] for row in review.passes(database)] == ["No headphones"]


def test_closing_a_round_keeps_what_was_begun(layout, database, clip, hire):
    queue_up(layout, clip, items="abc", raters=1)
    queue = hire("r1")
    queue.save(queue.next()["task"], parsed(sheet(3)))
    assert rounds.close(database, "first") == 2
    assert [bool(rate(queue)) for _ in range(2)] == [True, False]


def test_nobody_is_asked_for_a_replaced_output_until_it_is_back(layout, database, clip, hire, monkeypatch):
    def publish(entry, **options):
        outputs = {unit["output"] for unit in plan_of(clip, **options).units}
        monkeypatch.setattr(type(layout), "latest_entry", lambda _: entry)
        monkeypatch.setattr(outdated, "_published", lambda _: (entry, outputs))
        outdated.pause_outdated(layout, database)
        return [(row["open"], row["paused"]) for row in rounds.progress(database)]

    queue_up(layout, clip)
    begun, idle = hire("r1"), hire("r2")
    begun.save(begun.next()["task"], parsed(sheet(3)))
    assert idle.next()["task"]
    assert publish("corrected", prompt="A dog") == [(0, 2)]
    assert (idle.next()["task"], bool(rate(begun))) == (None, True)
    queue_up(layout, clip, name="second", prompt="A dog")
    assert idle.next()["context"][0]["text"] == "A dog"
    assert publish("as before") == [(2, 0), (0, 3)]
    assert idle.next()["context"][0]["text"] == "A cat"


def test_a_file_name_that_serves_as_a_prompt_may_not_name_the_model():
    def check(own, theirs, model="wan-2.2"):
        made = {
            fork: [Artifact(fork=fork, item=name, prompt=name, kind="clip", cluster=name)]
            for fork, name in ((model, own), ("kling", theirs))
        }
        planning.check_blind(model, made[model], made)

    check("a wan smile", "a wan smile")
    check("a swan", "a dog")
    check("海边的猫", "草地的狗", "海螺视频")
    for own, model in (("Wan2.2_0042_a cat", "wan-2.2"), ("海螺_一只猫", "海螺视频")):
        with pytest.raises(DramalakeError, match="would tell raters"):
            check(own, "a cat", model)


def test_people_get_a_document_in_any_unicode_encoding_and_no_file_that_is_only_for_code(layout):
    media = layout.media()
    outline = Exhibit("It", media.put('{"title":\r\n"灯影"}'.encode("utf-16"), ".json"))
    context = [Exhibit("The prompt", "A lamp"), Exhibit("Point tracks", media.put(b"PK\x03\x04", ".npz"))]
    artifact = Artifact(fork="f", item="i", kind="document", cluster="i")
    shown = json.loads(freeze(artifact, "form", [outline], context, {})["shown"])
    assert [each["text"] for each in shown["output"] + shown["context"]] == ['{"title":\n"灯影"}', "A lamp"]


def test_one_box_behind_many_dimensions_is_flagged_and_its_repeats_in_one_are_not(
    layout, database, clip, hire
):
    many = [LOOK.model_copy(update={"key": key}) for key in "abcde"]
    queue_up(layout, clip, dimensions=tuple(many))
    box = BLUR | {"x0": 0.1, "y0": 0.1, "x1": 0.5, "y1": 0.5}
    for rater, keys in (("r1", "abcde"), ("r2", "abcd")):
        answers = {key: {"score": 4, "defects": [box, box | {"tag": "noise"}]} for key in keys}
        rate(hire(rater), sheet() | {"answers": {"e": {"score": 5}} | answers})
    listed = review.standing(database, Settings.read(layout))
    assert ["one_place" in row["reasons"] for row in listed] == [True, False]


def test_the_run_says_how_many_sheets_await_review(layout, database, clip, hire, capsys):
    queue_up(layout, clip, items="abc")
    queue = hire("r1")
    unwatched = [rate(queue) for _ in range(3)]
    review.accept(database, unwatched[0], "lead")
    hand_over(layout)
    assert "2 sheets await" in capsys.readouterr().err


def test_a_late_draft_does_not_replace_a_newer_one(layout, clip, hire):
    queue_up(layout, clip)
    queue = hire("r1")
    queue.save(queue.next()["task"], parsed(sheet(2) | {"edits": 7}))
    with pytest.raises(Refusal, match="newer_draft"):
        queue.save(queue.next()["task"], parsed(sheet(4) | {"edits": 6}))
    assert queue.next()["draft"]["answers"]["look"]["score"] == 2


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (sheet(None), "unscored"),
        (sheet(6), "off_scale"),
        (sheet("not_applicable"), "off_scale"),
        (sheet(4), "needs_defect"),
        (sheet(4, {"start_s": 0, "end_s": 1}), "needs_tag"),
        (sheet(4, BLUR | {"tag": "ugly"}), "needs_tag"),
        (sheet(4, {"tag": "blur", "note": "All over"}), "needs_place"),
        (sheet(4, BLUR | {"end_s": 1.5}), "bad_place"),
        (sheet(4, BLUR | {"x0": 0.5, "y0": 0, "x1": 0.2, "y1": 1}), "bad_place"),
        (sheet(4, BLUR | {"x0": 0.5}), "bad_place"),
        (sheet(4, BLUR | {"first_shot": 1, "last_shot": 1}), "bad_place"),
        (sheet(4, BLUR | {"text_start": 0, "text_end": 2}), "bad_place"),
        (sheet() | {"answers": sheet()["answers"] | {"taste": {"score": 3}}}, "unknown_dimension"),
    ],
)
def test_a_sheet_that_breaks_the_rubric_is_refused(layout, database, clip, hire, content, code):
    queue_up(layout, clip)
    with pytest.raises(Refusal) as refusal:
        rate(hire("r1"), content)
    assert [each["code"] for each in refusal.value.details["faults"]] == [code]
    assert value(database, "select count(*) from sheets") == 0


def states(layout):
    rows = store.stored(layout).to_pylist()
    return Counter(
        (row["status"], row["score"], row["superseded"]) for row in rows if row["dimension"] == "look"
    )


@pytest.mark.parametrize("hand_over_between", [True, False])
def test_rework_supersedes_whenever_the_sheets_are_handed_over(
    layout, database, clip, hire, timing, hand_over_between
):
    queue_up(layout, clip)
    queue = hire("r1")
    review.send_back(database, rate(queue, sheet(2, BLUR)), "lead", "Too harsh", timing)
    if hand_over_between:
        hand_over(layout)
        assert states(layout) == {("scored", 2, True): 1, ("withdrawn", None, False): 1}
    task = queue.next()
    assert (task["returned"], task["draft"]["answers"]["look"]["score"]) == ("Too harsh", 2)
    rate(queue, sheet(4, BLUR, attempt=2, speech="not_applicable"))
    hand_over(layout)
    assert states(layout) == {("scored", 2, True): 1, ("withdrawn", None, True): 1, ("scored", 4, False): 1}
    standing = {row["dimension"]: row for row in store.standing(layout).to_pylist()}
    assert (standing["speech"]["status"], standing["look"]["defects"][0]["end_s"]) == ("not_applicable", 0.5)
    assert ["rework" in row["reasons"] for row in review.standing(database, Settings.read(layout))] == [True]


def test_a_sheet_on_a_reworded_rubric_supersedes_that_raters_earlier_one(layout, clip, hire):
    queue = hire("r1")
    for name, look in (("first", LOOK), ("second", LOOK.model_copy(update={"axis": "Q"}))):
        queue_up(layout, clip, name=name, dimensions=(look, SPEECH))
        rate(queue, sheet(2 if name == "first" else 3, BLUR))
    hand_over(layout)
    assert states(layout) == {("scored", 2, True): 1, ("scored", 3, False): 1}


def test_sheets_are_handed_over_once_and_again_if_their_pack_goes(layout, clip, hire):
    queue_up(layout, clip, items="ab")
    queue = hire("r1")
    for count in (1, 2):
        rate(queue)
        hand_over(layout)
        hand_over(layout)
        assert len(Pack.all_in(layout.ratings)) == count
    before = sorted(store.stored(layout)["rating"].to_pylist())
    shutil.rmtree(Pack.all_in(layout.ratings)[0].path)
    hand_over(layout)
    assert sorted(store.stored(layout)["rating"].to_pylist()) == before
    assert len(before) == 4


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda w: w.add_rater("R1"), "a rater 'r1' already"),
        (lambda w: w.add_rater("two\nlines"), "can't be a rater's name"),
        (lambda w: w.add_rater("r2", skills=["vidoe"]), "no skill 'vidoe'"),
        (lambda w: w.revoke_rater("r2"), "no rater 'r2'"),
        (lambda w: w.close_round("first"), "no round 'first'"),
        (lambda w: w.create_round("first"), "dramalake run"),
        (lambda w: w.create_round("first", granularities=["shots"]), "no granularity 'shots'"),
    ],
)
def test_a_leads_mistake_gets_a_message(workspace, act, message):
    workspace.add_rater("r1")
    with pytest.raises(DramalakeError, match=message):
        act(workspace)
