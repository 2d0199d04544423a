"""The pretrained models that a signal judge may be given. Importing this loads none."""

from importlib.util import find_spec

from dramalake.errors import DramalakeError
from dramalake.strict import Strict


class Models(Strict):
    """Each is a name on the Hugging Face hub, or a folder. A reading that lacks its model is unsupported."""

    pictures: str | None = None
    """A DINOv2 model."""
    speech: str | None = None
    """A Whisper model."""

    def check_installed(self) -> None:
        if self.pictures or self.speech:
            require_extra("This judge's `models` need")


def require_extra(who_needs: str) -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise DramalakeError(
            f"{who_needs} PyTorch and Transformers, which the `models` extra has: "
            "`pip install '.[models]'` in dramalake's folder."
        )
