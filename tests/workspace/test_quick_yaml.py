import pytest
from hypothesis import given
from hypothesis import strategies as st

from dramalake.errors import DramalakeError
from dramalake.workspace.yaml_file import read_yaml

SCALARS = [
    *("no", "Off", "y", "True", "~", "010", "0o17", "0x1f", "-0b11", "1_000", "1:30", "1e3", ".5", "+1."),
    *(".inf", "2024-05-01", "'7'", "Is it soft?", "a:b", "猫 🐈", '"a\\/b"', "_", "*nothing", "[a"),
    *("{a: 1, a: 2}", "{1: a}", "{<<: {a: 1}, a: 2}", ">-\n  one\n  two"),
]


def outcome(path, **options):
    try:
        return read_yaml(path, **options)
    except DramalakeError as error:
        return str(error)


@pytest.mark.parametrize("form", ["key: {}", "key: [{}, x]", "key: {{inner: {}}}"])
def test_a_value_reads_the_same_without_comments(tmp_path, form):
    for scalar in SCALARS:
        (path := tmp_path / "file.yaml").write_text(form.format(scalar), "utf-8")
        assert outcome(path, comments=False) == outcome(path), scalar


@given(st.text("01.e_+-xo:# a", min_size=1, max_size=5))
def test_what_looks_like_a_number_reads_the_same(tmp_path_factory, scalar):
    (path := tmp_path_factory.getbasetemp() / "number.yaml").write_text(f"key: {scalar}")
    assert outcome(path, comments=False) == outcome(path)
