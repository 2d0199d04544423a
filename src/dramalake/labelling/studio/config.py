"""A Label Studio labelling config, made from a rubric.

A dimension's score is the control named by its key. Every label is stored as `DIMENSION:TAG`, since Label
Studio forgets which control a video's box took its label from.
"""

import re
from collections.abc import Sequence
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from dramalake.judging.reply import NOT_APPLICABLE
from dramalake.suites.rubric import Dimension, Wording

Medium = Literal["video", "image", "images", "text"]

_OUTPUT = "shown:output"
_SMALL = "font-size: 14px; font-weight: normal; line-height: 1.3"
_OBJECTS = {
    "video": ("Video", {"value": "$video", "frameRate": "$fps", "height": "420", "timelineHeight": "120"}),
    "image": ("Image", {"value": "$image", "zoomControl": "true", "maxHeight": "80vh"}),
    "images": ("Image", {"valueList": "$images", "zoomControl": "true", "maxHeight": "80vh"}),
    "text": ("Text", {"value": "$text", "valueType": "text"}),
}
_DRAW = Wording(en="Choose a defect, then draw on the picture:", zh="先选缺陷，再在画面上框选：")
# For each medium: a dimension's control, the locations that call for it, and what a rater is told to do.
_MARKS: dict[str, tuple[str, set[str], Wording]] = {
    "video": ("Labels", {"box"}, _DRAW),
    "image": ("RectangleLabels", {"box"}, _DRAW),
    "images": ("RectangleLabels", {"box", "shots"}, _DRAW),
    "text": (
        "Labels",
        {"text", "shots"},
        Wording(en="Choose a defect, then its words:", zh="先选缺陷，再选中文字："),
    ),
}
_DRAG = Wording(en="Choose a defect, then drag on the timeline:", zh="先选缺陷，再在时间轴上拖选：")
_UNDER_THE_VIDEO = Wording(en="Its defects are listed under the video.", zh="本项的缺陷列在视频下方。")
_CONTEXT = Wording(en="What it was made from", zh="上游素材")
_NOTE = Wording(en="Note", zh="备注")
_NOT_APPLICABLE = Wording(en="Not applicable", zh="不适用")
_NEEDS_A_MARK = Wording(en="A score under the top needs a marked defect.", zh="未给满分时，须标出缺陷。")


def config(dimensions: Sequence[Dimension], medium: Medium, *, attribution: bool, language: str) -> str:
    def say(text: Wording) -> str:
        # Label Studio reads `$name` as a task's field.
        return re.sub(r"[\x00-\x1f]+", " ", getattr(text, language) or text.en).replace("$", "＄")

    root = Element("View", style="display: flex; gap: 1.5em")
    left, right = (
        SubElement(root, "View", style=f"flex: {share}; min-width: 0; max-height: 85vh; overflow-y: auto")
        for share in (3, 2)
    )
    SubElement(left, _OBJECTS[medium][0], _OBJECTS[medium][1], name=_OUTPUT)
    if medium == "video":
        SubElement(left, "VideoRectangle", name="shown:box", toName=_OUTPUT)
    timed = [each for each in dimensions if medium == "video" and "time" in each.locations and each.tags]
    if timed:
        # Only a video's first TimelineLabels can draw, so all dimensions share one. A box that is opened
        # again goes to the first control with its label, so these labels have names of their own.
        SubElement(left, "Header", value=say(_DRAG), style=_SMALL)
        SubElement(left, "Filter", name="shown:filter", toName="shown:time", minlength="1")
        scrolled = SubElement(left, "View", style="max-height: 9em; overflow-y: auto")
        spans = SubElement(scrolled, "TimelineLabels", name="shown:time", toName=_OUTPUT)
        for each in timed:
            for tag, text in each.tags.items():
                name = f"{say(each.name)}: {say(text)}"
                SubElement(spans, "Label", value=name, alias=f"{each.key}:{tag}:time")
    SubElement(left, "Header", value=say(_CONTEXT), size="5")
    SubElement(left, "HyperText", name="shown:context", value="$context", inline="true")
    if attribution:
        SubElement(right, "Header", value=say(_NEEDS_A_MARK), size="5")

    def control(kind: str, name: str, **more: str) -> Element:
        return SubElement(right, kind, more, name=name, toName=_OUTPUT)

    for each in dimensions:
        SubElement(right, "Header", value=say(each.name), size="4", underline="true")
        for text in filter(None, (each.question, *each.checklist)):
            SubElement(right, "Header", value=say(text), style=_SMALL)
        scores = control("Choices", each.key, choice="single-radio", required="true")
        for level in range(each.scale[0], each.scale[1] + 1):
            meaning = f": {say(each.levels[level])}" if level in each.levels else ""
            SubElement(scores, "Choice", value=f"{level}{meaning}", alias=str(level))
        if each.not_applicable:
            meaning = f"{say(_NOT_APPLICABLE)}: {say(each.not_applicable)}"
            SubElement(scores, "Choice", value=meaning, alias=NOT_APPLICABLE)
        kind, places, how = _MARKS[medium]
        placed = places & set(each.locations)
        if each.tags and placed:
            SubElement(right, "Header", value=say(how), style=_SMALL)
        if each.tags and (placed or each not in timed):
            tags = control(
                kind if placed else "Choices", f"{each.key}:tags", choice="single" if placed else "multiple"
            )
            for tag, text in each.tags.items():
                SubElement(tags, "Label" if placed else "Choice", value=say(text), alias=f"{each.key}:{tag}")
        elif each.tags:
            SubElement(right, "Header", value=say(_UNDER_THE_VIDEO), style=_SMALL)
        control("TextArea", f"{each.key}:note", placeholder=say(_NOTE), maxSubmissions="1", editable="true")
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode") + "\n"
