"""Tasks for Inspect: `inspect eval hanoikit/hanoi`, and `hanoikit/hanoi_tools`."""

import json
from pathlib import Path
from typing import Any

try:
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessage, ChatMessageTool, ChatMessageUser, get_model
    from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
    from inspect_ai.solver import Generate, Solver, TaskState, generate, solver
    from inspect_ai.tool import ToolInfo, ToolParams
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}. Install hanoikit[inspect].", name=error.name) from None

import hanoikit

__all__ = ["hanoi", "hanoi_scorer", "hanoi_tools", "play"]

Tasks = str | Path | list[dict[str, Any]] | None


@task
def hanoi(
    tasks: Tasks = None,
    count: int | None = None,
    seed: int = 0,
    disks: int | str | None = None,
    pegs: int | str | None = None,
    scramble: bool = False,
    rules: str | None = None,
    strict: bool = False,
) -> Task:
    """The whole solution in one reply.

    `tasks` is a task file, or a list of tasks. Without it they are made as by `hanoikit.tasks`.
    With `strict`, the score is `hanoikit.reward`.
    """
    chosen = _tasks(tasks, count, seed, disks, pegs, scramble, rules)
    samples = [_sample(each, each["prompt"]) for each in chosen]
    return Task(dataset=samples, solver=generate(), scorer=hanoi_scorer(strict=strict))


@task
def hanoi_tools(
    tasks: Tasks = None,
    count: int | None = None,
    seed: int = 0,
    disks: int | str | None = None,
    pegs: int | str | None = None,
    scramble: bool = False,
    rules: str | None = None,
    max_turns: int = 200,
    max_illegal: int | None = None,
) -> Task:
    """An `Episode`, played by calls of its tool. The tasks are chosen as for `hanoi`."""
    limits: dict[str, Any] = {"max_turns": max_turns, "max_illegal": max_illegal}
    samples = [
        _sample({**each, **limits}, hanoikit.Episode(each, tools=True, **limits).observation)
        for each in _tasks(tasks, count, seed, disks, pegs, scramble, rules)
    ]
    return Task(dataset=samples, solver=play(), scorer=hanoi_scorer(all_turns=True))


@solver
def play() -> Solver:
    """Lets the model play the task in the sample's metadata, within the limits given there."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        limits = {name: state.metadata.get(name) for name in ("max_turns", "max_illegal")}
        episode = hanoikit.Episode(state.metadata, tools=True, **limits)
        tool = episode.tool("responses")
        schema = ToolParams.model_validate(tool["parameters"])
        tools = [ToolInfo(name=tool["name"], description=tool["description"], parameters=schema)]
        # The episode answers the calls itself: Inspect would turn a malformed one away unseen,
        # and it would then use no turn.
        while not episode.done and not state.completed:
            state.output = await get_model().generate(state.messages, tools)
            message = state.output.message
            state.messages.append(message)
            step = episode.step(message)
            answers: list[ChatMessage] = [
                ChatMessageTool(content=turn.feedback, tool_call_id=call.id, function=call.function)
                for call, turn in zip(message.tool_calls or [], step.turns, strict=False)
            ]
            state.messages.extend(answers or [ChatMessageUser(content=step.feedback)])
        return state

    return solve


@scorer(metrics={name: [mean(), stderr()] for name in ("score", "solved", "optimal")})
def hanoi_scorer(strict: bool = False, all_turns: bool = False) -> Scorer:
    """Grades the last reply, or all turns, against the task in the sample's metadata."""
    if strict and all_turns:
        raise hanoikit.InputError("strict is for one reply. Leave out strict or all_turns.")

    async def score(state: TaskState, target: Target) -> Score:
        reply = state.output.completion
        if all_turns:
            messages = [message.model_dump() for message in state.messages]
            report = hanoikit.grade([{**state.metadata, "answer": messages}], all_turns=True)[0]
        else:
            report = hanoikit.check(reply, state.metadata)
        # The prompt and the solution show which format was asked for.
        asked = {**state.metadata, "prompt": state.input_text, "solution": target.text}
        value = hanoikit.reward(reply, asked) if strict else report.score or 0.0
        optimal = value == 1 and report.verdict == "optimal"
        is_misshapen = strict and value == 0 and report.solved
        return Score(
            value={"score": value, "solved": int(value > 0), "optimal": int(optimal)},
            explanation="The reply does not end in the form asked for."
            if is_misshapen
            else str(report),
            metadata={"verdict": report.verdict, "moves": report.moves},
        )

    return score


def _tasks(
    tasks: Tasks,
    count: int | None,
    seed: int,
    disks: int | str | None,
    pegs: int | str | None,
    scramble: bool,
    rules: str | None,
) -> list[Any]:
    if tasks is None:
        return hanoikit.tasks(
            count, seed=seed, disks=disks, pegs=pegs, scramble=scramble, rules=rules
        )
    if seed or scramble or any(option is not None for option in (count, disks, pegs, rules)):
        raise hanoikit.InputError("the tasks are stated twice. Give tasks or options, not both.")
    if not isinstance(tasks, str | Path):
        return list(tasks)
    try:
        with open(tasks, "rb") as lines:
            return [json.loads(line) for line in lines if line.strip()]
    except (OSError, ValueError) as error:
        remedy = "Give the file that hanoi tasks wrote."
        raise hanoikit.InputError(f"cannot read {tasks}: {error}. {remedy}") from None


def _sample(task: dict[str, Any], prompt: str) -> Sample:
    metadata = {key: task[key] for key in task if key not in ("prompt", "solution")}
    return Sample(prompt, target=task.get("solution", ""), id=task.get("id"), metadata=metadata)
