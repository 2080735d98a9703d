"""`mark` on functions as students write them."""

import itertools
import json
import os
import pickle
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import hanoikit
import pytest
from hanoikit import _run, mark

MOVES = """
def moves(n, s="A", t="C", v="B"):
    return moves(n - 1, s, v, t) + [(s, t)] + moves(n - 1, v, t, s) if n else []
def show(n, s="A", t="C", v="B"):
    for move in moves(n, s, t, v):
        print("Move from %s to %s" % move)
"""


def student(source):
    """The function `f` of a file with this source, which may use `moves` and `show`."""
    names = {}
    exec(compile(MOVES + source, "student.py", "exec"), names)
    return names["f"]


def outcomes(result):
    return [size.outcome for size in result.sizes]


RIGHT = [
    "def f(n): show(n)",
    "def f(n): return moves(n)",
    "def f(n=3): return moves(n, 0, 2, 1)",
    "def f(n): yield from moves(n, 'left', 'right', 'middle')",
    "def f(n): return [f'{s} -> {t}' for s, t in moves(n)]",
    "def f(n): return ', '.join(s + t for s, t in moves(n))",
    "def f(n): return [{'from': s, 'to': t} for s, t in moves(n)]",
    "def f(n): return 2**n - 1, moves(n)",
    "def f(n): show(n); return 2**n - 1",
    "def f(n): show(n); return 2.0**n - 1",
    "def f(n): show(n); return 'Done'",
    "def f(n): show(n); return True",
    "def f(n): show(n); return [[], [], list(range(n, 0, -1))]",
    "def f(n): print('Solving'); return moves(n)",
    "def f(n): show(n); raise SystemExit(0)",
    "def f(): show(int(input('How many disks? '))); return 0",
    "import sys\ndef f(argv=None): show(int(sys.stdin.read()))",
    "import os\ndef f(n): os.write(1, ''.join(f'{s} {t}\\n' for s, t in moves(n)).encode())",
    "from sys import stdout\ndef f(n): stdout.writelines(f'{s} {t}\\n' for s, t in moves(n))",
    "def f(n, source, target, spare): show(n, source, target, spare)",
    "def f(n, src, aux, dst): show(n, src, dst, aux)",
    "def f(height, fromPole, toPole, withPole): show(height, fromPole, toPole, withPole)",
    "def f(start, end, helper, disks): show(disks, start, end, helper)",
    "def f(n, /, *, to_rod, from_rod, aux_rod): show(n, from_rod, to_rod, aux_rod)",
    "def f(n, source='A', target='B', spare='C', depth=0): show(n, source, target, spare)",
    "def f(n, a='A', b='B', c='C', sep='->'): show(n, a, b, c)",
    "def f(n, a, b): show(n, a, b, 6 - a - b)",
    "def f(n, a=0, b=2): show(n, a, b, 3 - a - b)",
    "def f(n, a, b, c): show(n, 'ABC'[a], 'ABC'[c], 'ABC'[b])",
    "def f(n, a, b, c, result): result += moves(n, a, b, c)",
    "def f(n, a, b, c, out=None): return moves(n, a, b, c)",
    "def f(n, s, t, v, m): m.extend(moves(n, s, t, v))",
    "def f(n, source=None, target=None, spare=None): show(n, source, target, spare)",
    "def f(n, a, b, c): return [f(n - 1, a, c, b), (a, c), f(n - 1, b, a, c)] if n else []",
    "steps = []\ndef f(n): steps.extend(moves(n))\nf(3)",
    "steps = []\ndef f(n): steps.append((1, 1)); show(n)",
    "def wrap(g): return lambda *a: g(*a)\n@wrap\ndef f(n, a, b, c): show(n, a, b, c)",
    "def f(n, steps=[]): steps += moves(n); return steps",
    "def f(n, steps=[]): steps += moves(n); return steps\nf(3)",
    "made = []\ndef f(n): made.extend(moves(n)); return made",
    "count = 0\ndef f(n):\n global count; show(n); count += 2**n - 1; return count",
    "class S:\n made = []\n def go(self, n): self.made += moves(n); return self.made\nf = S().go",
    "import functools\n@functools.cache\ndef f(n, a, b, c): show(n, a, b, c)",
    "from dataclasses import make_dataclass\nM = make_dataclass('M', ['source', 'target'])\n"
    "def f(n): return [M(*move) for move in moves(n)]",
]


@pytest.mark.parametrize("source", RIGHT)
def test_a_right_function_passes(source):
    result = mark(student(source), disks=range(1, 6))
    assert result.passed, result.feedback
    assert (result.score, result.diagnosis) == (1, [])


@pytest.mark.parametrize("order", [*itertools.permutations("abc")], ids="".join)
def test_unnamed_pegs_may_come_in_any_order_but_one_order_holds_for_all_sizes(order):
    s, t, v = order
    assert mark(student(f"def f(n, a, b, c): show(n, {s}, {t}, {v})"), disks=(1, 4))
    by_parity = f"def f(n, a, b, c): show(n, {s}, *[({t}, {v}), ({v}, {t})][n % 2])"
    assert mark(student(by_parity), disks=(1, 4)).score <= 0.5


WRONG = [
    ("def f(n, source, target, spare): show(n, source, spare, target)", "wrong"),
    ("def f(n, source, target, spare): show(n, spare, target, source)", "wrong"),
    ("def f(n, source='A', target='B', spare='C'): show(n, source, spare, target)", "wrong"),
    ("def f(n, a, b, c): show(n, 'A', 'B', 'C')", "wrong"),
    ("def f(n): return moves(n)[:-1]", "wrong"),
    ("def f(n): show(n); return moves(n, 'A', 'B', 'C')", "wrong"),
    ("def f(n): pass", "wrong"),
    ("def f(n): return 2**n - 1", "wrong"),
    ("def f(n): show(n); return 2**n", "wrong_count"),
    ("def f(n): show(n); return -1", "wrong_count"),
    ("def f(n): show(n); return 2**n - 0.5", "wrong_count"),
    ("def f(n): show(n); print('Total moves:', 2**n); return 2**n - 1", "wrong_count"),
    ("def f(n): show(n); print('Total moves:', 2**n - 1); return 2**n", "wrong_count"),
    ("def f(n, a, b, c): return moves(n, a, b, c), 2**n", "wrong_count"),
    ("def f(n): show(n); raise SystemExit(3)", "crashed"),
    ("def f(n): yield from moves(n); yield 1 / 0", "crashed"),
    ("def f(): input(); input()", "crashed"),
    ("import os\ndef f(n): show(n); os.abort()", "crashed"),
    ("def f(n):\n while True: print('A -> B' * 99)", "too_much_output"),
    ("def f(n):\n while True: yield 'A', 'B'", "too_much_output"),
    ("def f(n): print('zork blee\\n' * (2**n - 1)); return 'Done'", "unreadable"),
    ("def f(n, a, b, c, d, e): pass", "unreadable"),
    ("def f(n, source, target, spare): target.append(source.pop())", "unreadable"),
]


@pytest.mark.parametrize(("source", "outcome"), WRONG)
def test_a_wrong_function_gets_its_outcome(source, outcome):
    result = mark(student(source), disks="1..3", timeout=60)
    assert outcomes(result) == [outcome] * 3, result.feedback
    assert not result and result.needs_review == (outcome == "unreadable")


def test_the_keywords_state_the_exercise():
    solve = student("def f(n, source, target, spare): show(n, source, target, spare)")
    assert mark(solve, disks=3, source="B", target="A").call == (
        "f(n, source='B', target='A', spare='C')"
    )
    for stated in [
        {"source": "B", "target": "A"},
        {"source": 1, "target": 2},
        {"source": "left", "target": "right"},
        {"names": "x,y,z", "target": "y"},
        {"target": "any"},
    ]:
        assert mark(solve, disks=(1, 3), **stated), stated
    assert not mark(solve, disks=3, rules="linear")
    assert not mark(solve, disks=3, pegs=4) and mark(solve, disks=3, pegs=4, allow_longer=True)
    assert mark(student("def f(n): show(n, 'A', 'B', 'C')"), disks=3, target="any")


def test_a_crash_shows_the_lines_of_the_student_only():
    result = mark(student("def f(n):\n show(n)\n return [][n]"), disks=2)
    assert 'File "student.py", line 9, in f' in result.feedback
    assert "IndexError" in result.summary and "hanoikit" not in result.feedback


def test_recursion_without_end_is_explained():
    result = mark(student("def f(n, a, b, c): f(n - 1, a, c, b)"), disks=(1, 3))
    assert outcomes(result) == ["crashed"] * 3
    assert "ever deeper" in result.summary and "RecursionError" in result.feedback


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n  try:\n   while True: pass\n  except BaseException: pass",
        "__import__('time').sleep(1000)",
        "sum(range(10**15))",
    ],
)
def test_an_endless_call_is_stopped_from_any_thread(body, tmp_path):
    record = f"open({str(tmp_path / 'pid')!r}, 'w').write(str(__import__('os').getpid()))"
    endless, streams = student(f"def f(n):\n {record}\n {body}"), (sys.stdin, sys.stdout)
    with ThreadPoolExecutor() as pool:
        result = pool.submit(mark, endless, disks=1, timeout=0.5).result()
    assert outcomes(result) == ["timed_out"] and (sys.stdin, sys.stdout) == streams
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_threads_mark_side_by_side_and_print_nothing(capfd):
    functions = [student("def f(n): show(n)"), student("def f(n): show(2)")] * 3
    with ThreadPoolExecutor(6) as pool:
        scores = [result.score for result in pool.map(lambda f: mark(f, disks=(1, 4)), functions)]
    assert scores == [1, 0.25] * 3 and capfd.readouterr() == ("", "")


def test_ctrl_c_ends_the_marking_and_the_call(tmp_path, request):
    # A test run in the background has the signal ignored.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, earlier))
    with pytest.raises(KeyboardInterrupt):
        mark(student("def f(n): raise KeyboardInterrupt"))
    pid = tmp_path / "pid"

    def endless(n):
        pid.write_text(str(os.getpid()))
        time.sleep(1000)

    def interrupt():
        while not pid.exists() or not pid.read_text():
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        mark(endless, timeout=600)
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)


def test_a_system_without_fork_gives_the_same_marks(tmp_path, monkeypatch):
    source = "made = []\ndef f(n): made.extend(moves(min(n, 2))); return made\nprint('A -> B')"
    (tmp_path / "imported_student.py").write_text(MOVES + source)
    monkeypatch.syspath_prepend(tmp_path)
    function = __import__("imported_student").f
    forked = mark(function, disks=(1, 3))
    monkeypatch.setattr(_run, "_CAN_FORK", False)
    assert mark(function, disks=(1, 3)) == forked
    assert outcomes(forked) == ["passed", "passed", "wrong"]
    with pytest.raises(hanoikit.InputError, match="top level of a module"):
        mark(lambda n: None)


def test_a_mark_reads_well_and_pickles():
    result = mark(student("def f(n): show(n, 'A', *['BC', 'CB'][n % 2])"))
    assert [size.disks for size in result.sizes if size] == [1, 3, 5, 7]
    assert repr(result).startswith("<Mark 4/8. With 2 disks: The tower ends on peg B")
    assert str(result) == result.feedback and result.sizes[2].report.moves == 7
    assert pickle.loads(pickle.dumps(result)) == result


def test_the_dictionary_is_the_json_of_the_command(run, tmp_path):
    source = "def f(): show(int(input()))\n"
    (tmp_path / "ada.py").write_text(MOVES + source + "f()")
    printed, own = json.loads(run("hanoi", "mark", "ada.py", "--json")), mark(student(source))
    assert own.to_dict().items() <= printed.items() and len(own.to_dict()["sizes"]) == 8


@pytest.mark.parametrize(
    "bad",
    [
        {"disks": range(1, 9, 2)},
        {"disks": range(0)},
        {"disks": (5, 1)},
        {"disks": 64},
        {"disks": -1},
        {"disks": "many"},
        {"timeout": 0},
        {"timeout": float("nan")},
        {"strict": True},
        {"rules": "none"},
    ],
    ids=str,
)
def test_bad_options_are_refused_and_are_no_mark(bad):
    with pytest.raises(hanoikit.HanoiError):
        mark(student("def f(n): show(n)"), **bad)
