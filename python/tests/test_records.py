"""`grade` and `check` read the same replies."""

from typing import Any

import hanoikit
import pytest

RIGHT = "1 -> 2\n1 -> 3\n2 -> 3"
PUZZLE = hanoikit.Puzzle(2)


class Message:
    """Stands in for an SDK's object."""

    def model_dump(self, mode: str = "python") -> dict[str, Any]:
        return {"role": "assistant", "content": [{"type": "text", "text": RIGHT}]}


@pytest.mark.filterwarnings("ignore:.*the answer is null")
@pytest.mark.parametrize(
    ("reply", "score"),
    [
        (Message(), 1),
        ({"role": "assistant", "content": RIGHT}, 1),
        ([{"role": "user", "content": "Go."}, {"role": "assistant", "content": RIGHT}], 1),
        ({"role": "assistant", "content": None, "reasoning_content": RIGHT}, 0),
        ([{"type": "thinking", "thinking": RIGHT}], 0),
    ],
)
def test_check_and_grade_agree_on_a_message(reply: Any, score: int) -> None:
    assert hanoikit.check(reply, PUZZLE).score == score
    assert hanoikit.grade([reply], [PUZZLE]).scores == [score]
    assert hanoikit.grade([reply], puzzle=PUZZLE).scores == [score]


def test_an_object_of_unknown_shape_is_not_scanned() -> None:
    assert "unknown shape" in str(hanoikit.check({"draft": RIGHT}, PUZZLE).error)


def test_a_reply_wins_over_the_reference() -> None:
    assert hanoikit.grade([{"disks": 2, "answer": RIGHT, "response": "I give up"}]).scores == [0]
