"""What one fork of the chain is asked to make."""

from dramalake.chain.documents import Premise
from dramalake.chain.models import ModelConfig
from dramalake.strict import Strict
from dramalake.workspace.params import Paradigm, Stage


class Order(Strict):
    """With the artifacts of the fork's ancestors, all that its results depend on."""

    fork: str
    stage: Stage
    model_name: str
    model: ModelConfig | None = None
    """None where the user brings every item."""
    sheets: ModelConfig | None = None
    """Script stage: the image model that draws the character, prop and scene sheets."""
    brought: dict[str, str] = {}
    """Item to the hash of a stored file: the whole fork if there is no model, else single items."""
    bases: dict[str, str] = {}
    """By item, the `Task.basis` that its brought file was an answer to."""
    paradigm: Paradigm | None = None
    """What a keyframe fork draws for, and what a video fork inherits from it. None is `keyframe2v`."""
    premises: dict[str, Premise] = {}
    """Script stage: by drama."""
    items: list[str] | None = None
    """A sample, as prefixes such as `d01`, `d01/e1` or `d01/e1/s02`. None is everything upstream."""
    takes: dict[str, int] = {}
    model_takes: dict[str, int] = {}
    """Of an item that was then retaken from a file."""
    approved: list[str] | None = None
    """Script stage: hashes of the approved scripts. None means that no approval is needed."""

    def take(self, item: str) -> int:
        return self.takes.get(item, 1)

    def model_take(self, item: str) -> int:
        """The last take that was asked of the model."""
        return self.model_takes.get(item, 1) if item in self.brought else self.take(item)
