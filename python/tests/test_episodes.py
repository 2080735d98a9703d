import copy
import json
import pickle
import subprocess
import sys
from types import SimpleNamespace

import hanoikit
import pytest
from hanoikit import Episode

KINDS = [
    {},
    {"format": "triples"},
    {"pegs": 4},
    {"rules": "cyclic"},
    {"names": "left,middle,right"},
    {"names": "C,A,B"},
]


def pieces(task, size):
    """The reference solution, that many moves at a time, in the task's own format."""
    triples = task.solution.startswith("[")
    moves = json.loads(task.solution) if triples else task.solution.splitlines()
    join = json.dumps if triples else "\n".join
    return [join(moves[first : first + size]) for first in range(0, len(moves), size)]


@pytest.mark.parametrize("size", [1, 2, 5])
@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_solution_scores_1_in_any_pieces_live_and_as_a_transcript(kind, size):
    for task in hanoikit.tasks(12, seed=size, disks=(3, 5), scramble=True, **kind):
        texts = pieces(task, size)
        episode = Episode(task)
        assert [episode.step(text).reward for text in texts] == [0] * (len(texts) - 1) + [1]
        messages = [{"role": "assistant", "content": text} for text in texts]
        assert hanoikit.grade([messages], [task], all_turns=True).scores == [1]


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_model_may_write_out_its_whole_list_at_every_turn(kind):
    for task in hanoikit.tasks(12, seed=7, disks=(3, 4), scramble=True, **kind):
        episode = Episode(task)
        for length in range(1, task.optimum + 1):
            episode.step(pieces(task, length)[0])
        assert episode.score == 1, task


def test_the_command_grades_a_transcript_within_the_limits_that_it_is_given(run, tmp_path):
    messages = [{"role": "assistant", "content": text} for text in ["2 -> 3", "1 -> 3"]]
    (tmp_path / "log.jsonl").write_text(json.dumps({"disks": 1, "messages": messages}))
    for flags, score in [([], 0.5), (["--max-illegal", "0"], 0), (["--max-turns", "1"], 0)]:
        output = run("hanoi", "grade", "log.jsonl", "--all-turns", "--json", *flags)
        assert json.loads(output)["score"] == score


def test_an_episode_pickles_in_mid_play():
    episode = Episode(
        hanoikit.tasks(1, disks=2, source=1, target=3)[0], max_turns=4, max_illegal=1, tools=True
    )
    episode.step({"from": 1, "to": 2})
    episode.step("1 -> 2")
    for twin in [pickle.loads(pickle.dumps(episode)), copy.deepcopy(episode)]:
        assert (twin.observation, twin.turns, twin.illegal_moves) == (episode.observation, 2, 1)
        assert twin.step([(1, 3), (2, 3)]).reward == 0.75
    assert not episode.done


def test_each_call_of_an_sdks_message_gets_its_own_result():
    def call(name, arguments):
        function = SimpleNamespace(name="move", arguments=arguments)
        return SimpleNamespace(id=name, type="function", function=function)

    calls = [call("a", "{"), call("b", '{"from": 1, "to": 3}'), call("c", '{"from": 3, "to": 1}')]
    episode = Episode(1)
    step = episode.step(SimpleNamespace(role="assistant", content=None, tool_calls=calls))
    results = [(turn.call_id, turn.error) for turn in step.turns]
    assert results == [("a", "unreadable"), ("b", None), ("c", "over")]
    assert (step.reward, episode.step("1 -> 3").reward) == (1, 0)


def test_a_callers_mistake_raises_and_a_models_does_not():
    episode = Episode(3)
    for reply in [object(), 7, {"role": "user", "content": "1 -> 3"}]:
        with pytest.raises(hanoikit.InputError):
            episode.step(reply)
    with pytest.raises(hanoikit.InputError, match="anthropic"):
        episode.tool("claude")
    for reply in [None, "", "\ud83d", "\0", {"moves": []}]:
        assert episode.step(reply).played == []
    assert episode.turns == 5


def test_a_game_takes_a_task():
    task = hanoikit.tasks(1, disks=4, scramble=True)[0]
    assert hanoikit.Game(task).distance() == task.optimum


def test_the_package_imports_no_extra():
    program = "import sys, hanoikit, hanoikit.adapters.trl; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"gymnasium", "inspect_ai", "numpy", "trl"} & set(loaded)
