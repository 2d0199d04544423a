import pytest
from studio import draw_clips

import dramalake
from dramalake.intake.prompts import prompt_in_name
from dramalake.suites.item import Item
from dramalake.suites.maker import without_maker


def prompts(fork, *names):
    items = [Item(name, None, prompt_in_name(name)) for name in names]
    return [each.prompt for each in without_maker(items, fork, strict=True)]


@pytest.mark.parametrize(
    ("fork", "names", "expected"),
    [
        ("wan", ["Wan2.2_a_cat", "Wan2.2_2_dogs"], ["a cat", "2 dogs"]),
        ("wan", ["a cat", "a dog", "big wan2.1 cow"], ["a cat", "a dog", "big cow"]),
        ("kling-2.1-pro", ["a cat - Kling 2.1 Pro", "a dog_kling_2.1_0"], ["a cat", "a dog"]),
        ("sora-2", ["a cat (Sora)", "SoraDog", "a cow"], ["a cat", "Dog", "a cow"]),
        ("candidate", ["big_Hailuo_cat", "a sparkling dog"], ["big cat", "a sparkling dog"]),
        ("b", ["可灵_一只猫", "可灵_01", "可灵活转身"], ["一只猫", None, "可灵活转身"]),
        ("runway", ["a jet on a runway", "a cat"], ["a jet on a runway", "a cat"]),
        ("wan", ["WANDS", "a swan"], ["WANDS", "a swan"]),
        ("sora", ["sora a cat", "Sora The dog", "a cow Sora"], ["a cat", "The dog", "a cow"]),
        ("b", ["Veo_3_a_cat", "veo 3.1 a dog"], ["a cat", "a dog"]),
        ("old", ["an old man"], ["an old man"]),
        ("新", ["新的一天", "新年快乐"], ["新的一天", "新年快乐"]),
        ("a", ["a cat", "a dog"], ["a cat", "a dog"]),
    ],
)
def test_a_models_name_is_taken_out_of_prompts_and_a_word_is_not(fork, names, expected):
    assert prompts(fork, *names) == expected


def test_a_name_that_may_be_either_is_said_and_in_most_prompts_refused(capsys):
    prompts("runway", "a runway at dawn", "a cat")
    assert "'a runway at dawn'" in capsys.readouterr().err
    with pytest.raises(dramalake.DramalakeError, match="Give --prompts"):
        prompts("runway-4", "final_runway_cat", "final_runway_dog")


def test_a_word_that_begins_or_ends_most_prompts_is_never_cut():
    items = [Item(name, None, name) for name in ("ocean waves", "Ocean at dawn", "a calm ocean")]
    assert without_maker(items, "ocean", strict=False) == items
    with pytest.raises(dramalake.DramalakeError, match="another name"):
        without_maker(items, "ocean", strict=True)


def test_a_query_that_came_from_a_file_is_left_alone():
    items = [Item("7", None, "Kling waves")]
    assert without_maker(items, "kling", strict=True) == items


def test_neither_add_nor_score_shows_it_to_a_judge(tmp_path, studio, server):
    clips = draw_clips(tmp_path / "sora", "sora_a_cat", "sora_a_dog")
    assert [row["prompt"] for row in studio.api.add("sora", clips, suite="small")] == ["a cat", "a dog"]
    suite = studio.root / "conf/suite/small.yaml"
    dramalake.score(suite, clips, model="openai-chat:m", base_url=server.url, journal=tmp_path / "journal")
    sent = " ".join(request.text for request in server.requests)
    assert "a cat" in sent and "sora" not in sent
