"""Servers other than OpenAI's that speak Chat Completions: Ark, vLLM, Ollama, llama.cpp and gateways."""

import json
import re
from contextlib import suppress
from typing import Any

import httpx2
from openai import AsyncOpenAI, NotGiven, Omit
from openai.types.chat import ChatCompletion
from pydantic_ai import BinaryContent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider
from pydantic_core import to_json

from dramalake.providers.endpoint import Endpoint


class NoReply(Exception):
    """Holds what the server sent in its place."""


class CompatibleModel(OpenAIChatModel):
    """pydantic-ai writes the request and reads the reply, but the SDK does not send it.

    The SDK would take more CPU than all the rest of a call, and add headers that are meant for OpenAI.
    """

    _unsupported_file_inputs = frozenset()

    def __init__(self, endpoint: Endpoint, key: str | None, http: httpx2.AsyncClient) -> None:
        self._http, self._url = http, httpx2.URL(f"{endpoint.url}/chat/completions")
        self._headers = {"content-type": "application/json", "accept": "application/json"}
        self._headers |= {"authorization": f"Bearer {key}"} if key else {}
        client = AsyncOpenAI(api_key="none", base_url=endpoint.url, http_client=http, max_retries=0)
        client.chat.completions.create = self._post  # type: ignore[method-assign, assignment]
        # Ollama and others ignore max_completion_tokens. OpenAI's reasoning models, behind a gateway too,
        # reject max_tokens, and Ark leaves reasoning out of it.
        newer_limit = endpoint.provider == "ark" or bool(re.match(r"gpt-[5-9]|o\d", endpoint.model_id))
        profile = OpenAIModelProfile(
            supports_json_schema_output=True, openai_chat_supports_max_completion_tokens=newer_limit
        )
        provider = OpenAICompatibleProvider(endpoint.provider, openai_client=client, profile=profile)
        super().__init__(endpoint.model_id, provider=provider)

    async def _post(
        self, *, extra_body: dict[str, Any] | None, extra_headers: object, timeout: object, **fields: Any
    ) -> ChatCompletion:
        given = {name: value for name, value in fields.items() if not isinstance(value, Omit | NotGiven)}
        body = to_json(given | (extra_body or {}))
        response = await self._http.post(self._url, content=body, headers=self._headers)
        text = response.raise_for_status().content.decode("utf-8-sig", "replace")
        with suppress(ValueError):
            if isinstance(reply := json.loads(text), dict) and reply.get("choices"):
                return ChatCompletion.construct(**reply)
        # Gateways send errors and sign-in pages as HTTP 200, and only their words say what is wrong.
        raise NoReply(text)

    async def _map_binary_content_item(self, item: BinaryContent) -> Any:
        # OpenAI's own protocol has no part for video. Ark, vLLM and DashScope add this one.
        if item.is_video:
            return {"type": "video_url", "video_url": {"url": item.data_uri}}
        return await super()._map_binary_content_item(item)
