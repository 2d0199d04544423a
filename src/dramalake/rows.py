"""What verbs and queries give, and `--json` prints."""

from typing import Any

Row = dict[str, Any]
