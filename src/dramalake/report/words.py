"""The report's own words, in the reader's language."""

from pathlib import Path

import yaml

from dramalake.errors import unknown
from dramalake.suites.rubric import LANGUAGES


class Words:
    def __init__(self, language: str) -> None:
        if language not in LANGUAGES:
            raise unknown("language", language, LANGUAGES)
        self.language = language
        pairs = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        self._texts: dict[str, str] = {key: pair[LANGUAGES.index(language)] for key, pair in pairs.items()}

    def __call__(self, key: str, /, **values: object) -> str:
        return self._texts[key].format(**values) if values else self._texts[key]

    def term(self, value: str) -> str:
        """A value from the lake, such as a kind or a status. One that has no translation stands as it is."""
        return self._texts.get(value) or value.replace("_", " ")

    def pick(self, wording: dict[str, str] | None) -> str:
        """One language of a rubric's text."""
        return wording.get(self.language) or wording["en"] if wording else ""
