//! `--problem`

use crate::support::{Run, command, finish};

/// Here `d1` is the larger disk.
const PROBLEM: &str = "(define (problem two) (:domain hanoi) (:objects oak ash elm d1 d2)
    (:init (smaller d2 d1) (on d2 d1) (on d1 oak)) (:goal (and (on d2 d1) (on d1 elm))))";
const PLAN: &str = "(move d2 d1 ash)\n(move d1 oak elm)\n(move d2 ash d1)\n";

fn hanoi(args: &str, problem: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("two.pddl"), problem).unwrap();
    std::fs::write(folder.path().join("plan"), PLAN).unwrap();
    let args = args.split_whitespace().chain(["--problem", "two.pddl"]);
    finish(command().current_dir(folder.path()).args(args))
}

#[test]
fn every_subcommand_takes_its_puzzle_from_a_problem() {
    for (args, shown) in [
        ("solve --format pddl", PLAN),
        ("solve", "Move disk 1 from peg oak to peg ash"),
        ("count", "3"),
        ("at 2", "elm"),
        ("check plan", "optimal: 3 moves"),
        ("step --moves plan --all", "ash"),
        ("explain", "oak"),
        ("explore", "9"),
        ("tasks", r#""names":["oak","ash","elm"]"#),
    ] {
        let run = hanoi(args, PROBLEM);
        assert!(run.code == 0 && run.out.contains(shown), "{args}: {run:?}");
    }
}

#[test]
fn a_problem_that_cannot_be_used_leaves_the_question_unanswered() {
    for (args, problem, reason) in [
        ("solve --rules cyclic", PROBLEM, "cannot be used with"),
        ("solve 3", PROBLEM, "disk"),
        ("check plan --disks 3", PROBLEM, "disk"),
        ("check plan", &PROBLEM.replace("(smaller d2 d1)", ""), "not the Tower of Hanoi"),
    ] {
        let run = hanoi(args, problem);
        assert!(run.code == 2 && run.err.contains(reason), "{args}: {run:?}");
    }
}
