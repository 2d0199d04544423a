"""Which module serves which provider."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path

from dramalake.errors import DramalakeError
from dramalake.providers.generators import ark, fal, gemini, local, openai
from dramalake.providers.generators.api import Api, Dialect
from dramalake.providers.generators.job import GeneratorConfig, Medium
from dramalake.providers.generators.provider import Maker, Queue
from dramalake.providers.retry import Gate

_REMOTE: dict[tuple[str, Medium], tuple[Dialect, Callable[[Api], Maker | Queue]]] = {
    ("openai", "image"): (openai.DIALECT, openai.Images),
    ("google", "image"): (gemini.DIALECT, gemini.Images),
    ("ark", "image"): (ark.DIALECT, ark.Images),
    ("ark", "video"): (ark.DIALECT, ark.Videos),
    ("fal", "video"): (fal.DIALECT, fal.Videos),
}


def check_makes(config: GeneratorConfig, kind: Medium) -> None:
    if not config.is_local and (config.provider, kind) not in _REMOTE:
        able = [provider for provider, makes in _REMOTE if makes == kind]
        raise DramalakeError(
            f"{config.model} makes no {kind} here. These do: {', '.join(able)}, command, python."
        )


def connect(
    config: GeneratorConfig, kind: Medium, root: Path, gate: Gate, closing: AsyncExitStack
) -> Maker | Queue:
    """Sends nothing. Raises DramalakeError if the key is missing or the provider makes no `kind`."""
    if config.is_local:
        return (local.Command if config.command else local.Function)(config, root)
    check_makes(config, kind)
    dialect, provider = _REMOTE[config.provider, kind]
    api = Api(config, dialect, gate)
    closing.push_async_callback(api.close)
    return provider(api)
