import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dramalake.chain.documents import Script
from dramalake.chain.reading import Unreadable, read_script, read_storyboard

LAYOUTS = {
    "screenplay": """THE TIDE

FADE IN:

INT. BOAT SHED - NIGHT

Mara bolts the door. The sign reads: closed.

                MARA
        (whispering)
    It is 3:15. We are
    late.

                OLD TOM (V.O.)
    Then row.

CUT TO:

EXT. PIER - DAWN

Fog.
""",
    "colons": """Title: The Tide
Scene 1: Boat Shed
Mara bolts the door.
The sign reads: closed.
Mara (whispering): It is 3:15. We are late.
Old Tom: "Then row."
Scene 2 - Pier
Action: Fog.
""",
    "markdown": """# The Tide
## Boat Shed
Mara bolts the door. The sign reads: closed.
**Mara:** It is 3:15. We are late.
**Old Tom**: Then row.
## Pier
Fog.
""",
}


@pytest.mark.parametrize("space", " \xa0")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_english_layouts_give_the_same_scenes_and_lines(layout, space):
    script = read_script(LAYOUTS[layout].replace("\n", "\r\n").replace(" ", space))
    assert script.title.lower() == "the tide"
    assert [scene.place.lower() for scene in script.scenes] == ["boat shed", "pier"]
    assert [(line.speaker.lower(), line.text) for line in script.lines] == [
        ("mara", "It is 3:15. We are late."),
        ("old tom", "Then row."),
    ]
    assert "The sign reads: closed." in script.scenes[0].action


def test_a_chinese_script_is_read_as_it_is_typed():
    script = read_script(
        "第一集\n1-1 渡口 夜 外\n人物：阿青、老船夫、路人\n△阿青跳上船，牌子上写着：停渡。\n"
        "阿青（喘气）：快开船！\n老船夫:坐稳了。\n\n第二场：船舱 日 内\n雾散了。"
    )
    first, second = script.scenes
    assert (script.title, first.place, second.place) == ("第一集", "渡口", "船舱")
    assert first.characters == ("阿青", "老船夫", "路人")
    assert [(line.speaker, line.text) for line in script.lines] == [
        ("阿青", "快开船！"),
        ("老船夫", "坐稳了。"),
    ]
    assert first.action.startswith("阿青跳上船，牌子上写着：停渡。")


@given(
    st.lists(st.sampled_from([*"\n\n :：()#*-.{[A青", "INT.", "Scene 1", "人物", "MARA", "```"])).map("".join)
)
def test_any_text_is_a_script_that_can_be_stored_or_is_unreadable(text):
    with suppress(Unreadable):
        script = read_script(text)
        assert Script.model_validate_json(script.as_text()) == script


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "recursion limit"),
        ("[]", "not an object"),
        ('{"shots": []}', "shots: .* at least 1 item"),
        ('{"shots": [{"action": "a"}, {"action": "b", "line": []}]}', "shots #2 line: Extra"),
        ('{"shots": [{"action": "a", "duration_s": NaN}]}', "finite"),
        (
            '{"scenes": [{"shots": [{"first_frame": "a"}]}]}',
            "scenes #1 shots #1 video_prompt: Field required",
        ),
        (json.dumps({"shots": [{"action": "a"}] * 501}), "501 shots"),
    ],
    ids=range(7),
)
def test_a_malformed_storyboard_names_its_fault(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_storyboard(text)
