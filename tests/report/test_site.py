"""What the report's files hold, and what they must not."""

import html
import json
import re
import string
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml
from click.testing import CliRunner
from in_process import run_stages
from score_sheets import lake, of, segments
from stand_in import StandIn

import dramalake
from dramalake.analysis.board import board_among, stored_board
from dramalake.analysis.diff.explanation import explanation
from dramalake.analysis.diff.sides import Sides
from dramalake.analysis.rows import without
from dramalake.cli.main import main
from dramalake.errors import DramalakeError
from dramalake.media.probe import probe
from dramalake.report import words
from dramalake.report.names import Names


def everything(folder):
    """All names and bytes, in lower case."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    return b"\n".join(str(path.relative_to(folder)).encode() + path.read_bytes() for path in files).lower()


def check_links(folder):
    """Gives the number of links followed."""
    pages = {path: path.read_text("utf-8") for path in folder.rglob("*.html")}
    links = [
        (path, *link.partition("#")[::2])
        for path, text in pages.items()
        for link in re.findall(r'<[^<>]* (?:href|src)="(?!data:)([^"]*)"', text)
    ]
    for path, name, anchor in links:
        target = (path.parent / name).resolve() if name else path
        assert target.is_file() and target.is_relative_to(folder), (path, name)
        assert not anchor or re.search(f'(id="|data-keys="[^"]*){anchor}[" ]', pages[target]), (path, anchor)
    for chart in folder.rglob("*.svg"):
        ElementTree.parse(chart)
    return len(links)


def test_the_first_page_has_the_board_s_figures_each_linked_and_no_link_is_dead(clips, tmp_path):
    clips.report(tmp_path / "report")
    first = (tmp_path / "report/index.html").read_text("utf-8")
    for row in clips.board():
        line = (
            f'>{re.escape(html.escape(row["fork"]))}</a>((?!</tr>).)*<a href="lists/[^>]*>{row["score"]:.3f}<'
        )
        assert re.search(line, first, re.DOTALL), row
        assert row["low"] is None or f">{row['low']:.2f}–{row['high']:.2f}</a>" in first
    assert "usable line 3" in first and "not validated" in first and "partial" in first
    assert check_links(tmp_path / "report") > 100
    assert b"kling studio" in everything(tmp_path / "report/media")


def test_hidden_names_are_in_no_file_name_text_pin_or_medium(clips, tmp_path):
    folder = tmp_path / "report"
    clips.report(folder)
    key = clips.report(folder, hide_names=True, hide=["可灵"])
    content = everything(folder)
    hashes = [row["sha256"][:12] for row in clips.sql("from artifacts")]
    for secret in ("kling", "zephyr", "odd&lt;", "可灵", "rater-x", *hashes):
        assert secret.encode() not in content, secret
    assert b"blurred under a [hidden] logo, as with [hidden] or [hidden]." in content
    assert [row["shown_as"] for row in key] == ["Model A", "Model B", "Model C"]
    first = (folder / "index.html").read_text("utf-8")
    for row in clips.board():
        (label,) = (each["shown_as"] for each in key if each["fork"] == row["fork"])
        assert re.search(f">{label}</a>((?!</tr>).)*>{row['score']:.3f}<", first, re.DOTALL)
    copies = [probe(path) for path in (folder / "media").iterdir()]
    assert len(copies) == 11 and sum(each.has_audio for each in copies) == 4
    check_links(folder)


@pytest.mark.parametrize(
    ("fork", "said"),
    [("HunyuanVideo", "Hunyuan"), ("opensora-1.2", "Sora"), ("KlingAI", "Kling"), ("海螺视频", "海螺")],
)
def test_a_maker_is_hidden_without_what_is_joined_to_its_name(fork, said):
    names = Names(*lake(segments(of(fork, [3]))), words.Words("en"), chosen=(), hide=True, also=())
    assert names.text(f"An open 视频 with a {said} logo") == "An open 视频 with a [hidden] logo"


def test_a_report_of_chosen_forks_names_no_person():
    names = Names(*lake(segments(of("a", [3]))), words.Words("en"), chosen=["a"], hide=False, also=())
    assert (names.rater("human", "qa@example.com"), names.rater("judge", "vlm")) == ("Rater 1", "vlm")


def test_forks_that_were_not_chosen_leave_no_trace(clips, tmp_path):
    clips.report(tmp_path / "report", forks=["zephyr"])
    content = everything(tmp_path / "report")
    assert b"kling" not in content and b"odd&lt;" not in content and b"as with zephyr" in content
    assert len(list((tmp_path / "report/media").iterdir())) == 3
    assert b"leniency" not in content and b"partial" not in content and b"127.0.0.1" not in content
    check_links(tmp_path / "report")


def test_no_figure_of_the_chosen_forks_depends_on_another():
    def version(forks, seed, pin):
        scores = np.random.default_rng(seed).integers(1, 6, (3, 8)).tolist()
        given = {"a": scores[0], "b": [None, *scores[1][1:]], "rival": [*scores[2], 5]}
        return segments([row for fork in forks for row in of(fork, given[fork], pin=pin)])

    (alone, *first), (among, *second) = (
        lake(version(forks, 0, "p"), version(forks, 1, "q")) for forks in (["a", "b"], ["a", "b", "rival"])
    )
    assert [without(row, "segment") for row in board_among(among, second[1], "overall", ["a", "b"])] == [
        without(row, "segment") for row in stored_board(alone, first[1], "overall")
    ]
    expected = explanation(Sides(alone, *first), "overall")
    assert explanation(Sides(among, *second, ["a", "b"]), "overall") == expected
    assert expected["lines"][0]["leniency"] and expected["movers"]


def test_the_cost_of_an_episode_is_shown_only_with_all_forks_that_it_takes_in(chain, tmp_path):
    params = chain.root / "params.yaml"
    before = params.read_text()
    params.write_text(f"{before}prices: {{hazy: 700, on-hazy: 11}}\n")
    try:
        for name, forks in (("own", ["on-hazy"]), ("whole", ["planner", "hazy", "on-hazy"])):
            chain.report(tmp_path / name, forks=forks, media=False)
    finally:
        params.write_text(before)
    own, whole = ((tmp_path / name / "cost.html").read_text("utf-8") for name in ("own", "whole"))
    assert ">11.00<" in own and "711" not in own and ">711.00<" in whole


def test_a_span_is_quoted_from_a_file_with_windows_line_ends(tmp_path):
    workspace = dramalake.init(tmp_path / "work", empty=True)
    rubric = (
        "dimensions: {plot: {scale: [1, 5], granularity: document, tags: {flat: Flat}, locations: [text]}}"
    )
    (workspace.root / "conf/suite/prose.yaml").write_text(rubric)
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/a.txt").write_bytes(b"One.\r\nTwo.\r\nThree <b>.\r\nFour.")
    workspace.add("writer", tmp_path / "texts", suite="prose")
    verdict = {"reason": "Dull.", "score": 2, "defects": [{"tag": "flat", "quote": "Three <b>."}]}
    with StandIn(lambda _: json.dumps(verdict)) as server:
        workspace.judge("llm", model="openai-chat:m", base_url=server.url)
        run_stages(workspace)
    workspace.report(tmp_path / "report")
    assert "<q>Three &lt;b&gt;.</q>" in (tmp_path / "report/items/1.html").read_text("utf-8")


def test_a_chain_hides_its_ancestors_and_its_models_pins(chain, tmp_path):
    pins = [row["pin"] for row in chain.sql("from pins where kind = 'model'")]
    chain.report(tmp_path / "all", hide_names=True)
    chain.report(tmp_path / "one", forks="on-hazy", media=False)
    for secret in ("planner", "on-hazy", "sketch-", "sketch:", *pins):
        assert secret.encode() not in everything(tmp_path / "all"), secret
    content = everything(tmp_path / "one")
    assert b"planner" not in content and b"on-sharp" not in content and b"from another fork" in content
    assert not list((tmp_path / "one/media").iterdir())
    for name in ("all", "one"):
        check_links(tmp_path / name)


def test_the_command_shows_the_diff_and_the_cost_and_prints_the_key(clips, tmp_path, monkeypatch):
    monkeypatch.chdir(clips.root)
    done = CliRunner().invoke(main, ["report", "--hide-names", "--no-media"])
    (label,) = re.findall(r"(Model .) +kling-v2", done.output)
    changes, cost = ((clips.root / f"report/{name}.html").read_text("utf-8") for name in ("changes", "cost"))
    (moved,) = (row for row in clips.diff() if (row["fork"], row["rater_kind"]) == ("kling-v2", "judge"))
    assert re.search(f">{label}<((?!</tr>).)*>{moved['old']:.3f}<.*>{moved['new']:.3f}<", changes, re.DOTALL)
    assert "judge signal → vlm" in changes and "Blurred under a [hidden] logo" in changes
    (worth,) = (row for row in clips.value() if (row["fork"], row["rater_kind"]) == ("kling-v2", "judge"))
    assert re.search(f">{label}<((?!</tr>).)*>{worth['usd_per_usable_minute']:.2f}<", cost, re.DOTALL)
    assert "US dollars per usable minute" in (clips.root / "report/charts/cost-2.svg").read_text("utf-8")


def test_an_old_version_goes_into_one_zip_file(clips, tmp_path):
    for _ in range(2):
        clips.report(tmp_path / "old.zip", at="latest~1", media=False)
    with zipfile.ZipFile(tmp_path / "old.zip") as archive:
        first = archive.read("report/index.html").decode()
    assert "judge signal" in first and "vlm" not in first
    assert [path.name for path in tmp_path.iterdir()] == ["old.zip"]


def test_only_an_earlier_report_is_ever_replaced(clips, tmp_path):
    clips.report(tmp_path / "report", media=False)
    for name in ("report/items/mine.txt", "mine.zip", "mine.html"):
        (tmp_path / name).write_text("mine")
    for name in ("report", "mine.zip", "mine.html", "."):
        with pytest.raises(DramalakeError, match=r"not a report|no part of a report"):
            clips.report(tmp_path / name)
    assert [path.read_text() for path in tmp_path.rglob("mine.*")] == ["mine"] * 3


def test_a_mistake_is_named_and_writes_nothing(clips, tmp_path):
    for options, message in (
        ({"forks": ["kling"]}, "no fork.*kling-v2"),
        ({"language": "fr"}, "en, zh"),
        ({"hide": ["Kling"]}, "kling-v2.*Add --hide-names"),
    ):
        with pytest.raises(DramalakeError, match=message):
            clips.report(tmp_path / "report", **options)
    assert not list(tmp_path.iterdir())


def test_both_languages_have_every_text_with_the_same_blanks():
    for key, (english, chinese) in yaml.safe_load(
        Path(words.__file__).with_suffix(".yaml").read_bytes()
    ).items():
        blanks = [
            {part[1] for part in string.Formatter().parse(text)} - {None} for text in (english, chinese)
        ]
        assert blanks[0] == blanks[1] and (english.isupper() or not chinese.isascii()), key
