"""A request and its earlier turns as pydantic-ai's messages, and a reply as the text that is stored."""

import json
from collections.abc import Sequence

from pydantic_ai import (
    BinaryContent,
    CachePoint,
    ModelMessage,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelResponse,
    SystemPromptPart,
    TextPart,
    ToolReturnPart,
    UserContent,
    UserPromptPart,
)

from dramalake.providers.request import Loaded, Part, Request, Turn, Video


def messages(request: Request, loaded: Loaded) -> list[ModelMessage]:
    shared = [part for each in loaded.shared if each for part in (*_content(each), CachePoint())]
    opening = ModelRequest(
        [SystemPromptPart(request.system), UserPromptPart([*shared, *_content(loaded.own)])]
    )
    turns = (_exchange(*each) for each in zip(request.turns, loaded.results, strict=True))
    return [opening, *(message for turn in turns for message in turn)]


def stored(response: ModelResponse) -> str | None:
    """The text, or else the tool calls with the whole message: providers want its signed thoughts back."""
    if not response.tool_calls:
        return response.text
    calls = [{"tool": each.tool_name, "arguments": each.args_as_dict()} for each in response.tool_calls]
    message = ModelMessagesTypeAdapter.dump_python([response], mode="json", exclude_none=True)
    return json.dumps({"tool_calls": calls, "message": message}, ensure_ascii=False)


def restored(reply: str) -> ModelResponse | None:
    """The message that `stored` kept, if the reply has one."""
    try:
        (message,) = ModelMessagesTypeAdapter.validate_python(json.loads(reply)["message"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return message if isinstance(message, ModelResponse) else None


def _exchange(turn: Turn, results: Sequence[Sequence[Part]]) -> list[ModelMessage]:
    reply = restored(turn.reply) or ModelResponse([TextPart(turn.reply)])
    returns = []
    if reply.tool_calls:
        for call, parts in zip(
            reply.tool_calls, results or [[turn.note]] * len(reply.tool_calls), strict=True
        ):
            words = "\n".join(part for part in parts if isinstance(part, str))
            returns.append(ToolReturnPart(call.tool_name, words, call.tool_call_id))
        # Not every protocol lets a tool return a file, so files follow as the user's, under the same words.
        results = [parts for parts in results if not all(isinstance(part, str) for part in parts)]
    shown = _content([*(part for parts in results for part in parts), turn.note])
    return [reply, ModelRequest([*returns, UserPromptPart(shown)])]


def _content(parts: Sequence[Part]) -> list[UserContent]:
    return [
        part
        if isinstance(part, str)
        else BinaryContent(
            part.data,
            media_type=part.media_type,
            # No provider is sent it, and pydantic-ai would hash the file to make one.
            identifier="file",
            # Gemini would otherwise look at one frame a second.
            vendor_metadata={"fps": part.per_second} if isinstance(part, Video) else None,
        )
        for part in parts
    ]
