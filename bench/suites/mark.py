"""Marking a class, beside running its programs and judging nothing."""

import os
import shutil
import venv
from collections.abc import Iterator

from harness import HANOI, WORK, Row, side_by_side, within

STUDENTS = 200
PROGRAM = """\
def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print({line})
        hanoi(n - 1, {second})

hanoi(int(input("Disks: ")), "A", "C", "B")
"""
LINES = ['f"Move disk {n} from {source} to {target}"', 'source, "->", target', "n, source, target"]


def rows() -> Iterator[Row]:
    """A quarter of the class has a wrong second call, which is diagnosed."""
    folder, jobs = WORK / "class", WORK / "jobs.txt"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for student in range(STUDENTS):
        second = "spare, target, source" if student % 4 else "source, target, spare"
        program = PROGRAM.format(line=LINES[student % len(LINES)], second=second)
        (folder / f"{student}.py").write_text(program)
    for disks in range(1, 9):
        (WORK / f"{disks}.in").write_text(f"{disks}\n")

    # Installed packages can slow Python's start many times over, which would flatter the ratio.
    venv.create(WORK / "bare-python", symlinks=True)
    python, cores = WORK / "bare-python" / "bin" / "python3", len(os.sched_getaffinity(0))
    # One shell for each core starts its share of the runs, so the bare side pays for nothing else.
    runs = [
        f"{python} {file} < {WORK}/{disks}.in" for file in folder.iterdir() for disks in range(1, 9)
    ]
    shares = ("{\n" + "\n".join(runs[core::cores]) + "\n} &\n" for core in range(cores))
    jobs.write_text("".join(shares) + "wait\n")
    path = f"PATH={python.parent}:$PATH"
    marked, bare = side_by_side(
        [f"{path} {HANOI} mark {folder} --csv || [ $? = 1 ]", f"sh {jobs}"], runs=3
    )
    work = f"`mark` on {STUDENTS} Python programs at 8 sizes"
    yield within(work, marked, bare, "the bare runs", 1.3)
