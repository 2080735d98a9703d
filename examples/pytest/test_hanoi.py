"""Marks the function `hanoi` of the file `solution.py` beside this one. Run `pytest`."""

import hanoikit
import pytest
from solution import hanoi

SIZES = range(1, 9)


@pytest.fixture(scope="module")
def mark() -> hanoikit.Mark:
    return hanoikit.mark(hanoi, disks=SIZES)


def test_every_size_passes(mark: hanoikit.Mark) -> None:
    assert mark.passed, mark.feedback


@pytest.mark.parametrize("disks", SIZES)
def test_one_size_passes(mark: hanoikit.Mark, disks: int) -> None:
    """For partial credit."""
    size = mark.sizes[SIZES.index(disks)]
    assert size.outcome == "passed", size.summary
