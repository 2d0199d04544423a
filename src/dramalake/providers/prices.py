"""What a call costs: the most, the likely and the actual, in US dollars. None where it is not known."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

from dramalake.hashing import canonical
from dramalake.providers.endpoint import Endpoint
from dramalake.providers.request import Part, Picture, Request, Sound, Tokens, Video

_CACHE_WRITE_FACTOR = 1.25
# Providers add a chat template, their own words on the schema, and markers around each part.
_TOKENS_AROUND_REQUEST = 1000
_TOKENS_AROUND_PART = 8
_LIKELY_BYTES_PER_TOKEN = 3.5
_LIKELY_OUTPUT_TOKENS = 800
_LIKELY_TOKENS_PER_SOUND_S = 32
# Far more than any provider counts, since a token of sound may cost many times one of text.
_MOST_TOKENS_PER_SOUND_S = 250
_LIKELY_TOKENS_PER_VIDEO_FRAME = 258


def is_free(endpoint: Endpoint) -> bool:
    price = endpoint.price
    return endpoint.is_loopback if price is None else not (price.input or price.output or price.cached)


def cost(endpoint: Endpoint, tokens: Tokens) -> float | None:
    if is_free(endpoint):
        return 0.0
    if price := endpoint.price:
        fresh = max(0, tokens.input - tokens.cached - tokens.cache_written)
        cached = price.input if price.cached is None else price.cached
        written = tokens.cache_written * _CACHE_WRITE_FACTOR
        return ((fresh + written) * price.input + tokens.cached * cached + tokens.output * price.output) / 1e6
    return _listed(
        endpoint.model_id, endpoint.url, tokens, datetime.now(UTC).replace(second=0, microsecond=0)
    )


# `plan` prices the same few counts of tokens again and again.
@lru_cache(maxsize=4096)
def _listed(model_id: str, url: str, tokens: Tokens, minute: datetime) -> float | None:
    """By the prices that came with genai-prices, which fetches none unless it is asked to."""
    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=tokens.input,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cached,
        cache_write_tokens=tokens.cache_written,
        input_audio_tokens=tokens.audio,
        cache_audio_read_tokens=tokens.cached_audio,
    )
    try:
        # By address, since another server may charge anything for a model of the same name.
        price = calc_price(usage, model_id, provider_api_url=url, genai_request_timestamp=minute)
    except (LookupError, ValueError):
        return None
    return float(price.total_price)


def at_most(endpoint: Endpoint, request: Request, parts: Sequence[Part]) -> float | None:
    """Takes each byte for a token, all input for a cache write, and the reply to use all of `max_tokens`."""
    tokens = _TOKENS_AROUND_REQUEST + _bytes(request, "".join(p for p in parts if isinstance(p, str)))
    tokens += _TOKENS_AROUND_PART * len(parts)
    tokens += sum(_picture_tokens(endpoint, p.width, p.height)[1] for p in parts if isinstance(p, Picture))
    tokens += math.ceil(
        sum(p.seconds for p in parts if isinstance(p, Sound | Video)) * _MOST_TOKENS_PER_SOUND_S
    )
    tokens += sum(_most_video_tokens(endpoint, p) for p in parts if isinstance(p, Video))
    return cost(endpoint, Tokens(tokens, endpoint.settings.max_tokens, cache_written=tokens))


def likely(endpoint: Endpoint, request: Request) -> float | None:
    """Without the discount of a prompt cache."""
    shown = request.materials
    text = "".join(each.text for each in shown)
    tokens = round(_bytes(request, text) / _LIKELY_BYTES_PER_TOKEN)
    tokens += sum(_picture_tokens(endpoint, *size)[0] for each in shown for size in each.sizes)
    tokens += sum(each.video_frames for each in shown) * _LIKELY_TOKENS_PER_VIDEO_FRAME
    tokens += round(sum(each.sound_s for each in shown) * _LIKELY_TOKENS_PER_SOUND_S)
    return cost(endpoint, Tokens(tokens, min(endpoint.settings.max_tokens, _LIKELY_OUTPUT_TOKENS)))


def _bytes(request: Request, text: str) -> int:
    return len(f"{canonical(request.texts)}{text}".encode())


def _most_video_tokens(endpoint: Endpoint, video: Video) -> int:
    # Gemini has one count for a frame of any size, which is under 300 at every resolution.
    each = (
        300
        if endpoint.provider == "google"
        else max(700, 2 * _picture_tokens(endpoint, video.width, video.height)[0])
    )
    # Other servers choose their own rate, which is a frame or two a second.
    return math.ceil(video.seconds * max(video.per_second, 2) + 1) * each


def _picture_tokens(endpoint: Endpoint, width: int, height: int) -> tuple[int, int]:
    """The likely and the highest count for one picture."""
    patches = math.ceil(width / 28) * math.ceil(height / 28)
    if "gpt-4o-mini" in endpoint.model_id:
        # This model counts 33 times as many tokens for a tile as its siblings, and for up to 8 tiles.
        return 2833 + 5667 * math.ceil(width / 512) * math.ceil(height / 512), 2833 + 5667 * 8
    if endpoint.provider == "anthropic":
        return patches, 2 * patches
    if endpoint.provider == "google":
        return 1120, max(4500, 2 * patches)
    # Models that cut a picture into tiles may first scale it up.
    return patches, max(1500 if endpoint.provider == "openai" else 4500, 2 * patches)
