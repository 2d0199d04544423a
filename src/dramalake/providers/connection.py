"""Where a provider is reached and with which key: the same rules for every kind of model."""

import ipaddress
import os
import re
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator

from dramalake.errors import DramalakeError

# Shorter values are placeholders such as "none", and hiding them would garble replies.
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class Home:
    """A provider's own address, and the variable that usually holds its key."""

    url: str
    key_env: str


class Connection(BaseModel):
    """The fields of a config that say how to reach a model. Only `server` is part of a pin.

    A subclass gives its provider's `home`.
    """

    # A key pasted into the wrong field must not come back in the error.
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        hide_input_in_errors=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
    )

    server: str | None = None
    """Tells apart two servers that use one model id. Defaults to `base_url`."""
    base_url: str | None = None
    key_env: str | None = None
    concurrency: int = Field(default=8, ge=1, le=256)
    timeout_s: float = Field(default=300, gt=0)
    retries: int = Field(default=4, ge=0, le=20)

    @field_validator("base_url")
    @classmethod
    def _is_a_plain_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        url = url.strip()
        if any(mark in url for mark in "@?#"):
            raise ValueError(
                "base_url must hold no credentials and no query, since configs are committed. "
                "Put the key in an environment variable and name that in key_env"
            )
        try:
            parts = urlsplit(url)
            whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            whole = False
        if not whole or re.search(r"\s", url):
            raise ValueError("base_url must be an address such as http://127.0.0.1:8080/v1")
        return url.rstrip("/")

    @field_validator("key_env")
    @classmethod
    def _names_a_variable(cls, name: str | None) -> str | None:
        # Some keys are valid identifiers too (hf_…, AIza…): a long run of mixed letters and digits.
        if name is not None and (
            not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII)
            or (re.search(r"[a-z]", name) and len(name) >= 30)
            or re.search(r"[^_]{30}", name)
        ):
            raise ValueError("key_env must be the name of a variable, such as MY_KEY, and not the key itself")
        return name

    @property
    def home(self) -> Home:
        raise NotImplementedError

    @property
    def url(self) -> str:
        """Where calls go. Variables such as OPENAI_BASE_URL have no say in it."""
        return self.base_url or self.home.url

    @property
    def server_label(self) -> str | None:
        """What a pin and a request key hold of the connection. None for the provider's own server."""
        return self.server or (None if self.url == self.home.url else self.url)

    @property
    def is_loopback(self) -> bool:
        """Such a server is free unless it has a price, and is never reached through a proxy."""
        return _is_loopback(self.url)

    @property
    def key_variable(self) -> str | None:
        """The one variable that may be sent. A provider's usual key goes to that provider only."""
        return self.key_env or (self.home.key_env if self.url == self.home.url else None)

    def key(self) -> str | None:
        """The key to send, or None where a custom server is tried without one."""
        key = self._key_as_set()
        if not key and self.url == self.home.url:
            raise DramalakeError(f"{self.url} needs a key. Set the environment variable {self.key_variable}.")
        if not re.fullmatch(r"[ -~]*", key):
            raise DramalakeError(f"{self.key_variable} holds a line break or a character that no key has.")
        return key or None

    def redact(self, text: str) -> str:
        """`text` without the key, which providers echo in errors, whole or with its middle starred out."""
        key = self._key_as_set()
        if len(key) < _SHORTEST_SECRET:
            return text
        return re.sub(rf"{re.escape(key)}|{re.escape(key[:3])}[\w-]*\*{{3,}}[\w-]*", "[key]", text)

    def denied(self, status: int) -> DramalakeError:
        """The error that stops a run after a 401 or a 403."""
        if self._key_as_set():
            advice = f"Check the key in {self.key_variable}, and that it may use this model."
        elif self.key_env:
            advice = f"No key was sent, because the environment variable {self.key_env} is not set."
        else:
            advice = "No key was sent. Name the variable that holds it with `key_env` in the config."
        return DramalakeError(f"{self.url} denied access (HTTP {status}). {advice}")

    def _key_as_set(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""


@cache
def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    # Servers print 0.0.0.0 as the address that they listen on, and it leads to this machine.
    return address.is_loopback or address.is_unspecified
