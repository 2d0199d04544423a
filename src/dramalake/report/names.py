"""Which forks a report shows, what it calls them, and the words that it must not hold."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase

from dramalake.errors import DramalakeError, unknown
from dramalake.hashing import digest
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry
from dramalake.report.words import Words
from dramalake.rows import Row

# Parts of names that point to no maker.
_PLAIN = frozenset(
    """and api base best big board chat clip clips drama fast final first flash for fork frame frames
    generate high image images keyframe large last latest lite low max mini model motion new old our
    ours own plus preview pro reference run script shot sketch small standard storyboard test text the
    turbo ultra version video videos with zero""".split()  # noqa: SIM905
)
_JOINED_ON = re.compile("^open|videos?|image|diffusion|ai$|视频|图片|图像|大?模型")
"""What makers write together with their name, as in HunyuanVideo or 海螺视频."""
_FOUND_INSIDE_WORDS = 4


class Names:
    """Everything that a report prints of a fork, and all free text, goes through here."""

    def __init__(
        self,
        reader: Reader,
        entry: Entry,
        words: Words,
        *,
        chosen: Sequence[str],
        hide: bool,
        also: Sequence[str],
    ) -> None:
        self.hidden, self._words = hide, words
        known, current = _names_in_lake(reader, entry)
        chosen = [unicodedata.normalize("NFC", name) for name in chosen]
        if absent := [name for name in chosen if name not in current]:
            raise unknown("fork in this version called", absent[0], sorted(current))
        # The segments' ids are not in the report, so its reader can't work the order back.
        salt = digest(entry.segments)
        self.shuffle: Callable[[str], str] = lambda name: digest([salt, name])
        shown = sorted(
            set(chosen or known), key=lambda fork: (fork not in current, self.shuffle(fork) if hide else fork)
        )
        self.numbers = {fork: number for number, fork in enumerate(shown, 1)}
        self.labels = {
            fork: words("alias", letters=_letters(number)) if hide else fork
            for fork, number in self.numbers.items()
        }
        self.current = [fork for fork in shown if fork in current]
        self.only = shown if len(shown) < len(known) else None
        """The forks that are shown, where some are left out."""
        public = set() if hide else {name.casefold() for fork in shown for name in known[fork]}
        secret = {name.casefold() for names in known.values() for name in names} - public
        whole = {name for name in secret if len(name) > 1 and any(map(str.isalpha, name))} - _PLAIN
        asked_for = {unicodedata.normalize("NFC", word).strip() for word in also} - {""}
        whole |= asked_for
        self._less_asked_for = _eraser(asked_for, words("hidden"))
        if named := [
            fork for fork in self.labels.values() if not hide and self._less_asked_for(fork) != fork
        ]:
            raise DramalakeError(f"--hide can't take a word out of the fork {named[0]!r}. Add --hide-names.")
        self.text = _eraser(whole | (_parts(secret) - _parts(public)), words("hidden"))
        """Takes out secret names, and their parts: `kling-v2` hides "a Kling watermark" too."""
        self.rubric_text = _eraser(whole, words("hidden"))
        """Takes out only whole names, since `frames-soft` should not take "soft" from a rubric."""
        self._numbered_people = hide or bool(chosen)
        self._people: dict[str, str] = {}

    def __contains__(self, fork: object) -> bool:
        return fork in self.labels

    def fork(self, fork: str) -> str:
        return self.labels.get(fork) or self._words("other_fork")

    def model(self, fork: str, model: str | None) -> str:
        """The model's name, where it may be shown and says more than the fork's."""
        return "" if self.hidden or model == fork else self._less_asked_for(model)

    def upstream(self, upstream: str | None) -> str:
        """A board's `upstream`: a fork, perhaps with a paradigm in brackets."""
        if not upstream or upstream in self:
            return self.fork(upstream) if upstream else ""
        found = re.fullmatch(r"(.*) (\(\w+2v\))", upstream)
        return f"{self.fork(found[1])} {found[2]}" if found else self.fork(upstream)

    def in_order(self, rows: Iterable[Row], *columns: str) -> list[Row]:
        """By the forks in `columns`, in the order of what they are called here."""
        return sorted(rows, key=lambda row: [self.numbers.get(row[name], 0) for name in columns])

    def rater(self, kind: str, name: str) -> str:
        if kind == "judge" or not self._numbered_people:
            return self.text(name)
        if name not in self._people:
            self._people[name] = self._words("person", number=len(self._people) + 1)
        return self._people[name]


def _names_in_lake(reader: Reader, entry: Entry) -> tuple[dict[str, set[str]], set[str]]:
    """What each fork of any version has been called, and the forks of this version."""
    reader.attach("artifacts")
    reader.attach("pins", "kind = 'model'")
    rows = reader.rows(
        f"""select fork, model, name, config, current
        from (select fork, model, pin, bool_or({entry.holds}) as current from artifacts group by all)
        left join (select distinct pin, name, config from pins) using (pin)"""
    )
    known: dict[str, set[str]] = {}
    for row in rows:
        provider_model = json.loads(row["config"]).get("model") if row["config"] else None
        names = (row["fork"], row["model"], row["name"], provider_model)
        known.setdefault(row["fork"], set()).update(name for name in names if isinstance(name, str))
    return known, {row["fork"] for row in rows if row["current"]}


def _parts(names: Iterable[str]) -> set[str]:
    runs = re.compile(r"[a-z]{3,}|[^\W\x00-\x7f]{2,}").findall
    whole = {part for name in names for part in runs(name) if not _JOINED_ON.fullmatch(part)} - _PLAIN
    return whole.union(*(runs(_JOINED_ON.sub(" ", part)) for part in whole)) - _PLAIN


def _eraser(secrets: set[str], mark: str) -> Callable[[str | None], str]:
    """All secrets give the same mark, since an alias in their place would show who it stands for."""
    if not secrets:
        return lambda text: text or ""

    def pattern(secret: str) -> str:
        if len(secret) >= _FOUND_INSIDE_WORDS or not secret.isascii():
            return re.escape(secret)
        return f"(?<![a-z]){re.escape(secret)}(?-i:(?![a-z]))"  # "WanX", but not "wand"

    # Longest first, and with the rest of the word: "spar[hidden]" would give the name away.
    any_secret = "|".join(map(pattern, sorted(secrets, key=lambda secret: (-len(secret), secret))))
    found = re.compile(f"(?:(?<![a-z])[a-z]*?)?(?:{any_secret})[a-z]*", re.IGNORECASE)
    folded = [secret.casefold() for secret in secrets]

    def erase(text: str | None) -> str:
        text = unicodedata.normalize("NFC", text or "")
        # Most texts hold no name, and looking for one is far quicker than the pattern.
        return found.sub(mark, text) if any(map(text.casefold().__contains__, folded)) else text

    return erase


def _letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (_letters(rest) if rest else "") + ascii_uppercase[last]
