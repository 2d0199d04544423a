"""Bills the stand-in's requests by the providers' documented rules for prompt caches.

A request is a row of blocks: tools, schema, system text, and then the parts of its messages. A block is read
from the cache only if all before it is the same too, and only once the request that wrote it is answered.
"""

import base64
import hashlib
import io
import json
import math
import time
from dataclasses import dataclass, field

import av

ANSWER_S = 0.15
_BYTES_PER_TOKEN = 4
_MARKS = ("cache_control", "prompt_cache_breakpoint")
_MOST_MARKS = 4
_AHEAD = ("tools", "output_config", "text", "response_format", "generationConfig")
_TURNS = ("instructions", "system", "systemInstruction", "messages", "input", "contents")


@dataclass(frozen=True)
class Rules:
    picture: object
    """Tokens, from a picture's width and height."""
    marked: bool = False
    """Whether only prefixes that end at a breakpoint are kept. Otherwise all are."""
    marks_end: bool = False
    """Whether the provider adds a breakpoint of its own at the end of a request, unless told not to."""
    least: int = 1024
    step: int = 1
    read: float = 0.1
    write: float = 1.0


def _patches(side):
    return lambda width, height: math.ceil(width / side) * math.ceil(height / side)


RULES = {
    "anthropic:claude-sonnet-4-6": Rules(_patches(28), marked=True, write=1.25),
    "openai:gpt-5.5": Rules(_patches(32), step=128),
    "openai:gpt-5.6-sol": Rules(_patches(32), marked=True, marks_end=True, write=1.25),
    "google:gemini-3.1-pro-preview": Rules(lambda *_: 1120, least=4096),
}
_VIDEO_FRAME_TOKENS, _SOUND_TOKENS_PER_S = 70, 32


@dataclass
class Meter:
    """`billed` and `uncached` are in tokens at the full price."""

    rules: Rules
    billed: float = 0
    uncached: int = 0
    _readable_from: dict = field(default_factory=dict)

    def bill(self, request):
        """Gives the request's tokens, and those of them that were read from the cache."""
        rules, now = self.rules, time.monotonic()
        prefix, tokens, kept = hashlib.sha256(), 0, {}
        for block in _blocks([request.body.get(name) for name in (*_AHEAD, *_TURNS)]):
            bare = {name: value for name, value in block.items() if name not in _MARKS}
            prefix.update(json.dumps(bare).encode())
            tokens += self._tokens(bare)
            if tokens >= rules.least and (bare != block or not rules.marked):
                kept[prefix.digest()] = tokens
        assert not rules.marked or len(kept) <= _MOST_MARKS
        if rules.marks_end and request.body.get("prompt_cache_options", {}).get("mode") != "explicit":
            kept[prefix.digest()] = tokens
        hits = [size for key, size in kept.items() if self._readable_from.get(key, math.inf) <= now]
        read = max(hits, default=0) // rules.step * rules.step
        written = max(kept.values(), default=0) - read
        for key in kept:
            self._readable_from.setdefault(key, now + ANSWER_S)
        self.billed += read * rules.read + written * rules.write + tokens - read - written
        self.uncached += tokens
        return tokens, read

    def _tokens(self, block):
        file = block.get("source") or block.get("inlineData") or block.get("inline_data") or {}
        data = file.get("data") or block.get("image_url", "").partition(",")[2]
        if not data:
            text = block["text"] if isinstance(block.get("text"), str) else json.dumps(block)
            return math.ceil(len(text.encode()) / _BYTES_PER_TOKEN)
        with av.open(io.BytesIO(base64.b64decode(data, "-_"))) as media:
            heard = round(media.duration / 1e6 * _SOUND_TOKENS_PER_S) if media.streams.audio else 0
            if not media.streams.video:
                return heard
            video = media.streams.video[0]
            if video.codec_context.name == "mjpeg":
                return self.rules.picture(video.width, video.height)
            return heard + video.frames * _VIDEO_FRAME_TOKENS


def _blocks(value):
    if isinstance(value, str):
        yield {"text": value}
    elif isinstance(value, list):
        for each in value:
            yield from _blocks(each)
    elif value and "role" in value:
        yield from _blocks([value["role"], value.get("content"), value.get("parts")])
    elif value:
        yield value
