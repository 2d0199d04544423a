from dataclasses import replace

import pytest
from media_files import write
from signal_cases import case, dimension, panning

from dramalake.errors import DramalakeError
from dramalake.judging.hints import hints
from dramalake.judging.measurements import scan
from dramalake.judging.routing import read_routing
from dramalake.judging.signal import SignalJudge
from dramalake.providers.journal import Journal


@pytest.fixture
def journal(tmp_path):
    yield (journal := Journal(tmp_path / "journal"))
    journal.close()


@pytest.fixture(scope="module")
def frozen(tmp_path_factory):
    frames = panning()
    frames[12:24] = [frames[12]] * 12
    return case(write(tmp_path_factory.mktemp("hints") / "frozen.mp4", frames, 12), "motion")


def told(case, leaf, routing, journal):
    found = hints(replace(case, routing={leaf.key: routing}), [leaf], journal)
    return found.texts[leaf.key], found.numbers


def test_before_an_audit_the_dimensions_own_reading_is_given_and_marked(frozen, journal):
    lines = told(frozen, dimension("motion"), {}, journal)[0].splitlines()
    assert len(lines) == 4 and all("not audited" in line for line in lines)
    assert lines[2].endswith("0.333 (lower is better; not audited). Possible freeze: 1.00 s to 2.00 s.")
    assert told(frozen, dimension("story", signal=None), {}, journal) == ("", {})
    assert told(frozen, dimension("sound"), {}, journal) == ("", {})


def test_kept_measurements_come_from_any_reading_and_dropped_ones_never(frozen, journal):
    routing = {"motion.frozen": "dropped", "motion.jolt": "dropped", "picture.noise": "kept"}
    text, numbers = told(frozen, dimension("motion"), routing, journal)
    assert "freeze" not in text and "tracks people's" in text.splitlines()[0]
    assert set(numbers) == {"picture.noise", "motion.travel", "motion.stuttering"}


def test_hints_reuse_what_the_signal_judge_measured(frozen, journal, monkeypatch):
    [judged] = SignalJudge(journal).assess([frozen], lambda: None)
    monkeypatch.delattr(scan, "scan")
    assert told(frozen, dimension("motion"), {}, journal)[1].items() < judged.measurements.items()


def test_a_pin_holds_routes_and_not_correlations(tmp_path):
    assert read_routing(tmp_path).of("s", "d") == {}
    entries = "{b: {route: kept, srcc: 0.5}, a: {route: dropped}, c: {route: too_few_ratings}}"
    (tmp_path / "routing.yaml").write_text(f"suites: {{s: {{d: {entries}}}}}")
    assert read_routing(tmp_path).of("s", "d") == {"a": "dropped", "b": "kept"}
    (tmp_path / "routing.yaml").write_text("suites: {s: {d: {a: {route: maybe}}}}")
    with pytest.raises(DramalakeError, match=r"suites\.s\.d\.a\.route"):
        read_routing(tmp_path)
