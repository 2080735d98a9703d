"""Gymnasium environments. Importing this registers `hanoikit/Hanoi-v0` and `HanoiText-v0`."""

import itertools
import string
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}. Install hanoikit[gymnasium].", name=error.name) from None

from hanoikit import Episode, Game, InputError, Position, Puzzle, Step

__all__ = ["HanoiEnv", "HanoiTextEnv"]

TaskLike = Mapping[str, Any] | Puzzle | int
Observation = TypeVar("Observation")
Action = TypeVar("Action")


class _Env(gymnasium.Env[Observation, Action]):
    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(
        self,
        tasks: TaskLike | Iterable[TaskLike] = 3,
        *,
        max_turns: int | None = 1000,
        max_illegal: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise InputError(f"there is no render mode {render_mode!r}. Use 'ansi'.")
        self.render_mode = render_mode
        self._tasks = [tasks] if isinstance(tasks, Mapping | Puzzle | int) else list(tasks)
        if not self._tasks:
            raise InputError("there are no tasks. Give one, or a list of them.")
        self._limits: dict[str, Any] = {"max_turns": max_turns, "max_illegal": max_illegal}
        episodes = [Episode(task, **self._limits) for task in self._tasks]
        self.episode = episodes[0]
        self._set_spaces(episodes)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Draws a task, or takes the one at `options["index"]`."""
        super().reset(seed=seed)
        index = (options or {}).get("index", self.np_random.integers(len(self._tasks)))
        self.episode = Episode(self._tasks[index], **self._limits)
        return self._observe(None), self._info()

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes a turn. The reward is the episode's score at its end, and 0 before."""
        step = self.episode.step(self._reply(action))
        truncated = self.episode.ending == "turn_limit"
        return (
            self._observe(step),
            step.reward,
            step.done and not truncated,
            truncated,
            self._info(),
        )

    def render(self) -> Any:
        """The position as text, in the mode `ansi`."""
        return str(self.episode.position) if self.render_mode else None

    def _info(self) -> dict[str, Any]:
        return {"is_success": self.episode.solved, "illegal_moves": self.episode.illegal_moves}

    def _set_spaces(self, episodes: list[Episode]) -> None:
        raise NotImplementedError

    def _observe(self, step: Step | None) -> Observation:
        raise NotImplementedError

    def _reply(self, action: Action) -> object:
        raise NotImplementedError


class HanoiEnv(_Env["NDArray[np.int64]", "int | np.integer[Any]"]):
    """An `Episode` in numbers, on one task or on a list of tasks of one size and one rule set.

    An observation has the peg of each disk, smallest first, and then its peg in the goal. An
    action is an index into `transfers`, the ordered pairs of pegs. Pegs are counted from 0.
    """

    def _set_spaces(self, episodes: list[Episode]) -> None:
        puzzles = [episode.puzzle for episode in episodes]
        if len({(each.disks, each.pegs, str(each.to_dict()["rules"])) for each in puzzles}) > 1:
            raise InputError(
                "the tasks differ in their disks, pegs or rules, so no one space fits them. "
                "Give tasks of one kind, or use HanoiTextEnv."
            )
        disks, pegs = puzzles[0].disks, puzzles[0].pegs
        self.transfers = list(itertools.permutations(range(pegs), 2))
        self.action_space = spaces.Discrete(len(self.transfers))
        self.observation_space = spaces.MultiDiscrete([pegs] * (2 * disks))

    def action_masks(self) -> "NDArray[np.int8]":
        """1 for each legal action. It is in `info["action_mask"]` too."""
        puzzle = self.episode.puzzle
        here = {**puzzle.to_dict(), "start": [list(peg) for peg in self.episode.position]}
        legal = {(move.source, move.target) for move in Game(here).legal_moves()}
        pairs = ((puzzle.names[source], puzzle.names[target]) for source, target in self.transfers)
        return np.array([pair in legal for pair in pairs], dtype=np.int8)

    def _info(self) -> dict[str, Any]:
        return {**super()._info(), "action_mask": self.action_masks()}

    def _observe(self, step: Step | None) -> "NDArray[np.int64]":
        places = _places(self.episode.position) + _places(self.episode.puzzle.goal)
        return np.array(places, dtype=np.int64)

    def _reply(self, action: "int | np.integer[Any]") -> object:
        if not self.action_space.contains(action):
            raise InputError(f"there is no action {action!r}. Give 0 to {len(self.transfers) - 1}.")
        source, target = (self.episode.puzzle.names[peg] for peg in self.transfers[action])
        return {"from": source, "to": target}


class HanoiTextEnv(_Env[str, str]):
    """An `Episode` in words, on one task or on a list of any tasks.

    `reset` gives the episode's observation, and `step` its feedback. An action is whatever
    `Episode.step` takes, whether or not it lies in `action_space`.
    """

    def _set_spaces(self, episodes: list[Episode]) -> None:
        texts = [episode.observation for episode in episodes]
        self._letters = frozenset(string.printable).union(*texts)
        # Feedback adds a few sentences to a position, which the observation has too.
        self.observation_space = spaces.Text(max(map(len, texts)) + 2000, charset=self._letters)
        self.action_space = spaces.Text(4096, min_length=0, charset=self._letters)

    def _observe(self, step: Step | None) -> str:
        text = self.episode.observation if step is None else step.turns[-1].feedback
        # Feedback may quote a peg that the model has made up.
        return "".join(letter if letter in self._letters else "?" for letter in text)

    def _reply(self, action: str) -> object:
        return action


def _places(position: Position) -> list[int]:
    pegs = {disk: peg for peg, stack in enumerate(position) for disk in stack}
    return [pegs[disk] for disk in sorted(pegs)]


gymnasium.register("hanoikit/Hanoi-v0", f"{__name__}:HanoiEnv")
gymnasium.register("hanoikit/HanoiText-v0", f"{__name__}:HanoiTextEnv")
