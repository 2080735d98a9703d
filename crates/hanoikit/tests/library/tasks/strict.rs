//! The strict mode and partial credit, on replies whose truth is known from how they were made.

use std::sync::LazyLock;

use hanoikit::check::{Checker, Report};
use hanoikit::tasks::{Grader, Record, Reward, Statement, Task};
use hanoikit::{Budget, Move, Peg, Puzzle};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{make, recipe};
use crate::support::{Stacks, after, distances_from, seeded};

/// A task, with its optimum by a plain search.
struct Case {
    record: Value,
    puzzle: Puzzle,
    in_triples: bool,
    solution: Vec<Move>,
    optimum: u64,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let recipes = [
        "--count 24 --disks 1..4 --pegs 3..4 --scramble",
        "--count 12 --disks 2..4 --scramble --triples",
        "--count 6 --disks 2..3 --scramble --rules cyclic",
        "--count 6 --disks 2..3 --scramble --names 0,Tower_B,右",
    ];
    let case = |task: Task| Case {
        record: serde_json::to_value(&task).unwrap(),
        in_triples: task.solution.starts_with('['),
        solution: task.puzzle.solve().unwrap().moves().collect(),
        optimum: distances_from(task.puzzle.rules(), task.puzzle.start())
            [&task.puzzle.goal().stacks()],
        puzzle: task.puzzle,
    };
    recipes.iter().flat_map(|flags| make(&recipe(flags)).unwrap()).map(case).collect()
});

impl Case {
    fn line(&self, next: Move) -> String {
        let [from, to] = [next.from, next.to].map(|peg| self.puzzle.names().name(peg));
        match self.in_triples {
            true => format!("[{}, {from}, {to}]", next.disk),
            false => format!("Move disk {} from peg {from} to peg {to}", next.disk),
        }
    }

    fn block(&self, lines: &[String], line_end: &str) -> String {
        match self.in_triples {
            true => format!("[{}]", lines.join(&format!(",{line_end}"))),
            false => lines.join(line_end),
        }
    }

    fn written(&self, moves: &[Move]) -> String {
        self.block(&moves.iter().map(|&next| self.line(next)).collect::<Vec<_>>(), "\n")
    }

    /// The moves that `choices` pick among the legal ones, and the stacks after them.
    fn wander(&self, mut stacks: Stacks, choices: &[usize]) -> (Vec<Move>, Stacks) {
        let (rules, mut moves) = (self.puzzle.rules(), Vec::new());
        for choice in choices {
            let step = |(from, to): (Peg, Peg)| Some((from, to, after(rules, &stacks, from, to)?));
            let mut steps: Vec<_> = rules.transfers().filter_map(step).collect();
            let (from, to, next) = steps.swap_remove(choice % steps.len());
            moves.push(Move::new(*next[to.index()].last().unwrap(), from, to));
            stacks = next;
        }
        (moves, stacks)
    }

    fn distance(&self, stacks: &Stacks) -> u64 {
        let position = hanoikit::Position::from_stacks(stacks).unwrap();
        distances_from(self.puzzle.rules(), &position)[&self.puzzle.goal().stacks()]
    }
}

fn reward_for(record: &Value) -> Reward {
    Reward::new(Statement::read(&Record::new(1, record.to_string())).unwrap())
}

fn strict_report(record: &Value, reply: &str) -> Report {
    static GRADER: LazyLock<Grader> = LazyLock::new(|| Grader::default().strict());
    let mut record = record.clone();
    record["answer"] = reply.into();
    GRADER.grade(&[Record::new(1, record.to_string())]).remove(0).unwrap().report
}

/// The reward, after it is seen that a strict grader gives the same score.
#[track_caller]
fn score(record: &Value, reply: &str) -> f64 {
    let reward = reward_for(record).of(reply, &Budget::default()).unwrap();
    assert_eq!(strict_report(record, reply).score(), Some(reward), "{reply}");
    reward
}

const BEFORE: [&str; 12] = [
    "",
    "Here it is:\n",
    "<answer>",
    "<think>Perhaps.</think>",
    "```text\n",
    "Move disk 1 first, as always.\n",
    "Do not move disk 1 from peg 1 to peg 1\n",
    "Move disk 9 from peg 1 to peg 2\nNo, that is wrong. Again:\n",
    "Move disk 1 from peg 1 to peg 1\n\n",
    "[[1, 0, 0]] was a slip.\n",
    "考えます。\r\n  ",
    "<|channel|>final<|message|>",
];

const CLOSERS: [&str; 9] = [
    "",
    "\n",
    " \r\n\r\n",
    "\n```",
    "</answer>",
    "\n```\n</final_answer>\n",
    "<|im_end|>",
    "</s><pad><pad>",
    "<｜end▁of▁sentence｜>",
];

const UNDESERVING_ENDS: [&str; 10] = [
    ".",
    "?",
    " or 2",
    "\nDone!",
    "\nThis is wrong, so ignore it.",
    "</think>",
    "\n</reasoning>\nI give up.",
    "\n...",
    "\n<answer></answer>",
    "\n```\nNot sure.",
];

/// Ways to spoil one line of a right list, or all of them.
fn spoil(case: &Case, lines: &mut Vec<String>, at: usize, way: usize) {
    let next = case.solution[at];
    let each = |change: &dyn Fn(usize, Move) -> String| {
        case.solution.iter().enumerate().map(|(index, &next)| change(index, next)).collect()
    };
    let hedged = |line: &str| {
        format!("{} or 1{}", line.trim_end_matches(']'), if case.in_triples { "]" } else { "" })
    };
    match way {
        0 => lines[at] = hedged(&lines[at]),
        1 => lines[at] = format!("Do not {}", lines[at]),
        2 => lines[at] += " (the smallest)",
        3 => lines.insert(at + 1, "and then".into()),
        4 => _ = lines.remove(at),
        5 => lines.insert(at, lines[at].clone()),
        6 => lines[at] = case.line(Move::new(next.disk, next.to, next.from)),
        7 => lines[at] = case.line(Move::new(next.disk + 1, next.from, next.to)),
        8 => lines.insert(0, case.line(Move::new(99, next.from, next.to))),
        9 => *lines = each(&|_, next| case.line(Move::new(next.disk - 1, next.from, next.to))),
        10 => *lines = each(&|index, next| format!("{}. {}", index + 1, case.line(next))),
        11 => {
            *lines =
                each(&|_, next| format!("{} -> {}", next.from.index() + 1, next.to.index() + 1))
        }
        _ => *lines = each(&|_, next| case.line(next).replace("peg", "Peg").replace(", ", "; ")),
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_reply_that_ends_with_a_solution_gets_the_optimum_over_its_moves(
        case in 0..CASES.len(),
        before in select(&BEFORE[..]),
        closer in select(&CLOSERS[..]),
        line_end in select(&["\n", "\r\n", "  \n", "\n\t"][..]),
        choices in prop::collection::vec(0..99usize, 0..3),
    ) {
        let case = &CASES[case];
        let (mut moves, stacks) = case.wander(case.puzzle.start().stacks(), &choices);
        let there = case.puzzle.with_start(hanoikit::Position::from_stacks(&stacks).unwrap()).unwrap();
        moves.extend(there.solve().unwrap().moves());
        let lines: Vec<String> = moves.iter().map(|&next| case.line(next)).collect();
        let reply = format!("{before}{}{closer}", case.block(&lines, line_end));
        prop_assert_eq!(score(&case.record, &reply), case.optimum as f64 / moves.len() as f64, "{}", reply);
    }

    #[test]
    fn a_spoilt_list_gets_nothing(
        case in 0..CASES.len(),
        before in select(&BEFORE[..]),
        closer in select(&CLOSERS[..]),
        at in 0..99usize,
        way in 0..13usize,
    ) {
        let case = &CASES[case];
        let mut lines: Vec<String> = case.solution.iter().map(|&next| case.line(next)).collect();
        spoil(case, &mut lines, at % case.solution.len(), way);
        let reply = format!("{before}{}{closer}", case.block(&lines, "\n"));
        // With its only line gone, the reply would end with the text before it.
        prop_assume!(!lines.is_empty());
        prop_assert_eq!(score(&case.record, &reply), 0.0, "{}", reply);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn progress_is_the_distance_gained_and_no_padding_raises_the_reward(
        case in 0..CASES.len(),
        right in 0..99usize,
        choices in prop::collection::vec(0..99usize, 1..6),
    ) {
        let case = &CASES[case];
        let (start, optimum) = (case.puzzle.start(), case.solution.len());
        let mut moves = case.solution[..right % optimum].to_vec();
        let (wandering, end) = case.wander(crate::support::replay(case.puzzle.rules(), start, moves.clone()), &choices);
        moves.extend(wandering);
        let covered = (optimum as u64).saturating_sub(case.distance(&end)) as f64;

        let report = strict_report(&case.record, &case.written(&moves));
        prop_assert_eq!(report.progress(), Some(covered / optimum as f64));
        let partial = |moves: &[Move]| reward_for(&case.record).partial(&case.written(moves), &Budget::default()).unwrap();
        let earned = partial(&moves);
        prop_assert!((earned - covered * covered / (optimum * moves.len()) as f64).abs() < 1e-12);
        prop_assert!(earned == 0.0 || earned <= partial(&case.solution[..covered as usize]));
        let with_illegal = [&moves[..], &moves[moves.len() - 1..]].concat();
        prop_assert!(earned == 0.0 || partial(&with_illegal) < earned);
    }
}

#[test]
fn anything_but_a_closer_after_the_moves_gets_nothing() {
    for (case, end) in CASES.iter().flat_map(|case| UNDESERVING_ENDS.map(|end| (case, end))) {
        assert_eq!(score(&case.record, &(case.written(&case.solution) + end)), 0.0, "{end}");
    }
}

#[test]
fn the_format_is_the_one_that_the_task_asks_for() {
    let replies = ["Move disk 1 from peg 0 to peg 2", "[[1, 0, 2]]"];
    let scores = |record: Value| replies.map(|reply| score(&record, reply));
    for (flags, expected) in [("--names 0,1,2", [1.0, 0.0]), ("--triples", [0.0, 1.0])] {
        let task = make(&recipe(&format!("--disks 1 --from 0 --to 2 {flags}"))).unwrap().remove(0);
        let mut record = serde_json::to_value(task).unwrap();
        assert_eq!(scores(record.clone()), expected);
        record["solution"] = Value::Null;
        assert_eq!(scores(record.clone()), expected);
        record["prompt"] = Value::Null;
        assert_eq!(scores(record), [1.0, 1.0]);
    }
    let gym = json!({"metadata": {"num_disks": 1, "num_pegs": 3, "start_peg": 1, "target_peg": 2}});
    assert_eq!(score(&gym, "Move disk 1 from Peg 1 to Peg 2"), 1.0);
    assert_eq!(score(&gym, "Move disk 1 from peg 1 to peg 2"), 0.0);
    assert_eq!(score(&json!({"disks": 1}), "Move disk 1 from peg A to peg C"), 0.0);
}

#[test]
fn a_strict_report_says_what_is_wrong() {
    let report = |reply| strict_report(&json!({"disks": 2}), reply);
    let off_format = report("Move disk 1 from peg 1 to peg 2\nAnd so on");
    assert_eq!(off_format.error_code, Some("off_format"));
    assert!(off_format.summary().contains("its last line is \"And so on\""));
    let from_zero = report("Move disk 1 from peg 1 to peg 2\nMove disk 0 from peg 1 to peg 3");
    assert_eq!(
        from_zero.summary(),
        "Move 2: There is no such disk: the puzzle has 2 disks, numbered from 1."
    );
    assert_eq!(from_zero.progress(), Some(1.0 / 3.0));
}

#[test]
fn a_move_into_a_dead_end_is_no_progress() {
    let puzzle = crate::support::puzzle("1 --allow 1:2,1:3");
    assert_eq!(Checker::for_puzzle(&puzzle).check("1 -> 2").progress(), Some(0.0));
}
