"""The strict score of a reply, for training."""

from collections.abc import Mapping
from typing import Any

from . import _native
from ._options import memory_bytes
from ._puzzle import Puzzle


def reward(
    answer: object,
    task: Puzzle | Mapping[str, Any],
    *,
    progress: bool = False,
    memory: int | None = None,
) -> float:
    """The optimum over the moves used, if `answer` ends with a solution in exactly the format
    that the task's prompt asks for; otherwise 0. Anything before those moves is free.

    `answer` is text, or a message or body as `check` takes it; one without a reply gets 0.
    `task` is a task, an entry of reasoning-gym, or a `Puzzle`. With `progress`, moves that do not
    solve the puzzle earn partial credit. `memory` bounds a search, where one is needed.
    """
    if not isinstance(task, dict):
        task = _record(task)
    text = answer if isinstance(answer, str) else _native.reply({"answer": answer})[0]
    return _native.reward(text, task, progress, memory and memory_bytes(memory))


def _record(task: object) -> Mapping[str, Any]:
    if isinstance(task, Puzzle):
        return task._fields
    if not isinstance(task, Mapping):
        raise TypeError(f"task must be a task or a Puzzle, such as Puzzle(3), not {task!r:.60}")
    return task
