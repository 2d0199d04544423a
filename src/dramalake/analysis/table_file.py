"""Writes a query's rows as CSV for a spreadsheet, or as Parquet."""

from pathlib import Path

import pyarrow.csv
import pyarrow.parquet

from dramalake.disk import staged
from dramalake.errors import DramalakeError
from dramalake.lake.query import Reader, plain_errors
from dramalake.lake.spill import within_memory
from dramalake.rows import Row

# Spreadsheets skip leading blanks, and Chinese and Japanese ones take the full-width signs too.
_FORMULA = r"^([\s\p{Z}\p{Cf}]*[-=+@－＝＋＠]|[\t\r\n])"
_BATCH = 20_000


def write_table(reader: Reader, query: str, path: Path) -> list[Row]:
    """The extension gives the format. In CSV, an apostrophe goes before text that would be a formula."""
    form = path.suffix.lower()
    if form not in (".csv", ".parquet") or path.is_dir():
        raise DramalakeError(f"Give a file that ends in .csv or .parquet, not {path}.")
    count = 0
    with staged(path) as draft, draft.open("wb") as file, plain_errors():
        rows = within_memory(reader.connection).sql(query)
        if form == ".csv":
            file.write("\N{BYTE ORDER MARK}".encode())  # Without it, Excel garbles Chinese.
            rows = rows.select(", ".join(map(_as_text, rows.columns, map(str, rows.types))))
        batches = rows.to_arrow_reader(_BATCH)
        writer = pyarrow.csv.CSVWriter if form == ".csv" else pyarrow.parquet.ParquetWriter
        with writer(file, batches.schema) as output:
            for batch in batches:
                output.write_batch(batch)
                count += len(batch)
    return [{"path": str(path), "rows": count}]


def _as_text(name: str, kind: str) -> str:
    value = f"""array_to_string("{name}", ', ')""" if kind.endswith("[]") else f'"{name}"'
    if kind.startswith("VARCHAR"):
        value = f"regexp_replace({value}, '{_FORMULA}', '''\\1')"
    return f'{value} as "{name}"'
