"""The strict reward. The library's tests hold the grammar against generated replies."""

import hanoikit
import pytest


def test_each_task_is_scored_as_itself_whatever_was_scored_before():
    tasks = hanoikit.tasks(40, seed=2, disks=3, pegs=range(3, 5), scramble=True)
    records = [{**task, "id": "same"} for task in tasks]
    for _ in range(2):
        assert [hanoikit.reward(r["solution"], r) for r in records] == [1.0] * 40
    record = dict(tasks[0])
    answer = record["solution"]
    assert hanoikit.reward(answer, record) == 1.0
    record["goal"] = record["start"]
    assert hanoikit.reward(answer, record) == 0.0


def test_a_strict_grade_gives_the_rewards():
    tasks = hanoikit.tasks(6, seed=3, disks=3, format="triples", scramble=True)
    ends = ["", "\n```", "</think>", " I hope", "<|im_end|>", "]"]
    answers = [f"Moves: {task.solution}{end}" for task, end in zip(tasks, ends, strict=True)]
    expected = [1.0, 1.0, 0.0, 0.0, 1.0, 0.0]
    assert list(map(hanoikit.reward, answers, tasks)) == expected
    assert hanoikit.grade(answers, tasks, strict=True).scores == expected


def test_partial_credit_searches_where_no_formula_gives_the_distance():
    task = hanoikit.tasks(1, seed=1, disks=7, pegs=4, scramble=True)[0]
    lines = task.solution.splitlines()
    half = "\n".join(lines[: len(lines) // 2])
    share = pytest.approx(len(lines) // 2 / len(lines))
    assert hanoikit.reward(half, task) == 0.0
    assert hanoikit.reward(half, task, progress=True) == share
    assert hanoikit.check(half, task).progress == share


def test_no_answer_scores_nothing_and_no_task_is_an_error():
    assert hanoikit.reward(None, hanoikit.Puzzle(1)) == 0.0
    assert hanoikit.reward("\ud83d\nMove disk 1 from peg 1 to peg 3", hanoikit.Puzzle(1)) == 1.0
    with pytest.raises(hanoikit.PuzzleError, match="there is no puzzle"):
        hanoikit.reward("", {"prompt": "Solve it."})
    with pytest.raises(TypeError, match="such as Puzzle"):
        hanoikit.reward("", 3)


def test_a_draft_in_a_thinking_block_earns_nothing():
    puzzle, move = hanoikit.Puzzle(1), "Move disk 1 from peg 1 to peg 3"
    text, thinking = {"type": "text", "text": move}, {"type": "thinking", "thinking": move}
    assert hanoikit.reward({"role": "assistant", "content": [thinking, text]}, puzzle) == 1.0
    assert hanoikit.reward({"role": "assistant", "content": [thinking]}, puzzle) == 0.0
