"""One attempt at a request, through pydantic-ai. Importing this takes a second or two."""

import asyncio
import logging
import re
from typing import Any, cast

import httpx2
from pydantic_ai import ModelResponse, ToolDefinition
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from dramalake.providers.chat_errors import from_error
from dramalake.providers.chat_messages import messages, restored, stored
from dramalake.providers.endpoint import Endpoint
from dramalake.providers.request import REFUSED, Loaded, Request, Response, Tokens

_CONNECT_TIMEOUT_S = 10
_PROTOCOL_HEADERS = re.compile(
    r"host|accept(-encoding)?|content-(type|length)|user-agent|anthropic-(version|beta)"
)
_KEY_HEADERS = {"anthropic": ("x-api-key", ""), "google": ("x-goog-api-key", "")}


class ChatModel:
    def __init__(self, endpoint: Endpoint, key: str | None) -> None:
        self._endpoint, self._key = endpoint, key
        self._http = httpx2.AsyncClient(
            timeout=httpx2.Timeout(endpoint.timeout_s + _CONNECT_TIMEOUT_S, connect=_CONNECT_TIMEOUT_S),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=endpoint.concurrency),
            trust_env=not endpoint.is_loopback,
            follow_redirects=False,
        )
        at_home = endpoint.url == endpoint.home.url
        if endpoint.provider == "ark" or (endpoint.provider == "openai-chat" and not at_home):
            from dramalake.providers.chat_compatible import CompatibleModel

            self._model: Model = CompatibleModel(endpoint, key, self._http)
        else:
            self._http.event_hooks = {"request": [] if at_home else [self._send_only_our_key]}
            # Given no key, an SDK would look for one in the environment.
            self._model = _through_sdk(endpoint, key or "none", self._http)
        _adapt_schemas_once(self._model)
        settings = endpoint.settings.model_dump(exclude_none=True, exclude={"json_schema"})
        if endpoint.provider == "openai":
            settings["openai_store"] = False
        self._settings = cast(ModelSettings, settings)

    async def close(self) -> None:
        await self._http.aclose()

    async def send(self, request: Request, loaded: Loaded) -> Response:
        """Makes one HTTP request, and raises for nothing that the server or the network does."""
        try:
            async with asyncio.timeout(self._endpoint.timeout_s):
                response = await model_request(
                    self._model,
                    messages(request, loaded),
                    model_settings=self._settings_for(request),
                    model_request_parameters=self._parameters(request),
                    instrument=False,
                )
        except Exception as error:  # A malformed body can raise nearly anything inside an SDK.
            return from_error(self._endpoint, error)
        return _from_reply(response)

    def _settings_for(self, request: Request) -> ModelSettings:
        if self._endpoint.provider != "openai" or not request.material:
            return self._settings
        # The key leads an item's requests to the machine that has its frames.
        caching: dict[str, Any] = {"openai_prompt_cache_key": request.material.identity[:32]}
        if self._model.profile.get("openai_supports_prompt_cache_breakpoints"):
            # These models would also write each request's own end to the cache, at a premium.
            caching["openai_prompt_cache_options"] = {"mode": "explicit"}
        return cast(ModelSettings, {**self._settings, **caching})

    def _parameters(self, request: Request) -> ModelRequestParameters:
        tools = [
            ToolDefinition(name=each.name, description=each.description, parameters_json_schema=each.schema)
            for each in request.tools
        ]
        if not (request.schema and self._takes_schema(with_tools=bool(tools))):
            return ModelRequestParameters(function_tools=tools)
        output = OutputObjectDefinition(request.schema, name="reply", strict=True)
        return ModelRequestParameters(
            function_tools=tools, output_mode="native", output_object=output, prompted_output_template=False
        )

    def _takes_schema(self, *, with_tools: bool) -> bool:
        endpoint, profile = self._endpoint, self._model.profile
        # Other servers hold the whole reply to the schema, which leaves no way to call a tool.
        combines = endpoint.provider in ("openai", "anthropic") or profile.get(
            "google_supports_tool_combination"
        )
        wanted = endpoint.settings.json_schema and (combines or not with_tools)
        return bool(wanted and profile.get("supports_json_schema_output"))

    async def _send_only_our_key(self, request: httpx2.Request) -> None:
        """The SDKs add account ids and whole headers from the environment, meant for their own servers."""
        for name in list(request.headers):
            if not _PROTOCOL_HEADERS.fullmatch(name):
                del request.headers[name]
        if self._key:
            name, prefix = _KEY_HEADERS.get(self._endpoint.provider, ("authorization", "Bearer "))
            request.headers[name] = prefix + self._key


def _through_sdk(endpoint: Endpoint, key: str, http: httpx2.AsyncClient) -> Model:
    """The SDKs' own retries stay off: each would be a paid call that the journal and the budget miss."""
    # The Anthropic and Gemini SDKs add the version to the address themselves.
    root = re.sub(r"/v1(beta)?$", "", endpoint.url)
    if endpoint.provider == "anthropic":
        from anthropic import AsyncAnthropic
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        anthropic = AsyncAnthropic(api_key=key, base_url=root, http_client=http, max_retries=0)
        _send_as_is(anthropic.beta.messages, "messages")
        return AnthropicModel(endpoint.model_id, provider=AnthropicProvider(anthropic_client=anthropic))
    if endpoint.provider == "google":
        from google.genai.types import HttpRetryOptions
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        # It warns of a reply that holds a tool call and no text.
        logging.getLogger("google_genai.types").setLevel(logging.ERROR)
        once = HttpRetryOptions(attempts=1)
        google = GoogleProvider(api_key=key, base_url=root, http_client=http, retry_options=once)
        return GoogleModel(endpoint.model_id, provider=google)

    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    client = AsyncOpenAI(api_key=key, base_url=endpoint.url, http_client=http, max_retries=0)
    if endpoint.provider == "openai":
        _send_as_is(client.responses, "input")
        return OpenAIResponsesModel(endpoint.model_id, provider=OpenAIProvider(openai_client=client))
    _send_as_is(client.chat.completions, "messages")
    return OpenAIChatModel(endpoint.model_id, provider=OpenAIProvider(openai_client=client))


def _adapt_schemas_once(model: Model) -> None:
    """pydantic-ai rewrites each schema for the provider, and a run's requests share a few."""
    adapt, adapted = model.customize_request_parameters, {}

    def once(model_request_parameters: ModelRequestParameters) -> ModelRequestParameters:
        if (name := repr(model_request_parameters)) not in adapted:
            adapted[name] = adapt(model_request_parameters)
        return adapted[name]

    model.customize_request_parameters = once  # type: ignore[method-assign]


def _send_as_is(resource: Any, field: str) -> None:
    """An SDK checks each part of `field` against its types, which is a quarter of a call's CPU time."""
    create = resource.create

    def direct(*, extra_body: dict[str, Any] | None = None, **fields: Any) -> Any:
        return create(**fields | {field: []}, extra_body={**(extra_body or {}), field: fields[field]})

    resource.create = direct


def _from_reply(response: ModelResponse) -> Response:
    usage = response.usage
    tokens = Tokens(
        usage.input_tokens,
        usage.output_tokens,
        usage.cache_read_tokens,
        usage.cache_write_tokens,
        usage.input_audio_tokens,
        usage.cache_audio_read_tokens,
    )
    reply: dict[str, Any] = {
        "text": stored(response),
        "answered_by": response.model_name,
        "tokens": tokens if tokens.input else None,
    }
    if response.finish_reason == "content_filter":
        details = response.provider_details or {}
        detail = details.get("refusal") or details.get("block_reason") or details.get("finish_reason")
        return Response("refused", cause=REFUSED, detail=detail and str(detail), **reply)
    if response.finish_reason == "length":
        return Response("failed", cause="the reply was cut off at settings.max_tokens", **reply)
    if not (reply["text"] or "").strip():
        return Response("failed", cause="the reply was empty", **reply)
    if not response.tool_calls and restored(reply["text"]):
        return Response("failed", cause="the reply's text poses as a tool call", **reply)
    return Response("answered", **reply)
