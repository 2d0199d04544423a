"""The base of all that is read from a file that people edit."""

from pydantic import BaseModel, ConfigDict


class Strict(BaseModel):
    """An unknown key is an error, so that a misspelt one loses nothing unseen."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
