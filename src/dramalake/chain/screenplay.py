"""Plain-text scripts, in the layouts that English and Chinese writers use."""

import re
from dataclasses import dataclass, field

from dramalake.chain.documents import Line, Scene, Script, is_chinese
from dramalake.chain.items import fold

_NUMBER = "[0-9一二三四五六七八九十百]+"
_TITLE = re.compile(rf"(?:title|标题|剧名)\s*[:：]\s*(.+)|((?:episode\s+\d+\b|第{_NUMBER}集).*)", re.I)
_HEADING = re.compile(
    rf"(?:\d+[.、]?\s*)?(?:(?:int\.?/ext|int|ext|i/e)[.\s]|内景|外景)|scene\s*(?:\d+|[:：])|第{_NUMBER}场"
    rf"|场景?\s*{_NUMBER}|场景\s*[:：]|\d+-\d+\s",
    re.I,
)
_TIME_OR_SIDE = re.compile(
    r"\s[-–—]+\s(?:day|night|dawn|dusk|morning|evening|afternoon|later|continuous)\b.*"
    r"|(?<![^\s/，,])(?:[日夜晨]?[内外]景?|[日夜晨]|白天|夜晚|黄昏|清晨)(?![^\s/，,])|^(?:int|ext)\.",
    re.I,
)
_PLACE = re.compile(r"(?:place|location|setting|地点)\s*[:：]\s*(.+)", re.I)
_CAST = re.compile(r"(?:characters|cast|人物|出场人物|角色)\s*[:：]\s*(.+)", re.I)
_NOT_SPEAKERS = {
    "action",
    "note",
    "sound",
    "sfx",
    "music",
    "time",
    "super",
    "动作",
    "时间",
    "音效",
    "字幕",
    "画面",
}
_SPEECH = re.compile(r"([^:：()（）,，。!?！？△▲\[【]{1,30}?)\s*(?:[(（][^)）]{0,80}[)）])?\s*[:：]\s*(.*)")
_ASIDE = re.compile(r"[(（][^)）]{0,200}[)）]")
_TRANSITION = re.compile(r"(?:[A-Z ]{1,20} TO(?: BLACK)?|FADE (?:IN|OUT)|THE END|END)[.:]?|[-=*_]{3,}")


@dataclass
class _Draft:
    place: str = ""
    characters: list[str] = field(default_factory=list)
    action: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    def say(self, speaker: str, text: str) -> None:
        """Directions in brackets are not spoken, so they join the action."""
        self.action += [f"{speaker} {aside}" for aside in _ASIDE.findall(text)]
        if spoken := " ".join(_ASIDE.sub("", text).split()).strip('"“”「」 '):
            self.lines.append(Line(speaker=speaker, text=spoken))

    def scene(self) -> Scene:
        names = {fold(name): name for name in (*self.characters, *(line.speaker for line in self.lines))}
        return Scene(
            place=self.place,
            characters=tuple(names.values()),
            action=" ".join(self.action),
            lines=tuple(self.lines),
        )


def read_screenplay(text: str) -> Script | None:
    """What is no title, heading, cast list, transition or line is kept as action. None for no text."""
    title, drafts = "", [_Draft()]
    rows = [" ".join(row.replace("**", "").split()) for row in text.splitlines()][::-1]
    while rows:
        marked = rows.pop()
        row, draft = marked.lstrip("# "), drafts[-1]
        opening = len(drafts) == 1 and not draft.action and not draft.lines
        if not row or _TRANSITION.fullmatch(row):
            continue
        if heading := _HEADING.match(row):
            drafts.append(_Draft(_place(row[heading.end() :])))
        elif opening and (named := _TITLE.fullmatch(row)):
            title = f"{title} {named[1] or named[2]}".strip()
        elif opening and not title and (row != marked or _is_before_heading(row, rows)):
            title = row
        elif row != marked:
            drafts.append(_Draft(_place(row)))
        elif place := _PLACE.fullmatch(row):
            draft.place = _place(place[1])
        elif cast := _CAST.fullmatch(row):
            apart = r"[,，、;；\s]" if any(map(is_chinese, cast[1])) else r"[,;]| and "
            draft.characters += filter(None, map(str.strip, re.split(apart, _ASIDE.sub("", cast[1]))))
        elif (speech := _SPEECH.fullmatch(row)) and _is_name(speech[1]):
            draft.say(speech[1], speech[2] or _paragraph(rows))
        elif (cue := _ASIDE.sub("", row).strip()).isupper() and _is_cue(cue) and rows and rows[-1]:
            draft.say(cue, _paragraph(rows))
        else:
            draft.action.append(row.lstrip("△▲ "))
    scenes = tuple(draft.scene() for draft in drafts if draft.action or draft.lines)
    return Script(title=title, scenes=scenes) if scenes else None


def _place(heading: str) -> str:
    return _TIME_OR_SIDE.sub("", heading.strip(" .:：、-–—")).strip(" ./,，")


def _is_before_heading(row: str, rows: list[str]) -> bool:
    following = next((later for later in reversed(rows) if later and not _TRANSITION.fullmatch(later)), "")
    return len(row) <= 60 and not re.search("[:：.。]", row) and bool(_HEADING.match(following))


def _is_name(name: str) -> bool:
    """Tells `Old Eli: …` from a sentence with a colon in it, such as `The sign reads: …`."""
    if fold(name) in _NOT_SPEAKERS or name[0].isdigit():
        return False
    if any(map(is_chinese, name)):
        return len(name) <= 6 and not name.endswith(("着", "写道"))
    words = name.split()
    return len(words) == 1 or (len(words) <= 4 and not any(word[0].islower() for word in words))


def _is_cue(row: str) -> bool:
    """A name in capitals above its speech."""
    return _is_name(row) and not re.search(r"[:：。]|[.!?]$", row)


def _paragraph(rows: list[str]) -> str:
    taken: list[str] = []
    while rows and rows[-1] and not _HEADING.match(rows[-1]):
        if taken and (speech := _SPEECH.fullmatch(rows[-1])) and _is_name(speech[1]):
            break
        taken.append(rows.pop())
    return " ".join(taken)
