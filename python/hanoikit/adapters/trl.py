"""Reward functions for TRL's trainers, and a data set for them. Neither imports TRL."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import hanoikit

__all__ = ["hanoi_progress", "hanoi_reward", "rows"]

# The columns that can state a puzzle: those of a task, and reasoning-gym's.
_COLUMNS = (
    *("version", "disks", "pegs", "names", "rules", "from", "to", "start", "goal"),
    *("optimum", "proved", "solution", "metadata"),
)


def rows(tasks: Iterable[Mapping[str, Any]], *, chat: bool = False) -> list[dict[str, Any]]:
    """Rows for `Dataset.from_list`, with a `prompt` and a `task`.

    The task is JSON in a string, so tasks under any rules fit one column. With `chat`, the prompt
    is a conversation.
    """
    return [
        {
            "prompt": [{"role": "user", "content": task["prompt"]}] if chat else task["prompt"],
            "task": json.dumps(dict(task)),
        }
        for task in tasks
    ]


def hanoi_reward(
    prompts: Sequence[Any] | None = None, completions: Sequence[Any] = (), **columns: Any
) -> list[float | None]:
    """`hanoikit.reward` of each completion, which is text or a conversation.

    The puzzles come from the data set: a column `task`, or the columns of a task file. A row
    without one gets None, which TRL leaves out, so that a data set may mix in other problems.
    """
    return _rewards(prompts, completions, columns, progress=False)


def hanoi_progress(
    prompts: Sequence[Any] | None = None, completions: Sequence[Any] = (), **columns: Any
) -> list[float | None]:
    """As `hanoi_reward`, with partial credit for the part of the way that the moves cover."""
    return _rewards(prompts, completions, columns, progress=True)


def _rewards(
    prompts: Sequence[Any] | None,
    completions: Sequence[Any],
    columns: dict[str, Any],
    progress: bool,
) -> list[float | None]:
    if prompts and not completions:
        raise hanoikit.InputError("there are no completions. Give them as completions=.")
    tasks = _tasks(columns)
    if completions and not tasks:
        raise hanoikit.InputError(
            "the data set states no puzzles. Give it a column 'task', or the columns of a task "
            "file, and leave remove_unused_columns off."
        )
    if len(tasks) != len(completions):
        counts = f"the completions number {len(completions)}, and the tasks {len(tasks)}"
        raise hanoikit.InputError(f"{counts}. Give a task for each completion.")
    return [
        None if task is None else hanoikit.reward(_text(completion), task, progress=progress)
        for completion, task in zip(completions, tasks, strict=True)
    ]


def _tasks(columns: dict[str, Any]) -> list[Any]:
    """A task or None for each row."""
    # Mixed data sets often have a column of this name that holds only the kind of problem.
    tasks = [_task_in(cell) for cell in columns.get("task", ())]
    names = [name for name in _COLUMNS if name in columns]
    if any(task is not None for task in tasks) or not names:
        return tasks
    cells = zip(*(columns[name] for name in names), strict=True)
    records = (dict(zip(names, row, strict=True)) for row in cells)
    return [record if _has_puzzle(record) else None for record in records]


def _task_in(cell: Any) -> Any:
    if isinstance(cell, str):
        return json.loads(cell) if cell.lstrip().startswith("{") else None
    return cell


def _has_puzzle(record: dict[str, Any]) -> bool:
    metadata = _task_in(record.get("metadata"))
    if isinstance(metadata, Mapping) and metadata.get("num_disks") is not None:
        return True
    return any(record.get(name) is not None for name in ("start", "goal", "disks"))


def _text(completion: Any) -> Any:
    """The completion, or the model's last message in it: what a tool returns earns nothing."""
    if isinstance(completion, str):
        return completion
    own = [message for message in completion if message.get("role", "assistant") == "assistant"]
    content = own[-1].get("content") if own else None
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content or ""
