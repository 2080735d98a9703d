"""Checking and grading from Python, beside reasoning-gym's scorer."""

import json
import os
import subprocess
from collections.abc import Iterator

from harness import ROOT, Row, faster, python_with

# Timed from inside, on answers that reasoning-gym's own generator writes.
PROGRAM = """
import json, statistics, timeit
import hanoikit, reasoning_gym

def side_by_side(*works):
    rounds = [[timeit.timeit(work, number=1) for work in works] for _ in range(5)]
    return [statistics.median(times) for times in zip(*rounds)]

def dataset(**options):
    return reasoning_gym.create_dataset("tower_of_hanoi", seed=1, **options)

large = dataset(size=1, min_disks=18, max_disks=18, min_pegs=3, max_pegs=3)
entry = large[0]
assert hanoikit.check(entry["answer"], entry).verdict == "optimal"

small = dataset(size=10_000, min_disks=3, max_disks=7, min_pegs=3, max_pegs=4)
entries = list(small)

def with_detour(entry):
    lines = entry["answer"].splitlines()
    turn = entry["metadata"]["source_index"] % len(lines)
    _, _, disk, _, _, source, _, _, target = lines[turn].split()
    back = f"Move disk {disk} from Peg {target} to Peg {source}"
    lines[turn:turn] = [lines[turn], back]
    return {**entry, "answer": "\\n".join(lines)}, turn + 2

wasteful, detours = zip(*map(with_detour, entries))
assert [report.first_detour for report in hanoikit.grade(wasteful)] == list(detours)

def in_free_text(entry):
    lines = [f"{turn}. {line}." for turn, line in enumerate(entry["answer"].splitlines(), 1)]
    opening = "The smaller disks have to be parked first, so that the largest is free."
    closing = f"That takes {len(lines)} moves, which is the fewest possible."
    return {**entry, "answer": "\\n".join([opening, "", "**Moves:**", *lines, "", closing])}

free = [in_free_text(entry) for entry in entries]
assert all(report.verdict == "optimal" for report in hanoikit.grade(free))

def batch(entries):
    return side_by_side(
        lambda: hanoikit.grade(entries).scores,
        lambda: [report.first_detour for report in hanoikit.grade(entries)],
        lambda: [small.score_answer(entry["answer"], entry) for entry in entries],
    )

def rewards(answers, tasks):
    assert all(score == 1 for score in map(hanoikit.reward, answers, tasks))

bare = [entry["answer"] for entry in entries]
reasoned = [f"<think>{'So the smaller disks go first. ' * 1000}</think>{text}" for text in bare]
scrambled = hanoikit.tasks(10_000, seed=1, disks=range(3, 8), pegs=range(3, 5), scramble=True)
solutions = [task.solution for task in scrambled]

print(json.dumps({
    "strict": side_by_side(
        lambda: rewards(bare, entries),
        lambda: rewards(reasoned, entries),
        lambda: rewards(solutions, scrambled),
        lambda: hanoikit.grade(entries, strict=True).scores,
        lambda: [small.score_answer(entry["answer"], entry) for entry in entries],
    ),
    "one": side_by_side(
        lambda: hanoikit.check(entry["answer"], entry).score,
        lambda: large.score_answer(entry["answer"], entry),
    ),
    "right": batch(entries),
    "wasteful": batch(wasteful),
    "free": side_by_side(
        lambda: hanoikit.grade(free).scores,
        lambda: [small.score_answer(entry["answer"], entry) for entry in entries],
    ),
    "optimal": sum(report.verdict == "optimal" for report in hanoikit.grade(entries)),
}))
"""


def rows() -> Iterator[Row]:
    python = python_with("reasoning-gym==0.1.25")
    package = os.environ.get("HANOI_WHEEL", str(ROOT))
    install = [python, "-m", "pip", "install", "--quiet", "--force-reinstall", package]
    subprocess.run(install, check=True)
    found = json.loads(subprocess.check_output([python, "-c", PROGRAM]))

    gym = "reasoning-gym's scorer"
    ours, theirs = found["one"]
    yield faster("Python `check`, one answer of 18 disks", ours, theirs, gym, 100)
    ours, theirs = found["free"]
    figure = f"{ours:.3g} s; {gym} takes {theirs:.3g} s for their bare lists"
    yield Row("Python `grade`, 10,000 answers in free text", figure, "none", True)
    for kind, answers in [("right", "optimal answers"), ("wasteful", "answers with a detour")]:
        scores, reports, theirs = found[kind]
        work = f"Python `grade`, 10,000 {answers}"
        yield faster(work, scores, theirs, gym, 5)
        yield faster(f"{work}, each report read", reports, theirs, gym, 5)
    bare, reasoned, scrambled, reports, theirs = found["strict"]
    yield faster("Python `reward`, 10,000 optimal answers", bare, theirs, gym, 20)
    yield faster("the same, each after 31 kB of reasoning", reasoned, theirs, gym, 20)
    figure = f"{scrambled:.3g} s"
    yield Row("Python `reward`, 10,000 scrambled tasks, all different", figure, "none", True)
    yield faster("Python `grade(strict=True)`, 10,000 optimal answers", reports, theirs, gym, 20)
    optimal = found["optimal"]
    yield Row("reasoning-gym's own answers", f"{optimal:,} optimal", "10,000", optimal == 10_000)
