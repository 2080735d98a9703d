"""Real planners solve the PDDL that the installed command writes, and a real validator judges
the same plans as the package."""

import json
import pickle
import random
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import hanoikit
import pytest
from unified_planning.engines import SequentialPlanValidator, ValidationResultStatus
from unified_planning.io import PDDLReader

OPTIONS = [
    [],
    ["--pegs", "4"],
    ["--rules", "cyclic"],
    ["--pegs", "4", "--rules", "star"],
    ["--names", "0,1,2"],
    ["--names", "3,2,1", "--rules", "linear"],
    ["--names", "peg3,peg1,peg2"],
]

# The sizes are the other way round from the names, and `smaller` has the larger first.
DOMAIN = """(define (domain towers) (:requirements :strips)
  (:predicates (smaller ?large ?small) (on ?upper ?lower) (clear ?place))
  (:action move :parameters (?d ?old ?new)
    :precondition (and (clear ?d) (clear ?new) (on ?d ?old) (smaller ?new ?d))
    :effect (and (not (on ?d ?old)) (not (clear ?new)) (on ?d ?new) (clear ?old))))"""
FITS = " ".join(f"(smaller {peg} d{disk})" for peg in ("oak", "ash", "elm") for disk in (1, 2, 3))
PROBLEM = f"""(define (problem three) (:domain towers) (:objects oak ash elm d1 d2 d3)
  (:init {FITS} (smaller d1 d2) (smaller d1 d3) (smaller d2 d3)
    (on d3 d2) (on d2 d1) (on d1 oak) (clear d3) (clear ash) (clear elm))
  (:goal (and (on d3 d2) (on d2 d1) (on d1 elm))))"""


def export(run, options, count):
    flags = ["--count", str(count), "--seed", "1", "--disks", "2..4", "--scramble"]
    lines = run("hanoi", "tasks", *flags, "--pddl", "pddl", *options).splitlines()
    assert len(lines) == count
    return [(task, f"pddl/{task['id']}.pddl") for task in map(json.loads, lines)]


def ends(task):
    return ["--start", json.dumps(task["start"]), "--goal", json.dumps(task["goal"])]


def validator(domain, problem):
    """Says whether unified-planning takes a plan for a solution."""
    reader = PDDLReader()
    parsed = reader.parse_problem_string(domain, problem)

    def is_valid(plan):
        result = SequentialPlanValidator().validate(parsed, reader.parse_plan_string(parsed, plan))
        return result.status == ValidationResultStatus.VALID

    return is_valid


@pytest.mark.parametrize("options", OPTIONS, ids=" ".join)
def test_the_plan_of_pyperplan_is_optimal(run, tmp_path, options):
    for task, problem in export(run, options, 3):
        run("pyperplan", "--search", "bfs", "pddl/domain.pddl", problem)
        plan = (tmp_path / f"{problem}.soln").read_text()
        assert len(plan.splitlines()) == int(task["optimum"])

        for puzzle in ([*ends(task), *options], ["--problem", problem]):
            report = run("hanoi", "check", f"{problem}.soln", "--json", *puzzle)
            assert json.loads(report)["verdict"] == "optimal"
        assert hanoikit.grade([plan], [task])[0].verdict == "optimal", plan


@pytest.mark.parametrize("options", OPTIONS, ids=" ".join)
def test_the_console_log_of_fast_downward_holds_an_optimal_plan(run, tmp_path, options):
    driver = Path(find_spec("up_fast_downward").origin).parent / "downward" / "fast-downward.py"
    for task, problem in export(run, options, 2):
        search = ["--search", "astar(blind())"]
        command = [sys.executable, driver, "pddl/domain.pddl", problem, *search]
        log = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=600)
        for puzzle in (task, hanoikit.Puzzle(problem=tmp_path / problem)):
            report = hanoikit.check(log, puzzle)
            assert (report.verdict, report.moves) == ("optimal", int(task["optimum"])), log


@pytest.mark.parametrize("options", OPTIONS, ids=" ".join)
def test_the_plan_that_solve_writes_is_valid_for_the_exported_files(run, tmp_path, options):
    [(task, problem)] = export(run, options, 1)
    is_valid = validator(*((tmp_path / name).read_text() for name in ("pddl/domain.pddl", problem)))
    for puzzle in ([*ends(task), *options], ["--problem", problem]):
        assert is_valid(run("hanoi", "solve", "--format", "pddl", *puzzle))


def test_a_validator_agrees_on_damaged_plans_in_a_problems_names():
    puzzle, is_valid = hanoikit.Puzzle(problem=PROBLEM), validator(DOMAIN, PROBLEM)
    right = [line.strip("()").split() for line in puzzle.solve().text("pddl").splitlines()]
    chance, outcomes = random.Random(1), set()
    for _ in range(120):
        steps = [list(step) for step in right]
        at, damage = chance.randrange(len(steps)), chance.randrange(4)
        if damage == 0:
            del steps[at]
        elif damage == 1:
            verb, disk, old, new = steps[at]
            steps[at:at] = [steps[at], [verb, disk, new, old]]
        else:
            steps[at][chance.randrange(1, 4)] = chance.choice(puzzle.names + puzzle.disk_names)
        plan = "".join(f"({' '.join(step)})\n" for step in steps)
        solved = hanoikit.check(plan, puzzle).verdict in ("optimal", "solved")
        assert solved == is_valid(plan), plan
        outcomes.add(solved)
    assert outcomes == {True, False}


def test_a_puzzle_keeps_the_names_of_its_problem():
    puzzle = pickle.loads(pickle.dumps(hanoikit.Puzzle(problem=PROBLEM)))
    assert puzzle.disk_names == ("d3", "d2", "d1")
    assert puzzle.to_dict() == hanoikit.Puzzle(3, names="oak,ash,elm").to_dict()
    assert hanoikit.read("(move d3 d2 elm)", puzzle) == [(1, "oak", "elm", 1)]
    assert hanoikit.grade([puzzle.solve().text("pddl")], puzzle=puzzle)[0].verdict == "optimal"


def test_a_problem_that_cannot_be_used_is_a_puzzle_error():
    with pytest.raises(hanoikit.PuzzleError, match="which of d1 and d3 is smaller"):
        hanoikit.Puzzle(problem=PROBLEM.replace("(smaller d1 d3)", ""))
    with pytest.raises(hanoikit.PuzzleError, match="whole puzzle"):
        hanoikit.Puzzle(3, problem=PROBLEM)
