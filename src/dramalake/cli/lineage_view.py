"""Lineage as a person reads it."""

import json
from collections.abc import Iterator

from dramalake.api.base import Rows
from dramalake.cli.output import cell
from dramalake.rows import Row


def lineage(rows: Rows) -> str:
    return "\n".join("    " * row["depth"] + cell(line) for row in rows for line in _node(row))


def _node(row: Row) -> Iterator[str]:
    facts = {name: value for name, value in row.items() if name not in ("depth", "node")}

    def take(*names: str) -> str:
        return " ".join(
            f"{value:g}" if isinstance(value, float) else str(value)
            for name in names
            if (value := facts.pop(name, None)) is not None
        )

    if row["node"] == "artifact":
        yield f"{take('kind', 'item')} of {take('fork')}" + ("" if "status" in row else " (shown above)")
    elif row["node"] == "score":
        yield f"{take('dimension')}: {take('score') or row['status']} from {take('rater_kind', 'rater')}"
        take("status", "granularity")
        if row["status"] == "unsupported":
            return
    elif row["node"] == "rubric":
        yield f"rubric {take('rubric')}: {take('suite', 'dimension')}, {take('lowest')} to {take('highest')}"
        texts = json.loads(facts.pop("texts"))
        facts |= {
            name: text["en"]
            for name, text in {"question": texts.get("question"), **texts["levels"]}.items()
            if text
        }
    elif row["node"] == "measurement":
        yield f"measured {take('name')} = {take('value')}"
    else:
        yield f"{row['node']} {take('tag', 'pin', 'name', 'call')}"
    brief = {
        name: value
        for name, value in facts.items()
        if len(str(value)) <= 24 and name != "prompt" and row["node"] != "rubric"
    }
    if brief:
        yield "  " + ", ".join(f"{name}={cell(value)}" for name, value in brief.items())
    yield from (f"  {name}: {_cut(str(value))}" for name, value in facts.items() if name not in brief)


def _cut(text: str) -> str:
    return text if len(text) <= 600 else f"{text[:600]}… (--json gives it whole)"
