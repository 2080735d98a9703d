"""Splits, comparisons and kept fields."""

import pickle
from typing import Any

import hanoikit
import pytest


def records() -> list[dict[str, Any]]:
    """Model a solves all of eight tasks, and b the first two."""
    tasks = hanoikit.tasks(8, disks=(3, 4), scramble=True)
    return [
        {**task, "model": model, "answer": task.solution if index < solved else "", "run": {"n": 1}}
        for model, solved in [("a", 8), ("b", 2)]
        for index, task in enumerate(tasks)
    ]


def test_the_splits_share_no_task_and_together_have_all() -> None:
    def ids(split: str | None) -> set[str]:
        return {task.id for task in hanoikit.tasks(disks=2, scramble=True, split=split)}

    assert not ids("train") & ids("test")
    assert ids("train") | ids("test") == ids(None)


def test_sizes_that_a_split_lacks_are_named() -> None:
    with pytest.warns(UserWarning, match="disks: 4, 6"):
        assert {task["disks"] for task in hanoikit.tasks(disks=(4, 6), split="test")} == {5}
    with pytest.raises(hanoikit.TaskError, match="train or test"):
        hanoikit.tasks(split="dev")


def test_a_comparison_survives_pickling() -> None:
    grades = pickle.loads(pickle.dumps(hanoikit.grade(records(), compare="model")))
    (pair,) = grades.pairs
    assert (pair["first"], pair["second"], pair["tasks"]) == ("a", "b", 8)
    assert (pair["solved"]["difference"], pair["solved"]["p"]) == pytest.approx((6 / 8, 2 / 2**6))
    assert "paired by task" in repr(grades)


@pytest.mark.parametrize("keep", ["model,run.n", ["model", "run.n"]])
def test_kept_fields_are_in_each_report(keep: str | list[str]) -> None:
    last = hanoikit.grade(records(), keep=keep)[-1].to_dict()
    assert (last["model"], last["run.n"]) == ("b", 1)


def test_what_is_not_there_raises_with_the_remedy() -> None:
    grades = hanoikit.grade(records(), compare="modle")
    with pytest.raises(hanoikit.InputError, match="two values of 'modle'"):
        _ = grades.pairs
    with pytest.raises(hanoikit.InputError, match="usage"):
        grades.plot_tokens()


def test_tokens_are_in_the_rows_and_the_plot() -> None:
    counted = [{**it, "usage": {"output_tokens": 100 * it["disks"]}} for it in records()]
    grades = hanoikit.grade(counted)
    assert [row["tokens"] for row in grades.rows] == [300, 400, 350]
    assert "mean tokens" in grades.plot_tokens()
