"""The last test trains with TRL itself, and runs only where that is installed."""

import json

import hanoikit
import pytest
from datasets import Dataset
from hanoikit.adapters.trl import hanoi_progress, hanoi_reward, rows

TASKS = hanoikit.tasks(2, disks=(2, 3))


def columns(records):
    """A batch as TRL passes it: every column but the prompt, and arguments of its own."""
    batch = Dataset.from_list(records)[:]
    return {"prompts": batch.pop("prompt"), "completion_ids": [], "trainer_state": None, **batch}


@pytest.mark.parametrize("records", [TASKS, rows(TASKS), rows(TASKS, chat=True)], ids=range(3))
def test_the_puzzles_come_from_the_columns(records):
    assert hanoi_reward(completions=[TASKS[0].solution] * 2, **columns(records)) == [1, 0]


@pytest.mark.parametrize("as_rows", [list, rows])
def test_a_reward_holds_to_the_format_that_the_task_asks_for(as_rows):
    task = hanoikit.tasks(1, disks=1, format="triples")[0]
    sentence = "Move disk {} from peg {} to peg {}".format(*json.loads(task.solution)[0])
    batch = columns(as_rows([task, task]))
    assert hanoi_reward(completions=[task.solution, sentence], **batch) == [1, 0]


def test_only_the_models_last_message_earns_a_reward():
    right = [{"role": "assistant", "content": [{"type": "text", "text": TASKS[0].solution}]}]
    by_tool = [{"role": "assistant"}, {"role": "tool", "content": TASKS[1].solution}]
    assert hanoi_reward(completions=[right, by_tool], **columns(rows(TASKS))) == [1, 0]


def test_progress_gives_partial_credit():
    batch = {"completions": [TASKS[0].solution.splitlines()[0]], **columns(rows(TASKS[:1]))}
    assert hanoi_reward(**batch) == [0] and 0 < hanoi_progress(**batch)[0] < 1


def test_a_row_of_another_problem_gets_none_and_no_puzzles_at_all_is_an_error():
    records = [*rows(TASKS[:1]), {"prompt": "1 + 1?", "task": None}]
    assert hanoi_reward(completions=[TASKS[0].solution, "2"], **columns(records)) == [1, None]
    with pytest.raises(hanoikit.InputError, match="column 'task'"):
        hanoi_reward(prompts=["?"], completions=["1 -> 3"])


@pytest.mark.parametrize("chat", [False, True])
def test_grpo_trains_on_the_rewards(tmp_path, chat):
    trl = pytest.importorskip("trl", reason="needs the extra 'trl', which is 6 GB")
    import tokenizers
    import transformers

    # One token is the whole solution, so a random model earns a reward now and then.
    words = ["<end>", "<unknown>", "no", TASKS[0].solution]
    inner = tokenizers.Tokenizer(
        tokenizers.models.WordLevel({word: index for index, word in enumerate(words)}, "<unknown>")
    )
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=inner, eos_token="<end>", pad_token="<end>", unk_token="<unknown>"
    )
    tokenizer.chat_template = "{% for message in messages %}{{ message.content }}{% endfor %}"
    transformers.set_seed(0)
    shape = {"n_embd": 8, "n_layer": 1, "n_head": 1, "bos_token_id": 0, "eos_token_id": 0}
    model = transformers.GPT2LMHeadModel(transformers.GPT2Config(vocab_size=4, **shape))
    right = []

    def witness(completions, **_):
        texts = [each[0]["content"] if chat else each for each in completions]
        right.extend(text == TASKS[0].solution for text in texts)
        return [0.0] * len(texts)

    trainer = trl.GRPOTrainer(
        model=model,
        processing_class=tokenizer,
        reward_funcs=[hanoi_reward, hanoi_progress, witness],
        train_dataset=Dataset.from_list(rows(TASKS[:1], chat=True) if chat else TASKS[:1]),
        args=trl.GRPOConfig(
            output_dir=str(tmp_path),
            max_steps=1,
            logging_steps=1,
            num_generations=32,
            per_device_train_batch_size=32,
            max_completion_length=1,
            use_cpu=True,
            bf16=False,
            report_to="none",
            save_strategy="no",
        ),
    )
    trainer.train()
    logged = trainer.state.log_history[0]
    assert 0 < sum(right) < len(right)
    for name in ["hanoi_reward", "hanoi_progress"]:
        assert logged[f"rewards/{name}/mean"] == pytest.approx(sum(right) / len(right))
