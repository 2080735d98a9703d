"""The autograders in `examples/` are run, from installing the wheel to the score."""

import base64
import importlib.metadata
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
RIGHT = (EXAMPLES / "pytest/solution.py").read_text()
# With its second call's pegs swapped, it is right for one disk only.
WRONG = RIGHT.replace("spare, target, source)", "spare, source, target)")
UNCLEAR = r"print('A -> B\nA -> C or B\nB -> C')"


@pytest.fixture(scope="module")
def wheel():
    """The wheel from which the package under test was installed."""
    origin = importlib.metadata.distribution("hanoikit").read_text("direct_url.json") or "{}"
    path = Path(url2pathname(urlparse(json.loads(origin).get("url", "")).path))
    if path.suffix != ".whl" or not path.exists():
        pytest.skip("needs hanoikit installed from a wheel, as by .ci/steps/python")
    return path


def execute(command, folder, **variables):
    env = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=600)


def submit(folder, files):
    for old in folder.glob("*.*"):
        if old.is_file():
            old.unlink()
    for name, text in files.items():
        (folder / name).write_text(text)


@pytest.fixture(scope="module")
def autograder(tmp_path_factory, wheel):
    """A folder like Gradescope's, after `setup.sh`. Its `apt-get` does nothing."""
    root = tmp_path_factory.mktemp("autograder")
    shutil.copytree(EXAMPLES / "gradescope", root / "source")
    shutil.copy(wheel, root / "source")
    shutil.copy(root / "source/run_autograder", root)
    for name in ["submission", "results", "bin"]:
        (root / name).mkdir()
    (root / "bin/apt-get").write_text("#!/bin/sh\n")
    (root / "bin/apt-get").chmod(0o755)
    path = f"{root / 'bin'}:{os.environ['PATH']}"
    done = execute(["bash", "source/setup.sh"], root, AUTOGRADER=root, PATH=path)
    assert done.returncode == 0, done.stderr
    return root


@pytest.mark.parametrize(
    ("files", "score", "needs_review"),
    [
        ({"hanoi.py": RIGHT}, 8, False),
        ({"hanoi.py": RIGHT, "test_mine.py": "assert False", "README.md": "Mine"}, 8, False),
        ({"hanoi.py": WRONG}, 1, False),
        ({"hanoi.py": UNCLEAR}, 0, True),
    ],
)
def test_gradescope_gets_the_score(autograder, files, score, needs_review):
    submit(autograder / "submission", files)
    done = execute(["./run_autograder"], autograder, AUTOGRADER=autograder)
    assert done.returncode == 0, done.stderr
    results = json.loads((autograder / "results/results.json").read_text())
    assert (results["score"], results["extra_data"]["needs_review"]) == (score, needs_review)


def test_gradescope_gets_no_score_without_a_compiler(autograder, tmp_path):
    submit(autograder / "submission", {"hanoi.go": "package main\nfunc main() {}\n"})
    (autograder / "results/results.json").write_text('{"score": 0}')
    for tool in ["bash", "cp", "mktemp", "rm"]:
        (tmp_path / tool).symlink_to(shutil.which(tool))
    done = execute(["./run_autograder"], autograder, AUTOGRADER=autograder, PATH=tmp_path)
    assert done.returncode == 2 and re.search(r"\bgo\b", done.stderr, re.I), done.stderr
    assert not (autograder / "results/results.json").exists()


def test_the_classroom_workflow_reports_points_only_for_what_it_judged(tmp_path, wheel):
    workflow = (EXAMPLES / "github-classroom/classroom.yml").read_text()
    scripts = re.findall(r"run: \|\n((?: {10}.*\n)+)", workflow)
    install, mark = (["bash", "-ec", textwrap.dedent(script)] for script in scripts)
    repository, outputs = tmp_path / "class/submission", tmp_path / "outputs"
    (repository / ".github").mkdir(parents=True)
    shutil.copy(wheel, repository / ".github")
    assert execute(install, tmp_path).returncode == 0

    for program, status, points in [(RIGHT, "pass", 8), (WRONG, "fail", 1), (UNCLEAR, None, None)]:
        submit(repository, {"hanoi.py": program, "README.md": "The exercise"})
        outputs.write_text("")
        done = execute(mark, tmp_path, GITHUB_OUTPUT=outputs)
        if status is None:
            assert (done.returncode, outputs.read_text()) == (2, "")
            continue
        assert done.returncode == 0, done.stderr
        result = json.loads(base64.b64decode(outputs.read_text().removeprefix("result=")))
        assert (result["status"], result["max_score"]) == (status, 8)
        assert sum(test["score"] for test in result["tests"]) == points


@pytest.mark.parametrize(
    ("solution", "shown"),
    [(RIGHT, ["9 passed"]), (WRONG, ["8 failed, 1 passed", "smallest size that fails is 2 disks"])],
    ids=["right", "wrong"],
)
def test_the_pytest_example_tells_right_from_wrong(tmp_path, solution, shown):
    shutil.copy(EXAMPLES / "pytest/test_hanoi.py", tmp_path)
    (tmp_path / "solution.py").write_text(solution)
    done = execute([sys.executable, "-m", "pytest"], tmp_path)
    assert all(text in done.stdout for text in shown), done.stdout
