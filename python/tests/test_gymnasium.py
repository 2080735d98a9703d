import warnings

import gymnasium
import hanoikit
import pytest
from gymnasium.utils.env_checker import check_env
from hanoikit.adapters.gymnasium import HanoiEnv

TASKS = hanoikit.tasks(5, disks=4, scramble=True, rules="cyclic")


@pytest.mark.parametrize("name", ["hanoikit/Hanoi-v0", "hanoikit/HanoiText-v0"])
@pytest.mark.parametrize("tasks", [3, TASKS, hanoikit.Puzzle(2, names="α,β,γ,δ")], ids=range(3))
def test_check_env_passes_without_a_warning(name, tasks):
    env = gymnasium.make(name, tasks=tasks, render_mode="ansi").unwrapped
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env)


def test_the_known_solution_earns_1_at_its_last_step():
    env = HanoiEnv(2)
    observation, info = env.reset(seed=0)
    assert (list(observation), list(info["action_mask"])) == ([0, 0, 2, 2], [1, 1, 0, 0, 0, 0])
    steps = [env.step(env.transfers.index(pair)) for pair in [(0, 1), (0, 2), (1, 2)]]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 2 + [(1, True, False)]
    assert list(steps[-1][0]) == [2, 2, 2, 2]


def test_the_mask_allows_only_legal_moves():
    env = HanoiEnv(TASKS)
    env.action_space.seed(0)
    _, info = env.reset(seed=0)
    for _ in range(50):
        *_, info = env.step(env.action_space.sample(info["action_mask"]))
    assert env.episode.moves and info["illegal_moves"] == 0


def test_the_turn_limit_truncates_and_the_limit_on_illegal_moves_terminates():
    for limits, ends in [({"max_turns": 1}, (False, True)), ({"max_illegal": 0}, (True, False))]:
        env = HanoiEnv(2, **limits)
        env.reset()
        assert env.step(env.transfers.index((2, 0)))[2:4] == ends


def test_the_text_environment_plays_the_task_that_is_asked_for():
    env = gymnasium.make("hanoikit/HanoiText-v0", tasks=TASKS)
    env.reset(options={"index": 3})
    assert env.step(TASKS[3].solution)[1:3] == (1, True)


def test_tasks_of_several_sizes_and_unknown_actions_are_refused():
    with pytest.raises(hanoikit.InputError, match="HanoiTextEnv"):
        HanoiEnv([2, 3])
    with pytest.raises(hanoikit.InputError, match="0 to 5"):
        HanoiEnv(2).step(-1)
