"""Scripts as writers type them, and storyboards that keep every line but type it in their own ways."""

import math
import re
from random import Random

from dramalake.chain.documents import Line, Shot, Storyboard, is_chinese
from dramalake.chain.reading import read_script

SCRIPTS = (
    """INT. PAWNSHOP - NIGHT
Rain on the shutters. A ring lies on the counter.

NORA VANCE
How much?

OLD PIKE
(not looking up)
Forty.

NORA VANCE
It's worth 300, and you know it.

OLD PIKE
It was worth that on your mother's hand. Here it's worth forty.

NORA VANCE
No.

OLD PIKE
Then take it home.

EXT. STREET - NIGHT
She stops under a lamp. A man steps out of a doorway.

DR. HALE (O.S.)
Did he buy it?

NORA VANCE
No.

DR. HALE
Good. Don't go back there, not tonight, not ever.

NORA VANCE
Why not?

DR. HALE
Because the stone isn't a stone.
""",
    """Scene 1: Boardroom
Twelve chairs, eleven taken. The cleaner sits down in the last.
Chairman: Who let her in?
Ada: Nobody. I have a key.
Chairman: Security!
Victor: Wait.
Chairman: Wait?
Victor: Let her speak... I want to hear this.
Ada: (opens a folder) As of 9 this morning, I own 51 percent of this company.
Chairman: You're lying.
Scene 2: Lift
The doors close on the two of them.
Victor: You're lying.
Ada: Yes.
Victor: How long do we have?
Ada: Until he calls the bank. OK?
Victor: Yes.
""",
    """第1集 替嫁
1-1 苏家客厅 夜 内
人物：苏晚晴、苏母、顾沉舟
△苏母把一份协议推到苏晚晴面前。
苏母：签了它，你弟弟的手术费我来出。
苏晚晴（冷笑）：三十万，就想买我一辈子？
苏母：你没得选。
苏晚晴：好。
△门被推开，顾沉舟站在门口。
顾沉舟：谁说她没得选？
苏母：顾总？您怎么来了！
1-2 车内 夜 内
△雨刷来回摆动。
顾沉舟：给你3天时间考虑。
苏晚晴：不用了。
顾沉舟：不用了？
苏晚晴（OS）：这一次，我不会再让任何人替我做主。
苏晚晴：我嫁。
顾沉舟：好。
""",
    """场景一：面馆
△打烊后，老周在擦桌子。小满背着书包进来。
小满：还有面吗？
老周：没了。
小满：那……汤呢？
老周：（叹气）坐吧。这么晚了，你妈呢？
小满：加班。她说12点以前一定回来。
老周：又加班。
场景二：后厨
△老周往碗里多卧了一个蛋。小满妈推开后门。
小满妈：周叔，他是不是又来了？
老周：是。
小满妈：多少钱？我给您。
老周：不要钱，快带孩子回家。
小满：妈！
小满妈：回家。
""",
)
_SPELLED = {
    "300": "three hundred",
    "51": "fifty-one",
    "9": "nine",
    "3天": "三天",
    "12点": "十二点",
    "OK": "Okay",
}
_SHORT = {"NORA VANCE": "Nora", "DR. HALE": "Hale", "OLD PIKE": "Pike", "苏晚晴": "晚晴", "Ada": "Ada Quill"}


def faithful(script_text, seed):
    """Lines are split and joined, shots have up to three or none, and half the boards say who is in view."""
    random, shots = Random(seed), []
    chinese = any(map(is_chinese, script_text))
    short, in_view, pace = random.random() < 0.3, random.random() < 0.5, random.uniform(1.05, 1.5)

    def typed(speaker, text):
        speaker = _SHORT.get(speaker, speaker) if short else speaker
        marks = ("（画外音）", "OS", "（低声）") if chinese else (" (V.O.)", " (CONT'D)", " O.S.")
        speaker = speaker.title() + random.choice(("",) * 9 + marks)
        habits = (
            lambda text: re.sub("|".join(_SPELLED), lambda found: _SPELLED[found[0]], text),
            lambda text: text.replace("'", "’").replace("...", "…").replace("，", ", "),
            lambda text: f"“{text}”",
            lambda text: ("（停顿片刻，抬起头）" if chinese else "(after a long pause, quietly) ") + text,
        )
        for habit in habits:
            text = habit(text) if random.random() < 0.2 else text
        return Line(speaker=speaker, text=text)

    for number, scene in enumerate(read_script(script_text).scenes, 1):
        parts = []
        for line in scene.lines:
            halves = re.split(r"(?<=[,.，。])\s*(?=\w)", line.text, maxsplit=1)
            if parts and parts[-1].speaker == line.speaker and random.random() < 0.5:
                parts[-1] = Line(speaker=line.speaker, text=f"{parts[-1].text} {line.text}")
            else:
                texts = halves if random.random() < 0.3 else [line.text]
                parts += [Line(speaker=line.speaker, text=text) for text in texts]
        while parts:
            count = random.choice((0, 1, 1, 1, 2, 3))
            own, parts = parts[:count], parts[count:]
            seconds = sum(line.seconds for line in own) * pace + random.uniform(0.5, 1.5)
            people = [line.speaker for line in own] or random.choices(scene.characters, k=random.randrange(2))
            shots.append(
                Shot(
                    scene=number,
                    characters=tuple(dict.fromkeys(people)) if in_view else (),
                    action=f"{scene.action} ({len(shots) + 1})",
                    lines=tuple(typed(line.speaker, line.text) for line in own),
                    duration_s=max(math.ceil(seconds), 2),
                )
            )
    return Storyboard(shots=tuple(shots))
