"""The Python in the docs is run, the examples for `datasets` and Dask among it."""

import doctest
import re
from pathlib import Path

import hanoikit
import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [page.read_text() for page in [*sorted(DOCS.glob("*.md")), DOCS.parent / "README.md"]]


def test_the_sessions_print_what_they_show():
    sessions = [found for page in PAGES for found in re.findall(r"```pycon\n(.*?)```", page, re.S)]
    text = "\n".join([*sessions, hanoikit.__doc__])
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "docs", "", 0)
    )
    assert result.attempted > 20 and result.failed == 0


# A program is followed by what it prints.
PROGRAMS = re.findall(r"```python\n([^`]*)```\s*```text\n([^`]*)```", "".join(PAGES))


def test_the_docs_show_datasets_and_dask():
    programs = "".join(program for program, _ in PROGRAMS)
    assert "num_proc=2" in programs and "LocalCluster" in programs


@pytest.mark.parametrize(("program", "output"), PROGRAMS, ids=range(len(PROGRAMS)))
def test_a_program_prints_what_follows_it(run, tmp_path, program, output):
    (tmp_path / "example.py").write_text(program)
    assert run("python", "example.py") == output
