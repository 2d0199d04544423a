"""Whether the bytes that a model gave are the image or video that was asked for."""

import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory

from dramalake.errors import BadMedia
from dramalake.media.containers import true_extension
from dramalake.media.probe import probe
from dramalake.media.store import Media, MediaStore
from dramalake.providers.generators.job import Check, Medium
from dramalake.providers.generators.provider import Failed


def keep(content: bytes, kind: Medium, check: Check | None, store: MediaStore) -> Media:
    """Stores a usable result durably. Any other raises Failed, and leaves nothing in the store."""
    with TemporaryDirectory(prefix="dramalake-") as folder:
        path = Path(folder, hashlib.sha256(content).hexdigest())
        path.write_bytes(content)
        try:
            # The extension gives the MIME type with which the next model is sent the file.
            draft = Media(path.rename(path.with_suffix(true_extension(path))))
            if draft.kind != kind:
                raise Failed(f"the result is no {kind}")
            probe(draft.path)
            if check and (cause := check(draft)):
                raise Failed(cause)
        except BadMedia as error:
            raise Failed(f"the result can't be read: {error}") from error
    return store.put(content, draft.path.suffix)
