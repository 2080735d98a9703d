import json

import hanoikit
import inspect_ai
import pytest
from hanoikit.adapters.inspect import hanoi, hanoi_tools
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.model._providers.mockllm import MockLLM

TASK = hanoikit.tasks(1, disks=2, source=1, target=3)[0]


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    for name in ["XDG_DATA_HOME", "XDG_CACHE_HOME", "INSPECT_LOG_DIR"]:
        monkeypatch.setenv(name, str(tmp_path / name.lower()))


def says(text):
    return ModelOutput.from_content("mockllm", text)


def calls(*pairs):
    moves = [{"from": source, "to": target} for source, target in pairs]
    return ModelOutput.for_tool_call("mockllm", "move", {"moves": moves})


def evaluate(task, outputs, log_format="json", **options):
    # Without a count of its own, the mock would download a tokenizer.
    for output in outputs:
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
    model = get_model("mockllm/model", custom_outputs=outputs, memoize=False)
    [log] = inspect_ai.eval(task, model=model, display="none", log_format=log_format, **options)
    assert log.status == "success", log.error
    return log


def scores(log):
    return log.samples[0].scores["hanoi_scorer"].value


@pytest.mark.parametrize(
    ("reply", "strict", "score"),
    [
        (TASK.solution, True, 1),
        ("A -> B, A -> C, B -> C", False, 1),
        ("A -> B, A -> C, B -> C", True, 0),
        ("A -> C, C -> B, A -> C, B -> C", False, 0.75),
        ("I give up.", False, 0),
    ],
)
def test_one_reply_is_scored(reply, strict, score):
    log = evaluate(hanoi([TASK], strict=strict), [says(reply)])
    assert scores(log) == {"score": score, "solved": score > 0, "optimal": score == 1}


def test_a_model_plays_by_tool_and_its_log_grades_the_same(run, tmp_path):
    broken = ModelOutput.for_tool_call("mockllm", "move", {"peg": "1"})
    outputs = [says("Hm."), calls("12", "12"), broken, calls("13", "23")]
    log = evaluate(hanoi_tools([TASK]), outputs)
    assert scores(log) == {"score": 0.75, "solved": 1, "optimal": 0}
    messages = log.samples[0].messages
    assert [message.role for message in messages[2::2]] == ["user", "tool", "tool", "tool"]
    assert "Disk 2 cannot go on disk 1" in messages[4].text
    record = {**log.samples[0].metadata, "messages": [each.model_dump() for each in messages]}
    (tmp_path / "log.jsonl").write_text(json.dumps(record))
    graded = run("hanoi", "grade", "log.jsonl", "--all-turns", "--json")
    assert json.loads(graded)["score"] == 0.75


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_a_log_is_graded_as_inspect_wrote_it(run, log_format):
    one_turn = evaluate(hanoi([TASK]), [says("A -> C, C -> B, A -> C, B -> C")], log_format)
    assert hanoikit.grade(one_turn.location).scores == [0.75]
    by_tool = evaluate(hanoi_tools([TASK]), [calls("12", "12"), calls("13", "23")], log_format)
    graded = run("hanoi", "grade", by_tool.location, "--all-turns", "--json")
    assert json.loads(graded)["score"] == 0.75


def test_a_model_that_never_moves_runs_out_of_turns():
    log = evaluate(hanoi_tools([TASK], max_turns=2), [says("Hm."), says("Hm.")])
    assert scores(log)["score"] == 0 and "No turns are left" in log.samples[0].messages[-1].text


def test_inspects_own_limit_ends_a_sample():
    log = evaluate(hanoi_tools([TASK]), [calls("12"), calls("21"), calls("12")], message_limit=4)
    assert scores(log)["score"] == 0 and log.samples[0].limit.type == "message"


@pytest.mark.parametrize("name", ["hanoi", "hanoi_tools"])
def test_inspect_eval_finds_the_task_by_name(run, tmp_path, name):
    (tmp_path / "tasks.jsonl").write_text(json.dumps(TASK))
    # Inspect's own command, with a mock that counts tokens without a download.
    program = (
        "from inspect_ai._cli.main import main\n"
        f"from {MockLLM.__module__} import MockLLM\n"
        "async def count(self, text): return 1\n"
        "MockLLM.count_text_tokens = count\n"
        "main()"
    )
    options = ["-T", "tasks=tasks.jsonl"] if name == "hanoi" else ["-T", "disks=2..2"]
    flags = "--model mockllm/model --display none --log-format json --message-limit 6"
    run("python", "-c", program, "eval", f"hanoikit/{name}", *options, *flags.split())
    [path] = (tmp_path / "inspect_log_dir").glob("*hanoi*.json")
    log = json.loads(path.read_text())
    assert log["status"] == "success" and log["samples"][0]["id"].startswith("d2p3")
