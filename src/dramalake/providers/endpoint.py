"""A language or vision model, as a YAML file in `conf/` gives it."""

from typing import Any, Literal

from pydantic import Field, JsonValue, field_validator

from dramalake.providers.connection import Connection, Home
from dramalake.strict import Strict

_OPENAI = Home("https://api.openai.com/v1", "OPENAI_API_KEY")
HOMES = {
    "openai": _OPENAI,
    "openai-chat": _OPENAI,
    "anthropic": Home("https://api.anthropic.com", "ANTHROPIC_API_KEY"),
    "google": Home("https://generativelanguage.googleapis.com", "GEMINI_API_KEY"),
    "ark": Home("https://ark.cn-beijing.volces.com/api/v3", "ARK_API_KEY"),
}
_SET_ELSEWHERE = {"model", "n", "max_tokens", "max_completion_tokens", "max_output_tokens", "service_tier"}


class Settings(Strict):
    """Sampling. What is left out is the provider's default."""

    max_tokens: int = Field(default=8192, ge=1)
    """Includes the tokens that a model spends on reasoning."""
    temperature: float | None = Field(default=None, ge=0)
    top_p: float | None = Field(default=None, gt=0, le=1)
    seed: int | None = None
    thinking: bool | Literal["minimal", "low", "medium", "high", "xhigh"] | None = None
    extra_body: dict[str, JsonValue] | None = None
    """Fields that only one server knows, added to the request as they are."""
    json_schema: bool = True
    """False for a server that rejects JSON schemas. The prompt describes the reply either way."""

    @field_validator("extra_body")
    @classmethod
    def _keeps_the_cost_bounded(cls, body: dict[str, JsonValue] | None) -> dict[str, JsonValue] | None:
        if taken := sorted(_SET_ELSEWHERE.intersection(body or ())):
            raise ValueError(f"extra_body can't set {taken[0]}, which the budget relies on")
        return body


class Price(Strict):
    """US dollars per million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(default=None, ge=0)
    """For input that is read from a prompt cache. Defaults to `input`."""


class Endpoint(Connection):
    model: str
    """PROVIDER:ID"""
    settings: Settings = Settings()
    price: Price | None = None

    @field_validator("model")
    @classmethod
    def _names_a_provider(cls, model: str) -> str:
        provider, _, model_id = (part.strip() for part in model.partition(":"))
        provider = "google" if provider == "gemini" else provider
        if provider not in HOMES or not model_id:
            raise ValueError(
                f"{model!r} is not PROVIDER:ID with a known provider. The providers are {', '.join(HOMES)}; "
                "openai-chat is for any Chat Completions server"
            )
        return f"{provider}:{model_id}"

    @property
    def provider(self) -> str:
        return self.model.partition(":")[0]

    @property
    def model_id(self) -> str:
        return self.model.partition(":")[2]

    @property
    def home(self) -> Home:
        return HOMES[self.provider]

    def pinned(self) -> dict[str, Any]:
        """The fields that can change a reply."""
        settings = self.settings.model_dump(mode="json", exclude_none=True)
        return {"model": self.model, "server": self.server_label, "settings": settings}
